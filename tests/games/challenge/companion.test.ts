import { expect, test } from 'vitest';
import { findGame } from '../../../src/games/catalogue.ts';
import companion from '../../../src/games/challenge/companion/index.ts';
import { idOfPiece, playedBy } from '../../../src/games/challenge/rules/pieces.ts';
import {
  expectAgreement,
  numbersOf,
  played,
  scorerFor,
  stored,
  testRandomInventions,
} from '../../companion/follow.ts';

const game = findGame('challenge');

const guide = {
  /** Nothing is tapped until both cards are face up. */
  move({ tap, referee }, { verb, words: [answer, ...declared], seq }) {
    if (verb !== 'respond') return;
    const { state } = referee.moment(seq - 1);
    const { target, card, stat } = state.challenge;
    const tile = (seat, held) => `@${idOfPiece(state, playedBy(state, seat, held))}`;
    const [last, item] = referee.moment(seq - 1).played.move.split(' ');
    tap(tile(state.turn, card), tile(target, state.catalogue.find(answer)), ...declared);
    if (last === 'switch') tap('switch', tile(target, state.catalogue.find(item)));
    tap(['attack', 'defence', 'agility', 'luck'][stat]);
  },
  shown: ({ sides }) =>
    sides.map((side) => ({
      cards: numbersOf(side),
      resting: side.tiles
        .filter(({ stance }) => stance === 'gone')
        .map(({ label }) => label)
        .sort(),
      spent: side.tiles.filter(({ badges }) => badges.some(({ label }) => label === 'Spent'))
        .length,
    })),
  figures: ({ seats, cards }) =>
    seats.map(({ deckCount, resting, spent }) => ({
      cards: [deckCount],
      resting: resting.map((id) => cards[id].name).sort(),
      spent: spent.length,
    })),
};

test.each(['challenge-playground', 'challenge-advanced-dealt'])(
  'agrees with the referee at every turn of %s',
  (name) => {
    expectAgreement(stored(game, name), companion, guide);
  },
);

test('a turn is three taps: two cards and a stat', () => {
  const turns = expectAgreement(
    played(game, { seed: 1, rules: { allIn: false, itemSwitch: false } }),
    companion,
    guide,
  );
  expect(new Set(turns)).toEqual(new Set([3]));
});

test.each([1, 2, 3])(
  'agrees for six players under house rules, stars and inventions (%i)',
  (seed) => {
    const rules = { elementalAttack: true, allInBonus: 25, itemStat: 80, deckSize: 4 };
    const inventions = [
      'wildfire',
      'phoenix',
      'topsy-turvy',
      'tie-breaker',
      ...(seed === 1 ? ['spoils'] : []),
    ];
    const seats = [{ stars: 12 }, { deckSize: 6 }, {}, {}, {}, {}];
    expectAgreement(
      played(game, { seed, rules: { ...rules, turnLimit: 40 }, inventions, seats }),
      companion,
      guide,
    );
  },
);

test('shows the same whatever was dealt', () => {
  const { seats } = played(game, { seed: 1 }).terms;
  const [one, other] = [1, 2].map(
    (seed) => scorerFor(game, companion, { seed, seats, preset: 'quick' }, 'first 0').screen,
  );
  expect(JSON.stringify(one)).toBe(JSON.stringify(other));
});

testRandomInventions(game, companion, guide, { turnLimit: 30 });
