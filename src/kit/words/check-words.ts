// A game's file may be plain JavaScript, so nothing is taken on trust.

import { isObject } from '../../engine/input.ts';
import { verbOf } from '../../engine/moves.ts';
import { didYouMean, listed, quote } from '../../engine/words.ts';
import { INVENTION_FORMS } from '../../inventions/moves.ts';
import { checkDetails, checkWhole, fault } from '../fault.ts';
import { blanksIn, USUAL_MOMENTS, type Words } from './words.ts';

interface Part {
  readonly noun: string;
  /** The function that it cannot do without, if any. */
  readonly needs?: string;
  /** Its other fields beside `say`, with what `typeof` gives for each. */
  readonly fields: Readonly<Record<string, string>>;
  readonly blanks: readonly string[];
}

const WORD = { at: 'object', most: 'number' };
const PARTS: Readonly<Record<string, Part>> = {
  moments: {
    noun: 'moment',
    fields: { amount: 'string', most: 'number', prevent: 'string' },
    blanks: [],
  },
  steps: {
    noun: 'step',
    needs: 'does',
    fields: { can: 'function', isCost: 'boolean', ...WORD },
    blanks: ['side', 'amount', 'cell'],
  },
  conditions: {
    noun: 'condition',
    needs: 'test',
    fields: WORD,
    blanks: ['side', 'amount', 'cell'],
  },
  amounts: { noun: 'amount', needs: 'count', fields: WORD, blanks: ['side'] },
  cells: { noun: 'group of cells', needs: 'list', fields: { at: 'object' }, blanks: [] },
};
const TYPE_NAMES: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
  object: 'a list',
  function: 'a function',
};
const ID = /^[a-z][a-z0-9-]*$/;

export function checkVocabulary(words: Words<never>, hasBoard: boolean): void {
  checkDetails('"words"', words, [...Object.keys(PARTS), 'shipped']);
  if (!Array.isArray(words.shipped ?? [])) {
    fault(`"words.shipped" must be a list of inventions, not ${quote(words.shipped)}.`);
  }
  if (words.cells && !hasBoard) fault('"words.cells" needs a grid or a spread in "zones".');

  const moments = [...USUAL_MOMENTS, ...Object.keys(words.moments ?? {})];
  for (const [name, part] of Object.entries(PARTS)) {
    const declared: unknown = words[name as keyof Words<never>] ?? {};
    if (!isObject(declared)) {
      fault(`"words.${name}" must be an object, with each ${part.noun} under its id.`);
    }
    for (const [id, word] of Object.entries(declared)) {
      const what = `The ${part.noun} ${quote(id)}`;
      if (!ID.test(id)) fault(`${what} needs an id of lower-case letters, digits and dashes.`);
      checkFields(what, word, part);
      checkBlanks(what, word, part, words.cells !== undefined);
      checkMoments(what, word.at, moments);
    }
  }
}

/** Inventions bring moves of their own, and travel among the house rules. */
export function checkRoomForWords(moves: readonly { verb: string }[], options: object): void {
  const verbs = INVENTION_FORMS.map(({ usage }) => verbOf(usage));
  const clash = moves.find(({ verb }) => verbs.includes(verb));
  if (clash) fault(`Inventions have the move ${quote(clash.verb)}, so give yours another name.`);
  if ('inventions' in options) fault('A game with "words" cannot have an option "inventions".');
}

function checkFields(
  what: string,
  word: unknown,
  part: Part,
): asserts word is Record<string, unknown> {
  const required = { say: 'string', ...(part.needs && { [part.needs]: 'function' }) };
  const types = { ...required, ...part.fields };
  checkDetails(what, word, Object.keys(types));
  const given = word as Record<string, unknown>;
  for (const [name, type] of Object.entries(types)) {
    const value = given[name];
    if (value === undefined && name in required) fault(`${what} needs ${quote(name)}.`);
    if (value === undefined || (typeof value === type && value !== '')) continue;
    fault(`${what} needs ${TYPE_NAMES[type]} as its ${quote(name)}, not ${quote(value)}.`);
  }
  checkWhole(`${what}'s "most"`, given.most ?? 1, 1, 1000);
}

function checkBlanks(
  what: string,
  word: Record<string, unknown>,
  part: Part,
  hasCells: boolean,
): void {
  const texts = [word.say, word.amount, word.prevent].filter((text) => typeof text === 'string');
  for (const blank of texts.flatMap(blanksIn)) {
    if (!part.blanks.includes(blank)) {
      const known = listed(
        part.blanks.map((name) => `{${name}}`),
        'or',
      );
      fault(`${what} has the blank {${blank}}, but may have ${known ? `only ${known}` : 'none'}.`);
    }
    if (blank === 'cell' && !hasCells) fault(`${what} has a {cell}, so "words" needs "cells".`);
  }
}

function checkMoments(what: string, at: unknown, moments: readonly string[]): void {
  if (at === undefined) return;
  if (!Array.isArray(at)) fault(`${what} needs a list as its "at", not ${quote(at)}.`);
  for (const moment of at as unknown[]) {
    if (moments.includes(moment as string)) continue;
    fault(`${what} is at ${quote(moment)}, which is no moment.${didYouMean(moment, moments)}`);
  }
}
