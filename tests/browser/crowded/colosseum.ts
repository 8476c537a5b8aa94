import { createMatch } from '../../../src/index.ts';
import { cards, creature } from '../../games/colosseum/support.ts';
import { BOT, YOU } from '../support/app.ts';
import type { Crowded } from '../support/screens.ts';
import fiveTrainers from './saved/colosseum-five-trainers.json' with { type: 'json' };

const bench = (stacks: string) => stacks.split(', ').map((stack) => creature(stack));

/** Two benches of five, with every status and the longest sum that an attack can have. */
export function fullBenches(hand: string) {
  const troubled = { damage: 20, status: ['confused', 'poisoned'] };
  const position = {
    seats: [
      {
        hand: cards(hand),
        prizes: cards('2D 3D'),
        active: creature('JH QH', '2H 3H 6H', troubled),
        bench: bench('AH, KH, JS, QS, JD'),
      },
      {
        hand: cards('7D'),
        prizes: cards('6S 6D'),
        active: creature('KC AC', '2C 3C 10C', { ...troubled, defenders: ['8D', '8C'] }),
        bench: bench('JC, QC, QD, KD, AD'),
      },
    ],
  };
  const seats = [YOU, { ...BOT, name: 'Great Uncle Bartholomew', stars: 28 }];
  const rules = { benchSize: 5, handLimit: 10 };
  return createMatch({ game: 'colosseum', seats, rules, position, seed: 1 }).record();
}

/** All six that are shipped. The person is behind, and the rival's King has Thorns and sleeps. */
export function withInventions() {
  const position = {
    discard: cards('JC 5D AC QD'),
    seats: [
      {
        hand: cards('2S 4H 7C 9S 10S'),
        prizes: cards('2D 3D 4D'),
        active: creature('JH QH', '2H'),
        bench: bench('JS'),
      },
      { hand: cards('7D'), prizes: cards('6S 6D'), active: creature('KC'), bench: bench('KD') },
    ],
    invented: { marks: [{ invention: 'sleep', on: 'KC' }] },
  };
  const inventions = ['revive', 'gamble', 'no-oak', 'sleep', 'thorns', 'last-stand'];
  return createMatch({
    game: 'colosseum',
    seats: [YOU, BOT],
    inventions,
    position,
    seed: 1,
  }).record();
}

export const FIVE_TRAINERS = fiveTrainers;
export const SEVENTEEN_CARDS = '2S 3S 4C 4H 4S 5C 5H 6C 7C 7S 8S 9C 9S 10S KS AS X1';

export default [
  { name: 'five Trainers', terms: FIVE_TRAINERS, hint: true },
  { name: 'full benches and seventeen cards', terms: fullBenches(SEVENTEEN_CARDS) },
  {
    name: 'a Transfer with ten targets',
    terms: fullBenches('3S 4C 5H 6C 7C 8S 9C 10S KS X1'),
    arrange: (page) => page.getByRole('button', { name: /^5 of Hearts/ }).click(),
  },
  { name: 'set-up', terms: { game: 'colosseum', rules: { openingHand: 10, prizes: 6 } } },
] satisfies Crowded[];
