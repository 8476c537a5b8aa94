import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { parse } from 'csv-parse/sync';
import { describe, expect, test, vi } from 'vitest';
import { GAMES, openRecord } from '../../src/games/catalogue.ts';
import triad from '../../src/games/triad/index.ts';
import { runBatch, type Batch } from '../../src/lab/batch.ts';
import {
  chartsOf,
  checkExperiment,
  commandOf,
  csvHeader,
  questionsOf,
} from '../../src/lab/index.ts';
import { recordOf, studyOf, tablesOf, type Progress } from '../../src/lab/index.ts';
import { figure, figuresOf, poolOfRanks, run } from './support.ts';

type Row = Record<string, string>;

const viaJson = (data: unknown) => JSON.parse(JSON.stringify(data));

async function runWithRows(experiment: { game?: object }) {
  let csv = csvHeader(experiment.game ?? triad);
  const findings = await run(experiment, { onCsv: (lines: string) => (csv += lines) });
  return { findings, rows: parse(csv, { columns: true }) as Row[] };
}

test('the figures are the same however batches are cut, carried and delayed', async () => {
  let calls = 0;
  const runner = {
    workers: 5,
    run: async (batch: Batch) => {
      await sleep((calls++ * 7) % 11);
      return viaJson({ ...runBatch(triad, viaJson(batch)), milliseconds: (calls * 97) % 400 });
    },
  };
  const experiment = { kind: 'compare', rules: { suddenDeath: true }, bots: ['easy', 'random'] };
  expect(figuresOf(await run(experiment, { runner }))).toEqual(figuresOf(await run(experiment)));
});

test('a stopped run reports what a shorter run would have', async () => {
  const stopper = new AbortController();
  const onProgress = ({ played, findings }: Progress) => {
    expect(findings!().games).toBe(played);
    if (played > 50) stopper.abort();
  };
  const stopped = await run({ games: 1e6 }, { signal: stopper.signal, onProgress });
  const shorter = await run({ games: stopped.games });
  expect(figuresOf(stopped)).toEqual({ ...figuresOf(shorter), complete: false });
});

const EVERY_KIND = [
  {},
  { kind: 'compare' },
  { kind: 'rank' },
  { kind: 'habits' },
  { kind: 'checkup' },
  { kind: 'sweep', vary: { option: 'plus' } },
  { kind: 'tune', vary: [{ option: 'plus' }], goals: [{ figure: 'firstMover' }] },
];

test.each(EVERY_KIND)('%j makes sense of no games, and of one', async (experiment) => {
  const none = await run(experiment, { signal: AbortSignal.abort() });
  expect(none.sentences).toEqual(['No game was counted, so there is nothing to report.']);
  for (const findings of [none, await run({ ...experiment, games: 1 })]) {
    const shown = [figuresOf(findings), tablesOf(findings), chartsOf(findings)];
    expect(viaJson(shown)).toEqual(shown);
    expect(JSON.stringify(shown)).not.toMatch(/NaN|undefined|Infinity/);
  }
});

describe.each(GAMES)('$id', (game) => {
  const { subjects } = studyOf(game);
  const rules = game.id === 'sky-ace' ? { defence: 'suits' } : {};
  const experiments = [
    { kind: 'compare', rules: { turnLimit: 5 } },
    ...subjects.map(({ id }) => ({ kind: 'rank', subject: id, rules })),
  ];

  test.each(experiments)('every game of %j replays as it was counted', async (experiment) => {
    const terms = { game, bots: ['normal', 'easy'], games: 2 };
    const { findings, rows } = await runWithRows({ ...experiment, ...terms });
    expect(findings.failures).toEqual([]);
    expect(rows).toHaveLength(2 * findings.trial.arms.length);

    for (const row of rows) {
      const referee = openRecord(viaJson(recordOf(findings.trial, Number(row.game))));
      const events = Array.from({ length: referee.seq + 1 }, (_, seq) =>
        referee.moment(seq).story.inFull(),
      ).flat();
      const { winners, draw } = referee.result!;
      const counts = Object.entries(studyOf(game).count(events, draw ? [] : winners));
      const views = Array.from({ length: referee.seq }, (_, seq) => referee.view(null, seq));
      expect(row).toMatchObject({
        winners: winners.join(' '),
        turns: String(referee.view(null).turnNumber),
        firstMover: String(views.find(({ turnNumber }) => turnNumber === 1)!.turn),
        bots: referee.terms.seats.map(({ bot }) => bot).join(' '),
        ...Object.fromEntries(counts.map(([name, amount]) => [name, String(amount)])),
      });
    }
  });
});

test('the figures are those of the rows', async () => {
  const { findings, rows } = await runWithRows({});
  const mean = (read: (row: Row) => number) => rows.reduce((sum, row) => sum + read(row), 0) / 200;
  const score = (row: Row) => (row.draw === 'true' ? 0.5 : Number(row.winners === row.firstMover));
  expect(findings.firstMover.score).toBeCloseTo(mean(score));
  expect(findings.draws).toBe(rows.filter(({ draw }) => draw === 'true').length);
  expect(figure(findings, 'captures').value).toBeCloseTo(mean((row) => Number(row.captures)));
  expect(figure(findings, 'choices').value).toBeCloseTo(mean((row) => Number(row.choices)) / 9);
});

test('an error in a game is reported with its record, and its round is never counted', async () => {
  const apply = (state, ...rest) => {
    if (state.turnNumber === 12) throw new Error('Broken.');
    triad.apply(state, ...rest);
  };
  const game = { ...triad, apply };
  const { findings, rows } = await runWithRows({
    game,
    kind: 'compare',
    rules: { suddenDeath: true },
  });

  expect(findings.failed).toBeGreaterThan(20);
  expect(findings).toMatchObject({ complete: true, games: 200 - findings.failed });
  expect(rows).toHaveLength(2 * findings.games);
  expect(findings.baseline.draws).toBe(0);
  expect(findings.sentences.at(-1)).toMatch(/^Left out of the figures after an error: \d+ games/);
  expect(findings.failures).toHaveLength(5);
  expect(findings.failures[0].message).toBe('Broken.');
  expect(openRecord(findings.failures[0].record).seq).toBe(12);
});

const pool = poolOfRanks({ a: 1, b: 2, c: 3, d: 4, e: 5 });
const tune = { kind: 'tune', vary: [{ option: 'plus' }] };

test.each([
  [{ rules: { plux: true } }, /no option "plux". Did you mean "plus"/],
  [{ kind: 'compare', against: { turnLimit: 0 } }, /from 1 to 1000, not 0/],
  [{ games: 0.5 }, /number of games must be a whole number/],
  [{ bots: ['easy', 'easy', 'easy'] }, /Triad is for 2 players, not 3/],
  [{ seats: [{ bot: 'hard' }, {}] }, /take turns in every seat/],
  [{ kind: 'sweep', vary: { option: 'turnLimit', values: [5, 1001] } }, /from 1 to 1000/],
  [{ kind: 'sweep', vary: { option: 'turnLimit', values: [5, 5] } }, /2 to 50 different/],
  [{ kind: 'sweep', vary: { option: 'sameWall' } }, /it needs same=true/],
  [{ kind: 'sweep', game: 'carpet', vary: { option: 'items' } }, /is a list/],
  [{ ...tune, goals: [{ figure: 'turn', target: 9 }] }, /Did you mean "turns"/],
  [{ ...tune, goals: [{ figure: 'draws', target: 10 }] }, /from 0 to 1/],
  [{ kind: 'rank', subject: 'weapons' }, /It can rank cards/],
  [{ kind: 'rank', seats: [{ pool }, {}] }, /the same toys/],
  [{ kind: 'rank', game: 'sky-ace', subject: 'defences' }, /defences play no part/],
  [{ kind: 'rank', game: 'carpet', rules: { items: [] } }, /need an item/],
])('%j is refused before any game starts', async (experiment, message) => {
  const runner = { workers: 1, run: vi.fn<typeof runBatch>() };
  await expect(run(experiment, { runner })).rejects.toThrow(message);
  expect(runner.run).not.toHaveBeenCalled();
});

const FINDINGS = readFileSync(new URL('../../docs/findings.md', import.meta.url), 'utf8');

test.each(GAMES.flatMap(questionsOf))(
  'the question $id can be run, and is answered',
  ({ experiment }) => {
    expect(FINDINGS).toContain(`${commandOf(experiment)}\n`);
    expect(() => checkExperiment(experiment)).not.toThrow();
  },
);
