import * as z from 'zod';
import { LARGEST_POOL, toyIdSchema } from '../../../collection/toy.ts';
import type { Seat } from '../../../engine/game.ts';
import { checkSeat, refusePosition } from '../../../engine/position.ts';
import { quote } from '../../../engine/words.ts';
import type { OwnState } from '../../../kit/definition.ts';
import { copyList, kept, note, pile, readCard, type PileZone } from '../../../kit/zones/index.ts';
import { isItem, type Card, type CardIndex, type StatIndex } from './cards.ts';
import type { ChallengeEvent } from './events.ts';
import type { OPTIONS } from './options.ts';

/** A challenge that waits for its answer. The challenger is the seat in `turn`. */
export interface OpenChallenge<Laid = CardIndex, Named = StatIndex> {
  readonly target: Seat;
  readonly card: Laid;
  /** The stat that the challenger named. */
  readonly called: Named;
  /** The stat that will count: another one, once an item has switched it. */
  readonly stat: Named;
}

const tally = kept<number, number>(0, { schema: z.int().min(0) });
const unanswered = z.never({ error: 'must be left out: play starts before a challenge' });
const cards: PileZone = {
  ...pile(),
  schema: z.array(toyIdSchema).max(LARGEST_POOL),
  read: (ids, { catalogue }, path) =>
    ids.map((id, place) => {
      if (ids.indexOf(id) < place) refusePosition(path, `has ${quote(id)} twice`);
      return readCard(catalogue, id, path, 'has');
    }),
};

export const ZONES = {
  first: tally,
  ties: tally,
  challenge: kept<OpenChallenge | null>(null, { schema: unanswered }),
};

export const EACH = {
  deckSize: kept(0),
  /** A face-down challenge card is still listed here. */
  deck: { ...cards, seenBy: 'owner' } as PileZone,
  /** The cards of the deck that everybody has seen, spent items included. */
  shown: kept<CardIndex[]>([], { copy: copyList }),
  spent: cards,
  resting: cards,
  out: note(false),
};

export type ChallengeState = OwnState<
  typeof OPTIONS,
  typeof ZONES,
  typeof EACH,
  Card,
  ChallengeEvent
>;
export type SeatState = ChallengeState['me'];

/** Completes a position, or refuses one that could not have come about. */
export function onLoad(state: ChallengeState): void {
  const { seats, catalogue, first, turn, ties, rules } = state;
  seats.forEach((held, seat) => {
    const { deck, spent, resting, out } = held;
    const reject = (zone: string, card: CardIndex, problem: string): never =>
      refusePosition(`seats.${seat}.${zone}`, `has ${quote(catalogue.idOf(card))}, ${problem}`);

    for (const card of resting) {
      if (deck.includes(card)) reject('resting', card, 'which is also in the deck');
    }
    for (const card of spent) {
      if (!isItem(catalogue, card)) reject('spent', card, 'which is not an item');
      if (!deck.includes(card)) reject('spent', card, 'which is not in the deck');
    }
    if (out && deck.length > 0) {
      refusePosition(`seats.${seat}.out`, 'cannot be true while the seat has cards');
    }
    held.deckSize = deck.length + resting.length;
    held.shown = [...spent];
  });

  checkSeat('first', first, seats.length);
  if (ties >= rules.tieLimit) {
    refusePosition('ties', `must be under the tie limit of ${rules.tieLimit}, not ${ties}`);
  }
  if (state.me.deck.length === 0) {
    refusePosition(`seats.${turn}.deck`, "is empty, but it is that seat's turn");
  }
  if (seats.filter((seat) => seat.deck.length > 0).length < 2) {
    refusePosition('seats', 'must have at least two seats with cards');
  }
}
