import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { UNTHREADED_BOTS } from '../../scripts/dev-server.ts';
import { Referee } from '../../src/engine/referee.ts';
import { Backlog } from '../../src/server/backlog.ts';
import { eventually } from './support/client.ts';
import { startNode } from './support/node.ts';
import { describeOnBothDatabases } from './support/service.ts';

const NEW_ROOM = { game: 'triad', seats: [{}, {}] };

/** Bots whose searches last until they are let go, one at a time, and are then quick. */
function heldBots() {
  const searches: { elementChance: number; finish: () => void }[] = [];
  const choose = async ({ level, view }) => {
    if (level === 'hard') {
      const { elementChance } = view.rules;
      await new Promise<void>((finish) => void searches.push({ elementChance, finish }));
    }
    return UNTHREADED_BOTS.choose({ level: 'easy', view });
  };
  return { searches, bots: { ...UNTHREADED_BOTS, choose } };
}

/** The bot is first to pick a card. A rule that does nothing here tells the rooms apart. */
const botFirst = (level: string, elementChance = 0) => ({
  rules: { decks: 'pick', elementChance },
  seats: [{ bot: level }, {}],
});

describeOnBothDatabases('under load', ({ serve }) => {
  test('a quick bot plays its whole game while every search thread is busy', async () => {
    const { searches, bots } = heldBots();
    const { client } = await serve({ bots });
    for (let room = 0; room < 6; room++) await client.start(botFirst('hard'));
    await eventually(() => expect(searches).not.toEqual([]));
    const room = await client.start({ seats: [{}, { bot: 'easy' }] });
    await room.play();
    expect((await room.lobby()).status).toBe('over');
  });

  test('searches go first to a player who waits, then a spectator, then the absent', async () => {
    const { searches, bots } = heldBots();
    const { nodes } = await serve({ bots });
    const { client } = nodes[0];
    await client.start(botFirst('hard', 1));
    await eventually(() => expect(searches).toHaveLength(1));
    await client.open({ ...botFirst('hard', 2), seats: [{ bot: 'hard' }, { bot: 'hard' }] });
    await client.start(botFirst('hard', 3));
    const watched = await client.start(botFirst('hard', 4));
    const awaited = await client.start(botFirst('hard', 5));
    await watched.see(null);
    // On the other node, where there is one.
    awaited.via(nodes.at(-1).client).follow([awaited.tokens[1]]);
    await eventually(async () => expect((await awaited.lobby()).connected).toEqual([1]));
    // Or it would take on the bots whose leases have run out.
    await nodes[1]?.stop();

    const served: number[] = [];
    for (let search = searches[0]; !served.includes(3); search = searches.at(-1)) {
      const asked = searches.length;
      search.finish();
      await eventually(() => expect(searches).toHaveLength(asked + 1));
      served.push(searches.at(-1).elementChance);
    }
    expect([...new Set(served)].filter((room) => room !== 1)).toEqual([5, 4, 3]);
  });

  test('of sixty rooms asked for at once, only as many are made as the limit allows', async () => {
    const { client } = await serve({ limits: { rooms: 5 } });
    const asked = Array.from({ length: 60 }, () => client.send('POST', '/api/rooms', '', NEW_ROOM));
    const statuses = (await Promise.all(asked)).map(({ status }) => status);
    expect(statuses.filter((status) => status === 200)).toHaveLength(5);
    expect(statuses.filter((status) => status === 429)).toHaveLength(55);
  });

  test('a rematch counts as a new room, and agreeing to one does not', async () => {
    const { nodes } = await serve({ rateLimit: true, limits: { roomsPerHour: 2 } });
    const room = await nodes[0].client.start();
    await room.ok('POST', '/resignation', room.tokens[0]);
    await room.ok('POST', '/rematch', room.tokens[0]);
    room.code = (await room.ok('POST', '/rematch', room.tokens[1])).code;
    await room.ok('POST', '/resignation', room.tokens[0]);

    const refused = await room.send('POST', '/rematch', room.tokens[0]);
    expect(refused).toMatchObject({ status: 429, body: { code: 'too-many' } });
    expect(refused.headers.get('retry-after')).not.toBeNull();
  });
});

test('a long list is refused for its length, before any entry is looked at', async () => {
  const { client } = await startNode();
  const room = await client.open();
  const bad = Array.from({ length: 160_000 }, () => 0);
  const pool = Object.fromEntries(bad.slice(0, 20_000).map((_, index) => [`A${index}`, 0]));
  for (const [path, body, complaint] of [
    ['', { ...NEW_ROOM, seats: bad }, 'seats has 160000 entries'],
    ['', { ...NEW_ROOM, seats: [{ pool }, {}] }, 'seats.0.pool has 20000 entries'],
    ['', { ...NEW_ROOM, rules: pool }, 'rules has 20000 entries'],
    [`/${room.code}/seats`, { name: 'Ana', ...pool }, 'the whole has 20001 entries'],
  ]) {
    const reply = await client.send('POST', `/api/rooms${path as string}`, '', body);
    expect(reply).toMatchObject({
      status: 400,
      body: { message: expect.stringContaining(complaint) },
    });
  }
});

test('a long reply is made only as it is read, and is whole though the game moves on', async () => {
  const { client, server } = await startNode();
  const room = await client.start({ game: 'carpet', rules: { turnLimit: 1000 } });
  await room.play(40);
  const expected = await room.see(null, 0);
  expect(expected.steps.map(({ seq }) => seq)).toEqual(Array.from({ length: 40 }, (_, n) => n + 1));

  // The system's own buffers would swallow so short a game, so the stall is made on this side.
  const stepsMade = vi.spyOn(Referee.prototype, 'step');
  onTestFinished(() => stepsMade.mockRestore());
  const accepted = once(server.server, 'connection');
  server.server.once('connection', (socket) => socket.cork());
  const request = get(`${client.url}/api/rooms/${room.code}?since=0`, { agent: false });
  const [socket] = await accepted;
  await eventually(() => expect(socket.writableLength).toBeGreaterThan(0));
  await room.play(3);
  expect(stepsMade.mock.calls.length).toBeLessThan(10);

  socket.uncork();
  const [reply] = (await once(request, 'response')) as [IncomingMessage];
  expect(await json(reply)).toEqual(expected);
});

test('a socket that is not read is sent nothing more, and catches up afterwards', async () => {
  const { client, server } = await startNode();
  const room = await client.start();
  const upgraded = once(server.server, 'upgrade');
  const watcher = room.follow();
  await watcher.expectLast('presence', { spectators: 1 });
  const [, socket] = await upgraded;

  socket.cork();
  await room.play(5);
  socket.uncork();
  await watcher.expectLast('snapshots', [await room.see(null, 1)]);
  expect(watcher.all('snapshots')).toHaveLength(3);
});

test('when too much is unread, the longest-stalled connection is cut, and no reader is', async () => {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const backlog = new Backlog(50_000_000);
  const bytes = Buffer.alloc(20_000_000);

  async function sendTo(isReading: boolean) {
    const far = connect((server.address() as AddressInfo).port, '127.0.0.1').on('error', () => {});
    onTestFinished(() => void far.destroy());
    const [near] = (await once(server, 'connection')) as [Socket];
    near.on('error', () => {});
    backlog.add(near, bytes.length);
    const written = new Promise((resolve) => near.write(bytes, resolve));
    if (isReading) {
      far.resume();
      await written;
    }
    return near;
  }
  const sockets = [];
  for (const isReading of [true, false, false, false]) sockets.push(await sendTo(isReading));
  await new Promise(setImmediate);
  expect(sockets.map(({ destroyed }) => destroyed)).toEqual([false, true, false, false]);
});
