import { afterEach, expect, test, vi } from 'vitest';
import { refusalOf } from '../../src/engine/moves.ts';
import { secretsOf } from '../../src/check/secrets/secrets.ts';
import { Twin } from '../../src/check/secrets/twin.ts';
import { createRandom } from '../../src/engine/random.ts';
import { Referee } from '../../src/engine/referee.ts';
import { startGame } from '../../src/engine/start.ts';
import { GAMES } from '../../src/games/catalogue.ts';
import { sampleGames } from '../support/play.ts';
import { startNode } from './support/node.ts';

// The server takes no seed from anybody, so these tests rig its luck from inside.
vi.mock('../../src/engine/start.ts', { spy: true });
afterEach(() => void vi.restoreAllMocks());

const MOST_MOVES = 16;

/** Two unfinished games, and a seat that has not been shown how they differ. */
function twinsOf(original, secret, random) {
  const twin = new Twin(original, secret, random.pick(secret.others));
  const seats = [...original.terms.seats.keys()];
  let found = null;
  for (let seq = secret.seq; seq < Math.min(original.seq, MOST_MOVES); seq++) {
    if (!twin.follow(seq)) break;
    const seat = seats.find((one) => twin.unaware.has(one));
    const knower = seats.find((one) => !twin.unaware.has(one));
    if (seat === undefined || !twin.unaware.has(null) || twin.referee.result) break;
    if (knower === undefined) continue;
    found = { games: [original, twin.referee], seat, knower, moves: seq, lasts: seq - secret.seq };
  }
  return found ?? [];
}

/** For a draw and for a face-down move: the twins whose secret is kept the longest. */
const cases = GAMES.flatMap((game) => {
  const random = createRandom(game.id, 'twins');
  const secrets = sampleGames(game, 8, 8).flatMap((original) =>
    secretsOf(original).map((secret) => ({ original, secret })),
  );
  return ['draw', 'move'].flatMap((kind) =>
    random
      .shuffle(secrets.filter(({ secret }) => (secret.draw === null) === (kind === 'move')))
      .filter(({ secret }) => secret.seq < MOST_MOVES)
      .slice(0, 12)
      .flatMap(({ original, secret }) => twinsOf(original, secret, random))
      .sort((one, other) => other.lasts - one.lasts)
      .slice(0, 1)
      .map((twins) => ({ id: game.id, kind, ...twins })),
  );
});

/** Plays one of the twins on a server, and gives all that each viewer receives. */
async function recordings(client, script, { games, seat, knower, moves }) {
  const { game, terms } = script;
  vi.mocked(startGame).mockImplementation(() => new Referee(game, terms, script.moment(0).chance));
  vi.spyOn(Referee.prototype, 'play').mockImplementation(function (text) {
    this.replay(text, script.moment(this.seq + 1).chance);
  });

  const room = await client.start({ game: game.id, rules: terms.rules, seats: terms.seats });
  const viewers = [];
  for (const viewer of [seat, null, knower]) {
    const token = room.tokens[viewer];
    const socket = room.follow(token ? [token] : []);
    const brief = room.follow(token ? [token] : [], { updates: true });
    for (const one of [socket, brief]) await one.expectLast('presence', {});
    viewers.push({ token, socket, brief, replies: [] });
  }
  const ask = async ({ token, replies }, method, path, request?: object) => {
    const { status, headers, body } = await room.send(method, path, token, request);
    replies.push({ status, headers: [...headers].filter(([name]) => name !== 'date'), body });
  };

  const [player, spectator] = viewers;
  for (let seq = 0; seq < moves; seq++) {
    const { played } = script.moment(seq + 1);
    // The seat tries both twins' moves, before and after, to see if an answer gives one away.
    const guesses = games.map((twin) => ({ seq, move: twin.moment(seq + 1).played.move }));
    const tryGuesses = async () => {
      for (const guess of guesses) await ask(player, 'POST', '/moves', guess);
    };
    if (played.seat === seat) {
      const wrong = games[0].record().moves.map(({ move }) => move);
      const move = wrong.find((one) => refusalOf(game, games[0].moment(seq).state, one));
      await ask(player, 'POST', '/moves', { seq, move });
    } else {
      await tryGuesses();
      await room.ok('POST', '/moves', room.tokens[played.seat], { seq, move: played.move });
    }
    await tryGuesses();
  }

  for (const viewer of [player, spectator]) {
    for (const path of ['', '?since=0', '/lobby', '/record']) await ask(viewer, 'GET', path);
  }
  for (const { socket } of viewers) await socket.expectLast('snapshots', [{ seq: moves }]);
  for (const { brief } of viewers) await brief.expectLast('updates', [{ seq: moves }]);
  return viewers.map(({ socket, brief, replies }) =>
    JSON.stringify([socket.heard, brief.all('updates'), replies]).replaceAll(room.code, 'CODE'),
  );
}

test('every game with secrets has twins', () => {
  const ids = new Set(cases.filter(({ lasts }) => lasts >= 4).map(({ id }) => id));
  expect(ids).toEqual(new Set(['colosseum', 'sky-ace', 'challenge', 'triad']));
});

test.each(cases)(
  "$id: a seat and a spectator get the same, whatever a rival's $kind",
  async (twins) => {
    const { client } = await startNode();
    const [seat, spectator, knower] = await recordings(client, twins.games[0], twins);
    const other = await recordings(client, twins.games[1], twins);
    expect(other[0]).toBe(seat);
    expect(other[1]).toBe(spectator);
    expect(other[2]).not.toBe(knower);
  },
);

test('no token, pass or retry key is stored or logged', async () => {
  vi.mocked(startGame).mockReset();
  const { client, database, logs } = await startNode({ logLevel: 'info' });
  const room = await client.open();
  const key = 'a key that nobody could guess';
  await room.join({ key });
  await room.join();
  await room.play(2);
  await room.send('GET', `?token=${room.tokens[0]}`);
  await client.send('GET', `/api/rooms/${room.host}`);
  const { pass } = await room.ok('POST', '/passes', room.tokens[1]);
  const { token } = await room.ok('POST', '/claims', undefined, { pass });

  const rows = await database.sql.selectFrom('room_changes').selectAll().execute();
  const kept = JSON.stringify([rows, logs]).toLowerCase();
  expect(logs.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ route: '/api/rooms/:code/moves', room: room.code, status: 200 }),
  );
  const secrets = [room.host, ...room.tokens, key, pass, token];
  expect(secrets.filter((secret) => kept.includes(secret.toLowerCase()))).toEqual([]);
});
