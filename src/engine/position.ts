import * as z from 'zod';
import { refuse } from './errors.ts';
import type { Seat } from './game.ts';

/** The fields that every game's position has. A position stands at turn 3 unless it says otherwise. */
export const turnFields = {
  turn: z.int().min(0).default(0),
  turnNumber: z.int().min(1).default(3),
};

/** `problem` completes "In the position, seats.0.active …". */
export function refusePosition(path: string, problem: string): never {
  return refuse('bad-position', `In the position, ${path} ${problem}.`);
}

export function checkSeats(
  position: { readonly turn: Seat; readonly seats: readonly unknown[] },
  seats: number,
): void {
  if (position.seats.length !== seats) {
    refusePosition('seats', `must list ${seats} seats, not ${position.seats.length}`);
  }
  checkSeat('turn', position.turn, seats);
}

export function checkSeat(path: string, seat: Seat, seats: number): void {
  if (seat >= seats) refusePosition(path, `must be a seat from 0 to ${seats - 1}, not ${seat}`);
}
