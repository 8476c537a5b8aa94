// What games' files and bots' files have in common.

import { existsSync } from 'node:fs';
import { refuse } from '../engine/errors.ts';
import type { Disk } from '../game-files/load.ts';
import { readText, withFile } from './files.ts';

const ENDINGS = ['.ts', '.js', '.mjs', '.mts'];
const LARGEST_FILE_BYTES = 1_000_000;

export function isCodeFile(path: string): boolean {
  return ENDINGS.some((ending) => path.toLowerCase().endsWith(ending));
}

/** The file that a name would be with an ending, if there is one. */
export function fileMeant(name: string): string | undefined {
  return ENDINGS.map((ending) => name + ending).find((path) => existsSync(path));
}

export function diskFor(holder: 'a game' | 'a bot'): Disk {
  function checkSize(bytes: number): void {
    if (bytes > LARGEST_FILE_BYTES) refuse('too-large', `It is over 1 MB, the most for ${holder}.`);
  }
  return { readText: (file) => withFile(file, 'open', () => readText(file, checkSize)) };
}
