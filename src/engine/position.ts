import * as z from 'zod';
import { refuse } from './errors.ts';
import type { Game, GameTypes, Seat } from './game.ts';
import { isObject, own } from './input.ts';

/** The fields that every game's position has. A position stands at turn 3 unless it says otherwise. */
export const turnFields = {
  turn: z.int().min(0).default(0),
  turnNumber: z.int().min(1).default(3),
};

const UNLOADABLE = {
  'set-up': 'during set-up',
  'mid-turn': 'in the middle of a turn',
};

/** On a position that leaves out how far play has got, and so would load as another game. */
export interface PositionMark {
  readonly cannotLoad?: keyof typeof UNLOADABLE;
}

export function markOf<T extends GameTypes>(game: Game<T>, state: T['state']): PositionMark {
  const { result, turnNumber, turn, toMove } = game.view(state, null);
  // The rules leave a finished game's position as it is.
  if (result) return {};
  if (turnNumber === 0) return { cannotLoad: 'set-up' };
  return toMove !== turn || game.isMidTurn?.(state) ? { cannotLoad: 'mid-turn' } : {};
}

export function checkUnmarked(position: unknown): void {
  const mark = isObject(position) && position.cannotLoad;
  const when = typeof mark === 'string' && own(UNLOADABLE, mark);
  if (!when) return;
  refuse(
    'bad-position',
    `This position was taken ${when}, so a game cannot start from it. ` +
      'To go on from there, use match.clone() or loadMatch(match.record()).',
  );
}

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
