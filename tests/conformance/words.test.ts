import { describe, expect, test } from 'vitest';
import { legalTexts, moveWording } from '../../src/engine/moves.ts';
import { Names } from '../../src/engine/names.ts';
import { createRandom } from '../../src/engine/random.ts';
import { sampleGames, someQuestions } from '../support/play.ts';
import { TESTED_GAMES } from './games.ts';

/** A card's code, a square's coordinates, a figure's id, a hex, or a gap in a sentence. */
const NOTATION = /\b(10|[2-9JQKA])[CDHS]\b|-?\d,-?\d|\b[a-z]+\d+\b|undefined|NaN/;

describe.each(TESTED_GAMES)('$id', (game) => {
  test('moves, prompts and the log are in words, for the mover and for a spectator', () => {
    const random = createRandom(game.id, 'words');
    for (const referee of sampleGames(game, 6, 60)) {
      const { names } = referee;
      const said = referee.foldedLog(null);
      for (const seq of someQuestions(referee, 8, random)) {
        const { state } = referee.moment(seq);
        const view = referee.view(game.toMove(state), seq);
        const moves = random.shuffle(legalTexts(game, state)).slice(0, 12);
        const orders = moves.map(moveWording(game, view, names));
        expect(orders.filter((order) => !/^[A-Z].*[^.]$/.test(order))).toEqual([]);
        said.push(...orders, game.prompt(view, names), game.prompt(referee.view(null, seq), names));
      }
      expect(said.filter((words) => NOTATION.test(words))).toEqual([]);
    }
  });
});

test('players of one name are told apart, even from one who is already numbered', () => {
  const names = new Names(['Sam', 'Sam 1', 'sam', 'Bo']);
  expect([0, 1, 2, 3].map((seat) => names.label(seat))).toEqual(['Sam 2', 'Sam 1', 'sam 3', 'Bo']);
});
