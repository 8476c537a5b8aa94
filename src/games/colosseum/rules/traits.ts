// Creatures carry their figures as inventions leave them, so that moves, views and bots need not ask.

import { rankOf } from '../../../engine/playing-cards.ts';
import { hasAbility, numberOf } from '../../../inventions/traits.ts';
import { basicFigures, levelOf, retreatCostOf, type Creature } from './creatures.ts';
import { creaturesOf, type State } from './state.ts';

/** Worked out afresh, since a step may have changed it since the last `refresh`. */
export function hpOf(state: State, creature: Creature): number {
  const { rules, invented } = state;
  if (invented.compiled.isPlain) return creature.hp;
  const { hp } = basicFigures(rules, rankOf(creature.base));
  return numberOf(state, 'hp', hp + levelOf(creature) * rules.evolutionHp, creature.base);
}

export function isBeaten(state: State, creature: Creature): boolean {
  return creature.damage >= hpOf(state, creature);
}

export function refresh(state: State): void {
  if (state.invented.compiled.traits.size === 0 || state.phase === 'setup') return;
  for (const side of state.sides) {
    for (const creature of creaturesOf(side)) refreshCreature(state, creature);
  }
}

function refreshCreature(state: State, creature: Creature): void {
  const { base } = creature;
  const printed = basicFigures(state.rules, rankOf(base));
  creature.hp = hpOf(state, creature);
  creature.attackCost = numberOf(state, 'attack-cost', printed.attackCost, base);
  creature.retreatCost = numberOf(state, 'retreat-cost', retreatCostOf(printed), base);
  creature.traits = {
    damage: numberOf(state, 'damage', 0, base),
    damageTaken: numberOf(state, 'damage-taken', 0, base),
    cannotAttack: hasAbility(state, 'cannot-attack', base),
    cannotRetreat: hasAbility(state, 'cannot-retreat', base),
    takesAnyEnergy: hasAbility(state, 'any-energy', base),
  };
}
