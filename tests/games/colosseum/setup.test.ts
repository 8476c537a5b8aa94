import { expect, test } from 'vitest';
import { startGame } from '../../../src/engine/start.ts';
import { colosseum } from '../../../src/games/colosseum/rules/index.ts';
import { cards, guesses, setUp } from './support.ts';

const PLAIN = '2C 3C  JH QS KD AD 4H  KC 5H 6H 7H X1';

test('prizes come first, then hands, with seat 0 ahead in each', () => {
  expect(setUp(PLAIN).position()).toMatchObject({
    turn: 0,
    turnNumber: 0,
    seats: [
      { prizes: ['2C'], hand: cards('4H JH QS KD AD'), active: null },
      { prizes: ['3C'], hand: cards('5H 6H 7H KC X1'), active: null },
    ],
  });
});

test("a seat's own prizes are a handicap", () => {
  const referee = startGame(colosseum, { seats: [{ prizes: 6 }, {}], seed: 1 });
  expect(referee.view(null).seats.map((side) => side.prizes)).toEqual([6, 4]);
});

test('a seat lays an active creature, then a bench, and the toss picks who starts', () => {
  const referee = setUp(PLAIN, { prizes: 1, benchSize: 2 });
  expect(referee.legalMoves()).toEqual(['active JH', 'active QS', 'active KD', 'active AD']);
  for (const move of ['active QS', 'bench JH', 'bench AD']) referee.play(move);
  expect(referee.legalMoves()).toEqual(['ready']);
  referee.play('ready');
  expect(referee.legalMoves()).toEqual(['active KC']);
  referee.play('active KC');
  referee.play('ready', [1]);

  expect(referee.position()).toMatchObject({ turn: 1, turnNumber: 1 });
  expect(referee.position().seats[1].hand).toEqual(cards('5H 6H 7H X1'));
  expect(referee.view(1).seats[0].bench.map(({ top }) => top)).toEqual(['JH', 'AD']);
});

test('creatures stay face down until both seats are ready', () => {
  const referee = setUp(PLAIN);
  for (const move of ['active QS', 'bench JH', 'ready']) referee.play(move);
  expect(referee.view(1).seats[0]).toMatchObject({ active: null, bench: [], faceDown: 2 });
  expect(referee.view(0).seats[0].active.top).toBe('QS');
  expect(referee.log(1).join(' ')).not.toMatch(/Queen|Jack/);
});

test('a hand with no basic is shown and drawn again, and a Joker is no basic', () => {
  const referee = setUp('2C 3C  2H 3H 4H 5H X1  JH 2H 8S 9S 10S  KC 5H 6H 7H 8H');
  expect(referee.position().seats[0].hand).toEqual(cards('2H 8S 9S 10S JH'));
  expect(referee.log(1)).toContain(
    'Ana showed a hand with no basic (the 2 of Hearts, the 3 of Hearts, the 4 of Hearts, the 5 of Hearts and the Joker) and put it back.',
  );

  const prizes = guesses(referee, 1).flatMap(({ seats }) => seats.flatMap((side) => side.prizes));
  expect(prizes.filter((card) => cards('2H 3H 4H 5H X1').includes(card))).toEqual([]);
});

test('set-up starts afresh when the deck has no basic for a seat, and forgets what was shown', () => {
  const spoilt = 'JC JD JH JS QC QD  QH QS KC KD KH KS  2H 3H 4H 5H 6H  AC AD AH AS 2C';
  const fresh = '2C 3C 4C 5C 6C 7C  2H 3H 4H 5H 6H 7H  JH 2S 3S 4S 5S  JD 2D 3D 4D 5D';
  const referee = setUp(`${spoilt} ${fresh}`, { prizes: 6 });
  expect(referee.log(null)).toContain('The deck had no basic left for Bo, so set-up began again.');
  expect(referee.view(1)).toMatchObject({ mulliganed: [], deckSize: 32 });
});

test('every guess gives the other seat basics to lay', () => {
  const referee = setUp(PLAIN);
  for (const { seats } of guesses(referee, 0)) expect(seats[1].hand.join()).toMatch(/[JQKA]/);

  for (const move of ['active QS', 'bench JH', 'ready']) referee.play(move);
  for (const { seats } of guesses(referee, 1)) {
    expect([...seats[0].active.cards, ...seats[0].bench[0].cards].join(' ')).toMatch(
      /^[JQKA]. [JQKA].$/,
    );
  }
});
