import { expect, test } from 'vitest';
import { findGame } from '../../../src/games/catalogue.ts';
import companion from '../../../src/games/triad/companion/index.ts';
import {
  expectAgreement,
  median,
  numbersOf,
  played,
  scorerFor,
  stored,
  testRandomInventions,
} from '../../companion/follow.ts';

const game = findGame('triad');

const guide = {
  lots: ({ rules, elements }) => (rules.elemental ? elements.map((one) => one ?? 'none') : []),
  move: ({ tap }, { words: [card, cell] }) => tap(`@${cell}`, `card ${card}`),
  shown: ({ sides, board }) => ({
    scores: sides.flatMap(numbersOf),
    board: board.map(({ seat, label }) => (seat === undefined ? null : [seat, label])),
  }),
  figures: ({ seats, board, cards }) => ({
    scores: seats.map(({ score }) => score),
    board: board.map((on) => on && [on.owner, cards[on.card].name]),
  }),
};

test.each(['triad-basic', 'triad-everything', 'triad-inventions'])(
  'agrees with the referee at every turn of %s, in two taps for a usual turn',
  (name) => expect(median(expectAgreement(stored(game, name), companion, guide))).toBe(2),
);

test.each([1, 2, 3])('agrees under every rule, with stars and inventions (%i)', (seed) => {
  const inventions = ['ascension', 'fallen-ace', 'stubborn'];
  const request = { seed, preset: 'everything', rules: { open: false }, seats: [{ stars: 9 }, {}] };
  expectAgreement(played(game, { ...request, inventions }), companion, guide);
});

test('shows the same whatever was dealt', () => {
  const [one, other] = [1, 2].map(
    (seed) => scorerFor(game, companion, { seed }, 'first 0', '@5').screen,
  );
  expect(JSON.stringify(one)).toBe(JSON.stringify(other));
});

testRandomInventions(game, companion, guide, {});
