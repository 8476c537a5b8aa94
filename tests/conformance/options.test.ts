import { describe, expect, test } from 'vitest';
import { randomValue, startRandomGame } from '../../scripts/random-request.ts';
import { HomebrawlError } from '../../src/engine/errors.ts';
import { presetId, readValue } from '../../src/engine/options.ts';
import { createRandom } from '../../src/engine/random.ts';
import { startGame } from '../../src/engine/start.ts';
import { variedMove } from '../support/play.ts';
import { TESTED_GAMES } from './games.ts';

/** A view repeats the rules, which is no effect of theirs. */
function course(referee) {
  const view = { ...referee.view(null), rules: null };
  const moves = referee.result ? [] : referee.game.legalMoves(referee.moment().state);
  return JSON.stringify([referee.position(), moves, view]);
}

/** Plays the same moves, with the same luck, under two values of one option. */
function differsOnce(game, name, seed) {
  const option = game.options[name];
  const random = createRandom(seed, 'moves');
  const { terms } = startRandomGame(game, seed, { turnLimit: 60, ...option.dependsOn });
  const rules = { ...terms.rules, [name]: randomValue(option, random) };
  const seats = terms.seats.map(() => ({}));

  let one, other;
  try {
    one = startGame(game, { rules: terms.rules, seats, seed });
    other = startGame(game, { rules, seats, seed });
  } catch (error) {
    if (error instanceof HomebrawlError) return false;
    throw error;
  }

  while (course(one) === course(other)) {
    if (one.result) return false;
    const move = variedMove(one, random);
    one.play(move);
    other.play(move);
  }
  return true;
}

function hasAnEffect(game, name, games = 400) {
  const seeds = Array.from({ length: games }, (_, index) => `${name} ${index}`);
  return seeds.some((seed) => differsOnce(game, name, seed));
}

describe.each(TESTED_GAMES)('$id', (game) => {
  test.each(Object.keys(game.options))('%s has an effect', (name) => {
    expect(hasAnEffect(game, name)).toBe(true);
  });

  test('an option that the rules ignore is noticed', () => {
    const idle = { type: 'boolean', default: false };
    expect(hasAnEffect({ ...game, options: { ...game.options, idle } }, 'idle', 2)).toBe(false);
  });

  test('defaults are in range, and options depend only on real ones', () => {
    for (const [name, option] of Object.entries(game.options)) {
      expect(readValue(name, option, option.default)).toEqual(option.default);
      for (const [needed, value] of Object.entries(option.dependsOn ?? {})) {
        expect(readValue(needed, game.options[needed], value)).toEqual(value);
      }
    }
    expect(game.options.turnLimit).toMatchObject({ min: 1, max: 1000 });
  });

  test('the first preset is the defaults, and every preset starts a game', () => {
    expect(game.presets[0].rules).toEqual({});
    for (const preset of game.presets) {
      const referee = startGame(game, { preset: presetId(preset) });
      expect(referee.terms.rules).toMatchObject(preset.rules);
      for (const [name, value] of Object.entries(preset.rules)) {
        expect(readValue(name, game.options[name], value)).toEqual(value);
      }
    }
  });
});
