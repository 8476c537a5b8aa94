import { must } from '../../../engine/errors.ts';
import type { Move, Seat } from '../../../engine/game.ts';
import { cardOf, codeOf, SUITS, type CardCode, type Suit } from '../../../engine/playing-cards.ts';
import { count, listed, printable } from '../../../engine/words.ts';
import * as combat from './combat.ts';
import { openState } from './deal.ts';
import { bandOf, frequencyOf, type Band } from './frequencies.ts';
import { DEFENCES, FREQUENCY_CARDS, POWER_NAMES } from './hero.ts';
import type { Attack, Defence, Frequency } from './hero.ts';
import { layMove } from './laying.ts';
import { legalMoves } from './legal.ts';
import { decode, parseMove, partsOf, textOf } from './moves.ts';
import { attackBetween, colourAt, nameOf, squareOf } from './squares.ts';
import type { Colour, SquareName } from './squares.ts';
import { clone, fighterOf, NO_SEAT, type State } from './state.ts';
import type { SkyAceView } from './view.ts';
import { hasLastChance } from './wounds.ts';

/** One way for a hero to meet an attack. */
export interface DefenceStakes {
  /** The suit that the block must name: null except on a Joker, when suits defend. */
  readonly suit: Suit | null;
  /** Under the classic defence, the attack that is met in kind. */
  readonly defence: Attack | Defence;
  readonly frequency: Frequency;
  /** Blocks before any card is played. */
  readonly bonus: number;
  /** The matching cards in the defender's hand: empty in anybody else's view. */
  readonly matching: readonly CardCode[];
}

/** An attack that the hero whose turn it is could make. */
export interface AttackStakes {
  readonly target: Seat;
  readonly attack: Attack;
  readonly frequency: Frequency;
  /** The matching cards in the attacker's hand: empty in anybody else's view. */
  readonly matching: readonly CardCode[];
  /** Hits before any card is played. */
  readonly bonus: number;
  /** With every matching card. At 0 there can be no attack. */
  readonly hits: number;
  /** What those hits do if the target plays no card. */
  readonly damage: number;
  /** Two when the target may name a suit, otherwise one. */
  readonly defences: readonly DefenceStakes[];
}

/** A legal way to put a card on the board. */
export interface LayStakes {
  readonly move: string;
  readonly verb: 'setup' | 'move' | 'knockback';
  readonly card: CardCode;
  readonly square: SquareName;
  /** The hero that ends up on the card. */
  readonly rider: Seat;
  /** The attacks that it opens, most hits first. */
  readonly attacks: readonly AttackStakes[];
}

/** What a block comes to. */
export interface BlockStakes {
  readonly hits: number;
  readonly blocks: number;
  readonly damage: number;
  readonly falls: boolean;
}

/** The frequency that a card matches. */
export function frequencyOfCard(card: CardCode): Frequency {
  return frequencyOf(bandOf(cardOf(card)));
}

export function colourOfSquare(view: SkyAceView, square: SquareName): Colour {
  return colourAt(view.origin, squareOf(square));
}

/** Every legal placing, move and knockback. Empty unless the viewer is asked for one. */
export function laysOf(view: SkyAceView): LayStakes[] {
  if (view.seat !== view.toMove || (view.phase !== 'lay' && view.phase !== 'setup')) return [];
  const state = openState(view);
  return legalMoves(state).flatMap((move) => layIn(state, move) ?? []);
}

/** The enemies in reach now, most hits first. Empty unless an attack is being asked for. */
export function attacksOf(view: SkyAceView): AttackStakes[] {
  return view.phase === 'attack' ? attacksIn(openState(view)) : [];
}

/** For a hero that is asked to attack, and has nobody to aim at. */
export function whyNoAttack(view: SkyAceView): string {
  const state = openState(view);
  const isBarred = state.fighters.some((_, seat) => combat.isInReach(state, seat));
  return isBarred ? 'An invention forbids an attack' : 'No enemy is in reach';
}

/** The ways to meet the attack under way. Empty unless a block is being asked for. */
export function defencesOf(view: SkyAceView): DefenceStakes[] {
  return view.phase === 'block' ? defencesIn(openState(view), must(view.attack).target) : [];
}

/** The attack under way, met with this many cards. */
export function blockStakes(view: SkyAceView, defence: DefenceStakes, cards: number): BlockStakes {
  const { hits, target } = must(view.attack);
  const blocks = Math.max(0, cards + defence.bonus);
  const damage = combat.damageOf(view.rules, hits, blocks);
  return { hits, blocks, damage, falls: fells(view, target, damage) };
}

/** Whether this much damage is the end of a hero, with no invention ready to step in. */
export function fells(view: SkyAceView, target: Seat, damage: number): boolean {
  if (damage < must(view.seats[target]).life) return false;
  return !view.invented || !hasLastChance(openState(view), target);
}

/** The same attack with only this many cards. */
export function withCards(view: SkyAceView, attack: AttackStakes, cards: number): AttackStakes {
  const hits = Math.max(0, cards + attack.bonus);
  return { ...attack, hits, damage: unblockedDamage(view, hits, attack.defences) };
}

/** "Charge: 3 hits, up to 1 damage; blocked by odd cards". */
export function attackWords({ attack, hits, damage, defences }: AttackStakes): string {
  if (hits === 0) return `${POWER_NAMES[attack]}: no hits`;
  const harm = damage === 0 ? 'no damage' : `up to ${damage} damage`;
  const cards = defences.map(({ frequency }) => FREQUENCY_CARDS[frequency]);
  return `${POWER_NAMES[attack]}: ${count(hits, 'hit')}, ${harm}; blocked by ${listed(cards, 'or')}`;
}

/** "3 hits − 1 block: 1 damage". */
export function blockWords({ hits, blocks, damage, falls }: BlockStakes): string {
  const harm = damage === 0 ? 'no damage' : `${damage} damage`;
  return `${count(hits, 'hit')} − ${count(blocks, 'block')}: ${harm}${falls ? ', you fall' : ''}`;
}

/** What is at stake in a legal move, in a few words. */
export function stakesOf(view: SkyAceView, move: string): string | null {
  const parts = partsOf(move);
  switch (parts.verb) {
    case 'setup':
    case 'move':
    case 'knockback': {
      const state = openState(view);
      const [best] = must(layIn(state, parseMove(state, move.split(' ')))).attacks;
      if (!best) return 'no attack from there';
      const { name } = must(view.seats[best.target]).hero;
      const aim = view.seats.length > 2 && name ? `${printable(name).slice(0, 16)}, ` : '';
      return aim + attackWords(best);
    }
    case 'attack': {
      const attack = must(attacksOf(view).find(({ target }) => target === parts.target));
      return attackWords(withCards(view, attack, parts.cards.length));
    }
    case 'block': {
      const defence = must(defencesOf(view).find(({ suit }) => suit === parts.suit));
      return blockWords(blockStakes(view, defence, parts.cards.length));
    }
    default:
      return null;
  }
}

function layIn(state: State, move: Move): LayStakes | null {
  const parts = decode(state, move);
  const { verb } = parts;
  if (verb !== 'setup' && verb !== 'move' && verb !== 'knockback') return null;
  const after = clone(state);
  layMove(after, move);

  const moved = after.pushed === NO_SEAT ? state.turn : after.pushed;
  const rider = parts.verb === 'setup' ? parts.seat : moved;
  const { card, at } = fighterOf(after, rider);
  const attacks = attacksIn(after).filter(({ target }) => rider === state.turn || rider === target);
  return { move: textOf(parts), verb, card: codeOf(card), square: nameOf(at), rider, attacks };
}

function attacksIn(state: State): AttackStakes[] {
  const attacker = fighterOf(state, state.turn);
  const attacks = state.fighters.flatMap((other, target) => {
    if (!combat.canTarget(state, target)) return [];
    const band = combat.attackBand(attacker, other);
    const matching = matchingIn(state, state.turn, band);
    const bonus = combat.bonusHits(state, attacker, other);
    const hits = Math.max(0, matching.length + bonus);
    const defences = defencesIn(state, target);
    const damage = unblockedDamage(state, hits, defences);
    const attack = attackBetween(attacker.at, other.at);
    return {
      target,
      attack,
      frequency: frequencyOf(band),
      matching,
      bonus,
      hits,
      damage,
      defences,
    };
  });
  return attacks.sort((one, other) => other.hits - one.hits);
}

function defencesIn(state: State, seat: Seat): DefenceStakes[] {
  const { rules } = state;
  const attacker = fighterOf(state, state.turn);
  const target = fighterOf(state, seat);
  return combat.suitsToName(rules, state.origin, target).map((named) => {
    const band = combat.defenceBand(rules, attacker, target, named);
    const suit = combat.defendingSuit(rules, target, named);
    return {
      suit: SUITS[named] ?? null,
      defence: DEFENCES[suit] ?? attackBetween(attacker.at, target.at),
      frequency: frequencyOf(band),
      bonus: combat.bonusBlocks(state, band, attacker, target),
      matching: matchingIn(state, seat, band),
    };
  });
}

function matchingIn(state: State, seat: Seat, band: Band): CardCode[] {
  const { hand } = fighterOf(state, seat);
  return hand.filter((card) => bandOf(card) === band).map(codeOf);
}

function unblockedDamage(
  { rules }: Pick<State, 'rules'>,
  hits: number,
  defences: readonly DefenceStakes[],
): number {
  return combat.damageOf(rules, hits, Math.min(...defences.map(({ bonus }) => bonus)));
}
