import picocolors from 'picocolors';
import { describe, expect, test } from 'vitest';
import { legalTexts } from '../../src/engine/moves.ts';
import { Names } from '../../src/engine/names.ts';
import { createRandom } from '../../src/engine/random.ts';
import { terminalTableOf } from '../../src/terminal/table.ts';
import { sampleGames, seatsOf, someQuestions } from '../support/play.ts';
import { TESTED_GAMES } from './games.ts';

const plain = picocolors.createColors(false);

describe.each(TESTED_GAMES)('$id', (game) => {
  test('the terminal table fits 80 columns and prints no control code from a name', () => {
    const table = terminalTableOf(game);
    const random = createRandom(game.id, 'terminal');

    for (const referee of sampleGames(game, 10, 20)) {
      const names = new Names(
        seatsOf(referee).map((seat) => `\u001b[2J${'Long name '.repeat(9)}${seat}`),
      );
      for (const seq of [...someQuestions(referee, 5, random), referee.seq]) {
        const { state } = referee.moment(seq);
        const view = referee.view(game.toMove(state), seq);
        const lines = table.draw(view, names, plain);
        expect(lines.length).toBeGreaterThan(2);
        expect(lines.filter((line) => line.length > 80)).toEqual([]);

        const stakes = legalTexts(game, state)
          .slice(-40)
          .map((move) => table.stakes(view, move, names) ?? '');
        expect([...lines, ...stakes].join(' ')).not.toMatch(/\p{Cc}|undefined|NaN/u);
      }
    }
  });
});
