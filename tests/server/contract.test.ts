import { expect, test } from 'vitest';
import { GAMES, openRecord } from '../../src/games/catalogue.ts';
import { loadMatch } from '../../src/index.ts';
import { ROUTES } from '../../src/protocol/routes.ts';
import { startNode } from './support/node.ts';

const shortRules = (game) => ('turnLimit' in game.options ? { turnLimit: 3 } : {});

test.each(GAMES)('$name is played against a bot, and its record agrees', async (game) => {
  const { client } = await startNode();
  const seats = [{}, { bot: 'easy' }];
  const room = await client.start({ game: game.id, rules: shortRules(game), seats });
  expect(await room.refusal('GET', '/record')).toBe('409 not-over');
  await room.play();

  const match = loadMatch(await room.ok('GET', '/record'));
  const referee = openRecord(match.record());
  expect(match.result).not.toBeNull();
  for (const seat of [0, null]) {
    const whole = await room.see(seat);
    expect(whole).toMatchObject({ toMove: null, legalMoves: [], result: match.result });
    expect(whole.view).toEqual(match.view(seat));
    const { steps } = await room.see(seat, 0);
    expect(steps).toEqual(steps.map((_, index) => referee.step(seat, index + 1)));
    expect(whole.log).toEqual(match.log(seat));
    expect(whole.seq).toBe(match.record().moves.length);
  }
});

test('play starts when the last open seat is taken', async () => {
  const { client } = await startNode();
  const room = await client.open({ preset: 'basic', rules: { open: false } });
  expect(await room.join()).toEqual({ seat: 0, token: expect.stringMatching(/^.{32,}$/) });
  expect(await room.see(0)).toMatchObject({ seq: 0, toMove: null, view: null, legalMoves: [] });
  const move = { seq: 0, move: 'place x 1' };
  expect(await room.refusal('POST', '/moves', room.tokens[0], move)).toBe('409 not-started');

  await room.join();
  const { toMove, view } = await room.see(null);
  expect(view.rules.open).toBe(false);
  expect((await room.see(toMove)).legalMoves).toHaveLength(45);
  expect((await room.see(1 - toMove)).legalMoves).toEqual([]);
  expect(await room.ok('GET', '', room.host)).toEqual(await room.see(null));
  expect(await room.refusal('POST', '/seats', undefined, { name: 'Cy' })).toBe('409 room-full');
});

test('a move gives the snapshot since its seq, and steps and log lines add up', async () => {
  const { client } = await startNode();
  const room = await client.start({ game: 'carpet' });
  const told = [await room.see(0), await room.see(1)].map(({ log }) => ({ log, steps: [] }));

  // Past the point at which the server lets old states go.
  for (let seq = 0; seq < 70; seq++) {
    const { seat, token, body } = await room.question();
    const reply = await room.ok('POST', '/moves', token, body);
    expect(reply).toEqual(await room.see(seat, seq));
    expect(reply.steps).toEqual([{ seq: seq + 1, events: expect.any(Array), view: reply.view }]);
    told[0].steps.push(...(await room.see(0, seq)).steps);
    told[seat].log.push(...reply.log);
    told[1 - seat].log.push(...(await room.see(1 - seat, seq)).log);
  }
  expect((await room.see(0, 0)).steps).toEqual(told[0].steps);
  expect((await room.see(1)).log).toEqual(told[1].log);
  expect(await room.see(0, 70)).toMatchObject({ steps: [], log: [] });
});

test('the same seat may repeat a move, and anything else stale gets 409', async () => {
  const { client } = await startNode();
  const room = await client.start();
  const { seat, token, body, legalMoves } = await room.question();
  const [first, second] = await Promise.all(
    [1, 2].map(() => room.ok('POST', '/moves', token, body)),
  );
  expect(second).toEqual(first);

  const other = legalMoves.find((move) => move !== body.move);
  expect(await room.refusal('POST', '/moves', token, { seq: 0, move: other })).toBe('409 stale');
  expect(await room.refusal('POST', '/moves', token, { ...body, seq: 5 })).toBe('409 stale');
  expect(await room.refusal('POST', '/moves', room.tokens[1 - seat], body)).toBe('409 stale');

  await room.play();
  const shouted = { seq: 0, move: body.move.toUpperCase() };
  expect((await room.ok('POST', '/moves', token, shouted)).steps).toHaveLength(9);
});

test('a move out of turn, or with the wrong token, changes nothing', async () => {
  const { client } = await startNode();
  const [room, elsewhere] = [await client.start(), await client.start()];
  const { seat, token, body } = await room.question();
  const before = await room.see(seat);

  const refusal = (who, move = body) => room.refusal('POST', '/moves', who, move);
  expect(await refusal(room.tokens[1 - seat])).toBe('409 not-your-turn');
  expect(await refusal(room.host)).toBe('403 not-allowed');
  expect(await refusal(elsewhere.tokens[seat])).toBe('401 bad-token');
  expect(await refusal(undefined)).toBe('401 bad-token');
  expect(await refusal(token, { seq: 0, move: 'dance' })).toBe('400 bad-move');
  expect(await room.refusal('GET', '', 'made-up')).toBe('401 bad-token');
  expect(await room.see(seat)).toEqual(before);
});

test('the OpenAPI description has every route, and replies fit its schemas', async () => {
  const { client } = await startNode();
  const { paths } = await client.ok('GET', '/api/openapi.json');
  const operations = Object.values(paths).flatMap((methods) => Object.values(methods));
  expect(new Set(operations.map((one) => one.operationId))).toEqual(new Set(Object.keys(ROUTES)));
  const { requestBody } = paths['/api/rooms/{code}/moves'].post;
  expect(requestBody.content['application/json'].schema.required).toEqual(['seq', 'move']);

  const room = await client.start({ clock: 60 });
  await room.play(1);
  const replies = {
    snapshot: await room.see(0, 0),
    lobby: await room.lobby(),
    about: await client.ok('GET', '/api/server'),
  };
  for (const [name, reply] of Object.entries(replies)) {
    expect(ROUTES[name].reply.parse(reply)).toEqual(reply);
  }
});
