import { describe, expect, test } from 'vitest';
import { ratingsOf, winnerOf } from '../../src/bots/race.ts';
import { SharedLuck } from '../../src/bots/shared-luck.ts';
import { drawFrom } from '../../src/engine/chance.ts';
import { createRandom } from '../../src/engine/random.ts';

/** Move n is worth `worths[n]`. Each heat has luck that all share, and `noise` of each one's own. */
function raceOf(worths, { noise = 0.1, playouts = 600, seed = 1 } = {}) {
  const random = createRandom(seed, 'race');
  const race = {
    runners: worths.map((_, move) => ({ move, hunch: move === 0 ? 0 : -0.02 })),
    playouts,
    doubt: 0.03,
    spent: 0,
    heat() {
      const luck = 0.4 * (random.fraction() - 0.5);
      return ({ move }) => {
        race.spent++;
        return worths[move] + luck + noise * (random.fraction() - 0.5);
      };
    },
  };
  return race;
}

describe('a race', () => {
  test("leaves the rule of thumb's move for one that is really better", () => {
    expect(winnerOf(raceOf([0.5, 0.45, 0.56]))).toBe(2);
  });

  test('keeps it when the others only look better by luck', () => {
    const winners = Array.from({ length: 40 }, (_, seed) =>
      winnerOf(raceOf([0.5, 0.5, 0.5], { noise: 0.4, playouts: 12, seed })),
    );
    expect(winners.filter((move) => move === 0).length).toBeGreaterThan(30);
  });

  test('stops early when the choice is plain', () => {
    const race = raceOf([0.6, 0.3, 0.3]);
    expect(winnerOf(race)).toBe(0);
    expect(race.spent).toBeLessThan(30);
  });

  test('spends less on a close choice in a game that is nearly won than in a level one', () => {
    const spentAt = (worth) => {
      const race = raceOf([worth, worth, worth], { noise: 0.05 });
      winnerOf(race);
      return race.spent;
    };
    expect(spentAt(0.95)).toBeLessThan(spentAt(0.5) * 0.75);
  });

  test('finds a move that the rule of thumb has badly misjudged', () => {
    const race = raceOf([0.5, 0.65]);
    race.runners[1].hunch = -0.08;
    expect(winnerOf(race)).toBe(1);
  });

  test('rates a blunder by all that it loses, whatever the hunch', () => {
    const rated = ratingsOf(raceOf([0.7, 0.68, 0.66, 0.64, 0.3]), 4);
    expect(rated.map(({ move }) => move)).toEqual([0, 1, 2, 3, 4]);
    expect(rated[0].chance).toBeCloseTo(0.7, 1);
    expect(rated[0].chance - rated[4].chance).toBeCloseTo(0.4, 1);
  });
});

describe('shared luck', () => {
  const deckOf = (size) => Array.from({ length: size }, (_, card) => card);

  test('gives a seat the same card, unless another has taken it meanwhile', () => {
    const random = createRandom(1, 'luck');
    for (let deal = 0; deal < 50; deal++) {
      const luck = new SharedLuck(random);
      const alone = drawFrom(luck.chance(), deckOf(20), String, 0);
      const [chance, deck] = [luck.chance(), deckOf(20)];
      const taken = [1, 1].map((seat) => drawFrom(chance, deck, String, seat));
      expect([...taken, drawFrom(chance, deck, String, 0)]).toContain(alone);
    }
  });

  test('makes every order of a deck as likely as any other', () => {
    const random = createRandom(1, 'luck');
    const counts = new Map();
    for (let deal = 0; deal < 6000; deal++) {
      const [chance, deck] = [new SharedLuck(random).chance(), deckOf(4)];
      const order = [0, 1, 0].map((seat) => drawFrom(chance, deck, String, seat)).join();
      counts.set(order, (counts.get(order) ?? 0) + 1);
    }
    expect(counts.size).toBe(24);
    for (const count of counts.values()) expect(Math.abs(count - 250)).toBeLessThan(55);
  });
});
