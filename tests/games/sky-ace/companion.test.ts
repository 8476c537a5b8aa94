import { expect, test } from 'vitest';
import { findGame } from '../../../src/games/catalogue.ts';
import companion from '../../../src/games/sky-ace/companion/index.ts';
import { bandOf, frequencyOf } from '../../../src/games/sky-ace/rules/frequencies.ts';
import {
  expectAgreement,
  median,
  numbersOf,
  played,
  scorerFor,
  stored,
  testRandomInventions,
} from '../../companion/follow.ts';

const game = findGame('sky-ace');

/** The matching cards that people see: those played, and perhaps the two that are stood on. */
function matching({ referee }, seq: number, type: string, countsUnderfoot: boolean) {
  const { cards, frequency, seat, target, attacker } = referee
    .step(null, seq)
    .events.find((event) => event.type === type);
  const { fighters } = referee.moment(seq - 1).state;
  const underfoot = [seat, target ?? attacker].filter(
    (hero) => countsUnderfoot && frequencyOf(bandOf(fighters[hero].card)) === frequency,
  );
  return `${cards.length + underfoot.length}`;
}

const guide = {
  move(hand, { verb, words, seq, before: { rules } }) {
    const { tap, isOffered } = hand;
    if (verb === 'move' && isOffered('move')) tap('move');
    if (verb === 'knockback' && isOffered('knockback')) tap('knockback', `@${words[1]}`);
    if (verb === 'hold') tap('hold');
    if (verb === 'pass') tap(isOffered('pass') ? 'pass' : 'hold');
    if (verb === 'attack') tap(`@${words[0]}`, matching(hand, seq, 'attacked', rules.bonusHits));
    if (verb === 'block') tap(matching(hand, seq, 'blocked', rules.bonusBlocks));
  },
  shown: ({ sides }) => sides.map((side) => [...numbersOf(side), side.stars]),
  figures: ({ seats }) => seats.map(({ life, handSize, stars = 0 }) => [life, handSize, stars]),
};

test.each(['sky-ace-original', 'sky-ace-teams'])(
  'agrees with the referee at every turn of %s, in three taps for a usual turn',
  (name) =>
    expect(median(expectAgreement(stored(game, name), companion, guide))).toBeLessThanOrEqual(3),
);

test.each([1, 2, 3])(
  'agrees for six heroes under house rules, stars and inventions (%i)',
  (seed) => {
    const rules = { knockbackHits: 1, life: 4, turnLimit: 80 };
    const inventions = ['rage', 'second-wind', 'healing-factor'];
    const seats = [{ stars: 7, team: 1 }, {}, { team: 1 }, { stars: 24 }, {}, {}];
    expectAgreement(
      played(game, { seed, preset: 'second-thoughts', rules, inventions, seats }),
      companion,
      guide,
    );
  },
);

const onAHeart = { word: 'stands-on', target: 'it', sort: 'hearts' };
const invention = (clause) => ({
  inventions: [
    { format: 1, game: 'sky-ace', id: 'warm', name: 'Warm', holder: 'table', clauses: [clause] },
  ],
});

test('asks about a card underfoot when an invention hangs on it, and works out the rest', () => {
  const request = invention({
    when: 'attacks',
    if: [onAHeart],
    do: [{ word: 'add-hits', amount: 4 }],
  });
  const lifeAfter = (answer: string) =>
    numbersOf(
      scorerFor(game, companion, request, 'first 0', '@1', '2', answer, '0').screen.sides[1],
    )[0];
  expect([lifeAfter('accept'), lifeAfter('decline')]).toEqual([3, 5]);
});

test('reminds people of a standing rule that it cannot judge, and does not count it', () => {
  const request = invention({
    when: 'always',
    if: [onAHeart],
    do: [{ word: 'more-hits', target: 'it', amount: 4 }],
  });
  const scorer = scorerFor(game, companion, request, 'first 0', '@1');
  expect(scorer.screen.reminders).toEqual([
    expect.stringMatching(/^Warm: .*stands on a Heart.*4 more hits/),
  ]);
  for (const tap of ['2', '0']) scorer.tap(tap);
  expect(scorer.screen.sum).toBe('2 hits − 0 blocks: 1 damage');
});

testRandomInventions(game, companion, guide, { turnLimit: 30 });
