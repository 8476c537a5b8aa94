// Moves, and what one seat is shown of them. Picks and line-ups that a player prepares while
// waiting stay on their device, which sends them as moves when the seat is asked.
import * as z from 'zod';
import type { BaseView } from '../engine/game.ts';
import type { GameRecord } from '../engine/record.ts';
import type { BaseEvent } from '../engine/story.ts';
import { seatNumber } from './lobby.ts';

/** There is no free chat, since children play. */
export const EMOTES = ['hello', 'well-played', 'wow', 'oops', 'thinking', 'good-game'] as const;
export type Emote = (typeof EMOTES)[number];

const seq = z.int().min(0).describe('How many moves have been played.');
const view = z.custom<BaseView>().meta({ type: 'object' });
const event = z.custom<BaseEvent>().meta({ type: 'object' });

const stepSchema = z.object({ seq, events: z.array(event).readonly(), view });

const resultSchema = z.object({
  winners: z.array(seatNumber).readonly(),
  draw: z.boolean(),
  reason: z.string(),
});

/**
 * A resignation or a time-out is no move: it brings a `result` and a new `view` at the same `seq`.
 * The log lines of one step are its events, told by the game's `describe`.
 */
export const snapshotSchema = z.object({
  seat: seatNumber.nullable().describe('Whose eyes these are; null for a spectator.'),
  seq,
  toMove: seatNumber.nullable().describe('Null before the start, and after the end.'),
  legalMoves: z.array(z.string()).describe('Empty except for the seat to move.'),
  view: view.nullable().describe('Null before the start.'),
  log: z.array(z.string()).describe('Every line; with steps, only the new ones.'),
  result: resultSchema.nullable(),
  msLeft: z.int().nullable().describe("What is left on the mover's clock, if one is running."),
  msUntilClock: z
    .int()
    .optional()
    .describe('While tables are acting out the latest moves: how long until that clock starts.'),
  steps: z
    .array(stepSchema)
    .optional()
    .describe(
      'Each move after the one asked about, in order. When they would run to many megabytes, ' +
        'the earliest are left out; the log still has all their lines.',
    ),
});

export const sinceSchema = z.object({
  since: z
    .string()
    .regex(/^\d{1,9}$/, { error: 'must be a whole number' })
    .optional()
    .describe('The seq that you already have.'),
});

export const moveSchema = z.strictObject({
  seq: seq.describe('The seq of the snapshot that this move answers.'),
  move: z.string(),
});

export const emoteSchema = z.strictObject({ emote: z.enum(EMOTES) });

export const recordSchema = z
  .custom<GameRecord>()
  .meta({ type: 'object', description: 'The whole game, as loadMatch reads it.' });

export type Snapshot = z.infer<typeof snapshotSchema>;
export type MoveRequest = z.infer<typeof moveSchema>;
