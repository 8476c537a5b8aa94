// Keeps a command from writing over a file that it was given to read.

import { existsSync } from 'node:fs';
import { refuse } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { printable } from '../engine/words.ts';
import { sourceOf } from '../game-files/source.ts';
import { inventionSources } from './invention-flag.ts';
import type { RuleFlags } from './rule-flags.ts';
import { isSameFile } from './writing.ts';

/** Those of a game from a file, of its house rules and of its inventions. */
export function filesRead(game: Game, { rules, invention }: RuleFlags): string[] {
  const code = sourceOf(game)?.modules.map(({ location }) => location) ?? [];
  return [rules ?? [], inventionSources(invention), code].flat().filter((path) => existsSync(path));
}

export function checkUnread(path: string, taken: readonly string[]): void {
  if (!taken.some((other) => isSameFile(path, other))) return;
  refuse('bad-argument', `${printable(path)} is named twice, and would be written over.`);
}
