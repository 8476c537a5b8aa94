import { describe, expect, test } from 'vitest';
import { openingOf } from '../../../src/bots/fitting/tables.ts';
import { chooseMove } from '../../../src/bots/levels.ts';
import { playOut } from '../../../src/bots/self-play.ts';
import { createRandom } from '../../../src/engine/random.ts';
import { scoreOf } from '../../../src/engine/results.ts';
import { assetsOf } from '../../../src/games/challenge/bots/assets.ts';
import { valueOf } from '../../../src/games/challenge/bots/duel/simplex.ts';
import { CROWD, DUEL, SOLVED } from '../../../src/games/challenge/bots/fitted.ts';
import { handOf } from '../../../src/games/challenge/bots/hands.ts';
import playbook from '../../../src/games/challenge/bots/index.ts';
import { challenge } from '../../../src/games/challenge/rules/index.ts';
import { gameValue } from '../../../src/games/challenge/training/best-response.ts';
import { gainsIn, hardPolicy } from '../../../src/games/challenge/training/endings.ts';
import { tableForTwo } from '../../../src/games/challenge/training/tables.ts';
import { CARDS, matchAt } from './toys.ts';

const random = createRandom('duels', 'tests');

/** Ana's turn, with both decks known. */
function ending(decks, rules = {}) {
  const seats = decks.map((deck) => ({
    deck,
    resting: Object.keys(CARDS).filter((id) => !deck.includes(id)),
  }));
  const match = matchAt(seats, [], { rules });
  return challenge.deal(match.view(0), random);
}

const alwaysAsNormal = (view) => [{ move: chooseMove(playbook, 'normal', view, random), odds: 1 }];

test('a matrix game is worth what its best mix is sure of', () => {
  const stonePaperScissors = [0.5, 0, 1, 1, 0.5, 0, 0, 1, 0.5];
  expect(valueOf({ rows: 3, columns: 3, cells: stonePaperScissors }, 0)).toBeCloseTo(0.5);
  expect(valueOf({ rows: 2, columns: 2, cells: [1, 0, 0, 0.5] }, 0)).toBeCloseTo(1 / 3);
});

describe('in an ending of three known cards a side', () => {
  const decks = [
    ['boulder', 'ripple', 'gust'],
    ['boulder', 'gust', 'anvil'],
  ];

  test.each([
    [{ tieLimit: 1 }, 1 / 3],
    [{ tieLimit: 2 }, 1 / 6],
  ])(
    'a best response gains under 5 points from hard, but far more from normal, under %j',
    (rules, due) => {
      const state = ending(decks, rules);
      const gains = gainsIn(state, hardPolicy);
      expect(gameValue(state, 0)).toBeCloseTo(due);
      expect(Math.min(...gains)).toBeGreaterThan(-1e-9);
      expect(Math.max(...gains)).toBeLessThan(0.05);
      expect(Math.max(...gainsIn(state, alwaysAsNormal))).toBeGreaterThan(0.15);
    },
  );

  test('hard really plays by the odds that are measured', () => {
    const view = challenge.view(ending(decks, { tieLimit: 1 }), 0);
    const played = Array.from({ length: 150 }, () => chooseMove(playbook, 'hard', view, random));
    const mix = hardPolicy(view);
    expect(Math.max(...mix.map(({ odds }) => odds))).toBeLessThan(0.8);
    for (const { move, odds } of mix) {
      const share = played.filter((other) => other === move).length / played.length;
      expect(Math.abs(share - odds)).toBeLessThan(0.1);
    }
  });
});

test.each([
  [2, { elementalAttack: true, allIn: false }],
  [2, { decks: 'random', deckSize: 3, tieLimit: 1, turnLimit: 4 }],
  [2, { deckSize: 8, spareCards: 20, itemSwitch: false }],
  [2, { deckSize: 1, itemStat: 200 }],
  [3, { spareCards: 20, deckSize: 4 }],
  [4, { deckSize: 3 }],
])('with %i seats under %j, any move that is asked about gets a chance', (count, rules) => {
  const seats = Array.from({ length: count }, () => ({}));
  const state = openingOf(challenge, { seats, rules }, 'asked');
  const positions = [];
  playOut(playbook, state, {
    levels: seats.map((_, seat) => (seat === 0 ? 'hard' : 'random')),
    seed: 'asked',
    budget: 10,
    watch: (position) => positions.push(position.clone()),
  });

  for (const position of positions) {
    const legal = challenge.legalMoves(position);
    const include = random.pick(legal);
    const view = challenge.view(position, position.mover);
    const rated = playbook.rate(view, { budget: 10, random, include });
    expect(rated.map(({ move }) => move)).toContain(include);
    expect(rated.filter(({ move }) => !legal.includes(move))).toEqual([]);
    expect(rated.filter(({ chance }) => !(chance >= 0 && chance <= 1))).toEqual([]);
  }
});

test('the estimate is within 5 points of playouts, with lopsided toys and house rules', () => {
  const errors = [];
  for (let seed = 0; seed < 40; seed++) {
    const levels = ['normal', 'normal'];
    const positions = [];
    const watch = (state) => positions.push(state.clone());
    playOut(playbook, openingOf(challenge, tableForTwo(random), `${seed}`), {
      levels,
      seed,
      watch,
    });

    const position = random.pick(positions.filter(({ turnNumber }) => turnNumber > 0));
    let score = 0;
    for (let playout = 0; playout < 20; playout++) {
      const state = position.clone();
      playOut(playbook, state, { levels, seed: playout });
      score += scoreOf(state.result, 0) / 20;
    }
    errors.push(Math.abs(playbook.estimate(position)[0] - score));
  }
  expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(0.05);
});

test.each(Object.entries({ DUEL, CROWD, SOLVED }))(
  'the %s weights are in the order of the assets that they weigh',
  (_, weights) => {
    const state = ending([['ember'], ['gust']]);
    const assets = assetsOf(state.rules, handOf(state, 0), handOf(state, 1));
    expect(Object.keys(weights)).toEqual(Object.keys(assets));
  },
);
