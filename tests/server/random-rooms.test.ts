import { expect, test } from 'vitest';
import { UNTHREADED_BOTS } from '../../scripts/dev-server.ts';
import { createRandom } from '../../src/engine/random.ts';
import { loadMatch } from '../../src/index.ts';
import { RandomRoom } from './support/random-room.ts';
import { describeOnBothDatabases, skip } from './support/service.ts';

/** The people's deeds are seeded. The dice are the server's own. Raise this for a long run. */
const SEEDS = Number(process.env.HOMEBRAWL_SEEDS ?? 1);
const DEEDS = 65;
const PLAYED_OUT = 3;
const RESTART_EVERY = 30;

const SHORT_SKY_ACE = { game: 'sky-ace', rules: { life: 1, turnLimit: 5 } };
const REQUESTS = [
  { game: 'triad', seats: [{}, {}], clock: 300 },
  { game: 'challenge', seats: [{}, {}, {}], rules: { deckSize: 2, spareCards: 0, turnLimit: 4 } },
  { ...SHORT_SKY_ACE, seats: [{ team: 0 }, { team: 0 }, {}, {}], clock: 300 },
];

/** How well the bots play is beside the point. */
const bots = {
  ...UNTHREADED_BOTS,
  choose: (question) => UNTHREADED_BOTS.choose({ ...question, level: 'random' }),
};

describeOnBothDatabases('rooms driven at random', ({ serve, size }) => {
  const cases = REQUESTS.flatMap((request) =>
    Array.from({ length: SEEDS }, (_, seed) => ({ ...request, seed: `${size} ${seed}` })),
  );

  test.each(cases)(
    '$game, seed $seed: one token a seat, every game ends, and nobody who resigned wins',
    async ({ seed, ...request }) => {
      const random = createRandom(seed, request.game);
      const service = await serve({ bots });
      const first = await service.client.open(request);
      const rooms = [new RandomRoom(first, random, new Set([first.host]))];

      for (let deed = 1; deed <= DEEDS; deed++) {
        // Mostly the latest room, but people come back to old ones.
        const room = random.pick([...rooms.slice(-1), ...rooms.slice(-1), random.pick(rooms)]);
        await room.act();
        if (rooms.at(-1).next) rooms.push(rooms.at(-1).next);
        for (const each of rooms.slice(rooms.indexOf(room))) await each.expectOneTokenEach();

        if (deed % RESTART_EVERY !== 0) continue;
        await service.stop();
        skip(1000);
        await service.start({ bots });
      }

      const enough = rooms.length + PLAYED_OUT;
      for (const each of rooms) {
        await each.finish();
        await each.expectOneTokenEach();
        const { result } = loadMatch(await each.room.ok('GET', '/record'));
        expect(result).toEqual((await each.room.see(null)).result);
        expect(result.reason).not.toBe('timeout');
        expect(result.winners.filter((seat) => each.resigned.has(seat))).toEqual([]);

        // Random deeds mostly end in everybody resigning, so some more games are played out.
        const [person] = each.people;
        if (each !== rooms.at(-1) || rooms.length >= enough || !person) continue;
        await each.rematch(...person);
        rooms.push(each.next);
      }
    },
  );
});
