import { poolOf } from '../../../collection/pool.ts';
import { STARTER_TOYS } from '../../../collection/starter.ts';
import { STATS, readPool, type Pool } from '../../../collection/toy.ts';
import { must, refuse } from '../../../engine/errors.ts';
import type { SeatOption } from '../../../engine/options.ts';
import type { Random } from '../../../engine/random.ts';
import { listed, quote } from '../../../engine/words.ts';
import { findStatless } from './cards.ts';
import { DECK_SIZES, type ChallengeRules } from './options.ts';

export interface ChallengeSeat {
  /** The cards that this seat's deck comes from. Left out, it borrows some starter toys. */
  readonly pool?: Pool;
  readonly deckSize?: number;
}

export const SEAT_OPTIONS: Readonly<Record<keyof ChallengeSeat, SeatOption>> = {
  pool: {
    type: 'data',
    label: 'Toys',
    help: 'The cards that this player makes a deck from. Everybody may look at them.',
    read: readPlayablePool,
  },
  deckSize: {
    ...DECK_SIZES,
    label: 'Deck size',
    help: 'A bigger deck gives this player a head start.',
  },
};

function readPlayablePool(input: unknown, where: string): Pool {
  const pool = readPool(input, where);
  const id = findStatless(pool);
  if (id === undefined) return pool;

  const toy = must(pool[id]);
  const lacking = STATS.filter((stat) => toy[stat] === undefined);
  return refuse(
    'bad-seats',
    `In ${where}, ${quote(toy.name || id)} has no ${listed(lacking, 'or')}. ` +
      'A character needs all four stats for Challenge: fill them in, or leave it out.',
  );
}

export function fillSeats(
  seats: readonly ChallengeSeat[],
  rules: ChallengeRules,
  random: Random,
): ChallengeSeat[] {
  return seats.map((seat) => {
    if (seat.pool) return seat;
    const size = (seat.deckSize ?? rules.deckSize) + rules.spareCards;
    return { ...seat, pool: poolOf(random.shuffle([...STARTER_TOYS]).slice(0, size)) };
  });
}
