import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  existsSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { COMMAND, expectRefusal, homebrawl, jsonOf, scratchFolder } from './command.ts';

// Windows has neither size limits nor these signals, and only its administrators may make links.
const onUnix = process.platform !== 'win32';

const TOO_LARGE = 'the file would be larger than the system allows';
const QUICK_RUN = 'simulate triad --bots random --workers 1 --games 20 --seed 1'.split(' ');
const ENDLESS_RUN = 'simulate triad --bots random --workers 1 --games 100000000 --json'.split(' ');

const read = (path) => readFileSync(path, 'utf8');
const namesIn = (path) => jsonOf(['import', path]).toys.map((toy) => toy.name);

function fileWith(folder, name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

/** No file may grow past that many blocks of 512 bytes, as on a disk that is nearly full. */
function withRoomFor(blocks, args, { input = '', stdoutTo = '' } = {}) {
  const script = `ulimit -f ${blocks}; exec "$@" ${stdoutTo && `> "${stdoutTo}"`}`;
  const words = ['-c', script, 'sh', process.execPath, COMMAND, ...args];
  return spawnSync('sh', words, { input, encoding: 'utf8' });
}

function start(args) {
  const child = spawn(process.execPath, [COMMAND, ...args]);
  onTestFinished(() => void child.kill('SIGKILL'));
  return { child, exited: once(child, 'exit').then(([status]) => status) };
}

describe.runIf(onUnix)('on a full disk', () => {
  test('an import leaves the collection as it was, and says why', () => {
    const folder = scratchFolder();
    const rows = Array.from({ length: 200 }, (_, number) => `Toy ${number},1,2,3,4`);
    const many = fileWith(
      folder,
      'many.csv',
      ['name,attack,defense,agility,luck', ...rows].join('\n'),
    );
    const one = fileWith(folder, 'one.csv', 'name,attack\nNewt,5\n');
    const out = join(folder, 'big.json');
    homebrawl(['import', many, '--out', out]);
    const before = read(out);

    const { status, stderr } = withRoomFor(8, ['import', one, '--out', out]);
    expect([status, stderr.trim()]).toEqual([2, `Cannot write ${out}: ${TOO_LARGE}.`]);
    expect(read(out)).toBe(before);
    expect(readdirSync(folder).toSorted()).toEqual(['big.json', 'many.csv', 'one.csv']);
  });

  test('a resumed game keeps its last whole save', () => {
    const save = join(scratchFolder(), 'game.json');
    const { legalMoves } = jsonOf(['play', 'colosseum', '--seats', 'you,you', '--save', save]);
    const before = read(save);
    const { status, stderr } = withRoomFor(1, ['play', '--resume', save, '--seats', 'easy,easy'], {
      input: legalMoves.join('\n'),
    });
    expect(stderr).toContain(TOO_LARGE);
    expect(status).toBe(2);
    expect(read(save)).toBe(before);
  });

  test('the old report stays, and the figures are still printed', () => {
    const report = fileWith(scratchFolder(), 'report.html', 'old');
    const { status, stdout, stderr } = withRoomFor(8, [...QUICK_RUN, '--json', '--report', report]);
    expect(JSON.parse(stdout).games).toBe(20);
    expect(stderr).toContain(TOO_LARGE);
    expect([status, read(report)]).toEqual([2, 'old']);
  });

  test('a CSV that cannot grow ends on a whole row, and the run reports on its games', () => {
    const folder = scratchFolder();
    const [csv, report] = [join(folder, 'games.csv'), join(folder, 'report.html')];
    const run = withRoomFor(400, [...ENDLESS_RUN, '--csv', csv, '--report', report]);
    const rows = read(csv).split('\r\n');

    expect(rows.pop()).toBe('');
    expect(new Set(rows.map((row) => row.split(',').length)).size).toBe(1);
    expect(JSON.parse(run.stdout).complete).toBe(false);
    expect(JSON.parse(run.stdout).games).toBeGreaterThanOrEqual(rows.length - 1);
    expect(read(report)).toContain('</html>');
    expect(run.stderr).toContain(`Cannot write ${csv}: ${TOO_LARGE}`);
    expect(run.status).toBe(2);
  });

  test('output that is sent to a file is never cut short in silence', () => {
    const stdoutTo = join(scratchFolder(), 'rules.txt');
    const { status, stderr } = withRoomFor(1, ['rules', 'colosseum'], { stdoutTo });
    expect([status, stderr.trim()]).toEqual([2, `Cannot write the output: ${TOO_LARGE}.`]);
  });
});

describe('two commands, one file', () => {
  test('imports at once all reach the collection', async () => {
    const folder = scratchFolder();
    const out = join(folder, 'toys.json');
    const names = ['Newt', 'Toad', 'Kettle', 'Pip', 'Dart'];
    const imports = names.map((name) => {
      const list = fileWith(folder, `${name}.csv`, `name,attack\n${name},5\n`);
      return start(['import', list, '--out', out]).exited;
    });
    expect(await Promise.all(imports)).toEqual([0, 0, 0, 0, 0]);
    expect(namesIn(out).toSorted()).toEqual(names.toSorted());
  });

  test('the lock of an import that was killed is taken over', () => {
    const folder = scratchFolder();
    const out = join(folder, 'toys.json');
    mkdirSync(`${out}.lock`);
    utimesSync(`${out}.lock`, 0, 0);
    homebrawl(['import', fileWith(folder, 'one.csv', 'name,attack\nNewt,5\n'), '--out', out]);
    expect(namesIn(out)).toEqual(['Newt']);
    expect(existsSync(`${out}.lock`)).toBe(false);
  });

  test('a game that was played on in another terminal is kept, and so is this one', async () => {
    const folder = scratchFolder();
    const save = join(folder, 'game.json');
    const { legalMoves } = jsonOf(['play', 'triad', '--seats', 'you,easy', '--save', save]);
    const older = start(['play', '--resume', save]);
    const said = text(older.child.stderr);
    await once(older.child.stdout, 'data');
    homebrawl(['play', '--resume', save, '--seats', 'easy,easy']);
    const finished = read(save);

    older.child.stdin.end(`${legalMoves[0]}\n`);
    expect(await older.exited).toBe(0);
    expect(read(save)).toBe(finished);
    expect(await said).toContain('Something else has changed');
    expect(read(join(folder, 'game-2.json'))).toContain(legalMoves[0]);
  });
});

test.runIf(onUnix)('a collection keeps its link and its permissions', () => {
  const folder = scratchFolder();
  const [real, link] = [join(folder, 'real.json'), join(folder, 'link.json')];
  symlinkSync('real.json', link);
  homebrawl(['import', fileWith(folder, 'a.csv', 'name,attack\nNewt,5\n'), '--out', link]);
  chmodSync(real, 0o660);
  homebrawl(['import', fileWith(folder, 'b.csv', 'name,attack\nToad,5\n'), '--out', link]);

  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect(statSync(real).mode & 0o777).toBe(0o660);
  expect(namesIn(real)).toEqual(['Newt', 'Toad']);
});

describe('before a run', () => {
  test.runIf(onUnix).each([
    ['--csv', 'rules.json'],
    ['--report', 'symbolic.json'],
    ['--csv', 'hard.json'],
  ])('%s may not write over the file given to --against, as %s', (flag, name) => {
    const folder = scratchFolder();
    const rules = fileWith(folder, 'rules.json', '{"plus":true}');
    symlinkSync(rules, join(folder, 'symbolic.json'));
    linkSync(rules, join(folder, 'hard.json'));
    expectRefusal(
      ['compare', 'triad', '--against', rules, flag, join(folder, name)],
      'named twice',
    );
    expect(read(rules)).toBe('{"plus":true}');
  });

  test.runIf(process.platform === 'linux').each(['--csv', '--report'])(
    'a folder that %s cannot write in is refused',
    (flag) => expectRefusal([...ENDLESS_RUN, flag, '/proc/results'], 'Cannot write /proc/results'),
  );

  test('a refusal leaves an old CSV alone, and makes no empty report', () => {
    const folder = scratchFolder();
    const csv = fileWith(folder, 'games.csv', 'old');
    const outputs = ['--csv', csv, '--report', join(folder, 'report.html')];
    expectRefusal(['simulate', 'triad', '--workers', '0', ...outputs], '--workers');
    expectRefusal([...QUICK_RUN, '--seat', '0.handSize=99', ...outputs], 'handSize');
    expect(read(csv)).toBe('old');
    expect(readdirSync(folder)).toEqual(['games.csv']);
  });
});

describe.runIf(onUnix)('a run that is stopped', () => {
  test.each(['SIGTERM', 'SIGHUP'])('by %s gives its figures and its report', async (signal) => {
    const folder = scratchFolder();
    const [csv, report] = [join(folder, 'games.csv'), join(folder, 'report.html')];
    const { child, exited } = start([...ENDLESS_RUN, '--csv', csv, '--report', report]);
    const printed = text(child.stdout);
    const rows = () => read(csv).trim().split('\n').length - 1;
    await expect.poll(rows, { timeout: 100_000 }).toBeGreaterThan(10);
    child.kill(signal);

    expect(await exited).toBe(130);
    expect(JSON.parse(await printed)).toMatchObject({ complete: false, games: rows() });
    expect(read(report)).toContain('</html>');
  });

  test('by a closed pipe still writes its report', async () => {
    const report = join(scratchFolder(), 'report.html');
    const { child, exited } = start([...ENDLESS_RUN, '--report', report]);
    child.stdout.destroy();
    child.stderr.destroy();
    expect(await exited).toBe(130);
    expect(read(report)).toContain('</html>');
  });
});

test('a finished run whose reader has gone still writes its report', async () => {
  const report = join(scratchFolder(), 'report.html');
  const { child, exited } = start([...QUICK_RUN, '--report', report]);
  child.stdout.destroy();
  expect(await exited).toBe(0);
  expect(read(report)).toContain('</html>');
});
