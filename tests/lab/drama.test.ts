import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { createRandom } from '../../src/engine/random.ts';
import { win } from '../../src/engine/results.ts';
import { findGame } from '../../src/games/catalogue.ts';
import { calibrate, UNCORRECTED } from '../../src/lab/calibration.ts';
import { csvHeader } from '../../src/lab/index.ts';
import { figure, poolOfRanks, run } from './support.ts';

/** Games of one turn, rated at random, which the first seat wins as often as `truthOf` says. */
function gamesWhere(truthOf: (rated: number) => number) {
  const random = createRandom(1, 'calibration');
  return Array.from({ length: 500 }, () => {
    const rated = 0.1 + 0.8 * random.fraction();
    const result = win([random.fraction() < truthOf(rated) ? 0 : 1], 'won');
    return { looks: [{ turn: 0, estimate: [rated, 1 - rated] }], result };
  });
}

test('an estimate that is right is left alone', () => {
  expect(calibrate(gamesWhere((rated) => rated))).toBe(UNCORRECTED);
});

test('an estimate that means nothing is ignored', () => {
  const [[first, second]] = calibrate(gamesWhere(() => 0.8))([{ turn: 0, estimate: [0.2, 0.8] }]);
  expect(first).toBeGreaterThan(0.7);
  expect(first + second).toBeCloseTo(1);
});

test('a side that always wins makes no comebacks, however wrong the estimate is', async () => {
  const triad = findGame('triad');
  const estimate = ({ turn }) => (turn === 0 ? [0.1, 0.9] : [0.9, 0.1]);
  const game = { ...triad, playbook: { ...triad.playbook, estimate } };
  const poolOf = (rank) =>
    poolOfRanks(Object.fromEntries('abcde'.split('').map((id) => [id, rank])));
  const seats = [{ pool: poolOf(10) }, { pool: poolOf(1) }];

  const summary = await run({ game, seats, bots: ['easy'], games: 400 });
  expect(summary.seats[0].score).toBe(1);
  // Taken at its word, it gives eight changes a game and a comeback in every one.
  expect(figure(summary, 'leadChanges').value).toBeLessThan(0.4);
  expect(figure(summary, 'comebacks').value).toBeLessThan(0.05);
});

test("a run's rows hold the lead changes and comebacks that its figures count", async () => {
  let csv = csvHeader(findGame('triad'));
  const summary = await run({}, { onCsv: (lines: string) => (csv += lines) });
  const rows = parse(csv, { columns: true }) as Record<string, string>[];
  const won = rows.filter(({ draw }) => draw === 'false');

  const changes = rows.reduce((sum, { leadChanges }) => sum + Number(leadChanges), 0);
  expect(changes).toBeGreaterThan(0);
  expect(changes / rows.length).toBeCloseTo(figure(summary, 'leadChanges').value);
  expect(won.filter(({ comeback }) => comeback === 'true').length / won.length).toBeCloseTo(
    figure(summary, 'comebacks').value,
  );
});
