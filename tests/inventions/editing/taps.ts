// Works out the taps that build an invention, using only what the workshop shows.

import type { Invention } from '../../../src/engine/invention.ts';
import { dictionaryOf } from '../../../src/inventions/dictionary.ts';
import {
  clauseAdditions,
  newClauses,
  withoutClause,
} from '../../../src/inventions/editing/additions.ts';
import { fieldsOf } from '../../../src/inventions/editing/filling.ts';
import { freshInvention } from '../../../src/inventions/editing/mend.ts';
import { menuAt } from '../../../src/inventions/editing/menus.ts';
import { isSame, valueAt } from '../../../src/inventions/editing/paths.ts';
import { clauseTiles, holderTiles } from '../../../src/inventions/editing/tiles.ts';
import type { Parsed } from '../../../src/inventions/parse.ts';
import type { Path } from '../../../src/inventions/phrases.ts';
import { treeOf } from '../../../src/inventions/read.ts';
import type { Vocabulary } from '../../../src/inventions/vocabulary.ts';

const MOST_TAPS = 80;

export interface Tap {
  /** The tile or button that opens the menu. */
  readonly path: Path;
  readonly narrows?: boolean;
  /** A choice's label, a number for the stepper, or null to take the part out. */
  readonly pick: string | number | null;
  readonly result: Invention;
}

/** Every tile and button that opens a menu, outermost first. */
export function pathsOnScreen(parsed: Parsed): Path[] {
  const ofClauses = parsed.clauses.flatMap((clause) => [
    ...clauseTiles(parsed, clause),
    ...clauseAdditions(parsed, clause),
  ]);
  return [...holderTiles(parsed), ...ofClauses, ...newClauses(parsed)]
    .flatMap(({ path }) => (path ? [path] : []))
    .sort((one, other) => one.length - other.length);
}

/** What one choice from the menu at a path settles. */
function gistAt(invention: Invention, path: Path): unknown {
  const value = valueAt(invention, path);
  const { when, marked = false, may = false, limit } = invention.clauses[Number(path[1])] ?? {};
  if (path[0] === 'holder') return value;
  if (path[2] === 'when' || path[2] === 'marked') return when && [when, marked];
  if (path[2] === 'may') return may;
  if (path[2] === 'limit') return limit?.per;
  const { word, of } = fieldsOf(value);
  const isPick = ['chosen', 'every', 'random', 'nearest'].includes(String(word));
  return isPick ? [word, fieldsOf(of).word] : word;
}

function tapAt(parsed: Parsed, goal: Invention, path: Path): Tap | undefined {
  const [wanted, gist] = [valueAt(goal, path), gistAt(goal, path)];
  const isRight = isSame(gist, gistAt(parsed.source, path));
  if (isRight && isSame(wanted, valueAt(parsed.source, path))) return undefined;

  const { choices, dial, narrowing, without } = menuAt(parsed, path);
  const number = path[2] === 'limit' && isRight ? fieldsOf(wanted).times : wanted;
  if (dial && typeof number === 'number') {
    return { path, pick: number, result: dial.turnedTo(number) };
  }
  if (isRight) {
    const isWanted = narrowing && valueAt(goal, narrowing.path) !== undefined;
    const tap = isWanted ? tapAt(parsed, goal, narrowing.path) : undefined;
    return tap && { ...tap, path, narrows: true };
  }
  if (gist === undefined) return without && { path, pick: null, result: without };

  const isNearer = (result: Invention): boolean =>
    path[0] === 'holder' && path.length === 1
      ? isSame(
          Object.values(fieldsOf(result.holder)).slice(0, 2),
          Object.values(fieldsOf(wanted)).slice(0, 2),
        )
      : isSame(gistAt(result, path), gist) ||
        (typeof valueAt(result, path) === 'number' && typeof wanted === 'number');
  const choice = choices.find(({ result, isCurrent }) => !isCurrent && isNearer(result));
  return choice && { path, pick: choice.label, result: choice.result };
}

function nextTap(parsed: Parsed, goal: Invention): Tap | undefined {
  for (const path of pathsOnScreen(parsed)) {
    const tap = tapAt(parsed, goal, path);
    if (tap) return tap;
  }
  const spare = parsed.clauses[goal.clauses.length];
  const result = spare && withoutClause(parsed, spare);
  return result && { path: spare.path, pick: null, result };
}

/** From a fresh invention, as near to `goal` as the menus lead. `goal` must have been read. */
export function tapsToward(
  vocabulary: Vocabulary,
  goal: Invention,
): { taps: Tap[]; reached: Invention } {
  let parsed = treeOf(vocabulary, freshInvention(dictionaryOf(vocabulary), goal.name));
  const taps: Tap[] = [];
  for (let tap; taps.length < MOST_TAPS && (tap = nextTap(parsed, goal));) {
    taps.push(tap);
    parsed = treeOf(vocabulary, tap.result);
  }
  return { taps, reached: parsed.source };
}
