import { isJoker, rankOf, suitIndexOf, type Card } from '../../../engine/playing-cards.ts';
import { evolvesInto, isBasic, levelOf, sharesSuit, type Creature } from '../rules/creatures.ts';
import type { ColosseumRules } from '../rules/options.ts';
import { creaturesOf, type Side } from '../rules/state.ts';
import {
  BILL,
  DEFENDER,
  ENERGY_REMOVAL,
  EVIL_BILL,
  isNumberCard,
  PLUS_POWER,
  POTION,
  PROFESSOR_OAK,
  TRANSFER,
} from '../rules/trainers.ts';
import { WEIGHTS } from './weights.ts';

/** One side's cards, summed up once so that each can be valued quickly. */
export interface Holding {
  readonly rules: ColosseumRules;
  readonly side: Side;
  readonly creatures: readonly Creature[];
  /** A bit for each suit whose creatures need every number card of it that the hand has. */
  readonly scarceSuits: number;
}

/** Energy comes once a turn, so cards for later than this are not worth saving. */
const TURNS_OF_ENERGY = 2;

export function holdingOf(rules: ColosseumRules, side: Side): Holding {
  const creatures = creaturesOf(side);
  let scarceSuits = 0;
  for (const creature of creatures) {
    const wanted = Math.min(missingEnergy(creature), TURNS_OF_ENERGY);
    if (wanted > 0 && energyInHand(side, creature) <= wanted) {
      scarceSuits |= 1 << suitIndexOf(creature.cards[0] as Card);
    }
  }
  return { rules, side, creatures, scarceSuits };
}

export function missingEnergy(creature: Creature): number {
  return Math.max(0, creature.attackCost - creature.energy.length);
}

export function energyInHand(side: Side, creature: Creature): number {
  let held = 0;
  for (const card of side.hand) if (isNumberCard(card) && sharesSuit(creature, card)) held++;
  return held;
}

/** Its attack, discounted for the turns until it can be used. */
export function punchOf(creature: Creature, missing = missingEnergy(creature)): number {
  const punch = creature.power * WEIGHTS.power + levelOf(creature) * WEIGHTS.level;
  return punch / (1 + missing * WEIGHTS.delay);
}

export function worthOf(creature: Creature): number {
  const health = (creature.hp - creature.damage) * WEIGHTS.hp;
  return health + punchOf(creature) + creature.energy.length * WEIGHTS.energy;
}

/** A card's value in the hand, for all its uses. */
export function cardWorth(holding: Holding, card: Card): number {
  if (isNumberCard(card)) return trainerWorth(holding.rules, card) + energyWorth(holding, card);
  return evolutionWorth(holding, card) + (isBasic(card) ? WEIGHTS.keepBasic : 0);
}

export function energyWorth(holding: Holding, card: Card): number {
  return holding.scarceSuits & (1 << suitIndexOf(card)) ? WEIGHTS.keepEnergy : 0;
}

export function evolutionWorth({ rules, creatures }: Holding, card: Card): number {
  let worth = 0;
  for (const creature of creatures) {
    if (evolvesInto(rules, creature, card)) return WEIGHTS.keepEvolution;
    if (isTwoStepsAway(rules, creature, card)) worth = WEIGHTS.keepLaterEvolution;
  }
  return worth;
}

function isTwoStepsAway(rules: ColosseumRules, creature: Creature, card: Card): boolean {
  if (isJoker(card)) return levelOf(creature) + 1 === rules.jokerLevel;
  return rankOf(card) === rankOf(creature.top) + 2 && sharesSuit(creature, card);
}

export function trainerWorth(rules: ColosseumRules, card: Card): number {
  if (rules.trainersPerTurn === 0) return 0;
  switch (rankOf(card)) {
    case BILL:
      return WEIGHTS.keepBill;
    case EVIL_BILL:
      return WEIGHTS.keepEvilBill;
    case POTION:
      return WEIGHTS.keepPotion;
    case TRANSFER:
      return WEIGHTS.keepTransfer;
    case ENERGY_REMOVAL:
      return WEIGHTS.keepRemoval;
    case PROFESSOR_OAK:
      return WEIGHTS.keepOak;
    case DEFENDER:
      return WEIGHTS.keepDefender;
    case PLUS_POWER:
      return WEIGHTS.keepPlusPower;
    default:
      return WEIGHTS.keepHeal;
  }
}
