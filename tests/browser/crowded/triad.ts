import { createMatch } from '../../../src/index.ts';
import { placeFirstToy, SHRINK_RAY, triadWith } from '../support/inventions.ts';
import type { Crowded } from '../support/screens.ts';
import { awkwardPool, LONG_NAMES } from '../support/toy-cards.ts';

const seats = [{ name: LONG_NAMES[0] }, { name: LONG_NAMES[1], bot: 'easy' }];
const toys = (...numbers: number[]) => numbers.map((number) => `toy-${number}`);

export const EVERY_RULE = createMatch({
  game: 'triad',
  preset: 'Everything',
  seats,
  position: {
    cards: awkwardPool(15),
    board: [null, { card: 'toy-4', owner: 1 }, null, null, null, null, null, null, null],
    elements: ['fire', 'water', null, null, 'air', null, null, 'earth', null],
    seats: [{ hand: toys(13, 1, 5, 7, 11) }, { hand: toys(2, 6, 10, 12) }],
  },
}).record();

export default [
  {
    name: 'every rule, with a card chosen',
    terms: EVERY_RULE,
    arrange: (page) => page.getByRole('button', { name: /^Foxglow/ }).click(),
    hint: true,
  },
  {
    name: 'an invention asks, among five',
    terms: triadWith([SHRINK_RAY, 'stubborn', 'reverse', 'ascension', 'fallen-ace']),
    async arrange(page) {
      await placeFirstToy(page);
      await page.getByRole('button', { name: 'No', exact: true }).waitFor();
    },
    hint: true,
  },
  {
    name: 'an invention lights its targets',
    terms: triadWith([{ ...SHRINK_RAY, may: false }, 'stubborn']),
    async arrange(page) {
      await placeFirstToy(page);
      await page.getByRole('button', { name: /^Choose Rollo/ }).waitFor();
    },
    hint: true,
  },
  {
    name: 'picking from 200 toys',
    terms: {
      game: 'triad',
      rules: { decks: 'pick' },
      seats: [{ ...seats[0], pool: awkwardPool(200), stars: 20 }, seats[1]],
    },
  },
] satisfies Crowded[];
