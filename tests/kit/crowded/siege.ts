// A large grid, with several kinds of piece that move from one cell to another.

import { counter, defineGame, grid } from 'homebrawl/kit';

const SIDE = 13;

export default defineGame({
  id: 'siege',
  name: 'Siege',
  goal: 'Take three of the knights and archers that guard the other castle.',
  seats: 2,
  turnLimit: 40,
  zones: {
    field: grid({
      columns: SIDE,
      rows: SIDE,
      pieces: ['knight', 'archer', 'sapper', 'ram', 'rock'],
      icons: { ram: 'sheep' },
    }),
  },
  each: { taken: counter() },
  endings: { three: 'Three pieces were taken.' },
  setUp({ field }) {
    const kinds = ['knight', 'archer', 'sapper', 'ram'] as const;
    for (const owner of [0, 1]) {
      for (let column = 2; column < SIDE - 2; column++) {
        field.set((8 - 4 * owner) * SIDE + column, { kind: kinds[column % 4], owner });
      }
    }
    field.set(6 * SIDE + 6, { kind: 'rock', owner: null });
  },
  moves: (move) => ({
    march: move
      .cell('piece', { on: 'field' })
      .require(({ field, mover }, from) => field.at(from)?.owner === mover, 'Move one of your own.')
      .cell('target', {
        on: 'field',
        among: ({ field }, from) => field.around(from),
        otherwise: 'A piece moves one step.',
      })
      .require(({ field }, _, to) => field.at(to)?.kind !== 'rock', 'A rock is in the way.')
      .require(({ field, mover }, _, to) => field.at(to)?.owner !== mover, 'That piece is yours.')
      .does('Move a piece one step, and take whatever is there.', (game, from, to) => {
        if (game.field.at(to)) game.me.taken++;
        game.field.set(to, game.field.at(from));
        game.field.set(from, null);
        if (game.me.taken === 3) game.win(game.mover, 'three');
        game.endTurn();
      }),
  }),
});
