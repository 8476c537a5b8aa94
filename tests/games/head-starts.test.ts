import { describe, expect, test } from 'vitest';
import { playbookOf } from '../../src/bots/playbooks.ts';
import { playOut } from '../../src/bots/self-play.ts';
import { headStartOf, withoutHeadStart } from '../../src/engine/head-start.ts';
import { presetId } from '../../src/engine/options.ts';
import { scoreOf } from '../../src/engine/results.ts';
import { resolveRules } from '../../src/engine/rules.ts';
import { startGame } from '../../src/engine/start.ts';
import { GAMES } from '../../src/games/catalogue.ts';
import { createMatch } from '../../src/index.ts';
import { counter, defineGame } from '../../src/kit/index.ts';

function easysScore(game, stars: number, games: number): number {
  let total = 0;
  for (let seed = 0; seed < games; seed++) {
    const state = game.clone(startGame(game, { seats: [{ stars }, {}], seed }).moment().state);
    playOut(playbookOf(game), state, { levels: ['easy', 'normal'], seed });
    total += scoreOf(game.result(state), 0);
  }
  return total / games;
}

describe.each(GAMES.map((game) => [game.id, game]))('%s', (_, game) => {
  const rules = resolveRules(game);

  test('every step sets up under every preset at the fullest table, in words of its own', () => {
    for (const preset of game.presets.map(presetId)) {
      const steps = game.headStarts(resolveRules(game, preset), {});
      expect(new Set(steps.map(({ words }) => words)).size).toBe(40);
      for (const { settings } of steps) {
        const seats = Array.from({ length: game.seats.max }, (_seat, seat) =>
          seat ? settings : {},
        );
        expect(startGame(game, { preset, seats, seed: 1 }).toMove).not.toBeNull();
      }
    }
  });

  test('a seat’s head start is recognised, and comes off with nothing else', () => {
    const seat = { name: 'Ana', stars: 7 };
    expect(headStartOf(game, rules, seat)).toEqual(game.headStarts(rules, {})[6]);
    expect(withoutHeadStart(seat)).toStrictEqual({ name: 'Ana' });
    expect(headStartOf(game, rules, withoutHeadStart(seat))).toBeUndefined();
  });

  test('no stars is the same game as no head start', () => {
    const [one, other] = [{}, { stars: 0 }].map((seat) =>
      startGame(game, { seats: [seat, {}], seed: 1 }),
    );
    expect([other.view(0), other.log(0)]).toStrictEqual([one.view(0), one.log(0)]);
  });

  test('the log and the rule book tell of stars', () => {
    const referee = startGame(game, { seats: [{}, { stars: 6 }], seed: 1 });
    expect(referee.log(null).join('\n')).toMatch(/Player 2.* \d+ (lucky )?stars/);
    expect(JSON.stringify(game.rulebook(rules))).toContain('give a player stars');
  });

  test('the greatest head start turns easy from the loser into the winner against normal', () => {
    expect(easysScore(game, 0, 10)).toBeLessThan(0.5);
    expect(easysScore(game, 40, 10)).toBeGreaterThan(0.6);
  });

  test('more stars than there are steps are refused', () => {
    expect(() => createMatch({ game: game.id, seats: [{ stars: 41 }, {}] })).toThrow(
      'seats.0.stars must be a whole number from 0 to 40, not 41.',
    );
  });
});

describe('a game made with the kit', () => {
  const withSteps = (headStarts) =>
    defineGame({
      id: 'purse',
      name: 'Purse',
      goal: 'Be rich.',
      seats: 2,
      each: { coins: counter() },
      endings: { done: 'It ended.' },
      headStarts,
      setUp(game, seats) {
        game.seats.forEach((held, seat) => (held.coins += seats[seat]?.stars ?? 0));
      },
      moves: (move) => ({ go: move.does('Go.', (game) => game.endTurn()) }),
    });

  test('has a step for each head start that it lists', () => {
    const game = withSteps(['1 coin', '2 coins']);
    const step = game.headStarts(resolveRules(game), {}).at(-1);
    expect(step).toEqual({ settings: { stars: 2 }, words: '2 coins' });
    const { seats } = startGame(game, { seats: [{}, step.settings] }).view(0);
    expect(seats).toMatchObject([{ coins: 0 }, { coins: 2 }]);
    expect(() => startGame(game, { seats: [{}, { stars: 3 }] })).toThrow('from 0 to 2, not 3');
  });

  test.each([
    [[], 'The number of head starts'],
    [[1, 2], 'must list what each number of stars gives'],
    [{ 1: 'a coin' }, 'must list what each number of stars gives'],
  ])('is refused for listing %j', (steps, message) => {
    expect(() => withSteps(steps)).toThrow(message);
  });
});
