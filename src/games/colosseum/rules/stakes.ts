import { must } from '../../../engine/errors.ts';
import { cardOf, codeOf, type Card, type CardCode } from '../../../engine/playing-cards.ts';
import { count, listed, percent } from '../../../engine/words.ts';
import { attackSum } from './attack.ts';
import { canAttack } from './conditions.ts';
import {
  addLevel,
  createCreature,
  effectOdds,
  hpLeftOf,
  potionAmount,
  retreatCostOf,
  statusesOf,
  type Creature,
  type DamageSum,
  type Effect,
  type Figures,
} from './creatures.ts';
import { visibleState } from './deal.ts';
import { sumText } from './describe.ts';
import { cardIn, moveOf, targetIn, verbIn } from './moves.ts';
import type { ColosseumRules } from './options.ts';
import { activeOf, findCreature, rivalOf, sideOf, type State } from './state.ts';
import { trainerOf } from './trainers.ts';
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
  /** What follows the damage, and its odds. */
  readonly effect: { readonly kind: Effect; readonly odds: number } | null;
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
  const sum = attackSum(state, attacker, target);
  const hpLeft = Math.max(0, hpLeftOf(target) - sum.total);
  const odds = effectOdds(attacker, hpLeft === 0, sideOf(state, rival).bench.length);
  return {
    attacker: codeOf(attacker.top),
    target: codeOf(target.top),
    ready: canAttack(attacker) ?? false,
    sum,
    hpLeft,
    knocksOut: hpLeft === 0,
    effect: odds > 0 ? { kind: attacker.type.effect, odds } : null,
    backfire: attacker.hindrance === 'confused' ? attacker.power : null,
  };
}

/** "30 + 10 weakness = 40, knocks out". */
export function attackText({ sum, hpLeft, knocksOut, effect, backfire }: AttackStakes): string {
  const parts = [sumText(sum), knocksOut ? 'knocks out' : `leaves ${hpLeft} HP`];
  if (effect) {
    const odds = effect.odds < 1 ? ` (${percent(effect.odds)})` : '';
    parts.push(EFFECT_VERBS[effect.kind] + odds);
  }
  const text = parts.join(', ');
  return backfire === null ? text : `heads: ${text}; tails: hits itself for ${backfire}`;
}

/** What a Jack, Queen, King or Ace would be, played as a basic. */
export function figuresOfBasic(rules: ColosseumRules, code: CardCode): Figures {
  const { hp, power, attackCost } = createCreature(rules, cardOf(code));
  return { hp, power, attackCost };
}

/** What a legal move would do, in a few words; null where there is nothing to add. */
export function stakesOf(view: ColosseumView, text: string): string | null {
  const state = visibleState(view);
  const move = moveOf(text);
  const card = cardIn(move);
  const target = (): Creature => creatureNamed(state, targetIn(move));

  switch (verbIn(move)) {
    case 'active':
    case 'bench':
      return figuresText(createCreature(state.rules, card));
    case 'energy':
      return energyText(target(), 1);
    case 'evolve': {
      const creature = target();
      addLevel(state.rules, creature, card);
      return figuresText(creature);
    }
    case 'play':
      return `${trainerOf(card).name}: ${trainerText(state, card, target)}`;
    case 'retreat': {
      const active = activeOf(state, state.turn);
      const cost = retreatCostOf(active) > 0 ? `costs ${retreatCostOf(active)} energy` : 'free';
      return active.hindrance === 'confused' ? `${cost}; fails on tails` : cost;
    }
    case 'attack':
      return attackText(attackStakesIn(state));
    case 'pummel':
      return harmText(target(), state.rules.pummelDamage);
    case 'promote':
      return `${hpLeftOf(target())} HP left, ${energyText(target(), 0)}`;
    case 'end':
      return endText(state);
    default:
      return null;
  }
}

function creatureNamed(state: State, top: Card): Creature {
  return must(findCreature(state.sides[0], top) ?? findCreature(state.sides[1], top));
}

export function figuresText({ hp, power, attackCost }: Figures): string {
  return `${hp} HP, hits for ${power} with ${attackCost} energy`;
}

function energyText(creature: Creature, change: number): string {
  const energy = creature.energy.length + change;
  if (energy >= creature.attackCost) return `${energy} energy, enough to attack`;
  return `${energy} of ${creature.attackCost} energy`;
}

function harmText(creature: Creature, amount: number): string {
  const left = hpLeftOf(creature) - amount;
  return `${amount}, ${left > 0 ? `leaves ${left} HP` : 'knocks out'}`;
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

function trainerText(state: State, card: Card, target: () => Creature): string {
  const { rules } = state;
  const side = sideOf(state, state.turn);
  const active = activeOf(state, state.turn);

  switch (trainerOf(card).id) {
    case 'bill':
      return `draw ${rules.billDraws}`;
    case 'evil-bill':
      return 'see their hand, discard 1';
    case 'potion': {
      const amount = potionAmount(rules, target());
      return `heals ${amount}, to ${hpLeftOf(target()) + amount} HP`;
    }
    case 'transfer':
      return side.bench.includes(target()) ? 'swaps yours in, free' : 'drags theirs in';
    case 'energy-removal':
      return `leaves ${energyText(target(), -1)}`;
    case 'professor-oak':
      return `discard ${side.hand.length - 1}, draw ${rules.oakDraws}`;
    case 'defender':
      return `blocks ${(active.defenders.length + 1) * rules.defenderBlocks} next turn`;
    case 'plus-power': {
      state.table.push(card);
      const { ready, sum, knocksOut } = attackStakesIn(state);
      if (!ready) return `adds ${rules.plusPowerAdds}, but no attack is ready`;
      return `the attack does ${sum.total}${knocksOut ? ', knocks out' : ''}`;
    }
    case 'heal':
      return `no longer ${listed(statusesOf(active), 'or')}`;
  }
}
