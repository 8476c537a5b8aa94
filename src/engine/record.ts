import * as z from 'zod';
import type { Outcome } from './chance.ts';
import { refuse } from './errors.ts';
import type { GameInfo, GameTypes, Result, Seat } from './game.ts';
import { isObject, readInput } from './input.ts';
import { inventionsInPlay } from './invention.ts';
import { measureJson } from './nesting.ts';
import type { Seated } from './seats.ts';
import { printable, quote } from './words.ts';

export const RECORD_FORMAT = 1;
/** For a game with inventions or powers, which a release that reads only format 1 would misplay. */
export const INVENTED_RECORD_FORMAT = 2;
const LARGEST_RECORD_BYTES = 5_000_000;
/** A game that runs to the highest turn limit has some thousands. */
const MOST_MOVES = 100_000;
const MOST_SEATS = 100;
const MOST_VALUES = 500_000;
/** In the rules, seats, position and result together. Two full pools of toys have 6,000. */
const MOST_TERMS = 50_000;

export interface RecordedMove {
  readonly move: string;
  /** Left out when the move asked nothing of chance. */
  readonly chance?: readonly Outcome[];
}

/** A whole game as JSON. It holds outcomes, never a seed, so it replays under any generator. */
export interface GameRecord<T extends GameTypes = GameTypes> {
  readonly format: number;
  readonly game: T['view']['game'];
  /** Only for a game from a file: the hash that the file had. */
  readonly gameHash?: string;
  readonly revision: number;
  readonly rules: T['rules'];
  readonly seats: readonly Seated<T>[];
  readonly position?: T['position'];
  /** The chance outcomes of set-up. */
  readonly opening: readonly Outcome[];
  readonly moves: readonly RecordedMove[];
  /** Only when the moves lead to a win or a draw for a seat that had resigned: all such seats. */
  readonly resigned?: readonly Seat[];
  readonly result: Result | null;
}

export function recordFormatOf(...terms: Parameters<typeof inventionsInPlay>): number {
  return inventionsInPlay(...terms).length > 0 ? INVENTED_RECORD_FORMAT : RECORD_FORMAT;
}

/** How a record, or anything else that is stored, names its game. */
export function gameNamed<T extends GameTypes>({
  id,
  file,
}: GameInfo<T>): Pick<GameRecord<T>, 'game' | 'gameHash'> {
  return { game: id, ...(file && { gameHash: file.hash }) };
}

/** Only a game that was loaded by its file's path has a hash to compare. */
export function isOfAnotherVersion(
  { gameHash }: Pick<GameRecord, 'gameHash'>,
  { file }: Pick<GameInfo, 'file'>,
): boolean {
  return file !== undefined && gameHash !== undefined && gameHash !== file.hash;
}

/** Checked as a whole, so that a million bad ones make one complaint. */
const outcomes = z
  .array(z.custom<Outcome>())
  .refine((list) => list.every((one) => typeof one === 'string' || Number.isFinite(one)), {
    error: 'must list only text and numbers',
  });

const recordShape = z.object({
  format: z.literal([RECORD_FORMAT, INVENTED_RECORD_FORMAT]),
  game: z.string(),
  gameHash: z.string().optional(),
  revision: z.int().min(1),
  rules: z.record(z.string(), z.unknown()),
  seats: z.array(z.unknown()),
  position: z.unknown().optional(),
  opening: outcomes,
  moves: z.array(z.object({ move: z.string(), chance: outcomes.optional() })),
  resigned: z.array(z.int().min(0)).optional(),
  result: z
    .object({ winners: z.array(z.int().min(0)).min(1), draw: z.boolean(), reason: z.string() })
    .nullable(),
});

/** A record of the right shape. Only replaying it shows that it is a true one. */
export interface UncheckedRecord extends Omit<GameRecord, 'rules' | 'seats' | 'position'> {
  readonly rules: Readonly<Record<string, unknown>>;
  readonly seats: readonly unknown[];
  readonly position?: unknown;
}

export function readRecord(input: unknown): UncheckedRecord {
  if (!isObject(input) || input.format === undefined) {
    refuse('bad-record', 'This is not a Homebrawl game record: it has no "format" field.');
  }
  if (typeof input.format === 'number' && input.format > INVENTED_RECORD_FORMAT) {
    refuse(
      'newer-format',
      `This record is in format ${input.format}, which is newer than this Homebrawl reads ` +
        `(${INVENTED_RECORD_FORMAT}). Update Homebrawl to open it.`,
    );
  }
  checkExtent(input);
  return readInput(recordShape, input, 'bad-record', 'the record');
}

/** Call it with a file's size before reading the file. */
export function checkRecordSize(bytes: number): void {
  if (bytes <= LARGEST_RECORD_BYTES) return;
  refuse('too-large', 'This is over 5 MB, which is too large to be a game record.');
}

/** Comes before any look at the contents, which costs far more for each value. */
function checkExtent(record: Readonly<Record<string, unknown>>): void {
  const { moves, seats, rules, position, result } = record;
  const tooMany = (what: string): never =>
    refuse('too-large', `This record has more than ${what}, which is more than any game has.`);
  if (Array.isArray(moves) && moves.length > MOST_MOVES) tooMany('100,000 moves');
  if (Array.isArray(seats) && seats.length > MOST_SEATS) tooMany('100 seats');
  if (measure([seats, rules, position, result], MOST_TERMS).values > MOST_TERMS) {
    tooMany('50,000 values in its rules, seats and position');
  }
  checkRecordSize(measure(record, Infinity).bytes);
}

/** `bytes` is a lower bound on its size as JSON. It stops at either limit, so loops end too. */
function measure(value: unknown, mostValues: number): { bytes: number; values: number } {
  const waiting = [value];
  let [bytes, values] = [0, 0];
  while (waiting.length > 0 && bytes <= LARGEST_RECORD_BYTES && values <= mostValues) {
    const next = waiting.pop();
    if (typeof next === 'string') bytes += next.length + 2;
    if (typeof next !== 'object' || next === null) continue;
    if (!Array.isArray(next)) for (const key of Object.keys(next)) bytes += key.length + 3;
    const members: unknown[] = Array.isArray(next) ? next : Object.values(next);
    bytes += members.length;
    values += members.length;
    if (bytes <= LARGEST_RECORD_BYTES) for (const member of members) waiting.push(member);
  }
  return { bytes, values };
}

/** Reads the text of a record file into data for `loadMatch`. */
export function parseRecordText(text: string): unknown {
  checkRecordSize(text.length);
  const json = text.replace(/^\uFEFF/, '').trim();
  if (json === '') refuse('bad-record', 'The file is empty.');
  if (!json.startsWith('{')) {
    const start = quote(json.split('\n', 1)[0]?.trim());
    refuse('bad-record', `This is not a Homebrawl game record. It begins with ${start}, not {.`);
  }
  if (measureJson(json) > MOST_VALUES) {
    refuse(
      'too-large',
      'This record has more than 500,000 values, which is more than any game has.',
    );
  }
  try {
    return JSON.parse(json);
  } catch (error) {
    if (!json.endsWith('}')) {
      refuse('bad-record', `The record is cut off after line ${json.split('\n').length}.`);
    }
    const detail = error instanceof Error ? printable(error.message) : '';
    return refuse('bad-record', `The record is damaged or cut off: ${detail}.`);
  }
}

/** The text of a record file, with a move to a line so that people can read it. */
export function recordText(record: GameRecord): string {
  const fields = Object.entries(record).map(([name, value]: [string, unknown]) => {
    if (name !== 'moves') return `  "${name}": ${JSON.stringify(value)}`;
    const lines = record.moves.map((move) => `\n    ${JSON.stringify(move)}`);
    return `  "moves": [${lines.join(',')}\n  ]`;
  });
  return `{\n${fields.join(',\n')}\n}\n`;
}
