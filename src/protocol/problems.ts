import * as z from 'zod';
import type { ErrorCode } from '../engine/errors.ts';

/** The server's own refusals, with their HTTP status. The engine's codes all come with 400. */
export const PROBLEM_STATUS = {
  'bad-request': 400,
  /** The token or pass is missing, unknown or no longer good. */
  'bad-token': 401,
  /** The token is good, but is not the one that this needs. */
  'not-allowed': 403,
  'not-found': 404,
  /** There never was such a room, or it has expired. */
  'no-room': 404,
  'room-full': 409,
  'not-started': 409,
  'already-started': 409,
  'not-over': 409,
  'game-over': 409,
  /** The game is not at that `seq`. Catch up, and ask the player again. */
  stale: 409,
  'not-your-turn': 409,
  'seat-in-use': 409,
  /** The room's game is from a file that has changed since, or that is not being served. */
  'game-changed': 409,
  'too-large': 413,
  'too-many': 429,
  'server-fault': 500,
  /** The database is away. Send the very same request again in a moment. */
  reconnecting: 503,
  /** The disk is full, say. The same request will work once somebody has put that right. */
  'cannot-save': 503,
} as const;

export type RoomProblemCode = keyof typeof PROBLEM_STATUS;

/** The body of every error. */
export interface Problem {
  readonly code: RoomProblemCode | ErrorCode;
  /** A plain sentence, fit to show to a player. */
  readonly message: string;
}

export const problemSchema = z.object({ code: z.string(), message: z.string() });
