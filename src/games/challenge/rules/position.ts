import * as z from 'zod';
import {
  LARGEST_POOL,
  poolSchema,
  toyIdSchema,
  type Pool,
  type Stat,
} from '../../../collection/toy.ts';
import type { Seat } from '../../../engine/game.ts';
import { readInput } from '../../../engine/input.ts';
import { checkSeats, refusePosition, turnFields } from '../../../engine/position.ts';
import { nearest, quote } from '../../../engine/words.ts';
import {
  cardAt,
  createCatalogue,
  findStatless,
  idsOf,
  indexesOf,
  isItem,
  statAt,
  type Catalogue,
} from './cards.ts';
import type { ChallengeSetup } from './setup.ts';
import { seatAt, type ChallengeState, type SeatState } from './state.ts';

export const MOST_SEATS = 6;

interface SeatPosition {
  readonly deck: readonly string[];
  readonly spent: readonly string[];
  readonly resting: readonly string[];
  readonly out: boolean;
}

export interface ChallengePosition {
  readonly cards: Pool;
  readonly first: Seat;
  readonly turn: Seat;
  readonly turnNumber: number;
  readonly ties: number;
  readonly seats: readonly SeatPosition[];
  /** Only while a challenge waits for its answer. Such a position cannot be loaded. */
  readonly challenge?: { readonly target: Seat; readonly stat: Stat; readonly card: string };
}

export interface ChallengePositionInput extends Partial<Omit<ChallengePosition, 'seats'>> {
  readonly cards: Pool;
  readonly seats: readonly Partial<SeatPosition>[];
}

const ids = z.array(toyIdSchema).max(LARGEST_POOL).default([]);

const positionSchema = z.strictObject({
  cards: poolSchema(LARGEST_POOL * MOST_SEATS),
  first: z.int().min(0).default(0),
  ...turnFields,
  ties: z.int().min(0).default(0),
  seats: z.array(
    z.strictObject({ deck: ids, spent: ids, resting: ids, out: z.boolean().default(false) }),
  ),
  challenge: z.never({ error: 'must be left out: play starts before a challenge' }).optional(),
});

export function toPosition(state: ChallengeState): ChallengePosition {
  const { catalogue, challenge } = state;
  return {
    cards: catalogue.toys,
    first: state.first,
    turn: state.turn,
    turnNumber: state.turnNumber,
    ties: state.ties,
    seats: state.seats.map(({ deck, spent, resting, out }) => ({
      deck: idsOf(catalogue, deck),
      spent: idsOf(catalogue, spent),
      resting: idsOf(catalogue, resting),
      out,
    })),
    ...(challenge && {
      challenge: {
        target: challenge.target,
        stat: statAt(challenge.stat),
        card: cardAt(catalogue, challenge.card).id,
      },
    }),
  };
}

export function fromPosition({ rules, seats }: ChallengeSetup, input: unknown): ChallengeState {
  const position = readInput(positionSchema, input, 'bad-position', 'the position');
  checkSeats(position, seats.length);
  const { cards, first, turn, turnNumber, ties } = position;

  const statless = findStatless(cards);
  if (statless !== undefined) {
    refusePosition(`cards.${statless}`, 'is a character, so it needs all four stats');
  }
  const pool = Object.keys(cards);
  const pools = seats.map(() => pool);
  const catalogue = createCatalogue(cards, pools, rules);

  const state: ChallengeState = {
    rules,
    catalogue,
    seats: position.seats.map((seat, place) => readSeat(catalogue, seat, `seats.${place}`)),
    first,
    turn,
    turnNumber,
    ties,
    challenge: null,
    result: null,
  };
  checkPlayable(state);
  return state;
}

function readSeat(catalogue: Catalogue, seat: SeatPosition, path: string): SeatState {
  for (const pile of ['deck', 'spent', 'resting'] as const) {
    checkPile(catalogue, seat[pile], `${path}.${pile}`);
  }
  const deck = indexesOf(catalogue, seat.deck);
  const spent = indexesOf(catalogue, seat.spent);
  const resting = indexesOf(catalogue, seat.resting);
  const reject = (pile: string, card: number, problem: string): never =>
    refusePosition(`${path}.${pile}`, `has ${quote(cardAt(catalogue, card).id)}, ${problem}`);

  for (const card of resting) {
    if (deck.includes(card)) reject('resting', card, 'which is also in the deck');
  }
  for (const card of spent) {
    if (!isItem(catalogue, card)) reject('spent', card, 'which is not an item');
    if (!deck.includes(card)) reject('spent', card, 'which is not in the deck');
  }
  if (seat.out && deck.length > 0) {
    refusePosition(`${path}.out`, 'cannot be true while the seat has cards');
  }
  const deckSize = deck.length + resting.length;
  return { deckSize, deck, shown: [...spent], spent, resting, out: seat.out };
}

function checkPile(catalogue: Catalogue, pile: readonly string[], path: string): void {
  pile.forEach((id, place) => {
    if (!catalogue.indexes.has(id)) {
      const near = nearest(id, [...catalogue.indexes.keys()]);
      const hint = near === undefined ? '' : ` (the nearest is ${quote(near)})`;
      refusePosition(path, `has ${quote(id)}, which is not in cards${hint}`);
    }
    if (pile.indexOf(id) < place) refusePosition(path, `has ${quote(id)} twice`);
  });
}

function checkPlayable(state: ChallengeState): void {
  const { seats, first, turn, ties, rules } = state;
  if (first >= seats.length) {
    refusePosition('first', `must be a seat from 0 to ${seats.length - 1}, not ${first}`);
  }
  if (ties >= rules.tieLimit) {
    refusePosition('ties', `must be under the tie limit of ${rules.tieLimit}, not ${ties}`);
  }
  if (seatAt(state, turn).deck.length === 0) {
    refusePosition(`seats.${turn}.deck`, "is empty, but it is that seat's turn");
  }
  if (seats.filter((seat) => seat.deck.length > 0).length < 2) {
    refusePosition('seats', 'must have at least two seats with cards');
  }
}
