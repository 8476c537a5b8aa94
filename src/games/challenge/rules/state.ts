import * as z from 'zod';
import { LARGEST_POOL, toyIdSchema } from '../../../collection/toy.ts';
import type { Seat } from '../../../engine/game.ts';
import type { OwnState } from '../../../kit/definition.ts';
import { copyList, kept, note, pile, readCard, type PileZone } from '../../../kit/zones/index.ts';
import type { Card, CardIndex, StatIndex } from './cards.ts';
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

/** One copy of a card: see `pieces.ts`. */
export type Piece = number;

/** A piece that an invention has moved to another seat. Everybody has seen it. */
export interface Taken {
  readonly piece: Piece;
  readonly seat: Seat;
  readonly isResting: boolean;
}

/** How far the battle has gone since the answer. Only inventions can make it wait. */
export interface Fight<Named = Piece> {
  readonly answer: Named;
  /** Null until the challenge card is turned up. */
  readonly laid: Named | null;
  readonly allIn: boolean;
  readonly elemental: boolean;
  readonly isJudged: boolean;
  readonly winner: Seat | null;
  /** Who takes the next turn, if an invention has said. */
  readonly next: Seat | null;
}

const tally = kept<number, number>(0, { schema: z.int().min(0) });
const unanswered = z.never({ error: 'must be left out: play starts before a challenge' });
const cards: PileZone = {
  ...pile(),
  schema: z.array(toyIdSchema).max(LARGEST_POOL),
  read: (ids, { catalogue }, path) => ids.map((id) => readCard(catalogue, id, path, 'has')),
};

export const ZONES = {
  first: tally,
  ties: tally,
  challenge: kept<OpenChallenge | null>(null, { schema: unanswered }),
  fight: kept<Fight | null>(null),
  taken: kept<readonly Taken[]>([]),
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
