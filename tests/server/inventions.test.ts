import { expect, onTestFinished, test } from 'vitest';
import { UNTHREADED_BOTS } from '../../scripts/dev-server.ts';
import { loadMatch } from '../../src/index.ts';
import { BIG_BROTHER, CORNER_SHOP, giant, poolWith } from '../support/inventions.ts';
import { eventually, TestRoom } from './support/client.ts';
import { startNode } from './support/node.ts';
import { describeOnBothDatabases, skip } from './support/service.ts';

const idsIn = ({ rules }) => rules.inventions.map(({ id }) => id);
const readiness = async (room) => (await room.lobby()).seats.map(({ ready }) => ready);
const patch = (room, seat, body) => room.ok('PATCH', `/seats/${seat}`, room.tokens[seat], body);

describeOnBothDatabases('inventions', ({ serve }) => {
  test('and powers last through a restart, a bot’s moves, the record and a rematch', async () => {
    const service = await serve();
    const seats = [{ pool: poolWith(BIG_BROTHER) }, { bot: 'normal' }];
    const room = await service.client.start({ inventions: ['stubborn', CORNER_SHOP], seats });
    const inPlay = ['stubborn', 'corner-shop', 'big-brother'];
    expect(idsIn(await room.lobby())).toEqual(['stubborn', 'corner-shop']);
    await room.play(2);

    await service.stop();
    await service.start();
    expect(idsIn((await room.see(null)).view)).toEqual(inPlay);
    await room.play();
    const record = await room.ok('GET', '/record');
    expect(record.format).toBe(2);
    expect(idsIn(loadMatch(record).view(null) as never)).toEqual(inPlay);

    const { code } = await room.ok('POST', '/rematch', room.tokens[0]);
    const next = new TestRoom(room.client, code, room.host, room.tokens);
    expect(idsIn((await next.see(0)).view)).toEqual(inPlay);
  });

  test('a change of powers asks everybody again, and other toys do not', async () => {
    const room = await (await serve()).client.open();
    await room.join();
    await room.join({ ready: false, pool: poolWith() });
    expect(await readiness(room)).toEqual([true, false]);

    await patch(room, 1, { pool: poolWith(giant(1)), ready: true });
    expect(await readiness(room)).toEqual([false, true]);

    const seats = [null, { pool: poolWith(giant(9)) }];
    const { proposal } = await room.ok('PUT', '/proposal', room.tokens[1], { seats });
    await room.ok('POST', '/proposal/acceptances', room.tokens[0], { id: proposal.id });
    expect(await readiness(room)).toEqual([false, false]);
  });
});

test('a bad invention or power is refused by name and place', async () => {
  const { client } = await startNode();
  const bad = giant(99);
  const cases = [
    [{ inventions: [bad] }, /"Giant", clauses.0.do.0.amount/],
    [{ seats: [{ pool: poolWith(bad) }, {}] }, /"Giant", clauses.0.do.0.amount/],
    [{ seats: [{ pool: poolWith({ ...bad, id: '?' }) }, {}] }, /"Giant", id/],
    [{ inventions: ['revers'] }, /Did you mean "reverse"/],
    [{ inventions: 'reverse' }, /must be a list/],
    [{ inventions: [7] }, /must be an object/],
  ] as const;
  for (const [request, message] of cases) {
    const body = { game: 'triad', seats: [{}, {}], ...request };
    expect(await client.send('POST', '/api/rooms', undefined, body)).toMatchObject({
      status: 400,
      body: { code: 'bad-invention', message: expect.stringMatching(message) },
    });
  }
});

test('bots that an invention makes slow hold up no plain room, and another room only once', async () => {
  const held: (() => void)[] = [];
  onTestFinished(() => held.forEach((release) => release()));
  const choose = async (request) => {
    const isSlow = request.view.rules.inventions?.[0].id === 'reverse';
    if (isSlow) await new Promise<void>((release) => held.push(release));
    return UNTHREADED_BOTS.choose(request);
  };
  const { client } = await startNode({ bots: { ...UNTHREADED_BOTS, choose } });
  const playsOut = async (inventions: string[]) => {
    const room = await client.start({ inventions, seats: [{}, { bot: 'easy' }] });
    await room.play();
    return (await room.lobby()).status;
  };

  await client.open({ inventions: ['reverse'], seats: [{ bot: 'easy' }, { bot: 'easy' }] });
  await eventually(() => expect(held).toHaveLength(1));
  expect(await playsOut([])).toBe('over');

  skip(3);
  held[0]();
  await eventually(() => expect(held).toHaveLength(2));
  expect(await playsOut(['stubborn'])).toBe('over');
});
