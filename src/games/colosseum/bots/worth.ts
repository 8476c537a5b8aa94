import { ACE, isJoker, rankOf, SUITS, type Card } from '../../../engine/playing-cards.ts';
import { evolvesInto, levelOf, powerOf, sharesSuit, type Creature } from '../rules/creatures.ts';
import type { ColosseumRules } from '../rules/options.ts';
import type { Side } from '../rules/state.ts';
import { isNumberCard } from '../rules/trainers.ts';
import { SCALE } from './scale.ts';

export function missingEnergy(creature: Creature): number {
  return Math.max(0, creature.attackCost - creature.energy.length);
}

export function isHindered({ hindrance, traits }: Creature): boolean {
  return hindrance !== null || traits.cannotAttack;
}

export function energyInHand(side: Side, creature: Creature): number {
  let held = 0;
  for (const card of side.hand) if (isNumberCard(card) && sharesSuit(creature, card)) held++;
  return held;
}

/** Its attack, discounted for the turns until it can be used. */
export function punchOf(creature: Creature, missing = missingEnergy(creature)): number {
  const punch = powerOf(creature) * SCALE.power + levelOf(creature) * SCALE.level;
  return punch / (1 + missing * SCALE.delay);
}

export function worthOf(creature: Creature): number {
  const health = (creature.hp - creature.damage) * SCALE.hp;
  return health + punchOf(creature) + creature.energy.length * SCALE.energy;
}

/** The card of its suit that goes on this one. There is only one, so whoever has it denies it. */
export function nextCardOf(card: Card): Card | null {
  return rankOf(card) < ACE ? card + SUITS.length : null;
}

/** How much growth a card offers these creatures at once. One that attacks cheaply gains most. */
export function growthFrom(
  rules: ColosseumRules,
  creatures: readonly Creature[],
  card: Card,
): number {
  let growth = 0;
  for (const creature of creatures) {
    if (evolvesInto(rules, creature, card)) growth = Math.max(growth, 1 / creature.attackCost);
  }
  return growth;
}

/** The same, for a card that must wait for one other. */
export function laterGrowthFrom(
  rules: ColosseumRules,
  creatures: readonly Creature[],
  card: Card,
): number {
  let growth = 0;
  for (const creature of creatures) {
    const isTwoStepsAway = isJoker(card)
      ? levelOf(creature) + 1 === rules.jokerLevel
      : card === creature.top + 2 * SUITS.length;
    if (isTwoStepsAway) growth = Math.max(growth, 1 / creature.attackCost);
  }
  return growth;
}
