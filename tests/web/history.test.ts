import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadMatch } from '../../src/index.ts';
import { tallyFun, tallyResults } from '../../src/web/history/tallies.ts';
import { GAMES } from '../../src/games/catalogue.ts';
import { listGames, readSavedGame } from '../../src/web/storage/saved-games.ts';
import { readSettings } from '../../src/web/storage/settings.ts';

const stored = (name) =>
  JSON.parse(readFileSync(new URL(`../stored/browser/${name}`, import.meta.url), 'utf8'));

const SAVED = stored('saved-game-1.json');

function listOf(...changes) {
  const games = changes.map(({ fun, watched, ...record }) => ({
    ...SAVED,
    fun,
    watched,
    record: { ...SAVED.record, ...record },
  }));
  return listGames(GAMES, new Map(games.map((game, index) => [`${index}`, game])));
}

test('a saved game of format 1 opens whole', () => {
  expect(readSavedGame(SAVED)).toEqual(SAVED);
  expect(loadMatch(SAVED.record).result?.winners).toEqual([1]);
});

test('a saved game of a newer format is refused', () => {
  expect(() => readSavedGame({ ...SAVED, format: 2 })).toThrow(/newer Homebrawl/);
});

test('settings of format 1 open whole, and a damaged one falls back alone', () => {
  const settings = stored('settings-1.json');
  expect(readSettings(settings)).toMatchObject(settings);
  expect(readSettings({ ...settings, pace: 7 })).toMatchObject({ ...settings, pace: 'steady' });
});

test("one person's results are counted by bot level", () => {
  const you = { name: 'You' };
  const hard = { name: 'Bo', bot: 'hard' };
  const games = listOf(
    { seats: [you, hard] },
    { seats: [hard, you] },
    { seats: [hard, you], result: { winners: [0, 1], draw: true, reason: 'limit' } },
    { seats: [{ ...hard, bot: 'easy' }, you] },
    { seats: [you, hard], result: null },
    { seats: [you, hard], watched: true },
    { seats: [you, you] },
    { seats: [hard, hard] },
  );
  expect(tallyResults(games)).toMatchObject([
    { level: 'easy', won: 1, drawn: 0, lost: 0 },
    { level: 'hard', won: 1, drawn: 1, lost: 1 },
  ]);
});

test('answers to "Was it fun?" are counted by house rules', () => {
  const rules = { ...SAVED.record.rules, prizes: 6 };
  const games = listOf({ fun: 'yes' }, { fun: 'no' }, { fun: 'yes', rules }, { rules });
  expect(tallyFun(games)).toMatchObject([
    { rules: { prizes: 4 }, answers: { yes: 1, 'so-so': 0, no: 1 } },
    { rules: { prizes: 6 }, answers: { yes: 1, 'so-so': 0, no: 0 } },
  ]);
});
