// Finding and changing one part of an invention.

import { must } from '../../engine/errors.ts';
import { isObject } from '../../engine/input.ts';
import type { Invention } from '../../engine/invention.ts';
import { SLOTS, type ClausePart, type Context } from '../grammar.ts';
import type { Parsed } from '../parse.ts';
import { nodesIn, type Node, type Path } from '../phrases.ts';
import type { Slot } from '../slots.ts';

export const CLAUSE_PARTS: readonly ClausePart[] = ['if', 'cost', 'chance', 'do', 'otherwise'];

/** Where a word or a value stands, or could be added. */
export interface Place {
  readonly slot: Slot;
  readonly path: Path;
  readonly context: Context;
  /** What is there already. */
  readonly node?: Node;
}

export function startsWith(path: Path, start: Path): boolean {
  return start.every((key, depth) => key === path[depth]);
}

export function isSamePath(one: Path, other: Path): boolean {
  return one.length === other.length && startsWith(one, other);
}

export function allNodes({ holder, clauses }: Parsed): Node[] {
  const parts = clauses.flatMap((clause) => CLAUSE_PARTS.flatMap((part) => clause[part]));
  return [holder, ...parts].flatMap(nodesIn);
}

export function placeAt(parsed: Parsed, path: Path): Place {
  const nodes = allNodes(parsed);
  const node = nodes.find((each) => isSamePath(each.path, path));
  if (node) return { slot: node.slot, path, context: node.context, node };

  const list = nodes.find((each) => isSamePath(each.path, path.slice(0, -1)));
  if (list) return { slot: list.slot, path, context: list.context };

  const { dictionary } = parsed.holder.context;
  const clause = must(parsed.clauses[Number(path[1])]);
  const part = must(CLAUSE_PARTS.find((name) => name === path[2]));
  return { slot: SLOTS[part], path, context: { dictionary, clause, part, within: [] } };
}

export function valueAt(data: unknown, [key, ...rest]: Path): unknown {
  if (key === undefined) return data;
  if (Array.isArray(data)) return valueAt(data[Number(key)], rest);
  return isObject(data) ? valueAt(data[key], rest) : undefined;
}

/** With no value, what was there is taken out. The result may need mending. */
export function withValueAt(invention: Invention, path: Path, value: unknown): Invention {
  return replaced(invention, path, value) as Invention;
}

function replaced(data: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  if (typeof key === 'number') {
    const list: unknown[] = Array.isArray(data) ? data : [];
    const member = replaced(list[key], rest, value);
    return member === undefined ? list.toSpliced(key, 1) : list.toSpliced(key, 1, member);
  }
  // A group with no filters is written as a bare word.
  const phrase = typeof data === 'string' ? { word: data } : data;
  const fields = isObject(phrase) ? phrase : {};
  const { [key]: old, ...others }: Readonly<Record<string, unknown>> = fields;
  const field = replaced(old, rest, value);
  return field === undefined ? others : { ...fields, [key]: field };
}

/** For phrases, whose fields always come in the order of their slots. */
export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
