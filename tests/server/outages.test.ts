import { describe, expect, test } from 'vitest';
import pg from 'pg';
import { holdWriteLock, limitFileSize } from '../../scripts/crashes/faults.ts';
import { runOrdeal } from '../../scripts/crashes/ordeal.ts';
import { COMMAND, scratchFolder, startServing } from '../cli/command.ts';
import { startPgBouncer, startWire } from '../support/between.ts';
import { describeWithPostgres, query } from '../support/postgres.ts';
import { programFor } from '../support/programs.ts';
import { Client, eventually } from './support/client.ts';
import { startNode } from './support/node.ts';

const NEW_ROOM = { game: 'triad', seats: [{}, {}] };
const prlimit = programFor('a full disk', 'prlimit', 'util-linux');
const pgBouncer = programFor('a server behind PgBouncer', 'pgbouncer');

async function serve(folder = scratchFolder()) {
  const server = await startServing(COMMAND, ['--data', folder, '--log', 'error']);
  const kill = async () => {
    server.child.kill('SIGKILL');
    await server.exited;
  };
  return { ...server, folder, kill, client: new Client(server.url) };
}

const healthOf = async (client) => (await client.send('GET', '/healthz')).status;

describe('on SQLite', () => {
  test('after a held lock has failed every kind of write, moves still reach the disk', async () => {
    const { client, folder, kill } = await serve();
    const room = await client.start();
    const { token, body } = await room.question();
    const watched = await client.start();

    const release = holdWriteLock(folder);
    const failing = Promise.all([
      client.send('POST', '/api/rooms', undefined, NEW_ROOM),
      room.send('POST', '/moves', token, body),
      client.send('GET', '/healthz'),
    ]);
    const reading = watched.see(null).then(() => 'answered meanwhile');
    expect(await Promise.race([reading, failing])).toBe('answered meanwhile');
    for (const reply of (await failing).slice(0, 2)) {
      expect(reply).toMatchObject({
        status: 503,
        body: { message: expect.stringMatching(/lock/) },
      });
    }
    release();

    await room.play(4);
    expect(await healthOf(client)).toBe(200);
    const releaseAgain = holdWriteLock(folder);
    await kill();
    const restarted = await serve(folder);
    expect((await room.via(restarted.client).see(null)).seq).toBe(4);
    releaseAgain();
  });

  test.runIf(prlimit)('a full disk fails health and is named, until there is space', async () => {
    const { client, child, folder, kill } = await serve();
    const room = await client.start();
    const watcher = room.follow();
    await watcher.expectLast('snapshots', [{ seq: 0 }]);
    const { token, body } = await room.question();

    limitFileSize(child.pid, 1);
    const problem = { code: 'cannot-save', message: expect.stringContaining('disk is full') };
    const refusal = { status: 503, body: problem };
    expect(await room.send('POST', '/moves', token, body)).toMatchObject(refusal);
    expect(await client.send('POST', '/api/rooms', undefined, NEW_ROOM)).toMatchObject(refusal);
    expect(await client.send('GET', '/healthz')).toMatchObject(refusal);
    const told = await new Promise((resolve) =>
      room.follow().socket.once('reconnecting', (...all) => resolve(all)),
    );
    expect(told).toEqual([true, problem]);
    expect((await room.see(null)).seq).toBe(0);

    limitFileSize(child.pid, 'unlimited');
    await eventually(() => expect(watcher.all('reconnecting')).toEqual([false, true, false]));
    expect(await healthOf(client)).toBe(200);
    await room.play(2);
    await kill();
    expect((await room.via((await serve(folder)).client).see(null)).seq).toBe(2);
  });

  test.runIf(prlimit)('health finds a full disk by itself, and Ctrl-C still stops', async () => {
    const { client, child, exited } = await serve();
    limitFileSize(child.pid, 1);
    expect(await healthOf(client)).toBe(503);
    child.kill('SIGINT');
    expect(await exited).toEqual([0, null]);
  });

  test('health is outside the limit on requests, and leaves no room behind', async () => {
    const { client } = await startNode({ limits: { requestsPerMinute: 1, rooms: 1 } });
    for (let check = 0; check < 3; check++) expect(await healthOf(client)).toBe(200);
    await client.open();
    expect(await healthOf(client)).toBe(200);
  });

  test('kill -9 under load, among held locks and full disks, loses no move', async () => {
    const ordeal = { command: COMMAND, folder: scratchFolder(), kills: 5, faultEvery: 3 };
    expect(await runOrdeal(ordeal)).toMatchObject({ locks: 2, fullDisks: prlimit ? 2 : 0 });
  });
});

describeWithPostgres('outages', (postgres) => {
  async function roomOn(url: string) {
    const node = await startNode({ storage: { url } });
    const room = await node.client.start({ clock: 600 });
    const { token, body } = await room.question();
    return { ...node, room, move: () => room.send('POST', '/moves', token, body) };
  }

  test.runIf(pgBouncer)('two nodes play, and hear each other, behind PgBouncer', async () => {
    const url = await startPgBouncer(pgBouncer, await postgres.newDatabase());
    const [{ room }, other] = await Promise.all([roomOn(url), startNode({ storage: { url } })]);
    const watcher = room.via(other.client).follow();
    await room.follow([room.tokens[0]]).expectLast('presence', { spectators: 1 });
    await room.play();
    await watcher.expectLast('snapshots', [{ seq: 9 }]);
  });

  test.each(['WIN1252', 'SQL_ASCII', 'UTF8'])('a %s database keeps any name', async (encoding) => {
    const storage = { url: await postgres.newDatabase(encoding) };
    const [one, other] = await Promise.all([startNode({ storage }), startNode({ storage })]);
    const room = await one.client.open();
    await room.join({ name: 'Łucja 🐉' });
    await room.join({ name: 'Half \ud83d and \0' });
    const lobby = await room.lobby();
    expect(lobby.seats[0].name).toBe('Łucja 🐉');
    expect(await room.via(other.client).lobby()).toEqual(lobby);
    expect([...one.logs, ...other.logs]).toEqual([]);
  });

  test('a lock is named as the cause, and play goes on after it', async () => {
    const url = await postgres.newDatabase();
    const { move } = await roomOn(url);
    const holder = new pg.Client(url);
    await holder.connect();
    await holder.query('begin; lock table room_changes in exclusive mode');
    expect((await move()).body.message).toMatch(/locked/);
    await holder.end();
    expect((await move()).body.seq).toBe(1);
  });

  test('a read-only database fails health and is named, until it takes writes', async () => {
    const url = await postgres.newDatabase();
    const { client, move } = await roomOn(url);
    const setReadOnly = (value: string) =>
      query(
        url.replace(/\w+$/, 'postgres'),
        `alter database ${url.match(/\w+$/)[0]} set default_transaction_read_only = ${value};
        select pg_terminate_backend(pid) from pg_stat_activity where application_name = 'homebrawl'`,
      );
    await setReadOnly('on');
    await eventually(async () => expect((await move()).body.message).toMatch(/read-only/));
    expect(await healthOf(client)).toBe(503);
    await setReadOnly('off');
    await eventually(async () => expect(await healthOf(client)).toBe(200));
    expect((await move()).body.seq).toBe(1);
  });

  test.each(['insert into "room_changes"', 'commit\0'])(
    'a move whose connection is cut after %j is not acknowledged, and counts once',
    async (text) => {
      const wire = await startWire(await postgres.newDatabase());
      const { room, move } = await roomOn(wire.url);
      wire.cutAfter = text;
      expect((await move()).status).toBe(503);
      expect((await move()).body.seq).toBe(1);
      expect((await room.see(null)).seq).toBe(1);
    },
  );

  test('a silent database fails health, and does not keep the server from stopping', async () => {
    const wire = await startWire(await postgres.newDatabase());
    const { child, exited, url } = await startServing(COMMAND, ['--database', wire.url]);
    await new Client(url).start();
    wire.isSilent = true;
    expect(await healthOf(new Client(url))).toBe(503);
    child.kill('SIGTERM');
    expect(await exited).toEqual([0, null]);
  });
});
