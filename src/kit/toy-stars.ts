// A head start for a game of toy cards: each character draws lots for its stars. Bots with fixed
// pools play much the same game each time, so a fixed bonus would turn all of those games at once.

import type { ToyKind } from '../collection/toy.ts';
import { oneOf, type Chance } from '../engine/chance.ts';
import { must } from '../engine/errors.ts';
import type { Seat } from '../engine/game.ts';
import type { Starred } from '../engine/head-start.ts';
import type { Names } from '../engine/names.ts';
import type { Story } from '../engine/story.ts';
import { count } from '../engine/words.ts';

export const STARS_BY_LOT =
  "Each character in that player's pool draws lots for its own stars, from none up to that many.";

interface Pools {
  readonly poolIds: readonly (readonly string[])[];
  readonly cards: Readonly<Record<string, Starred & { readonly kind: ToyKind }>>;
}

/** For each card that draws any, by its place in its seat's pool. */
export function* drawStars(
  { poolIds, cards }: Pools,
  seats: readonly Starred[],
  chance: Chance,
): Generator<{ seat: Seat; place: number; stars: number }> {
  for (const [seat, { stars: most }] of seats.entries()) {
    if (!most) continue;
    const lots = Array.from({ length: most + 1 }, (_, stars) => stars);
    for (const [place, id] of must(poolIds[seat]).entries()) {
      const stars = must(cards[id]).kind === 'item' ? 0 : oneOf(chance, lots);
      if (stars > 0) yield { seat, place, stars };
    }
  }
}

/** How many stars the cards of a seat with a head start drew between them. */
export interface StarsEvent {
  readonly type: 'stars';
  readonly seat: Seat;
  readonly stars: number;
}

export function tellStars(
  story: Pick<Story<StarsEvent>, 'tell'> | undefined,
  { poolIds, cards }: Pools,
  seats: readonly Starred[],
): void {
  seats.forEach(({ stars: most }, seat) => {
    if (!most || !story) return;
    const stars = must(poolIds[seat]).reduce((sum, id) => sum + (cards[id]?.stars ?? 0), 0);
    story.tell({ type: 'stars', seat, stars });
  });
}

export function describeStars({ seat, stars }: StarsEvent, names: Names): string {
  return `${names.whose(seat)} toys drew ${count(stars, 'lucky star')} between them.`;
}

/** To follow a card's figures. */
export function starsNote({ stars }: Starred): string {
  return stars ? ` That counts its ${count(stars, 'star')}.` : '';
}
