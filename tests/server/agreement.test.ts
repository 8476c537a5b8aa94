// A lobby where people agree, and seats that follow their players.
import { describe, expect, test } from 'vitest';
import { poolOf } from '../../src/collection/pool.ts';
import { STARTER_CHARACTERS } from '../../src/collection/starter.ts';
import { TestRoom } from './support/client.ts';
import { describeOnBothDatabases } from './support/service.ts';

const KEY = 'a key that nobody could guess';
const CARPET = { game: 'carpet' };
const ASKED = { confirm: true, ready: false };

const readiness = async (room) => (await room.lobby()).seats.map(({ ready }) => ready);
const patch = (room, seat, body) => room.ok('PATCH', `/seats/${seat}`, room.tokens[seat], body);

async function moveSeat(room, token, body = {}) {
  const { pass } = await room.ok('POST', '/passes', token, body);
  return room.ok('POST', '/claims', undefined, { pass });
}

/** Bo resigns, and Ana asks for a rematch. */
async function rematchOf(room, [ana, bo] = room.tokens) {
  await room.ok('POST', '/resignation', bo);
  const { code } = await room.ok('POST', '/rematch', ana);
  return new TestRoom(room.client, code, room.host, [ana, bo]);
}

const holds = async (room, tokens) => (await room.ok('POST', '/summary', '', { tokens })).holds;

describeOnBothDatabases('agreement', ({ serve }) => {
  describe('being ready', () => {
    test('ends, for a seat that confirms, when a guest takes a head start', async () => {
      const { client } = await serve();
      const room = await client.open(CARPET);
      await room.join({ confirm: true });
      await room.join({ ready: false });
      expect(await readiness(room)).toEqual([true, false]);

      expect((await patch(room, 1, { actions: 10, ready: true })).status).toBe('waiting');
      expect(await readiness(room)).toEqual([false, true]);
      expect((await patch(room, 0, { ready: true })).status).toBe('playing');
    });

    test('ends with any change to play, and with nothing else', async () => {
      const { client } = await serve();
      const room = await client.open({ game: 'challenge', seats: [{}, {}, {}, {}] });
      await room.join({ confirm: true });
      const isAskedAgainAfter = async (change) => {
        await patch(room, 0, { ready: true });
        await change();
        return !(await readiness(room))[0];
      };
      const host = (method, path, body?: object) => () => room.ok(method, path, room.host, body);

      expect(await isAskedAgainAfter(() => room.join({ ready: false }))).toBe(false);
      expect(await isAskedAgainAfter(() => patch(room, 1, { name: 'Bea' }))).toBe(false);
      expect(await isAskedAgainAfter(() => patch(room, 1, { deckSize: 7 }))).toBe(true);
      expect(await isAskedAgainAfter(() => patch(room, 1, { deckSize: 7 }))).toBe(false);
      expect(await isAskedAgainAfter(() => patch(room, 0, { deckSize: 3 }))).toBe(true);
      expect(await isAskedAgainAfter(host('DELETE', '/seats/1'))).toBe(true);
      expect(await isAskedAgainAfter(() => room.join({ deckSize: 7 }))).toBe(true);
      expect(await isAskedAgainAfter(host('PUT', '/seats/2/bot', {}))).toBe(true);
      expect(await isAskedAgainAfter(host('PUT', '/seats/2/bot', { level: 'hard' }))).toBe(true);
      expect(await isAskedAgainAfter(host('PATCH', '/seats/2', { deckSize: 8 }))).toBe(true);
    });

    test('lasts for a seat that does not confirm', async () => {
      const { client } = await serve();
      const room = await client.open(CARPET);
      await room.join();
      await room.join({ actions: 10 });
      expect((await room.lobby()).status).toBe('playing');
    });

    test('is refused when the terms changed while the answer was on its way', async () => {
      const { client } = await serve();
      const room = await client.open(CARPET);
      const { token } = await room.join(ASKED);
      await room.join(ASKED);
      const { terms } = await room.lobby();
      await patch(room, 1, { actions: 10, ready: true });
      const late = { ready: true, terms };
      expect(await room.refusal('PATCH', '/seats/0', token, late)).toBe('409 stale');
      expect((await patch(room, 0, { ready: true, terms: terms + 1 })).status).toBe('playing');
    });

    test('does not follow from asking for a rematch whose terms have changed', async () => {
      const { client } = await serve();
      const room = await client.open(CARPET);
      await room.join({ confirm: true });
      await room.join({ confirm: true });
      const next = await rematchOf(room);
      await patch(next, 0, { actions: 10, ready: true });
      await room.ok('POST', '/rematch', room.tokens[1]);
      expect(await readiness(next)).toEqual([true, false]);
    });
  });

  describe('a proposal', () => {
    const pool = poolOf(STARTER_CHARACTERS.slice(0, 9));
    const seats = [{ pool }, null, { pool, deckSize: 4 }, { pool }];
    async function proposed(client) {
      const room = await client.open({ game: 'challenge', seats: [{}, {}, {}, { bot: 'easy' }] });
      for (const _ of [0, 1, 2]) await room.join(ASKED);
      const { proposal } = await room.ok('PUT', '/proposal', room.tokens[1], { seats });
      const accept = (seat) =>
        room.send('POST', '/proposal/acceptances', room.tokens[seat], { id: proposal.id });
      return { room, proposal, accept };
    }

    test("changes every seat at once, a bot's too, when the last person accepts", async () => {
      const { room, proposal, accept } = await proposed((await serve()).client);
      expect(proposal).toMatchObject({ by: 1, seats, waitingFor: [0, 2] });
      const settingsIn = ({ body }) => body.seats.map(({ settings }) => settings);
      expect(settingsIn(await accept(0))).toEqual([{}, {}, {}, {}]);
      expect(settingsIn(await accept(2))).toEqual(seats.map((settings) => settings ?? {}));
      expect((await room.lobby()).proposal).toBeNull();
    });

    test('falls when it is turned down, replaced, or overtaken by a change', async () => {
      const { client } = await serve();
      for (const overtake of [
        (room) => room.ok('DELETE', '/proposal', room.tokens[2]),
        (room) => room.ok('PUT', '/proposal', room.tokens[2], { seats }),
        (room) => patch(room, 2, { deckSize: 3 }),
        (room) => room.ok('DELETE', '/seats/1', room.tokens[1]),
      ]) {
        const { room, accept } = await proposed(client);
        await overtake(room);
        expect((await accept(0)).body.code).toBe('stale');
      }
    });

    test('is refused from a stranger, or if it could not be played', async () => {
      const { room } = await proposed((await serve()).client);
      const refusal = (token, wanted) => room.refusal('PUT', '/proposal', token, { seats: wanted });
      expect(await refusal(undefined, seats)).toBe('401 bad-token');
      expect(await refusal(room.host, [null])).toBe('400 bad-request');
      expect(await refusal(room.host, seats.with(1, { bot: 'easy' }))).toBe('400 bad-request');
      expect(await refusal(room.host, seats.with(1, { pool, deckSize: 12 }))).toBe('400 bad-seats');
    });
  });

  test('a second player of the same name gets a distinct one', async () => {
    const { client } = await serve();
    const bots = [1, 2].map(() => ({ bot: 'easy', name: 'Robo' }));
    const room = await client.open({ game: 'sky-ace', seats: [{}, {}, {}, ...bots] });
    for (const name of ['Zoë', 'zoe\u0308', 'Robo']) await room.join({ name, ready: false });
    const namesIn = ({ seats }) => seats.map(({ name }) => name.normalize()).join();
    expect(namesIn(await room.lobby())).toBe('Zoë,zoë 2,Robo 3,Robo,Robo 2');
    expect(namesIn(await patch(room, 0, { name: 'ZOË' }))).toMatch(/^ZOË,/);

    const longest = 'n'.repeat(100);
    await patch(room, 0, { name: longest });
    expect((await patch(room, 1, { name: longest })).seats[1].name).toBe(`${'n'.repeat(98)} 2`);
  });

  describe('a seat that moves', () => {
    test("takes the host's powers with it, when asked", async () => {
      const { client } = await serve();
      const room = await client.start();
      const page = room.follow([room.host, room.tokens[0]]);
      expect(await moveSeat(room, room.tokens[1])).not.toHaveProperty('hostToken');
      const guess = { hostToken: 'a guess' };
      expect(await room.refusal('POST', '/passes', room.tokens[0], guess)).toBe('401 bad-token');

      const { pass } = await room.ok('POST', '/passes', room.tokens[0], { hostToken: room.host });
      const moved = await room.ok('POST', '/claims', undefined, { pass, key: KEY });
      expect(await room.ok('POST', '/claims', undefined, { pass, key: KEY })).toEqual(moved);
      expect(await room.refusal('PUT', '/seats/1/bot', room.host, {})).toBe('401 bad-token');
      await room.ok('PUT', '/seats/1/bot', moved.hostToken, {});
      await page.expectLast('standing', { seats: [], host: false, lost: 'moved' });

      await room.ok('POST', '/resignation', moved.token);
      const { code } = await room.ok('POST', '/rematch', moved.token);
      const tokens = [room.host, moved.hostToken, room.tokens[0], moved.token];
      expect(await holds(new TestRoom(client, code, ''), tokens)).toEqual([null, 'host', null, 0]);
    });

    test('moves in the rematches that were made before it', async () => {
      const { client } = await serve();
      const first = await client.start();
      const second = await rematchOf(first);
      await first.ok('POST', '/rematch', first.tokens[1]);
      const third = await rematchOf(second);

      const moved = await moveSeat(first, first.tokens[0], { hostToken: first.host });
      const tokens = [first.host, first.tokens[0], moved.hostToken, moved.token];
      for (const room of [first, second, third]) {
        expect(await holds(room, tokens)).toEqual([null, null, 'host', 0]);
      }
    });

    test('cannot be fetched back out of a rematch in which it has moved', async () => {
      const { client } = await serve();
      const first = await client.start();
      const second = await rematchOf(first);
      const newer = await moveSeat(second, first.tokens[0]);
      const older = await moveSeat(first, first.tokens[0]);
      await first.ok('POST', '/rematch', older.token);
      expect(await holds(second, [newer.token, older.token])).toEqual([0, null]);
    });
  });

  test('a device that has lost its seat is told why, also after a restart', async () => {
    const service = await serve();
    const room = await service.client.open({ game: 'sky-ace', seats: [{}, {}, {}] });
    for (const _ of [0, 1, 2]) await room.join({ ready: false });
    await moveSeat(room, room.tokens[0]);
    await room.ok('DELETE', '/seats/1', room.host);
    await room.ok('DELETE', '/seats/2', room.tokens[2]);

    await service.stop();
    await service.start();
    expect((await room.send('GET', '', room.tokens[1])).body.message).toContain('The host');
    for (const [seat, lost] of ['moved', 'removed', 'left'].entries()) {
      await room.follow([room.tokens[seat]]).expectLast('standing', { seats: [], lost });
    }
  });

  test('a summary gives the names and whose turn it is', async () => {
    const { client } = await serve();
    const room = await client.start();
    expect(await room.ok('POST', '/summary')).toMatchObject({
      game: 'triad',
      status: 'playing',
      seats: [{ name: 'Ana' }, { name: 'Bo' }],
      toMove: (await room.see(null)).toMove,
      holds: [],
    });
  });
});
