import { hasStats, readPool, STATS, type Pool, type Stat } from '../../../collection/toy.ts';
import { must, refuse } from '../../../engine/errors.ts';
import { listed, quote } from '../../../engine/words.ts';
import { ToyCards, type Face, type ToyCatalogue } from '../../../kit/toy-cards.ts';
import { withStars } from './head-starts.ts';
import type { ChallengeRules } from './options.ts';

export const MOST_SEATS = 6;
const ITEM_ELEMENT = 'adventure';

/** A toy as this game plays it: an item has its stats and its element filled in. */
export interface Card extends Face, Readonly<Record<Stat, number>> {
  readonly id: string;
  /** Its figures are not the ones printed for the real toy. */
  readonly madeUp: boolean;
}

export type Catalogue = ToyCatalogue<Card>;
/** A card's place in the catalogue. Two seats may each hold the same one. */
export type CardIndex = number;
/** A stat's place in `STATS`. */
export type StatIndex = number;

export const TOYS = new ToyCards<Card, ChallengeRules>({
  mostSeats: MOST_SEATS,
  figures: STATS,
  sorted: true,
  withStars,
  canPlay: (toy) => toy.kind === 'item' || hasStats(toy),
  needs: 'is a character, so it needs all four stats',
  dependsOn: 'itemStat',
  faceOf(id, toy, rules) {
    const isItem = toy.kind === 'item';
    const figure = (stat: Stat): number => (isItem ? rules.itemStat : must(toy[stat]));
    return {
      id,
      name: toy.name || id,
      kind: toy.kind ?? 'character',
      element: isItem ? ITEM_ELEMENT : (toy.element ?? null),
      attack: figure('attack'),
      defence: figure('defence'),
      agility: figure('agility'),
      luck: figure('luck'),
      madeUp: !isItem && toy.madeUp === true,
      ...(toy.icon !== undefined && { icon: toy.icon }),
    };
  },
});

export function readPlayablePool(input: unknown, where: string): Pool {
  const pool = readPool(input, where);
  const id = TOYS.unplayableIn(pool);
  if (id === undefined) return pool;

  const lacking = STATS.filter((stat) => pool[id]?.[stat] === undefined);
  return refuse(
    'bad-seats',
    `In ${where}, ${quote(pool[id]?.name || id)} has no ${listed(lacking, 'or')}. ` +
      'A character needs all four stats for Challenge: fill them in, or leave it out.',
  );
}

export function isItem(catalogue: Catalogue, card: CardIndex): boolean {
  return catalogue.face(card).kind === 'item';
}

export function statAt(stat: StatIndex): Stat {
  return must(STATS[stat]);
}
