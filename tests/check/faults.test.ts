import { expect, test } from 'vitest';
import { loadMatch } from '../../src/index.ts';
import { LEAKS, OTHERS } from './planted.ts';
import { check, DUEL, edited, gameText, load } from './support.ts';

/** A tenth of the command's work is enough for these. */
const EFFORT = 0.1;

test.each([...LEAKS, ...OTHERS])('%s is caught', (_, text, kind, message, fewestMoves) => {
  const { fault } = check(text, EFFORT);
  expect(fault).toMatchObject({ kind, message: expect.stringMatching(message) });

  const { record, failingMoves } = fault;
  const moves = record && record.moves.length + failingMoves.length;
  expect(moves).toBe(fewestMoves ?? moves);
  const opened = record && loadMatch(record, { game: load(text) });
  expect(opened?.view(0).seat).toBe(record ? 0 : undefined);
});

test('a leak that needs a rare throw is caught, with the full effort', () => {
  const slip = 'game.say(`Oops: ${game.me.hand.map(({ id }) => id)}.`);';
  const rarely = `if (game.rollDie(20) === 20 && game.rollDie(6) === 6) ${slip} game.ask(`;
  const { fault } = check(edited(DUEL, ['game.ask(', rarely]));
  expect(fault.message).toContain('through the log: it has "Oops');
  expect(fault.record.moves.at(-1).chance).toEqual([20, 6]);
});

test('a failing game keeps only the seats and the house rules that it needs', () => {
  const option = "toggleOption('A rule', false, { help: 'A rule.' })";
  const { fault } = check(
    gameText(`seats: { min: 2, max: 4 }, options: { fog: ${option}, rain: ${option} },
      moves: (move) => ({
        go: move.does('Go.', (game) => {
          if (game.rules.fog && game.rollDie() === 4) throw new Error('Lost');
          game.endTurn();
        }),
      }),`),
    EFFORT,
  );
  expect(fault.record.rules).toEqual({ fog: true, rain: false, turnLimit: 200 });
  expect(fault.record.seats).toHaveLength(2);
  expect([fault.record.moves, fault.failingMoves]).toEqual([[], [{ move: 'go', chance: [4] }]]);
});

test('a set-up that fails has no record, but says under which terms', () => {
  const { fault } = check(
    gameText(`seats: { min: 2, max: 3 }, setUp: (game) => game.seat(2),
      moves: (move) => ({ go: move.does('Go.', (game) => game.tie('end')) }),`),
    EFFORT,
  );
  expect(fault).toMatchObject({ record: null, terms: { seats: 2 } });
  expect(fault.message).toBe('game.ts:5: There is no seat 2.');
});

test('the platform has its luck and its clock back afterwards', () => {
  const usual = [Math.random, Date, Date.now];
  check(gameText("moves: (move) => ({ go: move.does('Go.', () => Date.now()) }),"), EFFORT);
  expect([Math.random, Date, Date.now]).toEqual(usual);
  expect(performance.now()).toBeGreaterThan(0);
});
