import { describe, expect, test } from 'vitest';
import { findGame } from '../../../src/games/catalogue.ts';
import colosseumPlaybook from '../../../src/games/colosseum/bots/index.ts';
import { hintsFor } from '../../../src/bots/hints.ts';
import { openingOf } from '../../../src/bots/fitting/tables.ts';
import { playOut } from '../../../src/bots/self-play.ts';
import { createRandom } from '../../../src/engine/random.ts';
import { likelyDeal } from '../../../src/games/colosseum/bots/guess.ts';
import { deal } from '../../../src/games/colosseum/rules/deal.ts';
import { colosseum } from '../../../src/games/colosseum/rules/index.ts';
import { BILL, countRank } from '../../../src/games/colosseum/rules/trainers.ts';
import { createBot } from '../../../src/index.ts';
import { cards, creature, duel } from './support.ts';

/** The moves of the rest of Ana's turn. */
function playTurn(referee, level) {
  const bot = createBot(level, { seed: 'test', budget: 200 });
  const moves = [];
  while (referee.toMove === 0) {
    moves.push(bot.choose(referee.view(0)));
    referee.play(moves.at(-1));
  }
  return moves;
}

describe.each(['normal', 'hard'])('%s', (level) => {
  test('finds a win that takes an energy, a Transfer and a PlusPower', () => {
    const referee = duel(
      { prizes: ['10C'], hand: cards('3H 5S 9S'), active: creature('QH', '2H') },
      { prizes: ['6C'], active: creature('AS', '2S 3S 4S 6S'), bench: [creature('JD')] },
    );
    playTurn(referee, level);
    expect(referee.result?.winners).toEqual([0]);
  });

  test('evolves out of paralysis to attack', () => {
    const referee = duel(
      { hand: ['KH'], active: creature('QH', '2H 3H', { damage: 30, status: ['paralysed'] }) },
      { active: creature('KD', '2D 3D 4D', { damage: 20 }) },
    );
    expect(playTurn(referee, level)).toEqual(['evolve KH QH', 'attack']);
  });

  test('benches a second creature when a knock-out would lose the game', () => {
    const referee = duel(
      { hand: ['JS'], active: creature('QH', '', { damage: 30 }) },
      { active: creature('KD', '2D 3D 4D') },
    );
    expect(playTurn(referee, level)).toContain('bench JS');
  });

  test('uses Evil Bill to take an evolution', () => {
    const referee = duel({ hand: ['3S'] }, { hand: cards('10H QD'), active: creature('JD', '2D') });
    referee.play('play 3S');
    expect(playTurn(referee, level)[0]).toBe('take QD');
  });
});

test('normal spends its other cards before Professor Oak', () => {
  const referee = duel({ hand: cards('3H 7S JS') });
  expect(playTurn(referee, 'normal').slice(0, 3)).toEqual(['bench JS', 'energy 3H QH', 'play 7S']);
});

test('a hint gives a certain win its full chance, and says why', () => {
  const referee = duel(
    { active: creature('QH', '2H 3H') },
    { active: creature('KD', '2D 3D 4D', { damage: 30 }) },
  );
  expect(
    hintsFor(findGame('colosseum'), referee.view(0), referee.names, { budget: 50 })[0],
  ).toEqual({
    move: 'attack',
    chance: 1,
    reason: 'Knocks out the King of Diamonds and wins the game.',
  });
});

describe('the estimate', () => {
  const strong = { prizes: ['10C'], active: creature('JH QH KH', '2H'), bench: [creature('JS')] };
  const weak = { prizes: cards('6C 6D 6H 6S'), bench: [creature('AS')] };
  const estimate = (referee) => colosseumPlaybook.estimate(referee.moment().state);

  test('favours the side that is far ahead', () => {
    expect(estimate(duel(strong, weak))[0]).toBeGreaterThan(0.9);
  });

  test('tends to a draw when the turn limit is too near for a win', () => {
    const far = { ...strong, prizes: cards('10C 10D 10H 10S') };
    const [chance] = estimate(duel(far, weak, { rules: { turnLimit: 3 } }));
    expect(chance).toBeCloseTo(0.5, 1);
  });
});

test("normal benches the card that the rival's Jack would grow by, and not its like", () => {
  const referee = duel(
    { hand: cards('QC QD'), bench: [creature('KS'), creature('AS')] },
    { active: creature('JD', '2D') },
  );
  expect(playTurn(referee, 'normal')[0]).toBe('bench QD');
});

test('normal makes the same move wherever the hidden cards lie', () => {
  const random = createRandom('hidden', 'test');
  const [byTruth, byGuess] = [[], []];
  for (const seed of ['1', '2', '3', '4']) {
    playOut(colosseumPlaybook, openingOf(colosseum, {}, seed), {
      levels: ['normal', 'normal'],
      seed,
      watch(state, seat) {
        const guess = colosseum.deal(colosseum.view(state, seat), random);
        byTruth.push(colosseumPlaybook.normal(state));
        byGuess.push(colosseumPlaybook.normal(guess));
      },
    });
  }
  expect(byGuess).toEqual(byTruth);
});

test('hard seldom guesses that the rival has kept a Bill, and loses no card in guessing', () => {
  const view = duel({}, { hand: cards('3C 4C 5C') }).view(0);
  const random = createRandom('guesses', 'test');
  const billsBy = (dealer) =>
    Array.from({ length: 300 }, () => dealer(view, random)).filter((guess) => {
      expect(new Set(colosseum.pieces(guess)).size).toBe(54);
      return countRank(guess.sides[1].hand, BILL) > 0;
    }).length;
  expect(billsBy(likelyDeal)).toBeLessThan(billsBy(deal) / 4);
});
