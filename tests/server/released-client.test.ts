// A client as it was written for the first release. Never change what it sends or expects.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { eventually, TestRoom } from './support/client.ts';
import { describeOnBothDatabases } from './support/service.ts';

const DESCRIPTION = new URL('../stored/openapi-1.json', import.meta.url);
const OPERATIONS = Object.entries(JSON.parse(readFileSync(DESCRIPTION, 'utf8')).paths).flatMap(
  ([path, methods]) =>
    Object.entries(methods).map(([method, about]) => ({ path, method, ...about })),
);
const KEY = 'a key that nobody could guess';

const schemaOf = ({ content }) => z.fromJSONSchema(content['application/json'].schema);

/** Calls routes by their names, and holds each request and reply to that release's description. */
function releasedApi(client) {
  const unused = new Set(OPERATIONS.map(({ operationId }) => operationId));
  async function call(name, { code = '', seat = 0, query = '', token = '', body } = {}) {
    const { path, method, requestBody, responses } = OPERATIONS.find(
      (one) => one.operationId === name,
    );
    if (requestBody) schemaOf(requestBody).parse(body);
    const filled = path.replace('{code}', code).replace('{seat}', seat) + query;
    const reply = await client.ok(method.toUpperCase(), filled, token, body);
    schemaOf(responses[200]).parse(reply);
    unused.delete(name);
    return reply;
  }
  return { call, unused };
}

describeOnBothDatabases('a client of the first release', ({ serve }) => {
  test('uses every route, from making a room to a rematch', async () => {
    const { client } = await serve();
    const { call, unused } = releasedApi(client);
    await call('health');
    await call('about');
    const request = { game: 'colosseum', rules: { turnLimit: 2 }, seats: [{}, {}], clock: 600 };
    const { code, hostToken } = await call('createRoom', { body: request });
    const join = async (body) => (await call('join', { code, body })).token;

    // The host answers once, and is never asked again.
    const ana = await join({ name: 'Ana', seat: 0, key: KEY });
    await call('openSeat', { code, seat: 1, token: await join({ name: 'Cy', ready: false }) });
    let bo = await join({ name: 'Bo', ready: false });
    const change = (body) => call('changeSeat', { code, seat: 1, token: bo, body });
    expect((await change({ prizes: 2 })).seats.map(({ ready }) => ready)).toEqual([true, false]);
    expect((await change({ ready: true })).status).toBe('playing');

    const page = new TestRoom(client, code, hostToken).follow([ana, hostToken]);
    await page.expectLast('presence', { connected: [0] });
    const greeting = ['reconnecting', 'standing', 'lobby', 'snapshots', 'presence'];
    expect(page.heard.map(([name]) => name)).toEqual(greeting);
    expect(page.all('standing')).toEqual([{ seats: [0], host: true }]);

    await call('handOver', { code, seat: 1, token: hostToken, body: {} });
    await call('takeSeatBack', { code, seat: 1, token: bo });
    const { pass } = await call('makePass', { code, token: bo });
    const claimed = await call('claimSeat', { code, body: { pass, key: KEY } });
    expect(claimed).toEqual({ seat: 1, token: expect.any(String) });
    bo = claimed.token;
    await call('emote', { code, token: bo, body: { emote: 'hello' } });

    const room = new TestRoom(client, code, hostToken, [ana, bo]);
    for (let asked; (asked = await room.question());) {
      const { steps } = await call('move', { code, token: asked.token, body: asked.body });
      expect(steps.map(({ seq }) => seq)).toEqual([asked.body.seq + 1]);
    }
    const { seq, result, log } = await call('snapshot', { code, token: ana, query: '?since=0' });
    expect(log.at(-1)).toMatch(/won!|A draw/);
    expect(await call('record', { code })).toMatchObject({ format: 1, result });

    // A page acts the game out from its pushes, which must have each step once and in order.
    const pushed = () => page.all('snapshots').flatMap(([{ steps = [] }]) => steps);
    const everySeq = Array.from({ length: seq }, (_, index) => index + 1);
    await eventually(() => expect(pushed().map((step) => step.seq)).toEqual(everySeq));

    await call('rematch', { code, token: ana });
    const next = await call('rematch', { code, token: bo });
    expect((await call('lobby', next)).status).toBe('playing');
    expect((await call('resign', { ...next, token: bo })).status).toBe('over');
    expect([...unused]).toEqual([]);
  });
});
