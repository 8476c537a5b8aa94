import * as z from 'zod';
import type { Standing } from '../lineage.ts';
import { Shelf } from '../shelf.ts';
import { dateSchema, readStored } from '../stored-format.ts';
import type { Transaction } from '../transaction.ts';
import { resultsSchema, type Results } from './results.ts';

const ENDINGS = ['finished', 'stopped', 'broke'] as const;

/** What played a run's games. A seed gives the same games only while both are the same. */
export interface PlayedWith {
  /** A fingerprint of the rules, the bots and the lab. */
  readonly code: string;
  /** That of somebody's own game file. */
  readonly gameHash?: string;
}

export interface KeptRun extends PlayedWith {
  readonly format: 1;
  readonly startedAt: number;
  /** The question that it answers. */
  readonly title: string;
  /** With its game's id. The rest is checked if it is run again. */
  readonly experiment: { readonly game: string; readonly kind: string };
  /** Who had each seat, if the seats came from set-up. */
  readonly players?: readonly string[];
  /** Missing while it runs, and for good if its page closed meanwhile. */
  readonly ending?: (typeof ENDINGS)[number];
  /** Why it broke off. */
  readonly problem?: string;
  /** Missing until there is something to show. */
  readonly results?: Results;
  /** The games that its results point to, as JSON, by their numbers. They follow its ending. */
  readonly records?: Readonly<Record<string, string>>;
}

const schema = z.looseObject({
  format: z.literal(1),
  startedAt: dateSchema,
  title: z.string(),
  code: z.string(),
  gameHash: z.string().optional(),
  experiment: z.looseObject({ game: z.string(), kind: z.string() }),
  players: z.array(z.string()).optional(),
  ending: z.enum(ENDINGS).optional(),
  problem: z.string().optional(),
  results: resultsSchema.optional(),
  records: z.record(z.string(), z.string()).optional(),
});

export function readKeptRun(stored: unknown): KeptRun {
  return readStored(schema, stored, 1, 'lab run');
}

export const runShelf = new Shelf('lab-runs', readKeptRun);

export type ListedRun = readonly [id: string, run: KeptRun];

export function latestFirst(runs: ReadonlyMap<string, KeptRun> = new Map()): ListedRun[] {
  return [...runs].sort(([, one], [, other]) => other.startedAt - one.startedAt);
}

/** A run only grows, so of two copies the one that got further stays. */
export async function admitRun(
  transaction: Transaction,
  [id, run]: ListedRun,
): Promise<Standing | undefined> {
  const shelf = runShelf.within(transaction);
  const here = (await shelf.some([id])).get(id);
  const isNew = !(await shelf.has(id));
  const isAhead = here !== undefined && reachOf(run) > reachOf(here);
  if (isNew || isAhead) shelf.put(id, run);
  if (isNew) return undefined;
  return isAhead ? 'ahead' : 'level';
}

function reachOf({ ending, results, records }: KeptRun): number {
  if (records) return Infinity;
  return ending ? Number.MAX_SAFE_INTEGER : (results?.games ?? -1);
}
