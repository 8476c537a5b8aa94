import { expect, test } from 'vitest';
import { loadMatch } from '../../src/index.ts';
import { COMMAND, scratchFolder, startServing } from '../cli/command.ts';
import { describeWithPostgres, query } from '../support/postgres.ts';
import { Client, eventually } from './support/client.ts';
import { startNode } from './support/node.ts';

const MOVES_BEFORE_THE_KILL = 70;
const ROOMS = [
  ...Array.from({ length: 16 }, () => ({})),
  ...Array.from({ length: 6 }, () => ({ seats: [{}, { bot: 'easy' }] })),
  { game: 'colosseum', rules: { turnLimit: 4 } },
  { game: 'sky-ace', rules: { turnLimit: 4 } },
];

/** Sends each request to the next server in turn, and again until one of them answers. */
class StubbornClient extends Client {
  urls: string[] = [];
  failures = 0;
  #sent = 0;

  override send(...request: Parameters<Client['send']>) {
    return eventually(async () => {
      const client = new Client(this.urls[this.#sent++ % this.urls.length]);
      return client.send(...request).catch((error) => {
        this.failures++;
        throw error;
      });
    });
  }
}

/** Plays many games at once, calls `crash` amid them, and checks every record. */
async function expectNoLoss(client: StubbornClient, crash: () => Promise<void>) {
  const rooms = await Promise.all(ROOMS.map((request) => client.start(request)));
  let acknowledged = 0;
  let crashed: Promise<void> | undefined;

  await Promise.all(
    rooms.map(async (room) => {
      const played = new Map();
      for (let asked; (asked = await room.question());) {
        expect(played.has(asked.body.seq), 'asked again for an acknowledged move').toBe(false);
        await room.ok('POST', '/moves', asked.token, asked.body);
        played.set(asked.body.seq, asked.body.move);
        if (++acknowledged === MOVES_BEFORE_THE_KILL) crashed = crash();
      }

      const record = await room.ok('GET', '/record');
      expect(loadMatch(record).result).not.toBeNull();
      for (const [seq, move] of played) expect(record.moves[seq].move).toBe(move);
      expect(record.moves).toHaveLength(room.tokens.length === 2 ? played.size : 9);
    }),
  );
  await crashed;
  expect(client.failures).toBeGreaterThan(0);
}

async function kill({ child, exited }) {
  child.kill('SIGKILL');
  await exited;
}

test('kill -9 of the SQLite server loses no move, and every game finishes', async () => {
  const flags = ['--data', scratchFolder(), '--no-rate-limit'];
  const server = await startServing(COMMAND, flags);
  const client = new StubbornClient('');
  client.urls = [server.url];
  await expectNoLoss(client, async () => {
    await kill(server);
    client.urls = [(await startServing(COMMAND, flags)).url];
  });
});

describeWithPostgres('several nodes', (postgres) => {
  async function twoNodes() {
    const storage = { url: await postgres.newDatabase() };
    // At once, so that they also race to migrate.
    return Promise.all([startNode({ storage }), startNode({ storage })]);
  }

  test('kill -9 of one of two loses no move, and every game finishes', async () => {
    const flags = ['--database', await postgres.newDatabase(), '--no-rate-limit'];
    const nodes = await Promise.all([1, 2].map(() => startServing(COMMAND, flags)));
    const client = new StubbornClient('');
    client.urls = nodes.map(({ url }) => url);
    await expectNoLoss(client, () => kill(nodes[0]));
  });

  test('a move raced to both counts once, with one throw of the dice', async () => {
    const [one, other] = await twoNodes();
    const room = await one.client.start({ game: 'colosseum' });
    const both = [room, room.via(other.client)];
    for (let seq = 0; seq < 12; seq++) {
      const { token, body } = await room.question();
      await both[1].see(null);
      const replies = await Promise.all(both.map((way) => way.ok('POST', '/moves', token, body)));
      expect(replies[0].seq).toBe(seq + 1);
      expect(replies[1]).toEqual(replies[0]);
    }
  });

  test('of two rival moves one gets in, and of two rivals for a seat one sits', async () => {
    const [one, other] = await twoNodes();
    const room = await one.client.open();
    const race = async (path, token, bodies) => {
      const both = [room, room.via(other.client)];
      await both[1].see(null);
      const replies = await Promise.all(
        both.map((way, n) => way.send('POST', path, token, bodies[n])),
      );
      expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([200, 409]));
      return replies.find(({ status }) => status === 200).body;
    };

    await room.join();
    room.tokens[1] = (await race('/seats', undefined, [{ name: 'Bo' }, { name: 'Cy' }])).token;
    const { seat, token, legalMoves } = await room.question();
    const won = await race(
      '/moves',
      token,
      legalMoves.map((move) => ({ seq: 0, move })),
    );
    expect(await room.see(seat, 0)).toEqual(won);
    expect(await room.via(other.client).see(seat, 0)).toEqual(won);
  });

  test('presence, moves and emotes reach a socket on the other node', async () => {
    const [one, other] = await twoNodes();
    const room = await one.client.start();
    const ana = room.follow([room.tokens[0]]);
    const bo = room.via(other.client).follow([room.tokens[1]]);
    await bo.expectLast('presence', { connected: [0, 1] });
    await ana.expectLast('presence', { connected: [0, 1] });
    await room.play(1);
    await bo.expectLast('snapshots', [await room.see(1, 0)]);
    await room.ok('POST', '/emotes', room.tokens[0], { emote: 'oops' });
    await bo.expectLast('emote', { seat: 0, emote: 'oops' });
    await one.stop();
    await bo.expectLast('presence', { connected: [1] });
  });

  test('while the database is away players see reconnecting, and then play resumes', async () => {
    const [one, other] = await twoNodes();
    const room = await one.client.start({ seats: [{}, { bot: 'easy' }] });
    const watcher = room.via(other.client).follow();
    const { token, body } = await room.question();
    await watcher.expectLast('snapshots', [{ seq: body.seq }]);

    await postgres.stop();
    expect(await room.refusal('POST', '/moves', token, body)).toBe('503 reconnecting');
    expect((await one.client.send('GET', '/healthz')).status).toBe(503);
    await watcher.expectLast('reconnecting', true);
    const latecomer = room.follow();
    await latecomer.expectLast('reconnecting', true);

    await postgres.start();
    await latecomer.expectLast('snapshots', [{ seq: body.seq }]);
    await watcher.expectLast('reconnecting', false);
    await room.ok('POST', '/moves', token, body);
    await room.play();
    await watcher.expectLast('snapshots', [{ seq: 9 }]);
    // Only the nodes' own channel carries this, so that is back too.
    await watcher.expectLast('presence', { spectators: 2 });
    expect((await one.client.send('GET', '/healthz')).status).toBe(200);
  });

  test('a database from a newer Homebrawl is refused', async () => {
    const [{ storage }] = await twoNodes();
    await query(storage.url, 'insert into room_migrations values (99)');
    await expect(startNode({ storage })).rejects.toThrow('Update Homebrawl');
  });
});
