// A dice game, in which a turn takes several moves.

import { counter, defineGame, dice, numberOption } from 'homebrawl/kit';

const DICE = 4;

const sum = (faces: readonly number[]): number => faces.reduce((total, face) => total + face, 0);

/** A die may go on the tower only if it is at least as high as the one below. */
const fits = (tower: readonly number[], face: number): boolean => face >= (tower.at(-1) ?? 0);

export default defineGame({
  id: 'wobble',
  name: 'Wobble',
  goal: 'Stack dice that never get lower, and score each tower before it topples.',
  minutes: 5,
  seats: { min: 2, max: 4 },

  options: {
    target: numberOption('Target', 50, { min: 10, max: 200, help: 'The score that wins.' }),
  },

  zones: { tray: dice(), tower: dice() },
  each: { score: counter() },

  endings: { target: 'The target was reached.' },

  onTurn(game) {
    game.tower = [];
    game.roll(game.tray, DICE);
  },

  moves(move) {
    const withDie = move
      .number('face', {
        min: 1,
        max: 6,
        among: (game) => game.tray,
        otherwise: (_, face) => `No die shows ${face}.`,
      })
      .require((game, face) => fits(game.tower, face), 'A die cannot be lower than the one below.');

    return {
      stack: withDie
        .require((game) => game.tray.length > 1, 'The last die can only finish the tower.')
        .inWords((_, face) => `Stack the ${face} and roll again`)
        .does('Stack a die and roll the rest. If none fits, the tower topples.', (game, face) => {
          game.tower.push(face);
          game.roll(game.tray, game.tray.length - 1);
          if (game.tray.some((rolled) => fits(game.tower, rolled))) return;
          if (game.happen('topple')) game.say(`${game.whose(game.mover)} tower toppled!`);
          else game.me.score += sum(game.tower);
          if (game.me.score >= game.rules.target) game.win(game.mover, 'target');
          game.endTurn();
        }),

      finish: withDie
        .inWords((_, face) => `Finish with the ${face}`)
        .does('Stack a last die and score the tower, doubled if it has all four.', (game, face) => {
          game.tower.push(face);
          const worth = sum(game.tower) * (game.tower.length === DICE ? 2 : 1);
          const points = game.happen('finish', worth);
          game.me.score += points;
          game.say(`${game.who(game.mover)} scored ${points}.`);
          if (game.me.score >= game.rules.target) game.win(game.mover, 'target');
          game.endTurn();
        }),
    };
  },

  // What players may invent rules from. `game.happen`, above, says when each moment comes.
  words: {
    moments: {
      topple: { say: 'when your tower would topple', prevent: 'you score its dice anyway' },
      finish: { say: 'when you finish a tower', amount: 'its score' },
    },
    steps: {
      gain: {
        say: '{side} gains {amount} {amount?point|points}',
        does(game, { side, amount }) {
          game.seat(side).score += amount;
          game.say(`${game.who(side)} gained ${amount}.`);
          if (game.seat(side).score >= game.rules.target) game.win(side, 'target');
        },
      },
      pay: {
        say: 'pay {amount} {amount?point|points}',
        isCost: true,
        can: (game, { you, amount }) => game.seat(you).score >= amount,
        does(game, { you, amount }) {
          game.seat(you).score -= amount;
          game.say(`${game.who(you)} paid ${amount}.`);
        },
      },
      'take-back': {
        say: 'the top die of your tower goes back to the tray',
        at: ['use'],
        can: (game) => game.tower.length > 0,
        does: (game) => game.tray.push(...game.tower.splice(-1)),
      },
    },
    conditions: {
      trailing: {
        say: '{side} is behind',
        test: (game, { side }) => game.seats.some(({ score }) => score > game.seat(side).score),
      },
    },
    shipped: [
      { name: 'Safety Net', when: 'topple', do: 'prevent', limit: { times: 1, per: 'game' } },
      { name: 'Second Thoughts', when: 'use', cost: { word: 'pay', amount: 2 }, do: 'take-back' },
    ],
  },
});
