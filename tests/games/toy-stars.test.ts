import { expect, test } from 'vitest';
import { Referee } from '../../src/engine/referee.ts';
import { termsOf } from '../../src/engine/start.ts';
import { findGame } from '../../src/games/catalogue.ts';
import { createMatch } from '../../src/index.ts';
import { card, evenPool } from './triad/support.ts';

const stats = (figure: number) => ({
  attack: figure,
  defence: figure,
  agility: figure,
  luck: figure,
});

/** The cards draw exactly these lots. */
function drawing(id: string, request: object, lots: number[]) {
  const game = findGame(id);
  return new Referee(game, termsOf(game, { ...request, seed: 1 }), lots);
}

test('in Challenge, a star adds 2 to every stat of a character, up to 999, and items draw none', () => {
  const pool = { moth: stats(30), kettle: { kind: 'item' }, newt: stats(40), ox: stats(995) };
  const seats = [{ name: 'Ana', pool, stars: 5 }, { pool: { rat: stats(50) } }];
  const referee = drawing('challenge', { seats, rules: { deckSize: 1 } }, [3, 0, 5]);
  const { cards } = referee.view(1);
  expect(cards).toMatchObject({
    moth: { ...stats(36), stars: 3 },
    kettle: stats(50),
    newt: stats(40),
    ox: { ...stats(999), stars: 5 },
    rat: stats(50),
  });
  expect(cards.newt).not.toHaveProperty('stars');
  expect(referee.log(1)[0]).toMatch(/^Ana.s toys drew 8 lucky stars between them\.$/);
});

test('in Triad, each star raises the lowest rank by 1, up to A', () => {
  const pool = { a: card(9, 2, 3, 6), b: card(10, 9, 10, 10), ...evenPool('cde') };
  const seats = [{ pool, stars: 4 }, { pool: evenPool('fghij') }];
  const { cards } = drawing('triad', { seats, rules: { decks: 'pick' } }, [3, 4, 0, 0, 0]).view(1);
  expect(cards).toMatchObject({
    a: card(9, 4, 4, 6),
    b: card(10, 10, 10, 10),
    c: card(5, 5, 5, 5),
  });
});

test('no card draws more stars than its seat has, and the lots vary from game to game', () => {
  const drawn = [1, 2].map((seed) => {
    const { cards, seats } = createMatch({ game: 'triad', seats: [{ stars: 2 }, {}], seed }).view(
      0,
    );
    return seats[0].pool.map((id) => cards[id].stars ?? 0);
  });
  expect(new Set(drawn.flat())).toEqual(new Set([0, 1, 2]));
  expect(drawn[0]).not.toEqual(drawn[1]);
});

test('a rival’s copy of a starred toy stays as it was, and both keep what inventions give the toy', () => {
  const pool = { moth: stats(30) };
  const seats = [{ pool, stars: 1 }, { pool: { ...pool, newt: stats(32) } }];
  const [tieBreaker] = findGame('challenge').inventing.shipped;
  const inventions = [{ ...tieBreaker, heldBy: [{ toy: 'moth' }] }];
  const referee = drawing('challenge', { seats, inventions, rules: { deckSize: 1 } }, [1]);
  expect(referee.view(0).cards).toMatchObject({
    moth: stats(30),
    'moth-2': { ...stats(32), name: 'moth', copyOf: 'moth' },
  });

  referee.play('pick moth-2');
  referee.play('pick newt');
  const held = ['moth-2', 'newt'];
  referee.play(`challenge ${1 - referee.toMove} luck ${held[referee.toMove]}`);
  referee.play(`respond ${held[referee.toMove]}`);
  expect(referee.view(0).result.winners).toEqual([0]);
});
