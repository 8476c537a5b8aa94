import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createMatch } from '../../src/index.ts';
import { botOutcomesOf, peopleFiguresOf, verdictOf } from '../../src/playtests/figures.ts';
import { resultsText } from '../../src/playtests/results-file.ts';
import { finishedRecord, read, readRows, setsIn } from './support.ts';

const record = finishedRecord();
const saved = (more = {}) => ({ format: 1, playedAt: 0, record, ...more });
const backup = (...games: object[]) =>
  JSON.stringify({ homebrawl: 'backup', format: 1, games: Object.fromEntries(games.entries()) });

test('a record gives who had the first turn, whichever seat that was', async () => {
  const firsts = new Set();
  for (let seed = 0; seed < 6; seed++) {
    const { playtests } = await read(JSON.stringify(finishedRecord({ seed })));
    expect(playtests[0].first).toBe(createMatch({ game: 'triad', seed }).toMove);
    firsts.add(playtests[0].first);
  }
  expect(firsts.size).toBe(2);
});

test('a game counts once as a record, in a backup and among results', async () => {
  const kept = backup(saved({ identity: 'one', fun: 'yes' }));
  const results = resultsText((await read(kept)).playtests);
  const [set] = await setsIn(JSON.stringify(record), kept, results, kept);
  expect(peopleFiguresOf(set.playtests)).toMatchObject({ games: 1, fun: { yes: 1 } });
});

test('only whole, true games between people count', async () => {
  const seats = [{ ...record.seats[0], bot: 'easy' }, record.seats[1]];
  const { playtests, problems } = await read(
    backup(
      saved({ record: { ...record, seats } }),
      saved({ record: { ...record, moves: [], result: null } }),
      saved({ watched: true }),
      saved({ triedFrom: 0 }),
      saved({ record: { ...record, moves: record.moves.slice(0, 3) } }),
    ),
  );
  expect(playtests).toEqual([]);
  expect(problems.map(({ message }) => message)).toEqual(
    ['A bot', 'not finished', 'watched', 'second try', 'damaged'].map((cause) =>
      expect.stringContaining(cause),
    ),
  );
});

test('results in format 1 open, and newer or cut-off ones are refused', async () => {
  const text = readFileSync('tests/stored/playtests-1.json', 'utf8');
  expect(await read(text)).toMatchObject({ playtests: JSON.parse(text).playtests, problems: [] });
  await expect(read(text.replace('"format": 1', '"format": 2'))).rejects.toThrow(/newer/);
  await expect(read(text.slice(0, 200))).rejects.toThrow(/cut off/);
});

test.each([
  [9, 0, 0, 'too-few'],
  [10, 0, 0, 'different'],
  [7, 3, 0, 'no-clear-difference'],
  [70, 30, 0, 'different'],
  [5, 4, 1, 'no-clear-difference'],
  [5, 5, 10, 'different'],
])('beside even bots, %i wins, %i losses and %i draws are %s', async (won, lost, drawn, wanted) => {
  const rows = Object.entries({ Ana: won, Bo: lost, draw: drawn }).flatMap(([winner, times]) =>
    Array<string>(times).fill(`,Triad,,Ana,${winner},,`),
  );
  const people = peopleFiguresOf((await readRows(...rows)).playtests);
  const bots = botOutcomesOf([{ id: 'firstMover', value: 0.5 }], 200);
  expect(verdictOf(people, bots).verdict).toBe(wanted);
});
