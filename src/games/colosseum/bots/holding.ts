import type { Features } from '../../../bots/weighing.ts';
import { isJoker, rankOf, suitIndexOf, type Card } from '../../../engine/playing-cards.ts';
import { isBasic, starredFigures, type Creature } from '../rules/creatures.ts';
import type { ColosseumRules } from '../rules/options.ts';
import { creaturesOf, type Side } from '../rules/state.ts';
import { countRank, isNumberCard, TRAINERS, type TrainerId } from '../rules/trainers.ts';
import { knownAs } from './known.ts';
import type { Policy, WeighMove } from './weights.ts';
import { energyInHand, growthFrom, laterGrowthFrom, missingEnergy, nextCardOf } from './worth.ts';

/** One side's cards, summed up once so that each can be valued quickly. */
export interface Holding {
  readonly rules: ColosseumRules;
  readonly side: Side;
  readonly creatures: readonly Creature[];
  /** The other side's creatures, once they are face up. */
  readonly rivals: readonly Creature[];
  /** A bit for each suit whose creatures need every number card of it that the hand has. */
  readonly scarceSuits: number;
  /** A bit for each suit that has a creature here. */
  readonly suits: number;
}

/** Energy comes once a turn, so cards for later than this are not worth saving. */
const TURNS_OF_ENERGY = 2;

export function holdingOf(rules: ColosseumRules, side: Side, rivals: readonly Creature[]): Holding {
  const creatures = creaturesOf(side);
  let scarceSuits = 0;
  let suits = 0;
  for (const creature of creatures) {
    const suit = 1 << suitIndexOf(creature.cards[0] as Card);
    const wanted = Math.min(missingEnergy(creature), TURNS_OF_ENERGY);
    if (wanted > 0 && energyInHand(side, creature) <= wanted) scarceSuits |= suit;
    suits |= suit;
  }
  return { rules, side, creatures, rivals, scarceSuits, suits };
}

export function isScarceEnergy(holding: Holding, card: Card): boolean {
  return (holding.scarceSuits & (1 << suitIndexOf(card))) !== 0;
}

export function hasSuitOf(holding: Holding, card: Card): boolean {
  return (holding.suits & (1 << suitIndexOf(card))) !== 0;
}

export function holdsNextCard({ side }: Holding, card: Card): boolean {
  const next = nextCardOf(card);
  return next !== null && side.hand.includes(next);
}

/** Whether the card that goes on this one may yet turn up: it is no part of a creature. */
export function mayGrow({ creatures, rivals }: Holding, card: Card): boolean {
  const next = nextCardOf(card);
  return next !== null && !isPartOf(creatures, next) && !isPartOf(rivals, next);
}

function isPartOf(creatures: readonly Creature[], card: Card): boolean {
  return creatures.some(({ cards }) => cards.includes(card));
}

/** Each is a way to lose a card from a hand, and has its own weights. */
type Loss = 'keep' | 'redraw' | 'take';

const IS_TRAINER = new Map(
  TRAINERS.map((trainer): [TrainerId, Features<Policy[Loss]>] => [trainer.id, { [trainer.id]: 1 }]),
);

/** A card's value in the hand, for all its uses, `times` over. */
export function cardWorth(
  weigh: WeighMove,
  loss: Loss,
  holding: Holding,
  card: Card,
  times = 1,
): number {
  if (!isNumberCard(card)) return weigh(loss, creatureCardFeatures(holding, card), times);

  const asEnergy = {
    scarceEnergy: isScarceEnergy(holding, card),
    energy: hasSuitOf(holding, card),
  };
  return weigh(loss, asEnergy, times) + trainerWorth(weigh, loss, holding, card, times);
}

export function trainerWorth(
  weigh: WeighMove,
  loss: Loss,
  { rules, side }: Holding,
  card: Card,
  times: number,
): number {
  const trainer = knownAs(side, card);
  if (rules.trainersPerTurn === 0 || trainer === null) return 0;
  const twin = countRank(side.hand, rankOf(card)) > 1 ? weigh(loss, { twin: 1 }, times) : 0;
  return twin + weigh(loss, IS_TRAINER.get(trainer) ?? {}, times);
}

function creatureCardFeatures(holding: Holding, card: Card): Features<Policy[Loss]> {
  const { rules, side, creatures, rivals } = holding;
  const growth = growthFrom(rules, creatures, card);
  const isRecruit = isBasic(card) && side.bench.length < rules.benchSize;
  return {
    evolves: growth > 0,
    growth,
    laterGrowth: laterGrowthFrom(rules, creatures, card),
    deniedGrowth: growthFrom(rules, rivals, card),
    joker: isJoker(card),
    recruit: isRecruit,
    quickBasic: isBasic(card) ? 1 / starredFigures(rules, card, side.stars).attackCost : 0,
    onlyReserve: isRecruit && side.bench.length === 0,
  };
}
