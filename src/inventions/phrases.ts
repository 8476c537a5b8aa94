// Checks one untrusted phrase against a game's words, and gives its tree.

import { must } from '../engine/errors.ts';
import { isObject, own } from '../engine/input.ts';
import { numberIfDigits } from '../engine/invention-shape.ts';
import type { Filling, Phrase } from '../engine/invention.ts';
import { didYouMean, listed, quote } from '../engine/words.ts';
import { inside, misfit, wordsFor, type Context } from './grammar.ts';
import type { Slot } from './slots.ts';
import type { Word } from './word.ts';

/** From an invention's top, as in `clauses`, 0, `do`, 1, `target`. */
export type Path = readonly (string | number)[];

/** Refuses what stands at a place. `problem` follows the place's name. */
export type Reject = (path: Path, problem: string) => never;

interface Placed {
  readonly slot: Slot;
  readonly path: Path;
  readonly context: Context;
}

export interface WordNode extends Placed {
  readonly type: 'word';
  readonly word: Word;
  /** One for each of the word's slots. */
  readonly children: readonly Node[];
}

export interface ValueNode extends Placed {
  readonly type: 'value';
  readonly value: number | string;
}

export interface ListNode extends Placed {
  readonly type: 'list';
  readonly members: readonly WordNode[];
}

export type Node = WordNode | ValueNode | ListNode;

export function parseWord(input: unknown, place: Placed, reject: Reject): WordNode {
  const { slot, path, context } = place;
  const fields = isObject(input) ? input : { word: input };
  if (typeof fields.word !== 'string') {
    const found = isObject(input) ? 'has no "word"' : `must be a word, not ${quote(input)}`;
    return reject(path, `${found}.`);
  }

  const id = fields.word.trim().toLowerCase();
  const named = (context.dictionary.words.get(slot.sort) ?? []).filter((word) => word.id === id);
  const word = named.find((candidate) => misfit(candidate, slot, context) === null);
  if (!word) return reject(path, whyNone(id, named, place));

  const names = word.slots.map(({ name }) => name);
  const stray = Object.keys(fields).find((name) => name !== 'word' && !names.includes(name));
  if (stray !== undefined) {
    reject(path, `has ${quote(stray)}, which "${id}" does not take.${didYouMean(stray, names)}`);
  }
  const children = word.slots.map((inner) =>
    parseFilling(
      own(fields, inner.name),
      { slot: inner, path: [...path, inner.name], context: inside(context, word) },
      reject,
    ),
  );
  return { ...place, type: 'word', word, children };
}

function whyNone(id: string, named: readonly Word[], { slot, context }: Placed): string {
  const likeliest = named.find(({ kind }) => kind === slot.kind) ?? named[0];
  if (likeliest) return `is "${id}", which ${misfit(likeliest, slot, context)}.`;
  const known = wordsFor(slot, context).map((word) => word.id);
  return `is ${quote(id)}, which is no ${slot.sort} in this game.${didYouMean(id, known)}`;
}

function parseFilling(typed: unknown, place: Placed, reject: Reject): Node {
  const { slot, path } = place;
  if (slot.most !== undefined) {
    const members = [typed ?? []].flat();
    if (members.length > slot.most) reject(path, `must list at most ${slot.most}.`);
    const parse = (member: unknown, index: number): WordNode =>
      parseWord(member, { ...place, path: [...path, index] }, reject);
    return { ...place, type: 'list', members: members.map(parse) };
  }
  if (typed === undefined || typed === null) return reject(path, 'is missing.');

  if (slot.choices) {
    const ids = Object.keys(slot.choices);
    const text = typeof typed === 'string' || typeof typed === 'number' ? String(typed) : '';
    const value = ids.find((id) => id === text.trim().toLowerCase());
    if (value === undefined) reject(path, `must be ${listed(ids, 'or')}, not ${quote(typed)}.`);
    return { ...place, type: 'value', value };
  }

  const value = numberIfDigits(typed);
  if (!slot.range || (slot.sort === 'amount' && typeof value !== 'number')) {
    return parseWord(typed, place, reject);
  }
  const { min, max } = slot.range;
  if (typeof value !== 'number' || !Number.isInteger(value) || value < min || value > max) {
    return reject(path, `must be a whole number from ${min} to ${max}, not ${quote(typed)}.`);
  }
  return { ...place, type: 'value', value };
}

/** The one way in which a phrase is stored. */
export function phraseOf({ word, children }: WordNode): Phrase {
  const given = children.filter((child) => child.type !== 'list' || child.members.length > 0);
  if (given.length === 0) return word.id;
  const fillings = given.map((child): [string, Filling] => [child.slot.name, fillingOf(child)]);
  return { word: word.id, ...Object.fromEntries(fillings) };
}

function fillingOf(node: Node): Filling {
  if (node.type === 'value') return node.value;
  return node.type === 'list' ? node.members.map(phraseOf) : phraseOf(node);
}

/** A node and all that is inside it. */
export function nodesIn(node: Node): Node[] {
  if (node.type === 'value') return [node];
  return [node, ...(node.type === 'list' ? node.members : node.children).flatMap(nodesIn)];
}

export function childOf({ children }: WordNode, name: string): Node {
  return must(children.find(({ slot }) => slot.name === name));
}
