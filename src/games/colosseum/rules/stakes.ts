import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { cardOf, codeOf, type Card, type CardCode } from '../../../engine/playing-cards.ts';
import { count, percent } from '../../../engine/words.ts';
import { isInventionText } from '../../../inventions/moves.ts';
import { NOTHING } from '../../../inventions/scene.ts';
import { canAttack } from './conditions.ts';
import {
  addLevel,
  createCreature,
  hpLeftOf,
  powerOf,
  type Creature,
  type DamageSum,
  type Effect,
  type Figures,
} from './creatures.ts';
import { visibleState } from './deal.ts';
import { sumText } from './describe.ts';
import { briefOf } from './inventions/remarks.ts';
import { ruleOf } from './lineup.ts';
import { cardIn, moveOf, targetIn, verbIn } from './moves.ts';
import { energyText, foreseeAttack, harmText } from './outcomes.ts';
import { playing } from './playing.ts';
import { activeOf, creatureNamed, rivalOf, sideOf, trainerInTurn, type State } from './state.ts';
import { refresh } from './traits.ts';
import type { ColosseumView } from './types.ts';

export interface AttackStakes {
  readonly attacker: CardCode;
  readonly target: CardCode;
  /** Whether the attacker has the energy, and is not paralysed. */
  readonly ready: boolean;
  readonly sum: DamageSum;
  /** The target's, afterwards. */
  readonly hpLeft: number;
  readonly knocksOut: boolean;
  /** The damage that inventions then do to the attacker. */
  readonly recoil: number;
  /** An invention's coin or die may change all this. */
  readonly isUnsure: boolean;
  /** What follows the damage, and its odds. */
  readonly effect: {
    readonly kind: Effect | 'invention';
    readonly name: string;
    readonly odds: number;
  } | null;
  /** What a confused attacker does to itself on tails. */
  readonly backfire: number | null;
}

const EFFECT_VERBS: Readonly<Record<Effect, string>> = {
  confused: 'confuses',
  paralysed: 'paralyses',
  poisoned: 'poisons',
  pummel: 'pummels',
};

/** What an attack would do now, in the turn in play. Null unless both active creatures show. */
export function attackStakes(view: ColosseumView): AttackStakes | null {
  return view.seats.every((side) => side.active) ? attackStakesIn(visibleState(view)) : null;
}

function attackStakesIn(state: State): AttackStakes {
  const rival = rivalOf(state.turn);
  const attacker = activeOf(state, state.turn);
  const target = activeOf(state, rival);
  const { sum, hpLeft, effectOdds: odds, recoil, isUnsure } = foreseeAttack(state);
  const { own, name } = sideOf(state, state.turn).lineup.effects[attacker.suit];
  return {
    attacker: codeOf(attacker.top),
    target: codeOf(target.top),
    ready: canAttack(state, attacker) ?? false,
    sum,
    hpLeft,
    knocksOut: hpLeft === 0,
    recoil,
    isUnsure,
    effect: odds > 0 ? { kind: own ?? 'invention', name, odds } : null,
    backfire: attacker.hindrance === 'confused' ? attacker.power : null,
  };
}

/** "30 + 10 weakness = 40, knocks out". */
export function attackText(stakes: AttackStakes): string {
  const { sum, hpLeft, knocksOut, recoil, isUnsure, effect, backfire } = stakes;
  const parts = [sumText(sum), knocksOut ? 'knocks out' : `leaves ${hpLeft} HP`];
  if (effect) {
    const odds = effect.odds < 1 ? ` (${percent(effect.odds)})` : '';
    parts.push(
      (effect.kind === 'invention' ? `adds ${effect.name}` : EFFECT_VERBS[effect.kind]) + odds,
    );
  }
  if (recoil > 0) parts.push(`takes ${recoil} back`);
  if (isUnsure) parts.push('luck allowing');
  const text = parts.join(', ');
  return backfire === null ? text : `heads: ${text}; tails: hits itself for ${backfire}`;
}

/** What a Jack, Queen, King or Ace would be, played as a basic by a seat. */
export function figuresOfBasic(
  { rules, seats }: ColosseumView,
  seat: Seat,
  code: CardCode,
): Figures {
  const { hp, power, attackCost } = createCreature(rules, cardOf(code), seats[seat]?.stars ?? 0);
  return { hp, power, attackCost };
}

/** What a legal move would do, in a few words; null where there is nothing to add. */
export function stakesOf(view: ColosseumView, text: string): string | null {
  if (isInventionText(view, text)) return null;
  const state = visibleState(view);
  const move = moveOf(text);
  const card = cardIn(move);
  const target = (): Creature => must(creatureNamed(state, targetIn(move)));

  switch (verbIn(move)) {
    case 'active':
    case 'bench': {
      const { bench, stars } = sideOf(state, state.turn);
      const creature = createCreature(state.rules, card, stars);
      bench.push(creature);
      return figuresIn(state, creature);
    }
    case 'energy':
      return energyText(target(), 1);
    case 'evolve': {
      const creature = target();
      addLevel(state.rules, creature, card);
      return figuresIn(state, creature);
    }
    case 'play':
      return `${trainerInTurn(state, card).name}: ${trainerText(state, card, targetIn(move))}`;
    case 'retreat': {
      const active = activeOf(state, state.turn);
      const cost = active.retreatCost > 0 ? `costs ${active.retreatCost} energy` : 'free';
      return active.hindrance === 'confused' ? `${cost}; fails on tails` : cost;
    }
    case 'attack':
      return attackText(attackStakesIn(state));
    case 'pummel':
      return harmText(target(), must(state.asking).amount);
    case 'promote':
      return `${hpLeftOf(target())} HP left, ${energyText(target(), 0)}`;
    case 'end':
      return endText(state);
    default:
      return null;
  }
}

/** For a creature that has just been changed or added, with what inventions make of it. */
function figuresIn(state: State, creature: Creature): string {
  state.refreshedFor = null;
  refresh(state);
  return figuresText({ ...creature, power: powerOf(creature) });
}

export function figuresText({ hp, power, attackCost }: Figures): string {
  return `${hp} HP, hits for ${power} with ${attackCost} energy`;
}

function endText(state: State): string | null {
  const { rules } = state;
  const active = activeOf(state, state.turn);
  const excess = sideOf(state, state.turn).hand.length - rules.handLimit;
  const parts = [
    excess > 0 && `discard ${count(excess, 'card')}`,
    active.poisoned && `poison does ${harmText(active, rules.poisonDamage)}`,
  ].filter((part) => part !== false);
  return parts.length > 0 ? parts.join('; ') : null;
}

/** What a Trainer would do, or else its rule. `top` is the creature that its move names. */
export function trainerText(state: State, card: Card, top: Card): string {
  const trainer = trainerInTurn(state, card);
  const [first, ...others] = trainer.clauses;
  const aim = creatureNamed(state, top)?.base ?? NOTHING;
  const brief = others.length === 0 && briefOf(playing(state, must(first), card), aim);
  return (
    brief ||
    ruleOf(trainer)
      .replace(/^./, (letter) => letter.toLowerCase())
      .slice(0, -1)
  );
}
