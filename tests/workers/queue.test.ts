import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { COMMAND, homebrawl, jsonOf, scratchFolder } from '../cli/command.ts';
import { figuresOf } from '../lab/support.ts';
import { startPgBouncer, startWire } from '../support/between.ts';
import { INVENTION_FILE } from '../support/inventions.ts';
import { PEBBLES, writeIn } from '../support/pebbles.ts';
import { describeWithPostgres, query } from '../support/postgres.ts';
import { programFor } from '../support/programs.ts';

const RUN = 'compare triad --rule plus=on --bots normal,easy --games 1000 --seed queue'.split(' ');
const ENDLESS = 'simulate triad --bots random,random --games 1000000'.split(' ');
const pgBouncer = programFor('the queue behind PgBouncer', 'pgbouncer');
const PATIENTLY = { timeout: 100_000, interval: 10 };

function start(args: string[]) {
  const child = spawn(process.execPath, [COMMAND, ...args]);
  onTestFinished(() => void child.kill('SIGKILL'));
  const heard = { stdout: '', stderr: '' };
  child.stdout.on('data', (text) => (heard.stdout += text));
  child.stderr.on('data', (text) => (heard.stderr += text));
  return { child, heard, status: once(child, 'close').then(([status]) => status) };
}

async function startWorker(url: string, ...flags: string[]) {
  const worker = start(['worker', '--queue', url, '--workers', '1', ...flags]);
  await expect.poll(() => worker.heard.stdout, PATIENTLY).toContain('Waiting for games');
  return worker;
}

async function countJobs(url: string, condition = 'true') {
  return Number((await query(url, `select count(*) from bullmq.job where ${condition}`))[0].count);
}

describeWithPostgres('the queue', (postgres) => {
  test('with two workers and one killed mid-batch, the figures are those of a local run', async () => {
    const url = await postgres.newDatabase();
    const run = start([...RUN, '--queue', url, '--json']);
    await expect.poll(() => run.heard.stderr, PATIENTLY).toContain('No worker is listening');

    // Frozen while it is the only worker, so that the batch in hand is certainly its own.
    const doomed = await startWorker(url);
    const isFrozenMidBatch = async () => {
      doomed.child.kill('SIGSTOP');
      const isHeld = async () => (await countJobs(url, "state = 'active'")) > 0;
      if ((await isHeld()) && (await isHeld())) return true;
      doomed.child.kill('SIGCONT');
      return false;
    };
    await expect.poll(isFrozenMidBatch, PATIENTLY).toBe(true);
    const survivor = await startWorker(url);
    expect(run.heard.stdout).toBe('');
    doomed.child.kill('SIGKILL');

    const local = jsonOf([...RUN, '--workers', '1']);
    expect(await run.status, run.heard.stderr).toBe(0);
    expect(figuresOf(JSON.parse(run.heard.stdout))).toEqual(figuresOf(local));
    expect(await countJobs(url)).toBe(0);

    survivor.child.kill('SIGTERM');
    expect(await survivor.status).toBe(0);
  });

  test('usage, habits and a check-up are the same on one thread, on many and here', async () => {
    const url = await postgres.newDatabase();
    await startWorker(url);
    const lines = [
      'simulate colosseum --games 12',
      'habits challenge all-in --games 20',
      'checkup triad --rule turnLimit=4 --games 16',
    ];
    for (const line of lines) {
      const args = [...line.split(' '), '--seed', 'queue'];
      const run = start([...args, '--queue', url, '--json']);
      expect(await run.status, run.heard.stderr).toBe(0);
      for (const workers of ['1', '3']) {
        const local = jsonOf([...args, '--workers', workers]);
        expect(figuresOf(JSON.parse(run.heard.stdout))).toEqual(figuresOf(local));
      }
    }
  });

  test('a head start and tuned rules are those that one thread finds', async () => {
    const url = await postgres.newDatabase();
    await startWorker(url);
    const lines = [
      'even triad --bots random,easy --games 40 --seconds 600',
      'tune triad --bots random,random --vary 1.stars=0..3 --goal even --games 40',
    ];
    for (const line of lines) {
      const args = [...line.split(' '), '--seed', 'queue'];
      const queued = jsonOf([...args, '--queue', url]);
      expect(figuresOf(queued)).toEqual(figuresOf(jsonOf([...args, '--workers', '1'])));
    }
  });

  test('toys of any name are ranked as in a local run, on a database that is not UTF-8', async () => {
    const names = ['Half \ud83d', 'Łucja', 'Nul \0', 'Back\\u0000slash', '🐉'];
    const toys = [...names, ...'A B C D E F G'.split(' ')].map((name, index) => ({
      name,
      top: 1 + (index % 10),
      right: 4,
      bottom: 5,
      left: 6,
    }));
    const file = join(scratchFolder(), 'toys.json');
    writeFileSync(file, JSON.stringify(toys));
    const ranking = 'rank triad --bots random,random --games 40 --seed 1'.split(' ');
    ranking.push('--collection', file);

    const url = await postgres.newDatabase('WIN1252');
    await startWorker(url);
    const queued = jsonOf([...ranking, '--queue', url]);
    expect(JSON.stringify(queued)).toContain('Łucja');
    expect(figuresOf(queued)).toEqual(figuresOf(jsonOf([...ranking, '--workers', '1'])));
  });

  test('inventions are counted and judged as in a local run', async () => {
    const url = await postgres.newDatabase();
    await startWorker(url);
    for (const line of [`simulate triad --invention ${INVENTION_FILE}`, 'fair triad stubborn']) {
      const asked = `${line} --bots random,random --games 40 --seed 1`.split(' ');
      const queued = jsonOf([...asked, '--queue', url]);
      expect((queued.inventions?.[0] ?? queued).used).toBeGreaterThan(0);
      expect(figuresOf(queued)).toEqual(figuresOf(jsonOf([...asked, '--workers', '1'])));
    }
  });

  test("a game's file is played only by workers that were given the same version", async () => {
    const url = await postgres.newDatabase();
    const folder = scratchFolder();
    const older = writeIn(folder, 'older.ts', PEBBLES.replace('start: 10', 'start: 30'));
    await startWorker(url, '--game', older);

    const path = writeIn(folder, 'pebbles.ts', PEBBLES);
    const simulation = ['simulate', path, '--games', '40', '--seed', '1'];
    const run = start([...simulation, '--queue', url, '--json']);
    await expect.poll(() => run.heard.stderr, PATIENTLY).toContain(`--game ${path}`);
    await startWorker(url, '--game', writeIn(folder, 'copy.ts', PEBBLES));
    expect(await run.status, run.heard.stderr).toBe(0);
    expect(figuresOf(JSON.parse(run.heard.stdout))).toEqual(figuresOf(jsonOf(simulation)));
  });

  test.runIf(pgBouncer)('a run finds its worker behind PgBouncer', async () => {
    const url = await startPgBouncer(pgBouncer, await postgres.newDatabase());
    await startWorker(url);
    const { status, stderr } = homebrawl(['simulate', 'triad', '--games', '20', '--queue', url]);
    expect(stderr).not.toContain('No worker');
    expect(status).toBe(0);
  });

  test('when the connection goes silent, a run says so and one Ctrl-C ends it', async () => {
    const url = await postgres.newDatabase();
    const wire = await startWire(url);
    const run = start([...ENDLESS, '--queue', wire.url]);
    await expect.poll(() => run.heard.stderr, PATIENTLY).toContain('No worker is listening');
    wire.isSilent = true;
    await expect.poll(() => run.heard.stderr, PATIENTLY).toContain('does not answer');
    run.child.kill('SIGINT');
    expect(await run.status).toBe(130);
  });

  test('a fault that will never pass ends a run and its worker, with the cause', async () => {
    const url = await postgres.newDatabase();
    const worker = await startWorker(url);
    const run = start([...ENDLESS, '--queue', url]);
    await expect.poll(() => countJobs(url), PATIENTLY).toBeGreaterThan(0);
    await query(url, 'alter schema bullmq rename to gone');
    for (const { status, heard } of [run, worker]) {
      expect(await status).toBe(2);
      expect(heard.stderr).toMatch(/Cannot use the queue's database: .*does not exist/);
    }
  });

  test('a database that cannot be used is named as the cause, and its password is not', async () => {
    const url = `${await postgres.newDatabase()}_missing`.replace('@', ':hunter2@');
    for (const command of [RUN, ['worker']]) {
      const { status, stderr } = homebrawl([...command, '--queue', url]);
      expect(stderr).toMatch(/^Cannot use the queue's database: .*does not exist\.\n$/);
      expect(stderr).not.toContain('hunter2');
      expect(status).toBe(2);
    }
  });
});
