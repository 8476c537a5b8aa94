// Zones that hold plain values: numbers, faces of dice, choices and notes.

import * as z from 'zod';
import { quote } from '../../engine/words.ts';
import { checkDetails, checkWhole, fault } from '../fault.ts';
import { copyList, plain, same, type Hideable, type Labelled, type Zone } from './zone.ts';

export interface CounterZone extends Zone<number, number, number> {
  readonly kind: 'counter';
  readonly start: number;
}

/** A number that everybody sees. */
export function counter(details: Labelled & { start?: number } = {}): CounterZone {
  checkDetails('counter()', details, ['start', 'label']);
  const { start = 0, label } = details;
  if (!Number.isFinite(start)) fault(`A counter must start at a number, not ${quote(start)}.`);
  return {
    kind: 'counter',
    label,
    seenBy: 'everybody',
    start,
    create: () => start,
    schema: z.number(),
    ...plain<number>(),
  };
}

export interface DiceView {
  readonly faces: readonly number[];
  /** How many dice the viewer cannot see. */
  readonly hidden: number;
}

export interface DiceZone extends Zone<number[], DiceView, readonly number[]> {
  readonly kind: 'dice';
  readonly sides: number;
}

/** The faces of some dice. There are none until `game.roll` throws them. */
export function dice(details: Hideable & { readonly sides?: number } = {}): DiceZone {
  checkDetails('dice()', details, ['sides', 'seenBy', 'label']);
  const { sides = 6, seenBy = 'everybody', label } = details;
  checkWhole("A die's sides", sides, 2, 20);
  return {
    kind: 'dice',
    label,
    seenBy,
    sides,
    create: () => [],
    copy: copyList,
    show: (faces, { isOpen }) =>
      isOpen ? { faces: faces.slice(), hidden: 0 } : { faces: [], hidden: faces.length },
    guess({ faces, hidden }, { random }) {
      const guessed = faces.slice();
      while (guessed.length < faces.length + hidden) guessed.push(1 + random.below(sides));
      return guessed;
    },
    schema: z.array(z.int().min(1).max(sides)).max(1000),
    write: copyList,
    read: (faces) => faces.slice(),
  };
}

export interface SecretView<T> {
  readonly value: T | null;
  /** There is a value, which the viewer cannot see. */
  readonly hidden: boolean;
}

export interface SecretZone<T extends string | number = string | number> extends Zone<
  T | null,
  SecretView<T>,
  T | null
> {
  readonly kind: 'secret';
  readonly among: readonly T[];
}

/** Words keep their exact types, but a number may come from any sum. */
type Widened<T extends string | number> = T extends number ? number : T;

/** A choice that only its owner sees, such as a bid. Everybody sees whether it is still null. */
export function secret<const T extends string | number>(
  details: Labelled & { readonly among: readonly T[] },
): SecretZone<Widened<T>> {
  checkDetails('secret()', details, ['among', 'label']);
  const { label } = details;
  const among = details.among as readonly Widened<T>[];
  if (!(among?.length > 0)) fault('A secret must list what it can be, as in among: [1, 2, 3].');
  return {
    kind: 'secret',
    label,
    seenBy: 'owner',
    among,
    create: () => null,
    show: (value, { isOpen }) =>
      isOpen ? { value, hidden: false } : { value: null, hidden: value !== null },
    guess({ value, hidden }, dealer) {
      if (!hidden) return value;
      const possible = among.filter((other) => dealer.couldBe(other));
      if (possible.length === 0) fault('couldBe rules out every value of a secret that is set.');
      return dealer.random.pick(possible);
    },
    schema: z.literal(among).nullable(),
    write: same,
    read: same,
  };
}

/** What the numbers in a note stand for, so that a table can show "B3" or a name. */
interface Meaning {
  /** They are cells of the grid or spread with this name. */
  readonly cellOn?: string;
  readonly isSeat?: boolean;
  /** It is the rules' own bookkeeping, which tables leave out. */
  readonly offTable?: boolean;
}

export interface NoteZone<T = unknown> extends Zone<T, T, T>, Meaning {
  readonly kind: 'note';
}

/** Anything else that everybody knows, such as a phase or the last bid. It must be plain JSON. */
export function note<T>(start: T, details: Labelled & Meaning = {}): NoteZone<T> {
  checkDetails('note()', details, ['cellOn', 'isSeat', 'offTable', 'label']);
  const { label, cellOn, isSeat, offTable } = details;
  if (!z.json().safeParse(start).success) {
    fault(`A note must start as plain JSON, such as null, 0 or [], not ${quote(start)}.`);
  }
  return {
    kind: 'note',
    label,
    cellOn,
    isSeat,
    offTable,
    seenBy: 'everybody',
    create: () => copyJson(start),
    copy: copyJson,
    schema: schemaLike(start).nullable() as z.ZodType<T>,
    ...plain<T>(copyJson),
  };
}

function schemaLike(start: unknown): z.ZodType {
  if (Array.isArray(start)) return z.array(z.json());
  if (typeof start === 'boolean') return z.boolean();
  if (typeof start === 'number') return z.number();
  return typeof start === 'string' ? z.string() : z.json();
}

function copyJson<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyJson) as T;
  const copy: Record<string, unknown> = {};
  for (const [key, member] of Object.entries(value)) copy[key] = copyJson(member);
  return copy as T;
}

/**
 * For a game that builds its own views: a value that the kit only keeps. Clones share it unless it
 * has `copy`, and positions hold it only if it has `schema`.
 */
export function kept<Value, Stored = never>(
  start: Value,
  own: Partial<Pick<Zone<Value, never, Stored>, 'copy' | 'schema' | 'write' | 'read'>> = {},
): Zone<Value, unknown, NoInfer<Stored>> {
  const { copy } = own;
  const zone = { kind: 'note', seenBy: 'everybody', ...plain<unknown>(), ...own } as const;
  return { ...zone, create: copy ? () => copy(start) : () => start } as Zone<
    Value,
    unknown,
    Stored
  >;
}
