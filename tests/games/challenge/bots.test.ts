import { describe, expect, test } from 'vitest';
import { findGame } from '../../../src/games/catalogue.ts';
import challengePlaybook from '../../../src/games/challenge/bots/index.ts';
import { guessWorlds } from '../../../src/games/challenge/bots/worlds.ts';
import { hintsFor } from '../../../src/bots/hints.ts';
import { poolOf } from '../../../src/collection/pool.ts';
import { STARTER_TOYS } from '../../../src/collection/starter.ts';
import { Names } from '../../../src/engine/names.ts';
import { createRandom } from '../../../src/engine/random.ts';
import { startGame } from '../../../src/engine/start.ts';
import { challenge } from '../../../src/games/challenge/rules/index.ts';
import { createBot, createMatch } from '../../../src/index.ts';
import { CARDS, cardsOf, character, matchAt } from './toys.ts';

const names = new Names(['Ana', 'Bo']);

function choice(level, match, seed = 0) {
  return createBot(level, { seed, budget: 300 }).choose(match.view(match.toMove));
}

/** Two seats whose cards are all known: every card that a seat does not hold is resting. */
function openMatch(decks, moves, rules = {}) {
  const seats = decks.map((deck) => ({
    deck,
    resting: Object.keys(CARDS).filter((id) => !deck.includes(id)),
  }));
  return matchAt(seats, moves, { rules });
}

describe.each(['normal', 'hard'])('%s', (level) => {
  test('challenges in the stat that the rival cannot match', () => {
    const match = openMatch([['boulder'], ['cinder', 'gust']]);
    expect(choice(level, match)).toBe('challenge 1 defence boulder');
  });

  test('gives up its worst card in a battle that it cannot win', () => {
    const match = openMatch([['boulder'], ['gust', 'ripple']], ['challenge 1 defence boulder']);
    expect(choice(level, match)).toBe('respond ripple');
  });

  test('spends an item to switch to a stat that it wins', () => {
    const match = openMatch([['cinder'], ['anvil']], ['challenge 1 attack cinder']);
    expect(choice(level, match)).toMatch(/^switch anvil (defence|luck)$/);
  });

  test('goes all-in for a draw when its last card would lose', () => {
    const match = openMatch([['cinder'], ['boulder']], ['challenge 1 attack cinder']);
    expect(choice(level, match)).toBe('respond boulder all-in');
  });

  test('makes an elemental attack when it knows the element', () => {
    const rules = { elementalAttack: true };
    const match = openMatch([['ember'], ['cinder']], ['challenge 1 agility ember'], rules);
    expect(choice(level, match)).toBe('respond cinder elemental');
  });

  test('leaves a feeble card out of its deck', () => {
    const pool = { runt: character('Runt', 'air', 5, 5, 5, 5), ...cardsOf('gust', 'boulder') };
    const seats = [{ pool }, { pool }];
    const match = createMatch({ game: 'challenge', seats, rules: { deckSize: 2 } });
    match.play(choice(level, match));
    match.play(choice(level, match));
    expect(match.view(0).seats[0].deck.toSorted()).toEqual(['boulder', 'gust']);
  });
});

test('hard does not always lay its highest card in the stat that it calls', () => {
  const match = openMatch([
    ['ember', 'cinder', 'boulder'],
    ['ripple', 'gust'],
  ]);
  const moves = Array.from({ length: 30 }, (_, seed) => choice('hard', match, seed));
  const laidInAttack = new Set(moves.filter((move) => move.includes('attack')));
  expect(laidInAttack.size).toBeGreaterThan(1);
});

test('hard expects good cards in a picked deck, and a high one face down', () => {
  const pool = {
    runt: character('Runt', 'air', 5, 5, 5, 5),
    ...cardsOf('gust', 'boulder'),
  };
  const seats = [{ pool }, { pool: cardsOf('ember', 'ripple') }];
  const match = createMatch({ game: 'challenge', seats, rules: { deckSize: 2 } });
  for (const card of ['gust', 'boulder', 'ember']) match.play(`pick ${card}`);
  match.play('pick ripple', [0]);
  match.play('challenge 1 defence boulder');

  const worlds = guessWorlds(match.view(1), 400, createRandom(1, 'worlds'));
  const guesses = worlds.map((world) => challenge.toPosition(world));
  const share = (holds) => guesses.filter(holds).length / guesses.length;
  expect(share((guess) => guess.seats[0].deck.includes('runt'))).toBeLessThan(0.45);
  expect(share((guess) => guess.challenge.card === 'boulder')).toBeGreaterThan(0.8);
  expect(share((guess) => guess.challenge.card === 'boulder')).toBeLessThan(1);
});

test('normal cannot peek in a playout: the true state gives the same move as a guess', () => {
  for (let seed = 0; seed < 20; seed++) {
    const referee = startGame(challenge, { seed, preset: 'advanced', seats: [{}, {}, {}] });
    const moveIn = (state) => challengePlaybook.normal(state, createRandom(seed, 'bot'));
    while (referee.toMove !== null) {
      const { state } = referee.moment();
      const guess = challenge.deal(referee.view(referee.toMove), createRandom(seed, 'deal'));
      expect(moveIn(guess)).toBe(moveIn(state));
      referee.play(challenge.formatMove(state, moveIn(state)));
    }
  }
});

test('a hint gives the chance and the reason', () => {
  const match = openMatch([['cinder'], ['boulder']], ['challenge 1 attack cinder']);
  expect(hintsFor(findGame('challenge'), match.view(1), names, { budget: 100 })).toEqual([
    {
      move: 'respond boulder all-in',
      chance: 0.5,
      reason: 'Gives up Boulder for the all-in bonus: 85 Attack beats Cinder.',
    },
    { move: 'respond boulder', chance: 0, reason: '75 Attack loses to Cinder.' },
  ]);
});

test('the estimate favours the bigger deck, and gives an empty one nothing', () => {
  const view = matchAt([['ripple'], ['ember', 'gust', 'boulder'], []]).view(0);
  const chances = challengePlaybook.estimate(challenge.deal(view, createRandom(1, 'deal')));
  expect(chances[1]).toBeGreaterThan(0.8);
  expect(chances[0] + chances[1]).toBeCloseTo(1);
  expect(chances[2]).toBe(0);
});

test('from a big pool, normal does not fill its deck with items', () => {
  const pool = poolOf(STARTER_TOYS);
  const match = createMatch({ game: 'challenge', seats: [{ pool }, { pool }], seed: 1 });
  while (match.toMove === 0 && match.view(0).turnNumber === 0) match.play(choice('normal', match));
  const characters = match.position().seats[0].deck.filter((id) => pool[id].kind !== 'item');
  expect(characters.length).toBeGreaterThanOrEqual(2);
});
