import { SUITS } from '../../../engine/playing-cards.ts';
import { evolvesInto, hpLeftOf, levelOf, powerOf, type Creature } from '../rules/creatures.ts';
import { creaturesOf, type Side, type State } from '../rules/state.ts';
import { energyInHand, missingEnergy, nextCardOf } from './worth.ts';

/** A side's creatures summed up, each as it will be after any evolution that is in the hand. */
export interface Team {
  champion: Creature;
  /** The might of the champion, and of the next best. A ready, middling basic has 1. */
  best: number;
  second: number;
  levels: number;
  health: number;
  energy: number;
  ready: number;
  /** Cheap attackers count for most. */
  quickness: number;
  /** The might of those with a spare energy, and of those whose next card lies in each pile. */
  insured: number;
  growthInDeck: number;
  growthInDiscard: number;
}

/** How much each missing energy takes off a creature's might, and how much of one a held card is. */
const DELAY = 0.6;
const IN_HAND = 0.6;

export function teamOf({ rules, deck, discard }: State, side: Side, active: Creature): Team {
  const usualHp = (rules.jackHp + rules.queenHp + rules.kingHp + rules.aceHp) / 4;
  const team: Team = {
    champion: active,
    best: 0,
    second: 0,
    levels: 0,
    health: 0,
    energy: 0,
    ready: 0,
    quickness: 0,
    insured: 0,
    growthInDeck: 0,
    growthInDiscard: 0,
  };

  for (const creature of creaturesOf(side)) {
    const grows = side.hand.some((card) => evolvesInto(rules, creature, card)) ? 1 : 0;
    const power = (powerOf(creature) + grows * rules.evolutionDamage) / usualPower(rules);
    const health = (hpLeftOf(creature) + grows * rules.evolutionHp) / usualHp;
    const missing = missingEnergy(creature);
    const wait = missing > 0 && energyInHand(side, creature) > 0 ? missing - IN_HAND : missing;
    const might = Math.sqrt(power * health) / (1 + wait * DELAY);

    if (might > team.best) team.champion = creature;
    team.second = Math.max(team.second, Math.min(team.best, might));
    team.best = Math.max(team.best, might);
    team.levels += levelOf(creature) + grows;
    team.health += health;
    team.energy += creature.attackCost - missing;
    team.quickness += 1 / creature.attackCost;
    if (missing === 0) team.ready = 1;
    if (creature.energy.length > creature.attackCost) team.insured += might;

    const next = nextCardOf(creature.top + grows * SUITS.length);
    if (next !== null && deck.includes(next)) team.growthInDeck += might;
    if (next !== null && discard.includes(next)) team.growthInDiscard += might;
  }
  return team;
}

export function usualPower(rules: State['rules']): number {
  return (rules.jackDamage + rules.queenDamage + rules.kingDamage + rules.aceDamage) / 4;
}
