// The blanks that a word may have. Each gives the word's function one argument, in order.

import type { Thing } from './scene.ts';

/** The parts of speech. `number` and `choice` are filled with a plain value, and not a word. */
export type Sort =
  | 'holder'
  | 'condition'
  | 'test'
  | 'chance'
  | 'step'
  | 'amount'
  | 'target'
  | 'group'
  | 'lasting'
  | 'number'
  | 'choice';

export interface Range {
  readonly min: number;
  readonly max: number;
  /** What a new sentence starts with. */
  readonly usual: number;
  /** How far the workshop's buttons move it. */
  readonly step?: number;
}

export interface Slot<Value = unknown> {
  readonly name: string;
  readonly sort: Sort;
  /** The kind of thing that it takes. A group's slot with none takes any. */
  readonly kind?: string;
  readonly range?: Range;
  /** Each choice's id, with its words. */
  readonly choices?: Readonly<Record<string, string>>;
  /** A target that must be one named thing, and not picked from a group. */
  readonly isSingle?: boolean;
  /** An amount that is read out where it stands, as in a comparison. */
  readonly isInline?: boolean;
  /** It takes a list of up to this many, which may be left out. */
  readonly most?: number;
  /** Never set: it carries the argument's type. */
  readonly value?: Value;
}

export type Values<List extends readonly Slot[]> = {
  -readonly [Place in keyof List]: List[Place] extends Slot<infer Value> ? Value : never;
};

/** The two kinds of thing that every game has. */
export const PIECE = 'piece';
export const SIDE = 'side';

/** A whole number, written out. */
export function number(name: string, range: Range): Slot<number> {
  return { name, sort: 'number', range };
}

/** A number, a die or a count. What is worked out is held between 0 and the range's top. */
export function amount(name: string, range: Range): Slot<number> {
  return { name, sort: 'amount', range };
}

export function choice<Id extends string>(
  name: string,
  choices: Readonly<Record<Id, string>>,
): Slot<Id> {
  return { name, sort: 'choice', choices };
}

/** One named thing, such as "it" or "the attacker". */
export function one(name: string, kind = PIECE): Slot<Thing> {
  return { name, sort: 'target', kind, isSingle: true };
}

/**
 * For a step, which may have two: a named thing, or every, a chosen or a random one of a group.
 * The step is run once for each. A hidden card must be its last.
 */
export function target(name: string, kind = PIECE): Slot<Thing> {
  return { name, sort: 'target', kind };
}

export function group(name: string, kind?: string): Slot<readonly Thing[]> {
  return { name, sort: 'group', ...(kind !== undefined && { kind }) };
}

/** It gives the number of the last turn. */
export function lasting(name: string): Slot<number> {
  return { name, sort: 'lasting' };
}

const COMPARISONS = {
  'at-least': 'at least',
  'at-most': 'at most',
  'more-than': 'more than',
  'less-than': 'less than',
  exactly: 'exactly',
};
export type Comparison = keyof typeof COMPARISONS;

export function comparison(name: string): Slot<Comparison> {
  return choice(name, COMPARISONS);
}

export function compares(left: number, how: Comparison, right: number): boolean {
  switch (how) {
    case 'at-least':
      return left >= right;
    case 'at-most':
      return left <= right;
    case 'more-than':
      return left > right;
    case 'less-than':
      return left < right;
    case 'exactly':
      return left === right;
  }
}
