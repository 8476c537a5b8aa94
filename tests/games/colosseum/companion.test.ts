import { expect, test } from 'vitest';
import { findGame } from '../../../src/games/catalogue.ts';
import companion from '../../../src/games/colosseum/companion/index.ts';
import {
  expectAgreement,
  median,
  numbersOf,
  played,
  scorerFor,
  stored,
  testRandomInventions,
} from '../../companion/follow.ts';

const game = findGame('colosseum');
const creaturesIn = ({ active, bench }) => (active ? [active, ...bench] : bench);

/** By its place, since the phone does not tell one Joker from the other. */
function tileOf({ scorer }, view, top: string) {
  const place = view.seats.flatMap(creaturesIn).findIndex((creature) => creature.top === top);
  return scorer.screen.sides.flatMap(({ tiles }) => tiles)[place].id;
}

const guide = {
  begin({ tap, isOffered, referee }) {
    const events = Array.from(
      { length: 20 },
      (_, seq) => referee.step(null, Math.min(seq, referee.seq)).events,
    ).flat();
    for (const { active, bench } of events.filter(({ type }) => type === 'show').slice(0, 2)) {
      tap(active, ...bench);
      if (isOffered('done')) tap('done');
    }
  },
  renamed: (hand, id, view) => id.replace(/X\d$/, (joker) => tileOf(hand, view, joker).slice(1)),
  move(hand, { verb, words: [card, target], before }) {
    const { tap, isOffered, scorer } = hand;
    const tile = (top) => tileOf(hand, before, top);
    const active = (seat) => tile(before.seats[seat].active.top);
    if (verb === 'attack') tap(active(before.turn), active(1 - before.turn));
    if (verb === 'end') tap('end');
    if (verb === 'bench') tap('bench', card);
    if (verb === 'evolve') tap(tile(target), card.startsWith('X') ? 'joker' : 'evolve');
    if (verb === 'retreat') tap(active(before.turn), tile(card));
    if (verb === 'pummel' || verb === 'promote') tap(tile(card));
    if (verb === 'energy' && before.rules.inventions?.some(isAboutEnergy))
      tap(tile(target), 'energy');
    if (verb === 'play' && isOffered(`trainer ${Number.parseInt(card)}`)) {
      tap(`trainer ${Number.parseInt(card)}`);
      if (scorer.screen.question.prompt.endsWith('on which creature?')) tap(tile(target));
    }
  },
  end: ({ tap, isOffered }) => isOffered('none') && tap('none'),
  shown: ({ sides }) =>
    sides.map((side) => ({
      figures: numbersOf(side),
      creatures: side.tiles.map(({ note, badges }) => [
        note,
        badges.map(({ label }) => label.toLowerCase()).filter((label) => /(sed|ned)$/.test(label)),
      ]),
    })),
  figures: ({ seats }) =>
    seats.map((seat) => ({
      figures: [seat.active ? Math.max(0, seat.active.hp - seat.active.damage) : 0, seat.prizes],
      creatures: creaturesIn(seat).map(({ hp, damage, status }) => [
        `${Math.max(0, hp - damage)}/${hp}`,
        status,
      ]),
    })),
};

function isAboutEnergy({ clauses }) {
  return clauses.some(({ when }) => when === 'gets-energy');
}

test.each(['colosseum-standard', 'colosseum-strict-handicap'])(
  'agrees with the referee at every turn of %s, in three taps for a usual turn',
  (name) =>
    expect(median(expectAgreement(stored(game, name), companion, guide))).toBeLessThanOrEqual(3),
);

test.each([1, 2, 3])('agrees under house rules, stars and inventions (%i)', (seed) => {
  const rules = { weakness: 30, poisonDamage: 20, jackHp: 60, queenCost: 1, turnLimit: 80 };
  const inventions = ['sleep', 'thorns', 'last-stand', 'gamble'];
  const seats = [{ stars: 6 }, { prizes: 3 }];
  expectAgreement(played(game, { seed, rules, inventions, seats }), companion, guide);
});

const OPENING = ['first 0', 'KS', 'done', 'JH', 'done'];

test('shows the sum, and asks for a bench that it was never told of before it ends the game', () => {
  const scorer = scorerFor(game, companion, {}, ...OPENING, '@KS', '@JH');
  expect(scorer.screen.sum).toBe('30 + 10 weakness = 40 damage');
  scorer.tap('QD');
  expect(scorer.screen).toMatchObject({ turn: 1, result: null });
  expect(scorer.screen.sides.map(numbersOf)).toEqual([
    [50, 3],
    [40, 4],
  ]);
});

test('flips the coin of a Trainer that draws cards, and leaves the drawing to people', () => {
  const scorer = scorerFor(game, companion, { inventions: ['gamble'] }, ...OPENING, 'trainer 2');
  expect(scorer.screen.reminders).toEqual([]);
  scorer.tap('heads');
  expect(scorer.screen.reminders).toEqual(['Gamble: draw 4 cards.']);
});

testRandomInventions(game, companion, guide, { turnLimit: 30 });
