// Invention files: JSON or YAML, with one invention or a list. A page should load this on demand.

import { refuse } from '../engine/errors.ts';
import type { GameInfo } from '../engine/game.ts';
import { isObject } from '../engine/input.ts';
import type { Invention } from '../engine/invention.ts';
import { unfenced } from '../engine/json.ts';
import { readInventionsFor } from '../engine/rules.ts';
import { quote } from '../engine/words.ts';
import { parseJson } from './import/json.ts';
import { parseYaml } from './import/yaml.ts';
import { inventionDataOf } from './invention-data.ts';

const LARGEST_FILE_BYTES = 500_000;
const MOST_IN_A_FILE = 500;

/** Call it with a file's size before reading the file. */
export function checkInventionFileSize(bytes: number): void {
  if (bytes <= LARGEST_FILE_BYTES) return;
  refuse('too-large', 'This is over 500 kB, which is too large to be a file of inventions.');
}

/**
 * Every invention in a file's text, checked. `gameFor` is handed the id of the game that each one
 * names, if it names any. A house-rules file gives its inventions.
 */
export function readInventionFile(
  text: string,
  gameFor: (id: string | undefined) => GameInfo,
): Invention[] {
  checkInventionFileSize(text.length);
  const data = dataIn(text);
  const whole = isObject(data) && data.inventions !== undefined ? data : { inventions: data };
  const entries: unknown[] = [whole.inventions ?? []].flat(2);
  if (entries.length === 0) refuse('bad-file', 'The file is empty, or holds no inventions.');
  if (entries.length > MOST_IN_A_FILE) {
    refuse('too-large', `A file may hold ${MOST_IN_A_FILE} inventions, not ${entries.length}.`);
  }

  const shared = gameNamedBy(whole);
  return entries.flatMap((entry) => {
    const named = gameNamedBy(entry) ?? shared;
    const input = isObject(entry) ? { ...entry, game: named ?? entry.game } : entry;
    return readInventionsFor(gameFor(named), [input]);
  });
}

/** One invention is written alone, and any other number as a list. */
export function inventionFileText(inventions: readonly Invention[]): string {
  return `${JSON.stringify(inventions.length === 1 ? inventions[0] : inventions, null, 2)}\n`;
}

function gameNamedBy(data: unknown): string | undefined {
  const game = isObject(data) ? data.game : undefined;
  return typeof game === 'string' ? game.trim().toLowerCase() : undefined;
}

function dataIn(source: string): unknown {
  const text = unfenced(source.replace(/^\ufeff+/, '').replace(/\r\n?/g, '\n'));
  // YAML may begin with a bracket too, but seldom with a quoted key or a comment in slashes.
  const isJson = /^\s*[[{/]/.test(text) && /^[\s[{]*(?:["“„]|\/[/*])/.test(text);
  const data = inventionDataOf(isJson ? parseJson(text) : parseYaml(text));
  if (typeof data === 'object') return data;
  return refuse('bad-file', `This is no invention in JSON or YAML. It begins with ${quote(data)}.`);
}
