import type { Seat } from '../../../engine/game.ts';
import { isJoker, suitIndexOf, type Card } from '../../../engine/playing-cards.ts';
import { hasAbility, numberOf } from '../../../inventions/traits.ts';
import { bandOf, type Band } from './frequencies.ts';
import { boostFrom } from './head-starts.ts';
import type { SkyAceRules } from './options.ts';
import { attackIndex, colourAt, distance, type Colour, type Square } from './squares.ts';
import { fighterOf, isEnemy, NO_SEAT, type Sheet, type State } from './state.ts';

/** A hero on a card: where it is now, or where a move would put it. */
export interface Stance {
  readonly sheet: Sheet;
  readonly at: Square;
  readonly card: Card;
}

/** An index into SUITS and DEFENCES, or NO_SUIT. */
export type SuitIndex = number;
export const NO_SUIT: SuitIndex = -1;

const NOTHING_TO_NAME: readonly SuitIndex[] = [NO_SUIT];
const SUITS_OF: Readonly<Record<Colour, readonly SuitIndex[]>> = { red: [1, 2], black: [0, 3] };

/** Whether the seat whose turn it is may attack this one. */
export function canTarget(state: State, target: Seat): boolean {
  return isInReach(state, target) && !isAttackBarred(state, state.turn, target);
}

/** Whether an invention keeps one hero from attacking another. */
export function isAttackBarred(state: State, attacker: Seat, target: Seat): boolean {
  if (state.invented.compiled.isPlain) return false;
  return (
    hasAbility(state, 'disarmed', attacker, target) || hasAbility(state, 'safe', target, attacker)
  );
}

export function isSteady(state: State, target: Seat, pusher: Seat): boolean {
  return !state.invented.compiled.isPlain && hasAbility(state, 'steady', target, pusher);
}

/** Of the hero whose turn it is. */
export function isInReach(state: State, target: Seat): boolean {
  if (state.pushed !== NO_SEAT) return target === state.pushed;
  const attacker = fighterOf(state, state.turn);
  const other = fighterOf(state, target);
  return isEnemy(attacker, other) && distance(attacker.at, other.at) === 1;
}

export function attackBand(attacker: Stance, target: Stance): Band {
  return attacker.sheet.attackBands[attackIndex(attacker.at, target.at)] as Band;
}

/** The hits that an attack has before any card is played. An invention may make it negative. */
export function bonusHits(state: State, attacker: Stance, target: Stance): number {
  const { rules } = state;
  const underfoot = rules.bonusHits ? matches(attackBand(attacker, target), attacker, target) : 0;
  const knockback = state.pushed === NO_SEAT ? 0 : rules.knockbackHits;
  return underfoot + knockback + ownBonus(state, 'hits', attacker, target);
}

/** The suits that a block may name: just NO_SUIT, except on a Joker when suits defend. */
export function suitsToName(
  rules: SkyAceRules,
  origin: Colour,
  target: Stance,
): readonly SuitIndex[] {
  if (rules.defence === 'classic' || !isJoker(target.card)) return NOTHING_TO_NAME;
  return SUITS_OF[colourAt(origin, target.at)];
}

/** The suit whose defence is used, or NO_SUIT under the classic defence. */
export function defendingSuit(rules: SkyAceRules, target: Stance, named: SuitIndex): SuitIndex {
  if (rules.defence === 'classic') return NO_SUIT;
  return named === NO_SUIT ? suitIndexOf(target.card) : named;
}

export function defenceBand(
  rules: SkyAceRules,
  attacker: Stance,
  target: Stance,
  named: SuitIndex,
): Band {
  const suit = defendingSuit(rules, target, named);
  if (suit === NO_SUIT) return attackBand(target, attacker);
  return target.sheet.defenceBands[suit] as Band;
}

/** The blocks that a defence has before any card is played. An invention may make it negative. */
export function bonusBlocks(state: State, band: Band, attacker: Stance, target: Stance): number {
  const underfoot = state.rules.bonusBlocks ? matches(band, attacker, target) : 0;
  return underfoot + ownBonus(state, 'blocks', target, attacker);
}

export function damageOf(rules: SkyAceRules, hits: number, blocks: number): number {
  const through = hits - Math.max(0, blocks);
  if (through <= 0) return 0;
  if (rules.damage === 'full') return through;
  return (rules.damage === 'half-up' ? through + 1 : through) >> 1;
}

/** What stars and inventions add to one hero's hits or blocks against another. */
export function ownBonus(
  state: State,
  name: 'hits' | 'blocks',
  one: Stance,
  other: Stance,
): number {
  const boost = boostFrom(fighterOf(state, one.sheet.seat).stars);
  if (state.invented.compiled.isPlain) return boost;
  return boost + numberOf(state, name, 0, one.sheet.seat, other.sheet.seat);
}

/** How many of the cards under two heroes match. */
export function matches(band: Band, one: Stance, other: Stance): number {
  return (bandOf(one.card) === band ? 1 : 0) + (bandOf(other.card) === band ? 1 : 0);
}
