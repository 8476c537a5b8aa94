import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { parseHTML } from 'linkedom';
import { expect, onTestFinished, test } from 'vitest';
import { progressText } from '../../src/cli/lab/progress-bar.ts';
import { figuresOf } from '../lab/support.ts';
import {
  COMMAND,
  expectRefusal,
  expectToFit,
  homebrawl,
  jsonOf,
  scratchFolder,
} from './command.ts';

const words = (line: string) => line.split(' ');
const QUICK = words('--bots random --games 40 --workers 1');
const SCORE = { score: expect.any(Number), interval: [expect.any(Number), expect.any(Number)] };

test('simulate gives the promised JSON, and a command that repeats it on more workers', () => {
  const line = 'simulate challenge --bots easy,random,random --preset quick --seat 0.deckSize=4';
  const findings = jsonOf(words(`${line} --games 60 --workers 1`));
  expect(findings).toMatchObject({
    games: 60,
    seconds: expect.any(Number),
    draws: expect.any(Number),
    limited: 0,
    turns: { mean: expect.any(Number) },
    firstMover: SCORE,
    bots: ['easy', 'random', 'random'].map((name) => ({ name, ...SCORE })),
  });
  const again = jsonOf([...words(findings.command).slice(1), '--workers', '3']);
  expect(figuresOf(again)).toEqual(figuresOf(findings));
});

test('a check-up names a game that --record rebuilds', () => {
  const line = words('checkup triad --rule turnLimit=4 --games 16 --workers 1 --seed 1');
  const [{ kind, watch }] = jsonOf(line).findings;
  expect(kind).toBe('stalemate');
  const record = JSON.parse(homebrawl([...line, '--record', String(watch)]).stdout);
  expect(record.result.reason).toBe('limit');
  expect(homebrawl(line).stdout).toContain(`--record ${watch} > game.json`);
});

test('compare takes its baseline from a preset, a file and a rule together', () => {
  const file = join(scratchFolder(), 'ours.json');
  writeFileSync(file, '{ "plus": true }');
  const against = ['closed-hands', file, 'same=on'].flatMap((part) => ['--against', part]);
  const findings = jsonOf(['compare', 'triad', '--rule', 'turnLimit=4', ...against, ...QUICK]);
  expect(findings.baseline.rules).toMatchObject({ open: false, plus: true, same: true });
  expect(findings.variant.rules).toMatchObject({ open: true, plus: false, turnLimit: 4 });
  expect(findings.differences[0]).toMatchObject({
    metric: 'turns',
    value: -5,
    interval: SCORE.interval,
    clear: true,
  });
});

test.each([
  [
    'sweep triad --vary turnLimit=3..5',
    'Turns a game: 9 with Turn limit at 45, falling to 3 at 3.',
  ],
  ['tune triad --vary suddenDeath --goal draws=0%', 'Sudden Death: on.'],
  ['rank sky-ace builds --rule turnLimit=20', 'Builds, best first'],
])('%s fits a terminal', (line, expected) => {
  const { stdout, status } = homebrawl([...words(line), ...QUICK, '--seed', '1']);
  expect(status).toBe(0);
  expect(stdout).toContain(expected);
  expectToFit(stdout.slice(0, stdout.indexOf('To repeat it')));
});

test('a report stands alone, keeps names as text, and any row of the sheet can be replayed', () => {
  const folder = scratchFolder();
  const [report, csv, game] = ['r.html', 'r.csv', 'game.json'].map((name) => join(folder, name));
  const name = '<img src=x> & "Bo"';
  const run = [...words('simulate challenge --seed 5'), '--seat', `1.name=${name}`, ...QUICK];
  expect(homebrawl([...run, '--report', report, '--csv', csv]).status).toBe(0);

  const { document } = parseHTML(readFileSync(report, 'utf8'));
  expect(document.querySelectorAll('.wide svg')).toHaveLength(3);
  expect(document.querySelectorAll('script, link, [src], [href]')).toHaveLength(0);
  expect(document.querySelector('svg')!.textContent).toContain(name);
  expect(document.querySelector('table')!.textContent).toContain(name);
  expect(document.querySelector('details')!.textContent).toContain('deckSize');
  expect(document.querySelector('pre')!.textContent).toContain(`--seat '1.name=${name}'`);

  const rows = readFileSync(csv, 'utf8').trim().split('\r\n');
  expect(rows).toHaveLength(41);
  writeFileSync(game, homebrawl([...run, '--record', '17']).stdout);
  expect(jsonOf(['replay', game]).result.winners.join(' ')).toBe(rows[17].split(',')[4]);
});

test("a seat's setting can be one side's alone, in the sheet, the records and the repeat", () => {
  const csv = join(scratchFolder(), 'games.csv');
  const line = 'compare challenge --rule 1.deckSize=8 --against 1.deckSize=3 --seed 2';
  const run = [...words(line), ...QUICK];
  const findings = jsonOf([...run, '--csv', csv]);
  expect(findings.bottomLine).toMatch(/^Easier for Player 2, who scores/);
  expect(figuresOf(jsonOf(words(findings.command).slice(1)))).toEqual(figuresOf(findings));

  const rows = readFileSync(csv, 'utf8').split('\r\n');
  for (const [number, deckSize] of [
    [3, 3],
    [4, 8],
  ]) {
    const record = JSON.parse(homebrawl([...run, '--record', String(number)]).stdout);
    expect(record.seats[1].deckSize).toBe(deckSize);
    expect(record.result.winners.join(' ')).toBe(rows[number].split(',')[4]);
  }
});

test("a rules file's name is kept in the heading, the sheet, the report and the repeat", () => {
  const folder = scratchFolder();
  const [file, report, csv] = ['r.json', 'r.html', 'r.csv'].map((name) => join(folder, name));
  writeFileSync(
    file,
    '{ "format": 1, "game": "triad", "name": "<b>Ours", "rules": { "plus": true } }',
  );
  const run = ['compare', 'triad', '--rules', file, ...QUICK];
  const { stdout } = homebrawl([...run, '--report', report, '--csv', csv]);
  expect(stdout).toContain('Triad, <b>Ours: 40 games');
  expect(stdout).toContain('<b>Ours – Plus: on.');
  expect(stdout).toContain("--name '<b>Ours'");
  expect(readFileSync(csv, 'utf8')).toContain('\n2,<b>Ours,');
  const { document } = parseHTML(readFileSync(report, 'utf8'));
  expect(document.querySelector('h1')!.textContent).toContain('<b>Ours');

  const { baseline, variant } = jsonOf([...run, '--rule', 'same=on', '--against', file]);
  expect([baseline.label, variant.label]).toEqual(['<b>Ours', '<b>Ours (changed)']);
});

test('Ctrl-C reports on the games so far', async () => {
  const csv = join(scratchFolder(), 'games.csv');
  const line = 'simulate triad --games 100000000 --workers 1 --json --csv';
  const child = spawn(process.execPath, [COMMAND, ...words(line), csv]);
  onTestFinished(() => void child.kill('SIGKILL'));
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  const rows = () => readFileSync(csv, 'utf8').trim().split('\n').length - 1;
  await expect.poll(rows, { timeout: 100_000 }).toBeGreaterThan(10);
  child.kill('SIGINT');

  const [stdout, stderr, [status]] = await ended;
  expect(JSON.parse(stdout)).toMatchObject({ complete: false, games: rows() });
  expect(JSON.parse(stdout).command).toContain(`--games ${rows()} `);
  expect(stderr).toContain('Stopped early');
  expect(status).toBe(130);
});

test('the progress bar tells the time left', () => {
  expect(progressText(1000, 4000, 10)).toBe('█████░░░░░░░░░░░░░░░ 1,000 of 4,000 games, 30 s left');
});

test.each([
  ['simulate colosseum --rule prizes=7', 'from 1 to 6, not 7'],
  ['simulate triad --report no/such/folder.html', 'no such file or folder'],
  ['simulate triad --record 3', 'needs the --seed'],
  ['simulate triad --queue lab', 'must be a URL such as postgres://'],
  ['compare triad --against everythin', 'Did you mean "everything"'],
  ['sweep colosseum --vary prizes=2..9', 'from 1 to 6, not 9'],
  ['sweep colosseum --vary 2.prizes', 'There is no seat 2'],
  ['compare colosseum --rule 1.prises=6', 'Did you mean "prizes"'],
  ['tune triad --vary plus --goal turns=many', 'needs a target of 0 or more'],
])('%s is refused', (line, message) => {
  expectRefusal(words(line), message);
});
