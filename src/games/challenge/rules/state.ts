import type { Result, Seat } from '../../../engine/game.ts';
import type { CardIndex, Catalogue, StatIndex } from './cards.ts';
import type { ChallengeRules } from './options.ts';

export interface SeatState {
  /** How many cards the seat starts with. */
  readonly deckSize: number;
  /** A face-down challenge card is still listed here. */
  readonly deck: CardIndex[];
  /** The cards of the deck that everybody has seen, spent items included. */
  readonly shown: CardIndex[];
  readonly spent: CardIndex[];
  readonly resting: CardIndex[];
  out: boolean;
}

/** A challenge that waits for its answer. The challenger is the seat in `turn`. */
export interface OpenChallenge {
  readonly target: Seat;
  readonly card: CardIndex;
  /** The stat that the challenger named. */
  readonly called: StatIndex;
  /** The stat that will count: another one, once an item has switched it. */
  readonly stat: StatIndex;
}

export interface ChallengeState {
  readonly rules: ChallengeRules;
  readonly catalogue: Catalogue;
  readonly seats: readonly SeatState[];
  first: Seat;
  turn: Seat;
  turnNumber: number;
  ties: number;
  challenge: OpenChallenge | null;
  result: Result | null;
}

export function seatAt(state: ChallengeState, seat: Seat): SeatState {
  return state.seats[seat] as SeatState;
}

export function toMove(state: ChallengeState): Seat | null {
  if (state.result) return null;
  if (state.turnNumber === 0) return state.seats.findIndex(isPicking);
  return state.challenge ? state.challenge.target : state.turn;
}

/** Only during set-up. */
export function isPicking(seat: SeatState): boolean {
  return seat.deck.length < seat.deckSize;
}

export function clone(state: ChallengeState): ChallengeState {
  return {
    rules: state.rules,
    catalogue: state.catalogue,
    seats: state.seats.map((seat) => ({
      deckSize: seat.deckSize,
      deck: seat.deck.slice(),
      shown: seat.shown.slice(),
      spent: seat.spent.slice(),
      resting: seat.resting.slice(),
      out: seat.out,
    })),
    first: state.first,
    turn: state.turn,
    turnNumber: state.turnNumber,
    ties: state.ties,
    challenge: state.challenge,
    result: state.result,
  };
}
