// Games at a real table whose score is being kept.

import * as z from 'zod';
import type { Game } from '../../engine/game.ts';
import { isOfAnotherVersion, readRecord, type UncheckedRecord } from '../../engine/record.ts';
import { Shelf } from './shelf.ts';
import { dateSchema, readStored } from './stored-format.ts';

/** A longer wait between two taps is a break, and not part of the game. */
const LONGEST_WAIT_MS = 10 * 60_000;

export interface Score {
  readonly format: 1;
  /** Its rules and seats, as a record with no moves. */
  readonly record: UncheckedRecord;
  /** The taps for each thing that has happened. */
  readonly entries: readonly (readonly string[])[];
  /** How often it has changed, by which a tab can tell that another is ahead. */
  readonly changes: number;
  /** When it last changed, in milliseconds since 1970. */
  readonly playedAt: number;
  /** In milliseconds. */
  readonly playedFor: number;
}

const schema = z.looseObject({
  format: z.literal(1),
  record: z.unknown().transform(readRecord),
  entries: z.array(z.array(z.string())),
  changes: z.int().min(0),
  playedAt: dateSchema,
  playedFor: z.number().min(0),
});

export function readScore(stored: unknown): Score {
  return readStored(schema, stored, 1, 'score');
}

export const scoreShelf = new Shelf('scores', readScore, { carriesOn: true });

export function withEntries(score: Score, entries: Score['entries'], now: number): Score {
  const waited = Math.max(0, Math.min(now - score.playedAt, LONGEST_WAIT_MS));
  // The clock starts once people have said who goes first.
  const playedFor = score.entries.length === 0 ? 0 : score.playedFor + waited;
  return { ...score, entries, changes: score.changes + 1, playedAt: now, playedFor };
}

export interface ListedScore<G> {
  readonly id: string;
  readonly score: Score;
  readonly game: G;
  readonly names: readonly string[];
}

const seatsSchema = z.array(z.object({ name: z.string() }));

/** Latest first, and only those that can be opened. */
export function listScores<G extends Pick<Game, 'id' | 'file'>>(
  games: readonly G[],
  shelved: ReadonlyMap<string, Score> = new Map(),
): ListedScore<G>[] {
  return [...shelved]
    .flatMap(([id, score]) => {
      const game = games.find((known) => known.id === score.record.game);
      const names = seatsSchema.safeParse(score.record.seats).data?.map(({ name }) => name);
      if (!game || !names || isOfAnotherVersion(score.record, game)) return [];
      return { id, score, game, names };
    })
    .sort((one, other) => other.score.playedAt - one.score.playedAt);
}
