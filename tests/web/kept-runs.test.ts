import { emptyStorage, Profile, restoreText } from './support/profiles.ts';
import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { resolveRules } from '../../src/engine/rules.ts';
import { findGame, openRecord } from '../../src/games/catalogue.ts';
import { recordOf } from '../../src/lab/index.ts';
import { reportPage } from '../../src/lab/report.ts';
import { saveRules } from '../../src/web/house-rules/saved.ts';
import { canWatch, keptRecordOf, recordsToKeep } from '../../src/web/lab/runs/kept-games.ts';
import { resultsOf } from '../../src/web/lab/runs/results-of.ts';
import {
  playedWith,
  ruleSetsOf,
  trialOfRun,
  whatHasChanged,
} from '../../src/web/lab/runs/today.ts';
import { evidenceIn, keepNewRun, MOST_RUNS } from '../../src/web/storage/runs/evidence.ts';
import { readKeptRun, runShelf, type KeptRun } from '../../src/web/storage/runs/shelf.ts';
import { QUICK, run } from '../lab/support.ts';

const game = findGame('triad');
const PLUS = { plus: true };
const asStored = (data: unknown) => JSON.parse(JSON.stringify(data));

async function played(terms: object, more = {}): Promise<KeptRun> {
  const experiment = { kind: 'simulate', ...QUICK, games: 12, ...terms };
  const results = resultsOf({ ...experiment, game } as never, await run(experiment));
  const about = { startedAt: 1, title: 'A run', ending: 'finished', ...playedWith(game) } as const;
  return { format: 1, ...about, experiment, results, ...more };
}

beforeEach(emptyStorage);

test.each([
  { kind: 'simulate', games: 1 },
  { kind: 'compare', rules: PLUS },
  { kind: 'sweep', vary: { option: 'plus' } },
  { kind: 'tune', vary: [{ option: 'plus' }], goals: [{ figure: 'firstMover' }] },
  { kind: 'rank' },
  { kind: 'checkup', rules: { turnLimit: 4 }, games: 60 },
  { kind: 'habits', bots: ['easy'], games: 4 },
])('a $kind run is read back from a backup as it was shown', async (terms) => {
  const kept = asStored(await played(terms));
  expect(asStored(readKeptRun(kept))).toEqual(kept);
});

test('a kept run replays the very games that it counted', async () => {
  const kept = readKeptRun(asStored(await played({ kind: 'compare', rules: PLUS })));
  const { trial } = await run({ kind: 'compare', rules: PLUS, games: 1 });
  expect(recordOf(trialOfRun(kept, kept.results!), 8)).toEqual(recordOf(trial, 8));
});

test('a run by other bots, or of another game file, is not replayed', async () => {
  const kept = await played({}, { code: 'earlier' });
  expect(() => trialOfRun(kept, kept.results!)).toThrow(/bots may play differently/);
  const fromFile = (hash: string) => ({ ...game, file: { path: 'mine.ts', hash } });
  expect(whatHasChanged(fromFile('a'), playedWith(fromFile('a')))).toBeUndefined();
  expect(whatHasChanged(fromFile('b'), playedWith(fromFile('a')))).toMatch(/file has changed/);
});

test.each([
  { kind: 'checkup', rules: { turnLimit: 4 }, games: 60 },
  { kind: 'compare', rules: { turnLimit: 4 } },
])('after another release, a $kind run still shows the games that it points to', async (terms) => {
  const first = await played(terms);
  const { problems, notable } = first.results!;
  const trial = trialOfRun(first, first.results!);
  const records = await recordsToKeep(first.results!, async (number) => recordOf(trial, number));
  const later = readKeptRun(asStored({ ...first, records, code: 'earlier' }));

  const numbers = problems?.map(({ watch }) => watch) ?? notable.map(({ number }) => number);
  expect(numbers).not.toEqual([]);
  for (const number of numbers) {
    expect(JSON.parse(keptRecordOf(later, number)!)).toEqual(recordOf(trial, number));
    expect(canWatch(later, number)).toBe(true);
    expect(canWatch({ ...later, gameHash: 'another file' }, number)).toBe(false);
  }
  expect(canWatch(later, 23)).toBe(false);
});

test('a record that is too long to keep leaves room for the next', async () => {
  const kept = await played({ kind: 'compare', rules: { turnLimit: 4 } });
  const [shortest, longest] = kept.results!.notable.map(({ number }) => number);
  const record = recordOf(trialOfRun(kept, kept.results!), longest);
  const endless = { ...record, moves: Array(50_000).fill(record.moves[0]) };
  const replay = async (number: number) => (number === shortest ? endless : record);
  expect(Object.keys(await recordsToKeep(kept.results!, replay))).toEqual([String(longest)]);
});

test('a stored check-up shows the game of its finding', () => {
  const text = readFileSync('tests/stored/lab-run-1-with-records.json', 'utf8');
  const kept = readKeptRun(JSON.parse(text));
  const [{ watch }] = kept.results!.problems!;
  expect(openRecord(JSON.parse(keptRecordOf(kept, watch)!)).record().result?.reason).toBe('limit');
});

test('the limit drops the oldest runs, but never one that a version rests on', async () => {
  await saveRules(game, { id: 'ours', name: 'Ours', rules: resolveRules(game, undefined, PLUS) });
  await saveRules(game, { id: 'ours', rules: resolveRules(game, undefined, { same: true }) });
  await keepNewRun('most games', await played({ rules: PLUS }));
  await keepNewRun('fewer games', await played({ rules: PLUS, games: 5 }, { startedAt: 2 }));
  const other = await played({});
  for (let number = 0; number <= MOST_RUNS; number++) {
    await keepNewRun(`run ${number}`, { ...other, startedAt: 10 + number });
  }
  const ids = [...(await runShelf.all()).keys()];
  expect(ids).toHaveLength(MOST_RUNS + 1);
  expect(ids.filter((id) => /games|run [01]$/.test(id)).sort()).toEqual(['most games', 'run 1']);
});

test('figures from other bots or other seats are kept apart', async () => {
  const named = [{ name: 'Ana' }, {}];
  const all = [{}, { seats: named, games: 20 }, { bots: ['easy'] }];
  const runs = await Promise.all(all.map((terms) => played(terms)));
  const evidence = evidenceIn(new Map(runs.map((kept, place) => [String(place), kept])));
  expect(evidence.map(({ runId }) => runId).sort()).toEqual(['1', '2']);
});

test('of two copies of a run, the one that got further stays', async () => {
  const [phone, tablet] = [new Profile(), new Profile()];
  await phone.use(async () =>
    runShelf.put('run', await played({ games: 3 }, { ending: undefined })),
  );
  expect((await phone.sendTo(tablet)).added.labRuns).toBe(1);
  await phone.use(async () => runShelf.put('run', await played({})));
  await tablet.sendTo(phone);
  expect((await phone.sendTo(tablet)).updated.labRuns).toBe(1);
  expect((await tablet.use(() => runShelf.get('run')))?.results?.games).toBe(12);
  await phone.use(async () => runShelf.put('run', await played({}, { records: { 1: '{}' } })));
  expect((await phone.sendTo(tablet)).updated.labRuns).toBe(1);
});

test('a stored run in format 1 opens with its report, and a newer one is refused', async () => {
  const text = readFileSync('tests/stored/backup-1-with-lab.json', 'utf8');
  expect((await restoreText(text)).added.labRuns).toBe(3);
  expect(Object.fromEntries(await runShelf.all())).toEqual(JSON.parse(text).labRuns);
  const kept = (await runShelf.get('first'))!;
  expect(reportPage(kept.results!, () => '')).toContain(kept.results!.bottomLine);
  expect(ruleSetsOf(game, kept.results!).map(({ rules }) => rules.plus)).toEqual([false, true]);
  expect(() => readKeptRun({ ...kept, format: 2 })).toThrow(/newer Homebrawl/);
});
