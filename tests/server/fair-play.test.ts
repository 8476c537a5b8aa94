// Nobody loses through the server's fault, or is locked out through another player's.
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { UNTHREADED_BOTS } from '../../scripts/dev-server.ts';
import { poolOf } from '../../src/collection/pool.ts';
import { STARTER_CHARACTERS } from '../../src/collection/starter.ts';
import { loadMatch } from '../../src/index.ts';
import { COMMAND, startServing } from '../cli/command.ts';
import { eventually } from './support/client.ts';
import { describeOnBothDatabases, skip, SpreadClient } from './support/service.ts';

const THREE = { game: 'challenge', seats: [{}, {}, {}], rules: { deckSize: 2, spareCards: 0 } };
const IDLE_BOTS = { bots: { ...UNTHREADED_BOTS, size: 0 } };

const expectSecondsLeft = (room, seconds) =>
  eventually(async () => {
    const { msLeft } = await room.see(null);
    expect(msLeft / 1000).toBeGreaterThan(seconds - 20);
    expect(msLeft / 1000).toBeLessThan(seconds + 6);
  });

describeOnBothDatabases('fair play', ({ serve, newStorage, size }) => {
  describe('the clock', () => {
    test('charges the time before an outage, and none of the outage', async () => {
      const service = await serve();
      const minutes = await service.client.start({ clock: 300 });
      const day = await service.client.start({ clock: 86_400 });
      await service.serveFor(100);
      await expectSecondsLeft(minutes, 200);

      for (const seconds of [222, 100_000]) {
        await service.stop();
        skip(seconds);
        await service.start();
        await expectSecondsLeft(minutes, 200);
        await expectSecondsLeft(day, 86_300);
      }

      await service.serveFor(210);
      await minutes.follow().expectLast('snapshots', [{ result: { reason: 'timeout' } }]);
      expect((await day.lobby()).status).toBe('playing');
    });

    test('tells an open page of the time that it has back after a sleep', async () => {
      const { client } = await serve();
      const room = await client.start({ clock: 60 });
      const page = room.follow();
      await page.expectLast('snapshots', [{ seq: 0 }]);
      skip(50);
      await eventually(() => expect(page.all('snapshots').length).toBeGreaterThan(1));
      expect(page.all('snapshots').at(-1)[0].msLeft).toBeGreaterThan(40_000);
    });

    test.skipIf(process.platform === 'win32')('stops while the server is paused', async () => {
      const storage = await newStorage();
      const flags = 'url' in storage ? ['--database', storage.url] : ['--data', storage.folder];
      const starting = Array.from({ length: size }, () => startServing(COMMAND, flags));
      const nodes = await Promise.all(starting);
      const client = new SpreadClient(nodes.map(({ url }) => url));
      const [waiting, moving] = await Promise.all([1, 2].map(() => client.start({ clock: 5 })));
      const { token, body } = await moving.question();

      for (const { child } of nodes) child.kill('SIGSTOP');
      const moved = moving.send('POST', '/moves', token, body);
      await sleep(5200);
      for (const { child } of nodes) child.kill('SIGCONT');

      expect((await moved).body).toMatchObject({ seq: 1, result: null });
      await sleep(700);
      expect((await waiting.see(null)).result).toBeNull();
    });

    test('starts only when the table has acted out the moves of four bots', async () => {
      const service = await serve();
      const bots = Array.from({ length: 4 }, () => ({ bot: 'easy' }));
      const request = { game: 'sky-ace', seats: [...bots, {}], rules: { life: 8 }, clock: 15 };
      let room, asked;
      // Until there is more to act out than the whole clock.
      do {
        if (!asked || asked.result) room = await service.client.start(request);
        await room.play(1);
        await room.question();
        asked = await room.see(4);
      } while ((asked.msUntilClock ?? 0) < 15_000);
      expect(asked.msLeft).toBe(15_000);

      await service.serveFor(Math.floor(asked.msUntilClock / 1000));
      await eventually(async () => expect((await room.see(4)).msLeft).toBeLessThan(15_000));
      expect((await room.see(4)).msLeft).toBeGreaterThan(5000);
      await service.serveFor(20);
      await eventually(async () => expect((await room.lobby()).seats[4].left).toBe('timeout'));
      expect((await room.see(null)).log).toContain('Ana ran out of time, so a bot took over.');
    });

    test('that runs out ends a game of two, and brings a bot into a game of three', async () => {
      const service = await serve(IDLE_BOTS);
      const two = await service.client.start({ clock: 600 });
      const three = await service.client.start({ ...THREE, clock: 600 });
      const { toMove } = await two.see(null);

      await service.serveFor(601);
      const result = { winners: [1 - toMove], reason: 'timeout' };
      await two.follow().expectLast('snapshots', [{ result, msLeft: null }]);
      const seats = [{ bot: 'normal', left: 'timeout' }, {}, {}];
      await three.follow().expectLast('lobby', { seats });
      expect((await three.lobby()).status).toBe('playing');
    });

    test('of a minute, before the host may replace a player, leaves out a sleep too', async () => {
      const service = await serve(IDLE_BOTS);
      const room = await service.client.start({ clock: 3600 });
      const { seat, token, body } = await room.question();
      for (const { client } of service.nodes) {
        await room
          .via(client)
          .follow([token])
          .expectLast('presence', { connected: [seat] });
      }
      const path = `/seats/${seat}/bot`;
      skip(61);
      expect(await room.refusal('PUT', path, room.host, {})).toBe('409 seat-in-use');

      await service.serveFor(61);
      const lobby = await eventually(() => room.ok('PUT', path, room.host, {}));
      expect(lobby.seats[seat].left).toBe('absent');
      expect((await room.see(seat)).legalMoves).toEqual([]);
      expect(await room.refusal('POST', '/moves', token, body)).toBe('409 not-your-turn');

      expect(await room.refusal('DELETE', path, room.tokens[1 - seat])).toBe('403 not-allowed');
      await room.ok('DELETE', path, token);
      expect((await room.ok('POST', '/moves', token, body)).seq).toBe(1);
    });
  });

  describe('resigning', () => {
    test('gives the game at once to the only side that has not', async () => {
      const { client } = await serve(IDLE_BOTS);
      const room = await client.start(THREE);
      await room.ok('POST', '/resignation', room.tokens[0]);
      await room.ok('POST', '/resignation', room.tokens[2]);
      const { result, log } = await room.see(1);
      expect(result).toEqual({ winners: [1], draw: false, reason: 'resigned' });
      expect(log).toEqual([
        'Ana resigned, so a bot took over. It cannot win.',
        'Cy resigned.',
        'Bo won! The other side resigned.',
      ]);
      expect(loadMatch(await room.ok('GET', '/record')).result).toEqual(result);

      const seats = [{ team: 0 }, { team: 0 }, { team: 0 }, {}];
      const teams = await client.start({ game: 'sky-ace', seats });
      await teams.ok('POST', '/resignation', teams.tokens[1]);
      await teams.ok('POST', '/resignation', teams.tokens[3]);
      expect((await teams.see(null)).result.winners).toEqual([0, 2]);
    });

    test('leaves a seat out of a draw, and the record still opens after a restart', async () => {
      const service = await serve();
      const request = { game: 'sky-ace', seats: [{}, {}, {}], rules: { turnLimit: 3 } };
      const room = await service.client.start(request);
      await room.ok('POST', '/resignation', room.tokens[0]);
      await room.play();

      await service.stop();
      await service.start();
      const result = { winners: [1, 2], draw: true, reason: 'limit' };
      expect(await room.see(0)).toMatchObject({ result, view: { result } });
      const record = await room.ok('GET', '/record');
      expect(loadMatch(record).result).toEqual(result);
      expect(loadMatch(record).record()).toEqual(record);
    });

    test('and stand-ins are told once each, to a page at once and to a poller in order', async () => {
      const { client } = await serve(IDLE_BOTS);
      const room = await client.start(THREE);
      const page = room.follow();
      await page.expectLast('snapshots', [{ seq: 0 }]);
      await room.ok('PUT', '/seats/1/bot', room.host, {});
      await page.expectLast('snapshots', [{ log: ['Bo was away, so a bot took over.'] }]);
      await room.ok('DELETE', '/seats/1/bot', room.tokens[1]);
      expect((await room.see(null, 0)).log).toEqual([]);
      await room.play(2);
      await room.ok('POST', '/resignation', room.tokens[2]);

      const { log } = await room.see(null);
      expect(log[1]).toBe('Bo took the seat back from the bot.');
      expect(log.at(-1)).toMatch(/^Cy resigned/);
      expect((await room.see(null, 0)).log).toEqual(log.slice(0, -1));
      const pushed = () => page.all('snapshots').flatMap(([snapshot]) => snapshot.log);
      await eventually(() => expect(pushed()).toEqual(log));
    });
  });

  describe('allowances', () => {
    test('one seat that asks for 1,000 passes locks nobody out', async () => {
      const service = await serve(IDLE_BOTS);
      const room = await service.client.start();
      const [ana, bo] = room.tokens;
      await room.ok('PUT', '/seats/1/bot', room.host, {});
      const { server } = service.nodes[0];
      const url = `/api/rooms/${room.code}/passes`;
      for (let passes = 0; passes < 1000; passes++) {
        await server.inject({ method: 'POST', url, headers: { authorization: `Bearer ${ana}` } });
      }
      expect(await room.refusal('POST', '/passes', ana)).toBe('429 too-many');

      expect((await room.ok('DELETE', '/seats/1/bot', bo)).seats[1].bot).toBeNull();
      await room.ok('POST', '/passes', bo);
      await room.ok('PUT', '/seats/0/bot', room.host, {});
      await room.ok('DELETE', '/seats/0/bot', ana);
      await room.play();
      expect((await room.lobby()).status).toBe('over');
    });

    test('a guest who floods the lobby with toys stops neither the host nor the next', async () => {
      const { client } = await serve();
      const room = await client.open();
      const host = await room.join({ confirm: true, ready: false });
      const guest = await room.join({ ready: false });
      const toy = { ...STARTER_CHARACTERS[0], name: 'n'.repeat(100) };
      const heap = Object.fromEntries(Array.from({ length: 200 }, (_, n) => [`toy-${n}`, toy]));
      let reply;
      do reply = await room.send('PATCH', '/seats/1', guest.token, { pool: heap });
      while (reply.status === 200);
      expect(reply.body.code).toBe('too-many');

      const pool = poolOf(STARTER_CHARACTERS.slice(0, 6));
      await room.ok('PATCH', '/seats/0', host.token, { pool });
      await room.ok('DELETE', '/seats/1', room.host);
      await room.join({ pool });
      const lobby = await room.ok('PATCH', '/seats/0', host.token, { ready: true });
      expect(lobby.status).toBe('playing');
    });
  });
});
