import { describe, expect, test } from 'vitest';
import { reason } from '../../../src/games/carpet/bots/reasons.ts';
import { moveWording, readMove } from '../../../src/engine/moves.ts';
import { createRandom } from '../../../src/engine/random.ts';
import { startGame } from '../../../src/engine/start.ts';
import { carpet, defaultLineUp, whyNotTouched } from '../../../src/games/carpet/rules/index.ts';
import { play } from './support.ts';

const NOTATION = /\b[a-z]\d+\b|(boss|general|normal) ?\d/i;

const toys = (figures) => ({
  figures: Object.fromEntries(Object.entries(figures).map(([id, toy]) => [id, { toy }])),
});

function skirmish() {
  const ours = {
    general1: { at: 'g10', items: ['portal', 'vehicle'] },
    normal1: { at: 'f10' },
    normal2: { at: 'h10' },
    normal3: { at: 'a1', prone: true },
  };
  return startGame(carpet, {
    seats: [
      {
        name: 'You',
        ...toys({ general1: 'rollo', normal1: 'waddles', normal2: 'lanty', normal3: 'flitter' }),
      },
      { name: 'Ben', ...toys({ normal1: 'nipper' }) },
    ],
    position: {
      seats: [{ figures: ours }, { figures: { normal1: { at: 'd10' } } }],
      floor: { blade: 'g13', ward: 'i10' },
    },
  });
}

test.each([
  ['move general1 g12', 'Move Rollo 2 hexes forward, next to the blade'],
  ['move general1 i7', 'Move Rollo 3 hexes back and to its right'],
  ['move general1 e10', 'Move Rollo 2 hexes to its left, next to the enemy Nipper'],
  ['teleport general1 g20', 'Teleport Rollo 10 hexes forward'],
  ['attack general1 normal1', 'Attack Nipper with Rollo'],
  ['stand normal3', 'Stand Flitter up'],
  ['take normal2 ward', 'Pick up the ward with Lanty'],
  ['give portal normal1', 'Pass the portal from Rollo to Waddles'],
  ['drive general1', 'Let Rollo drive'],
  ['end', 'End your turn'],
])('%s is "%s"', (move, words) => {
  const game = skirmish();
  expect(moveWording(carpet, game.view(0), game.names)(move)).toBe(words);
});

test.each([
  ['move general1 g14', 'Rollo can move 3 hexes, and that hex is 4 away.'],
  ['move general1 d10', 'A hex holds one figure, and that hex is taken.'],
  ['attack normal2 normal1', 'A wand cannot shoot past Rollo, who is in the way.'],
  ['move general1 g12', null],
])('touching the table for %s is answered with %s', (move, words) => {
  expect(whyNotTouched(skirmish().view(0), move)).toBe(words);
});

describe('the log on a screen', () => {
  test('folds a march, its escorts and what they pick up into one line', () => {
    const game = skirmish();
    const march = ['move general1 g12', 'follow normal1 f12', 'take normal1 blade'];
    play(game, ...march, 'follow normal2 h12', 'move general1 g9');
    expect(game.foldedLog(0)).toEqual([
      'Your Rollo marched 2 hexes forward with Waddles and Lanty, and they picked up the blade.',
      'Your Rollo moved 3 hexes back.',
    ]);
  });

  test('gives a line of its own to what somebody else picks up', () => {
    const game = play(skirmish(), 'move normal1 f9', 'take normal2 ward');
    expect(game.foldedLog(0).at(-1)).toBe('Your Lanty picked up the ward.');
  });

  test('tells each line-up, and the scattering of the items, in one line', () => {
    const game = startGame(carpet, { seed: 'line-up' });
    for (let side = 0; side < 2; side++) play(game, ...defaultLineUp(game.view(game.toMove)));
    expect(game.foldedLog(0).slice(1, -1)).toEqual([
      expect.stringMatching(/^Player \d lined up 7 figures\.$/),
      expect.stringMatching(/^Player \d lined up 7 figures\.$/),
      '9 items landed on the carpet.',
    ]);
  });
});

test('no prompt, move, reason or log line of a whole game holds notation', () => {
  const game = startGame(carpet, { rules: { columns: 7, rows: 9, turnLimit: 40 }, seed: 'words' });
  const random = createRandom('words', 'test');
  const said = [];
  while (!game.result) {
    const view = game.view(game.toMove);
    const move = random.pick(game.legalMoves());
    said.push(
      carpet.prompt(view, game.names),
      moveWording(carpet, view, game.names)(move),
      reason(view, readMove(carpet, game.moment().state, move), game.names),
    );
    game.play(move);
  }
  said.push(...game.log(0), ...game.foldedLog(0));
  expect(said.length).toBeGreaterThan(500);
  expect(said.filter((words) => NOTATION.test(words))).toEqual([]);
});
