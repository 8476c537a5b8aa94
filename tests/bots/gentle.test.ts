import { describe, expect, test } from 'vitest';
import { playbookOf } from '../../src/bots/playbooks.ts';
import { RandomChance } from '../../src/engine/chance.ts';
import { readMove, verbOf } from '../../src/engine/moves.ts';
import { createRandom } from '../../src/engine/random.ts';
import { startGame } from '../../src/engine/start.ts';
import { findGame, GAMES } from '../../src/games/catalogue.ts';
import { createBot } from '../../src/index.ts';
import { skillTestOf } from '../../src/lab/trial.ts';
import { sticks } from '../kit/small-games.ts';

/** Every choice of a `gentle` first seat, beside the one that `normal` would have made. */
function choicesAgainst(rival, game, games) {
  const chanceAfter = (state, text) => {
    const next = game.clone(state);
    game.apply(next, readMove(game, next, text), new RandomChance(createRandom(0, 'luck')));
    const result = game.result(next);
    return result ? Number(result.winners.includes(0)) : playbookOf(game).estimate(next)[0];
  };

  return Array.from({ length: games }, (_, seed) => {
    const referee = startGame(game, { seed });
    const [gentle, normal, other] = ['gentle', 'normal', rival].map((level) =>
      createBot(level, { seed }),
    );
    const choices = [];
    while (!referee.result) {
      const { state } = referee.moment();
      const view = referee.view(referee.toMove);
      const move = (view.seat === 0 ? gentle : other).choose(view);
      if (view.seat === 0) {
        const keenest = normal.choose(view);
        const chance = chanceAfter(state, keenest);
        const givenUp = move === keenest ? 0 : chance - chanceAfter(state, move);
        choices.push({ move, keenest, chance, givenUp, view });
      }
      referee.play(move);
    }
    return choices;
  }).flat();
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

const GAMES_TO_PLAY = { triad: 20, challenge: 20 };
const seen = new Map();
function choicesIn(id) {
  const play = (rival) => choicesAgainst(rival, findGame(id), GAMES_TO_PLAY[id] ?? 4);
  if (!seen.has(id)) seen.set(id, ['easy', 'normal'].flatMap(play));
  return seen.get(id);
}

test.each(GAMES)('in $name, it gives ground when ahead, and tries when behind', ({ id }) => {
  const givenUpWhen = (holds) =>
    mean(choicesIn(id).flatMap(({ chance, givenUp }) => (holds(chance) ? givenUp : [])));
  const ahead = givenUpWhen((chance) => chance > 0.6);
  const behind = givenUpWhen((chance) => chance < 0.2);
  expect(ahead).toBeGreaterThan(0);
  expect(behind).toBeLessThan(ahead / 2);
});

describe('it never stands idle', () => {
  const verbsWhere = (id, holds) =>
    new Set(choicesIn(id).flatMap((choice) => (holds(choice) ? verbOf(choice.move) : [])));
  const wouldAttack = ({ keenest }) => verbOf(keenest) === 'attack';

  test.each(['colosseum', 'carpet', 'sky-ace'])('in %s, it attacks when normal would', (id) => {
    expect([...verbsWhere(id, wouldAttack)]).toEqual(['attack']);
  });

  test('in Carpet Battle, it ends a turn unplayed only if normal would', () => {
    const wouldBegin = ({ keenest, view }) =>
      keenest !== 'end' && view.actions === view.rules.actions;
    expect(verbsWhere('carpet', wouldBegin)).not.toContain('end');
  });
});

test('it takes a win that anybody can see', () => {
  const view = startGame(sticks, { position: { sticks: 3, seats: [{}, {}] } }).view(0);
  for (let seed = 0; seed < 10; seed++) {
    expect(createBot('gentle', { game: sticks, seed }).choose(view)).toBe('take 3');
  }
});

test('in a game from the kit, it often lets a sure lead slip, as normal does not', () => {
  const view = startGame(sticks, { position: { sticks: 6, seats: [{}, {}] } }).view(0);
  const movesOf = (level) =>
    Array.from({ length: 20 }, (_, seed) => createBot(level, { game: sticks, seed }).choose(view));
  expect(new Set(movesOf('normal'))).toEqual(new Set(['take 2']));
  expect(movesOf('gentle').filter((move) => move !== 'take 2').length).toBeGreaterThan(5);
});

test('the lab never measures skill against a bot that goes easy', () => {
  expect(skillTestOf({ bots: ['easy', 'easy'] }).bots).toEqual(['easy', 'random']);
  expect(skillTestOf({ bots: ['gentle', 'gentle'] }).bots).toEqual(['gentle', 'random']);
});
