// The socket pushes, and takes moves; every other command is HTTP. One socket follows one room, for
// all the seats of one device. Connect with `io({ path: SOCKET_PATH, transports: ['websocket'],
// auth })`, giving `auth` as a function so that each reconnection sends a fresh Watch. To change
// the tokens, connect again.
import * as z from 'zod';
import type { Seat } from '../engine/game.ts';
import type { Lobby, Presence } from './lobby.ts';
import { moveSchema, type Emote, type Snapshot } from './play.ts';
import type { Problem } from './problems.ts';
import type { Update } from './updates.ts';

export const SOCKET_PATH = '/socket.io';

export const watchSchema = z.object({
  code: z.string().max(100),
  /** Every token that the device holds for this room, the host's included. None, to watch. */
  tokens: z.array(z.string().max(200)).max(16).optional(),
  /** The seq that the device has for all its viewers. Left out, the first snapshots are whole. */
  since: z.int().min(0).optional(),
  /** Whether a move may be told as `updates`, in place of `snapshots`. */
  updates: z.boolean().optional(),
});

export type Watch = z.infer<typeof watchSchema>;

export const socketMoveSchema = moveSchema.extend({ token: z.string().max(200) });

export interface Commands {
  /** As over HTTP, but the answer is only null once it is committed, or the error. */
  move(move: z.infer<typeof socketMoveSchema>, answer: (problem: Problem | null) => void): void;
}

export const WHY_LOST = {
  moved: 'Your seat has moved to another device.',
  removed: 'The host has opened your seat for somebody else.',
  left: 'You have left your seat.',
} as const;

export type Loss = keyof typeof WHY_LOST;

/** What a socket's tokens are good for now. A seat that was moved or opened drops out of it. */
export interface Standing {
  /** In order. It includes a seat that a bot is playing for its person. */
  readonly seats: readonly Seat[];
  readonly host: boolean;
  /** With no seat: what became of the last one that these tokens held, if they held any. */
  readonly lost?: Loss;
}

/** Each is sent on connecting, in this order, and again whenever it changes. */
export interface Pushes {
  /** True while the database is away: show the cause. Whatever was missed follows false. */
  reconnecting(away: boolean, cause?: Problem): void;
  standing(standing: Standing): void;
  lobby(lobby: Lobby): void;
  /**
   * Once play has started: a snapshot for each own seat, and then a spectator's unless there is
   * exactly one own seat. All are at the same seq. One with `steps` carries on from the last that
   * this socket sent, or from `since`. One without is whole, and replaces what its viewer had.
   * The reply to a move holds the same step as its push, and either may come first.
   */
  snapshots(snapshots: readonly Snapshot[]): void;
  presence(presence: Presence): void;

  /** If the Watch asks for them: the next move, for the viewers of the last message. */
  updates(updates: readonly Update[]): void;
  /** Only as it happens. */
  emote(emote: { readonly seat: Seat; readonly emote: Emote }): void;
  /** The last word before the server hangs up for good, as when there is no such room. */
  closed(problem: Problem): void;
}
