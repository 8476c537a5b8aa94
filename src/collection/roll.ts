import { must } from '../engine/errors.ts';
import type { Random } from '../engine/random.ts';
import { hasStats, STATS, type ToyCard } from './toy.ts';

/** The same as every starter character, so that no rolled toy outclasses another. */
const ROLLED_TOTAL = 240;
const LOWEST = 20;
const HIGHEST = 100;
const STEP = 5;

/** Items need none: the games give them their figures. */
export function lacksStats(card: ToyCard): boolean {
  return card.kind !== 'item' && !hasStats(card);
}

/** Fills a toy's missing stats with balanced ones, and marks it. Stats that it has are kept. */
export function withRolledStats<Card extends ToyCard>(card: Card, random: Random): Card {
  if (!lacksStats(card)) return card;
  const rolled = rollStats(random);
  const stats = STATS.map((stat, index) => [stat, card[stat] ?? must(rolled[index])] as const);
  return { ...card, ...Object.fromEntries(stats), madeUp: true };
}

export function couldBeRolled(card: ToyCard): boolean {
  const stats = STATS.map((stat) => card[stat] ?? 0);
  const fits = stats.every((stat) => stat % STEP === 0 && stat >= LOWEST && stat <= HIGHEST);
  return fits && stats.reduce((total, stat) => total + stat) === ROLLED_TOTAL;
}

function rollStats(random: Random): number[] {
  const roll = (): number => LOWEST + STEP * random.below((HIGHEST - LOWEST) / STEP + 1);
  for (;;) {
    const three = [roll(), roll(), roll()];
    const fourth = three.reduce((left, stat) => left - stat, ROLLED_TOTAL);
    if (fourth >= LOWEST && fourth <= HIGHEST) return [...three, fourth];
  }
}
