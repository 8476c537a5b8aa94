import { flipsHeads, type Chance } from '../../../engine/chance.ts';
import { codeOf } from '../../../engine/playing-cards.ts';
import { mayAct, PREVENTED, setOff } from '../../../inventions/run.ts';
import { sceneOf, type Scene } from '../../../inventions/scene.ts';
import { hurt } from './changes.ts';
import { damageSum, effectOdds, type Creature, type DamageSum } from './creatures.ts';
import type { CoinPurpose, Teller } from './events.ts';
import { befall } from './moments.ts';
import { activeOf, rivalOf, sideOf, type State } from './state.ts';

/** What one creature would do to another with the PlusPowers now on the table. */
export function attackSum(state: State, attacker: Creature, target: Creature): DamageSum {
  return damageSum(state.rules, attacker, target, state.boost);
}

/** The sum of the attack in hand, once inventions have acted on it. Null if one made it miss. */
export function aimAttack(state: State, chance: Chance, story: Teller): DamageSum | null {
  const attacker = activeOf(state, state.turn);
  const target = activeOf(state, rivalOf(state.turn));
  const sum = attackSum(state, attacker, target);

  const dealt = befall(state, 'attacks', attacker, chance, story, target, sum.total);
  if (dealt === PREVENTED) return null;
  const total = befall(state, 'would-be-hit', target, chance, story, attacker, dealt);
  if (total === PREVENTED) return null;
  return changedTo(sum, total);
}

/** The same sum, with whatever inventions must add to give this total. */
export function changedTo(sum: DamageSum, total: number): DamageSum {
  if (total === sum.total) return sum;
  const others = sum.power + sum.weakness - sum.resistance + sum.plusPower - sum.defender;
  return { ...sum, inventions: total - others, total };
}

/** The clauses of an attacker's effect, once the damage is dealt. None, if none could do anything. */
export function effectScenes(state: State, attacker: Creature, target: Creature): Scene[] {
  if (effectOdds(attacker) === 0) return [];
  const { clauses } = sideOf(state, state.turn).lineup.effects[attacker.suit];
  const scenes = clauses.map((clause) =>
    sceneOf(state, clause, state.turn, attacker.base, target.base),
  );
  return scenes.some(mayAct) ? scenes : [];
}

/** A coin for the active creature of the seat whose turn it is. */
export function winsCoin(
  state: State,
  purpose: CoinPurpose,
  chance: Chance,
  story: Teller,
): boolean {
  const seat = state.turn;
  const heads = flipsHeads(chance);
  story?.tell({ type: 'coin', seat, creature: codeOf(activeOf(state, seat).top), purpose, heads });
  return heads;
}

export function attack(state: State, chance: Chance, story: Teller): void {
  const seat = state.turn;
  const attacker = activeOf(state, seat);
  const target = activeOf(state, rivalOf(seat));

  if (attacker.hindrance === 'confused' && !winsCoin(state, 'attack', chance, story)) {
    return hurt(state, attacker, attacker.power, 'confusion', story);
  }

  const sum = aimAttack(state, chance, story);
  if (state.result) return;
  if (!sum) return story?.tell({ type: 'miss', seat, creature: codeOf(attacker.top) });
  story?.tell({
    type: 'attack',
    seat,
    creature: codeOf(attacker.top),
    target: codeOf(target.top),
    sum,
  });
  hurt(state, target, sum.total, 'attack', story);

  const scenes = effectScenes(state, attacker, target);
  if (
    scenes.length > 0 &&
    (effectOdds(attacker) === 1 || winsCoin(state, 'effect', chance, story))
  ) {
    for (const scene of scenes) setOff(scene, chance, story);
  }
  followAttack(state, attacker, target, sum.total, chance, story);
}

export function followAttack(
  state: State,
  attacker: Creature,
  target: Creature,
  damage: number,
  chance: Chance,
  story: Teller,
): void {
  befall(state, 'has-attacked', attacker, chance, story, target, damage);
  if (damage > 0) befall(state, 'damaged', target, chance, story, attacker, damage);
}
