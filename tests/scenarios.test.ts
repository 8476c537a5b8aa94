import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createMatch, games, HomebrawlError } from '../src/index.ts';

/** A path that leads nowhere reads as null. */
function valueAt(position, path) {
  return path.split('.').reduce((value, key) => value?.[key], position) ?? null;
}

/** Lists of strings match in any order. */
function tidy(value) {
  if (Array.isArray(value)) {
    return value.every((member) => typeof member === 'string') ? value.toSorted() : value.map(tidy);
  }
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, tidy(member)]));
}

function expectSameMoves(legal, only) {
  expect(legal.toSorted()).toEqual(only.toSorted());
}

const STEP_FIELDS = ['legal', 'only', 'illegal', 'play', 'chance', 'expect', 'toMove', 'result'];

function expectStep(match, step) {
  // A misspelt field would check nothing.
  expect(STEP_FIELDS).toEqual(expect.arrayContaining(Object.keys(step)));
  const legal = match.legalMoves();
  for (const move of step.legal ?? []) expect(legal).toContain(move);
  if (step.only) expectSameMoves(legal, step.only);
  for (const move of step.illegal ?? []) {
    expect(legal).not.toContain(move);
    expect(() => match.play(move), move).toThrow(HomebrawlError);
  }

  if (step.play) match.play(step.play, step.chance);

  const position = match.position();
  for (const [path, value] of Object.entries(step.expect ?? {})) {
    expect(tidy(valueAt(position, path)), `${path} after ${step.play}`).toEqual(tidy(value));
  }
  for (const field of ['toMove', 'result'].filter((name) => name in step)) {
    expect(match[field], `${field} after ${step.play}`).toEqual(step[field]);
  }
}

describe.each(games)('$id', ({ id }) => {
  const file = new URL(`./scenarios/${id}.json`, import.meta.url);

  test.each(JSON.parse(readFileSync(file, 'utf8')))('$name', ({ name, steps, ...terms }) => {
    const { game, rules, position } = terms;
    const match = createMatch({ game, rules, position, seed: name });
    for (const step of steps) expectStep(match, step);
  });
});
