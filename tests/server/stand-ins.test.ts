import { expect, test } from 'vitest';
import { UNTHREADED_BOTS } from '../../scripts/dev-server.ts';
import { loadMatch } from '../../src/index.ts';
import { eventually } from './support/client.ts';
import { startNode } from './support/node.ts';
import { skip } from './support/service.ts';

const THREE = { game: 'challenge', seats: [{}, {}, {}], rules: { deckSize: 2, spareCards: 0 } };

test('between two, resigning ends the game, and the record says so', async () => {
  const { client } = await startNode();
  const room = await client.start();
  await room.play(2);
  const rival = room.follow([room.tokens[1]]);
  await rival.expectLast('snapshots', [{ seq: 2 }]);
  await room.ok('POST', '/resignation', room.tokens[0]);

  const result = { winners: [1], draw: false, reason: 'resigned' };
  const log = ['Bo won! The other side resigned.'];
  await rival.expectLast('snapshots', [{ seq: 2, steps: [], log, result, view: { result } }]);
  await rival.expectLast('lobby', { status: 'over' });
  expect(loadMatch(await room.ok('GET', '/record')).result).toEqual(result);
  const move = { seq: 2, move: 'place x 1' };
  expect(await room.refusal('POST', '/moves', room.tokens[1], move)).toBe('409 game-over');
});

test('among three, a bot plays on for one who resigns', async () => {
  const { client } = await startNode();
  const room = await client.start(THREE);
  const { seats } = await room.ok('POST', '/resignation', room.tokens[0]);
  expect(seats[0]).toMatchObject({ name: 'Ana', bot: 'normal', left: 'resigned' });
  expect(await room.refusal('DELETE', '/seats/0/bot', room.tokens[0])).toBe('403 not-allowed');
  await room.play();
  expect((await room.see(0)).result.winners).not.toContain(0);
});

test('once only two of three are left in play, resigning ends the game', async () => {
  const { client } = await startNode();
  for (;;) {
    const room = await client.start(THREE);
    let { view } = await room.see(null);
    while (!view.result && !view.seats.some(({ out }) => out)) {
      await room.play(1);
      ({ view } = await room.see(null));
    }
    if (view.result) continue;

    const [quitter, winner] = [0, 1, 2].filter((seat) => !view.seats[seat].out);
    await room.ok('POST', '/resignation', room.tokens[quitter]);
    expect((await room.see(null)).result).toMatchObject({ winners: [winner], reason: 'resigned' });
    return;
  }
});

test('after a restart, bots carry on', async () => {
  const before = await startNode({ bots: { ...UNTHREADED_BOTS, size: 0 } });
  const bots = await before.client.open({ seats: [{ bot: 'easy' }, { bot: 'easy' }] });
  await before.stop();

  skip(700);
  const { client } = await startNode({ storage: before.storage });
  await eventually(async () => expect((await bots.via(client).lobby()).status).toBe('over'));
});

test('a bot that fails still moves', async () => {
  const choose = () => Promise.reject(new Error('Out of memory'));
  const { client, logs } = await startNode({ bots: { ...UNTHREADED_BOTS, choose } });
  const room = await client.open({ seats: [{ bot: 'hard' }, { bot: 'hard' }] });
  await room.follow().expectLast('lobby', { status: 'over' });
  expect(logs.join()).toContain('Out of memory');
});

test('a pass runs out after ten minutes', async () => {
  const { client } = await startNode();
  const room = await client.start();
  const { pass } = await room.ok('POST', '/passes', room.tokens[0]);
  skip(601);
  expect(await room.refusal('POST', '/claims', undefined, { pass })).toBe('401 bad-token');
});

test('a room expires thirty days after its last change, and its rows go', async () => {
  const before = await startNode();
  const [idle, busy] = [await before.client.start(), await before.client.start()];
  skip(29 * 86_400);
  await busy.play(1);
  skip(2 * 86_400);
  expect(await idle.refusal('GET', '')).toBe('404 no-room');
  await before.stop();

  const { database, client } = await startNode({ storage: before.storage });
  const rooms = () => database.sql.selectFrom('room_changes').select('room').distinct().execute();
  await eventually(async () => expect(await rooms()).toEqual([{ room: busy.code }]));
  expect((await busy.via(client).see(0)).seq).toBe(1);
});
