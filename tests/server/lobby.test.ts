import { expect, test } from 'vitest';
import { poolOf } from '../../src/collection/pool.ts';
import { STARTER_CHARACTERS } from '../../src/collection/starter.ts';
import { TestRoom } from './support/client.ts';
import { startNode } from './support/node.ts';

const KEY = 'a key that nobody could guess';
const pool = poolOf(STARTER_CHARACTERS.slice(0, 6));

test('a player who is not ready holds the start, and may borrow toys meanwhile', async () => {
  const { client } = await startNode();
  const room = await client.open({ hints: true });
  await room.join({ pool });
  const { token } = await room.join({ ready: false });

  const lobby = await room.lobby();
  expect(lobby).toMatchObject({
    status: 'waiting',
    hints: true,
    clock: null,
    rules: { open: true },
  });
  const borrowed = { ...lobby.seats[0].settings, name: 'Bea' };
  expect(await room.refusal('PATCH', '/seats/0', token, borrowed)).toBe('403 not-allowed');
  expect(await room.refusal('PATCH', '/seats/1', room.host, borrowed)).toBe('403 not-allowed');
  await room.ok('PATCH', '/seats/1', token, borrowed);
  expect((await room.ok('PATCH', '/seats/1', token, { ready: true })).status).toBe('playing');

  const { view, log } = await room.see(1);
  expect(view.seats[1].pool).toEqual(Object.keys(pool));
  expect(log.join()).toContain('Bea');
  expect(await room.refusal('PATCH', '/seats/1', token, { pool: null })).toBe(
    '409 already-started',
  );
});

test('toys that cannot play are refused at once, and take no seat', async () => {
  const { client } = await startNode();
  const room = await client.open({ game: 'challenge', rules: { deckSize: 10 } });
  const { status, body } = await room.send('POST', '/seats', undefined, { name: 'Ana', pool });
  expect([status, body.message]).toEqual([
    400,
    expect.stringContaining('too few for a deck of 10'),
  ]);
  expect((await room.lobby()).seats[0]).toMatchObject({ name: null, settings: {} });
});

test('joining again with the same key gives the same seat, even once the room is full', async () => {
  const { client } = await startNode();
  const room = await client.open();
  const joined = await room.join({ key: KEY, seat: 1 });
  expect(await room.refusal('POST', '/seats', undefined, { name: 'Bo', seat: 1 })).toBe(
    '409 seat-in-use',
  );
  await room.join();
  expect(await room.join({ key: KEY })).toEqual({ seat: 1, token: joined.token });
  expect((await (await client.open()).join({ key: KEY })).token).not.toBe(joined.token);
});

test('the host can open a seat again, and give it to a bot', async () => {
  const { client } = await startNode();
  const room = await client.open({ game: 'challenge', seats: [{}, {}, { bot: 'easy' }] });
  const { token } = await room.join({ pool });
  expect(await room.refusal('DELETE', '/seats/2', token)).toBe('403 not-allowed');
  expect(await room.refusal('PUT', '/seats/1/bot', token, {})).toBe('403 not-allowed');

  const { seats } = await room.ok('DELETE', '/seats/0', room.host);
  expect(seats[0]).toEqual({ name: null, bot: null, left: null, ready: false, settings: {} });
  expect(await room.refusal('GET', '', token)).toBe('401 bad-token');

  await room.join({ name: 'You' });
  const lobby = await room.ok('PUT', '/seats/1/bot', room.host, { level: 'hard' });
  expect(lobby.status).toBe('playing');
  expect(lobby.seats.map(({ name, bot }) => `${name} ${bot}`)).toEqual([
    'Player 1 null',
    'Widget hard',
    'Sprocket easy',
  ]);
});

test('a pass moves a seat once, and the old device sees no more of its hand', async () => {
  const { client } = await startNode();
  const room = await client.start({ rules: { open: false } });
  const [old] = room.tokens;
  const device = room.follow([old]);
  await device.expectLast('snapshots', [{ seat: 0 }]);

  const { pass } = await room.ok('POST', '/passes', old);
  expect(await room.refusal('GET', '', pass)).toBe('401 bad-token');
  const moved = await room.ok('POST', '/claims', undefined, { pass, key: KEY });
  expect(await room.ok('POST', '/claims', undefined, { pass, key: KEY })).toEqual(moved);
  expect(await room.refusal('POST', '/claims', undefined, { pass })).toBe('401 bad-token');

  expect((await room.ok('GET', '', moved.token)).view.seats[0].hand).toHaveLength(5);
  expect(await room.refusal('GET', '', old)).toBe('401 bad-token');
  await device.expectLast('standing', { seats: [] });
  await device.expectLast('snapshots', [{ seat: null, view: { seats: [{ hand: [] }, {}] } }]);
});

test('a rematch that is asked for with ready: false waits, so that a change can be proposed', async () => {
  const { client } = await startNode();
  const room = await client.start();
  const [ana, bo] = room.tokens;
  await room.ok('POST', '/resignation', bo);
  await room.ok('POST', '/rematch', bo);
  const { code } = await room.ok('POST', '/rematch', ana, { ready: false });
  const next = await new TestRoom(client, code, room.host, room.tokens).lobby();
  expect(next.seats.map(({ ready }) => ready)).toEqual([false, true]);
});

test('a rematch keeps the rules and the tokens, and starts when both have asked', async () => {
  const { client } = await startNode();
  const room = await client.start({ rules: { open: false } });
  const [ana, bo] = room.tokens;
  expect(await room.refusal('POST', '/rematch', ana)).toBe('409 not-over');
  await room.ok('POST', '/resignation', bo);

  const { code } = await room.ok('POST', '/rematch', ana);
  const next = new TestRoom(client, code, room.host, room.tokens);
  expect((await room.lobby()).rematch).toBe(code);
  expect((await next.lobby()).seats.map(({ ready }) => ready)).toEqual([true, false]);

  expect(await room.ok('POST', '/rematch', bo)).toEqual({ code });
  expect(await next.see(1)).toMatchObject({ seq: 0, view: { seat: 1, rules: { open: false } } });
});
