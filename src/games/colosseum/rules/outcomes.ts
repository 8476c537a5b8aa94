// What an attack or a step would lead to, worked out and put in a few words.

import type { Chance } from '../../../engine/chance.ts';
import { printable } from '../../../engine/words.ts';
import { isMarked } from '../../../inventions/progress.ts';
import { PREVENTED } from '../../../inventions/run.ts';
import { aimAttack, attackSum, changedTo, effectScenes, followAttack } from './attack.ts';
import { effectOdds, hpLeftOf, statusesOf, type Creature, type DamageSum } from './creatures.ts';
import { SPARED_HP } from './knock-outs.ts';
import { befall } from './moments.ts';
import { activeOf, clone, rivalOf, type State } from './state.ts';

export interface Foresight {
  readonly sum: DamageSum;
  /** The target's, afterwards. */
  readonly hpLeft: number;
  readonly effectOdds: number;
  /** The damage that inventions then do to the attacker. */
  readonly recoil: number;
  /** An invention's coin or die has a say, and the rest leaves out all that may hang on it. */
  readonly isUnsure: boolean;
}

/** The attack of the seat whose turn it is, leaving confusion aside. */
export function foreseeAttack(state: State): Foresight {
  let isUnsure = false;
  const watchful: Chance = {
    pick(_bag, _name, _seenBy, thrown) {
      isUnsure ||= thrown !== undefined;
      return 0;
    },
  };
  const aimed = aimAttack(clone(state), watchful, undefined);

  const after = clone(state);
  const attacker = activeOf(after, state.turn);
  const target = activeOf(after, rivalOf(state.turn));
  const usual = attackSum(after, attacker, target);
  const sum = isUnsure ? usual : (aimed ?? changedTo(usual, 0));
  const hits = isUnsure || aimed !== null;
  target.damage += sum.total;
  const hpLeft = hpLeftOf(target);
  const odds = hits && effectScenes(after, attacker, target).length > 0 ? effectOdds(attacker) : 0;

  const before = attacker.damage;
  if (hits) followAttack(after, attacker, target, sum.total, watchful, undefined);
  const isSpared =
    hpLeft === 0 && befall(after, 'would-fall', target, watchful, undefined) === PREVENTED;
  return {
    sum,
    hpLeft: isSpared && !isUnsure ? SPARED_HP : hpLeft,
    effectOdds: odds,
    recoil: isUnsure ? 0 : Math.max(0, attacker.damage - before),
    isUnsure,
  };
}

export function energyText(creature: Creature, change: number): string {
  const energy = Math.max(0, creature.energy.length + change);
  if (energy >= creature.attackCost) return `${energy} energy, enough to attack`;
  return `${energy} of ${creature.attackCost} energy`;
}

export function harmText(creature: Creature, amount: number): string {
  const left = hpLeftOf(creature) - amount;
  return `${amount}, ${left > 0 ? `leaves ${left} HP` : 'knocks out'}`;
}

/** Each follows "no longer": "poisoned", or for an invention's status, "under Sleep". */
export function statusNames(state: State, creature: Creature): string[] {
  const invented = state.invented.compiled.inventions
    .filter(({ index }) => isMarked(state, creature.base, index))
    .map(({ definition }) => `under ${printable(definition.name)}`);
  return [...statusesOf(creature), ...invented];
}
