import { expect, test } from 'vitest';
import { createRandom } from '../../src/engine/random.ts';
import { GAMES } from '../../src/games/catalogue.ts';
import { isKitGame } from '../../src/kit/definition.ts';
import { sampleGames, someQuestions } from '../support/play.ts';

// The conformance suite holds the other way round: a move that is not listed has a reason against it.
test.each(GAMES.filter((game) => !isKitGame(game)))(
  '$id: no rule forbids a listed move',
  (game) => {
    const random = createRandom(game.id, 'listed');
    for (const referee of sampleGames(game, 6, 20)) {
      for (const seq of someQuestions(referee, 20, random)) {
        const { state } = referee.moment(seq);
        for (const move of random.shuffle(game.legalMoves(state)).slice(0, 10)) {
          expect(() => game.whyNot(state, move), game.formatMove(state, move)).toThrow('No rule');
        }
      }
    }
  },
);
