// A grid game with no luck and no secrets.

import { defineGame, grid, note, numberOption, type Cell } from 'homebrawl/kit';

export default defineGame({
  id: 'ripples',
  name: 'Ripples',
  goal: 'Sit your frogs in a straight line, while every splash tells your rival where to land.',
  minutes: 3,
  seats: 2,

  options: {
    line: numberOption('Frogs in a line', 4, { min: 3, max: 5, help: 'How many frogs win.' }),
  },

  zones: {
    pond: grid({ columns: 5, rows: 5, pieces: ['frog'] }),
    splash: note<Cell | null>(null, { cellOn: 'pond' }),
  },

  endings: {
    line: 'The frogs sat in a line.',
    full: 'The pond was full.',
  },

  moves: (move) => ({
    land: move
      .cell('pad', {
        on: 'pond',
        among({ pond, splash }) {
          const rippling = splash === null ? [] : pond.empty(pond.cross(splash));
          return rippling.length > 0 ? rippling : pond.empty();
        },
        otherwise: ({ pond }, pad) =>
          pond.at(pad)
            ? `A frog is already on ${pond.name(pad)}.`
            : 'You must land in the row or the column of the last frog.',
      })
      .inWords(({ pond }, pad) => `Land on ${pond.name(pad)}`)
      .does('Land in the row or column of the last frog, if there is room.', (game, pad) => {
        const { pond, mover, rules } = game;
        pond.set(pad, { kind: 'frog', owner: mover });
        game.splash = pad;

        if (pond.longestLine(pad) >= rules.line) game.win(mover, 'line');
        else if (game.turnNumber === pond.cells.length) game.tie('full');
        game.endTurn();
      }),
  }),
});
