import * as z from 'zod';
import { refuse } from '../engine/errors.ts';
import type { Game, Seat } from '../engine/game.ts';
import { changesIn, houseRulesOf } from '../engine/house-rules.ts';
import { isObject, readInput } from '../engine/input.ts';
import type { Rules } from '../engine/options.ts';

const PLAYTEST_FORMAT = 1;
export const MOST_PLAYERS = 20;
export const LONGEST_NAME = 100;
export const LONGEST_NOTE = 2000;
export const MOST_MINUTES = 24 * 60;

export const FUNS = ['yes', 'so-so', 'no'] as const;
export type Fun = (typeof FUNS)[number];

/** One finished game between people. */
export interface Playtest {
  readonly format: 1;
  /** The same in every copy of it, on any device. */
  readonly id: string;
  /** How often it has been corrected. */
  readonly edits?: number;
  /** For a game played on a screen: a fingerprint of its record. */
  readonly record?: string;
  readonly game: string;
  /** What differs from the defaults, with any inventions, as `resolveRules` takes it. */
  readonly rules: Readonly<Record<string, unknown>>;
  /** As in 2026-03-14. */
  readonly date?: string;
  /** A name is empty if it is not known. */
  readonly players: readonly string[];
  /** A number for each player, which is equal for team-mates. */
  readonly teams?: readonly number[];
  /** Who had the first turn. */
  readonly first?: Seat;
  /** In a draw, those who share it. */
  readonly winners: readonly Seat[];
  readonly draw: boolean;
  readonly minutes?: number;
  readonly fun?: Fun;
  readonly note?: string;
}

const seat = z.int().min(0);

const schema = z.object({
  format: z.literal(PLAYTEST_FORMAT),
  id: z.string().min(1).max(64),
  edits: z.int().min(0).optional(),
  record: z.string().max(64).optional(),
  game: z.string().max(LONGEST_NAME),
  rules: z.record(z.string(), z.unknown()),
  date: z.iso.date().optional(),
  players: z.array(z.string().max(LONGEST_NAME)).min(1).max(MOST_PLAYERS),
  teams: z.array(z.int()).optional(),
  first: seat.optional(),
  winners: z.array(seat).min(1).max(MOST_PLAYERS),
  draw: z.boolean(),
  minutes: z.number().positive().max(MOST_MINUTES).optional(),
  fun: z.enum(FUNS).optional(),
  note: z.string().max(LONGEST_NOTE).optional(),
});

export function readPlaytest(input: unknown): Playtest {
  if (isObject(input) && typeof input.format === 'number' && input.format > PLAYTEST_FORMAT) {
    refuse('newer-format', 'This playtest comes from a newer Homebrawl. Update to open it.');
  }
  const playtest = readInput(schema, input, 'bad-file', 'the playtest');
  const { players, teams = players, first = 0, winners } = playtest;
  if (Math.max(first, ...winners) >= players.length || teams.length !== players.length) {
    refuse('bad-file', 'This playtest names somebody who is not one of its players.');
  }
  return playtest;
}

/** Whole rules, as a playtest keeps them. */
export function keptRules(game: Game, rules: Rules): Rules {
  return changesIn(houseRulesOf(game, rules));
}

/** The day on this device's calendar. */
export function dayOf(milliseconds: number): string {
  const offset = new Date(milliseconds).getTimezoneOffset() * 60_000;
  return new Date(milliseconds - offset).toISOString().slice(0, 10);
}
