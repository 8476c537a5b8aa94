import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/catalogue.ts';
import { applyUpdates } from '../../src/protocol/updates.ts';
import { changesText } from '../../src/server/rooms/view-text.ts';
import { startNode } from './support/node.ts';

const MOST_MOVES = 30;

/** Every list of snapshots that a socket's messages stand for, without the logs. */
function told({ heard }) {
  const lists = [];
  for (const [name, list] of heard) {
    if (name === 'snapshots') lists.push(list);
    if (name === 'updates') lists.push(applyUpdates(lists.at(-1), list));
  }
  return lists.map((list) => list.map((snapshot) => ({ ...snapshot, log: [] })));
}

test.each(GAMES.map(({ id }) => id))('%s: updates add up to the snapshots', async (game) => {
  const { client } = await startNode();
  const room = await client.start({ game });
  const pairs = [[room.tokens[0]], room.tokens, []].map((tokens) => ({
    whole: room.follow(tokens),
    brief: room.follow(tokens, { updates: true }),
  }));
  for (const { whole, brief } of pairs) {
    for (const one of [whole, brief]) await one.expectLast('snapshots', expect.any(Array));
  }

  await room.play(MOST_MOVES);
  const { seq, result } = await room.see(null);
  if (!result) await room.ok('POST', '/resignation', room.tokens[0]);

  for (const { whole, brief } of pairs) {
    for (const one of [whole, brief]) {
      await expect.poll(() => told(one).at(-1)[0].result).not.toBeNull();
    }
    expect(told(brief)).toEqual(told(whole));
    expect(brief.all('updates').length).toBeGreaterThan(seq / 2);
    expect(whole.all('updates')).toEqual([]);
  }
});

test('an update leaves out what is the same, even if it was built anew', () => {
  const before = { turn: 0, seats: [{ life: 3 }], board: [1] };
  const after = { turn: 1, seats: [{ life: 3 }], board: [2], asked: true };
  expect(JSON.parse(changesText(before, after))).toEqual({ turn: 1, board: [2], asked: true });
  expect(changesText(after, before)).toBeNull();
});

test('a socket that carries on from a seq is sent a view before any update', async () => {
  const { client } = await startNode();
  const room = await client.start();
  await room.play(2);
  const watcher = room.follow([], { since: 1, updates: true });
  await watcher.expectLast('snapshots', [{ seq: 2, steps: [{ seq: 2 }] }]);
  await room.play(1);
  await watcher.expectLast('updates', [{ seq: 3 }]);
});

test('a move on the socket is stored before it is answered, and is safe to repeat', async () => {
  const { client, storage } = await startNode();
  const other = await startNode({ storage });
  const room = await client.start();
  const { token, body } = await room.question();
  const { socket } = room.follow([], { code: room.code.toLowerCase() });

  for (let tries = 0; tries < 2; tries++) {
    expect(await socket.emitWithAck('move', { ...body, token })).toBeNull();
    expect(await room.via(other.client).see(null)).toMatchObject({ seq: 1 });
  }
});

test('a move on the socket is refused as it would be over HTTP', async () => {
  const { client, logs } = await startNode();
  const room = await client.start();
  const { seat, token, body } = await room.question();
  const { socket } = room.follow(room.tokens);
  const refusal = async (...args) => (await socket.emitWithAck('move', ...args)).code;

  expect(await refusal({ ...body, token: 'a guess' })).toBe('bad-token');
  expect(await refusal({ ...body, token: room.host })).toBe('not-allowed');
  expect(await refusal({ ...body, token: room.tokens[1 - seat] })).toBe('not-your-turn');
  expect(await refusal({ ...body, token, seq: 4 })).toBe('stale');
  expect(await refusal({ ...body, token, move: 'dance' })).toBe('bad-move');
  for (const odd of [body, { ...body, token, chance: [] }, null, 'move']) {
    expect(await refusal(odd)).toBe('bad-argument');
  }
  socket.emit('move');
  expect(await refusal()).toBe('bad-argument');
  expect(await room.see(null)).toMatchObject({ seq: 0 });
  expect(logs).toEqual([]);
});

test("moves on a socket count towards an address's requests", async () => {
  const { client } = await startNode({ limits: { requestsPerMinute: 20 } });
  const room = await client.start();
  const { socket } = room.follow();
  const move = { token: room.tokens[0], seq: 4, move: 'pass' };
  const answers = await Promise.all(
    Array.from({ length: 20 }, () => socket.emitWithAck('move', move)),
  );
  expect([answers[0].code, answers[19].code]).toEqual(['stale', 'too-many']);
});
