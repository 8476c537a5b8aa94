import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Somebody's game, as they wrote it. Its heap is on line 10, and is changed on line 18. */
export const PEBBLES = readFileSync('tests/stored/game-file-1/pebbles.ts.txt', 'utf8');

/** It fails on line 18, when three are taken from a full heap. */
export const FAULTY_PEBBLES = PEBBLES.replace(
  'game.heap -= taken;',
  'game.heap -= game.heap === 10 && taken === 3 ? game.nothing.size : taken;',
);

export function writeIn(folder: string, name: string, content: string | Buffer) {
  const path = join(folder, name);
  writeFileSync(path, content);
  return path;
}
