import { readFileSync } from 'node:fs';
import { checkGame } from '../../src/check/index.ts';
import { settingsFor } from '../../src/cli/check/settings.ts';
import { loadGameFile } from '../../src/game-files/load.ts';

export const DUEL = readFileSync('examples/duel.ts', 'utf8');

/** The text with each `[old, new]` pair's first match replaced. */
export function edited(text: string, ...edits: [string, string][]) {
  return edits.reduce((source, [old, changed]) => {
    if (!source.includes(old)) throw new Error(`The game has no ${old}`);
    return source.replace(old, () => changed);
  }, text);
}

/** A game's file, with these fields beside its id, name and goal. */
export function gameText(fields: string, before = '') {
  const names = 'counter, defineGame, dice, grid, hand, note, pile, secret, spread, PLAYING_CARDS';
  return `import { ${names}, choiceOption, numberOption, toggleOption } from 'homebrawl/kit';
    ${before}
    export default defineGame({
      id: 'mine', name: 'Mine', goal: 'Win.', seats: 2, endings: { end: 'It ended.' },
      ${fields}
    });`;
}

export const load = (text: string) => loadGameFile('game.ts', { readText: () => text });

/** As the command does it, at `effort` 1. */
export function check(text: string, effort = 1, seed = 'check') {
  const game = load(text);
  return checkGame(game, { ...settingsFor(game, seed), effort });
}
