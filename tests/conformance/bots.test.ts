import { describe, expect, test } from 'vitest';
import { startRandomGame } from '../../scripts/random-request.ts';
import { playbookOf } from '../../src/bots/playbooks.ts';
import { legalTexts } from '../../src/engine/moves.ts';
import { createRandom } from '../../src/engine/random.ts';
import { BOT_LEVELS } from '../../src/engine/seats.ts';
import { createBot } from '../../src/index.ts';
import { once, sampleGames, seatsOf, someQuestions, throughJson } from '../support/play.ts';
import { TESTED_GAMES } from './games.ts';

describe.each(TESTED_GAMES)('$id', (game) => {
  const questions = once(() => {
    const random = createRandom(game.id, 'questions');
    return sampleGames(game, 10, 16).flatMap((referee) =>
      someQuestions(referee, 4, random).map((seq) => {
        const { state } = referee.moment(seq);
        return { referee, state, view: referee.view(game.toMove(state), seq), random };
      }),
    );
  });

  test.each(BOT_LEVELS)('%s gives a legal move, the same for the same seed and view', (level) => {
    for (const { state, view } of questions()) {
      const before = throughJson(view);
      const move = createBot(level, { seed: 'b', budget: 10 }).choose(view);
      expect(legalTexts(game, state)).toContain(move);
      expect(view).toEqual(before);
      expect(createBot(level, { seed: 'b', budget: 10 }).choose(before)).toBe(move);
    }
  });

  test('easy and normal bots finish games under any house rules', () => {
    for (let index = 0; index < 10; index++) {
      const referee = startRandomGame(game, `bots ${index}`, { turnLimit: 30 });
      const bots = seatsOf(referee).map((seat) =>
        createBot((seat + index) % 2 ? 'easy' : 'normal', { seed: index }),
      );
      for (let seat = referee.toMove; seat !== null; seat = referee.toMove) {
        referee.play(bots[seat].choose(referee.view(seat)));
      }
      expect(referee.result).not.toBeNull();
    }
  });

  test('a search rates only legal moves, each once, and the one that it is asked about', () => {
    for (const { state, view, random } of questions()) {
      const legal = game.legalMoves(state);
      const include = random.pick(legal);
      const rated = playbookOf(game).rate(view, { budget: 10, random, include });
      const moves = rated.map(({ move }) => move);
      expect(moves).toContain(include);
      expect(legal).toEqual(expect.arrayContaining(moves));
      expect(new Set(moves).size).toBe(moves.length);
      expect(rated.filter(({ chance }) => !(chance >= 0 && chance <= 1))).toEqual([]);
    }
  });

  test('every seat has a chance from 0 to 1, and every move has a reason', () => {
    const playbook = playbookOf(game);
    for (const { referee, state, view, random } of questions()) {
      const chances = playbook.estimate(game.clone(state));
      expect(chances.map((chance) => chance >= 0 && chance <= 1)).toEqual(
        seatsOf(referee).map(() => true),
      );
      for (const move of random.shuffle(game.legalMoves(state)).slice(0, 10)) {
        const reason = playbook.reason(view, move, referee.names);
        expect(reason).toMatch(/\w.*[.!]$/);
        expect(reason).not.toMatch(/undefined|NaN/);
      }
    }
  });
});
