import { expect, test } from 'vitest';
import { findGame } from '../../../src/games/catalogue.ts';
import companion from '../../../src/games/carpet/companion/index.ts';
import { shelterFrom } from '../../../src/games/carpet/rules/field/shots.ts';
import { enemyNamed, figureNamed, usedItems } from '../../../src/games/carpet/rules/index.ts';
import { figureWithId } from '../../../src/games/carpet/rules/state.ts';
import {
  expectAgreement,
  median,
  numbersOf,
  played,
  scorerFor,
  stored,
  testRandomInventions,
} from '../../companion/follow.ts';

const game = findGame('carpet');
const pieceOf = ({ seat, id }) => `${seat}.${id}`;

function hasCover(state, attacker: string, target: string) {
  const [from, to] = [attacker, target].map((id) => figureWithId(state, id).at);
  return shelterFrom(state.field, from, to) !== undefined;
}

/** Every move is tapped, so the points are compared after each. */
const guide = {
  move(hand, { verb, words: [first, second], seq, before, after }) {
    const { tap, referee, compare } = hand;
    const own = `${before.turn}.${first}`;
    const { state } = referee.moment(seq - 1);
    if (verb === 'move') {
      const { boots } = referee.step(null, seq).events.find(({ type }) => type === 'move');
      tap(...boots.map((id) => `item ${id}`));
      if (!state.drive) tap(`@${own}`, 'move');
    }
    if (verb === 'teleport') {
      const traveller = figureNamed(before.turn, first);
      if (traveller.seat === before.turn) tap(`@${own}`, 'teleport');
      else tap('send', `@${pieceOf(traveller)}`);
    }
    if (verb === 'attack') {
      const target = pieceOf(enemyNamed(before.turn, second));
      tap(`@${own}`, `@${target}`, ...(hasCover(state, own, target) ? ['cover'] : []), 'roll 1');
    }
    if (verb === 'stand' || verb === 'drive') tap(`@${own}`, verb);
    if (verb === 'take') tap(`@${own}`, `item ${second}`);
    if (verb === 'give') tap(`@${before.turn}.${second}`, `item ${first}`);
    if (verb === 'end') tap('end');
    if (!after.invented) compare(seq);
  },
  shown: ({ sides }) =>
    sides.map((side) => ({
      figures: numbersOf(side),
      toys: side.tiles.map(({ stance, badges = [] }) => {
        const items = badges.filter(({ isSpent }) => isSpent !== undefined);
        return [
          stance === 'gone',
          stance === 'down',
          items.length,
          items.filter(({ isSpent }) => isSpent).length,
        ];
      }),
    })),
  figures: (view) =>
    view.seats.map(({ figures }, seat) => ({
      figures: [seat === view.turn ? view.actions : 0, figures.filter(({ at }) => at).length],
      toys: figures.map(({ at, prone, items }) => [
        at === null,
        prone,
        items.length,
        items.filter((id) => usedItems(view).includes(id)).length,
      ]),
    })),
};

/** Moves are left to the players, the phone rolls, and a turn begins with the tap on its first toy. */
function hurried() {
  const withoutPoints = (sides) => sides.map(({ toys }) => toys);
  return {
    shown: (screen) => withoutPoints(guide.shown(screen)),
    figures: (view) => withoutPoints(guide.figures(view)),
    move(hand, made) {
      const { tap, tapAhead, referee } = hand;
      const { verb, words, seq, before, after } = made;
      const { moves } = referee.sharedRecord();
      const [last, move, ...later] = moves.slice(seq - 2).map((one) => one.move);
      const told = later.find((one) => !/^(move|follow)/.test(one)) ?? 'end';
      if (verb === 'end' && told !== 'end') {
        const [next, first, second] = told.split(' ');
        tapAhead(`@${after.turn}.${next === 'give' ? second : first}`);
      } else if (verb === 'attack') {
        if (last === move) return;
        const times = [...later, 'end'].findIndex((one) => one !== move) + 1;
        const target = pieceOf(enemyNamed(before.turn, words[1]));
        tap(`@${before.turn}.${words[0]}`, `@${target}`, `roll ${times}`);
      } else if (verb !== 'move' && !(verb === 'stand' && told.startsWith(`attack ${words[0]} `))) {
        guide.move({ ...hand, compare() {} }, made);
      }
    },
  };
}

const RECORDS = ['carpet-standard', 'carpet-first-draft'];

test.each(RECORDS)('agrees with the referee after every move of %s', (name) => {
  expectAgreement(stored(game, name), companion, guide);
});

test.each([
  ['carpet-standard', 4],
  ['carpet-first-draft', 5],
])('a usual turn of %s, which has several actions, takes %i taps', (name, taps) => {
  expect(median(expectAgreement(stored(game, name), companion, hurried()))).toBe(taps);
});

test.each([1, 2])(
  'agrees for four sides, with Dad mode, stars, furniture and inventions (%i)',
  (seed) => {
    const rules = {
      battlefield: 'living-room',
      portalMoves: 'anyone',
      woundsStay: true,
      gunRange: 6,
      turnLimit: 24,
    };
    const dad = {
      actions: 7,
      generalCount: 0,
      figures: { boss: { die: 20, hitOn: 9, moveCost: 1 } },
    };
    const seats = [dad, { stars: 20, team: 1 }, {}, { team: 1 }];
    const inventions = ['lucky', 'boss-hunt'];
    expectAgreement(
      played(game, { seed, preset: 'fair-fight', rules, inventions, seats }),
      companion,
      guide,
    );
  },
);

const FIGHT = ['first 0', '@0.general1', '@1.normal1'];
const stanceOf = (scorer) => scorer.screen.sides[1].tiles[3].stance;

test('takes a real die, and another roll at the same toy is one tap', () => {
  const scorer = scorerFor(game, companion, {}, ...FIGHT, 'rolled 3');
  expect([scorer.screen.sum, stanceOf(scorer)]).toEqual([
    expect.stringMatching(/^3, needing 4/),
    undefined,
  ]);
  scorer.tap('rolled 8');
  expect(stanceOf(scorer)).toBe('gone');
  expect(scorer.screen.sides.map(numbersOf)).toEqual([
    [3, 7],
    [0, 6],
  ]);
});

test('a turn of five attacks is three taps, and the next side’s first tap ends it', () => {
  const request = { rules: { normalHitOn: 12 } };
  const scorer = scorerFor(game, companion, request, ...FIGHT, 'roll 5');
  expect(scorer.screen.lines.filter((line) => line.includes('needing 12'))).toHaveLength(5);
  scorer.tap('@1.boss');
  expect([scorer.screen.turn, numbersOf(scorer.screen.sides[1])]).toEqual([1, [5, 7]]);
  scorer.undo();
  expect([scorer.screen.turn, numbersOf(scorer.screen.sides[0])]).toEqual([0, [0, 7]]);
});

test('counts cover when people say that there is some', () => {
  const request = { rules: { battlefield: 'living-room' } };
  const after = (...taps) => stanceOf(scorerFor(game, companion, request, ...FIGHT, ...taps));
  expect([after('rolled 4'), after('cover', 'rolled 4')]).toEqual(['down', undefined]);
});

test('charges for a bomb, reminds people whom it hits, and lets a ward take the hit', () => {
  const taps = [
    'first 1',
    '@1.normal1',
    'item ward',
    'end',
    '@0.boss',
    'item bomb',
    'use bomb 0.boss',
  ];
  const scorer = scorerFor(game, companion, { inventions: ['bomb'] }, ...taps);
  expect(scorer.screen.reminders).toEqual([
    expect.stringMatching(/^Bomb \(.*within 1 card length.* takes 1 hit\.$/),
  ]);
  expect(scorer.screen.sides.map(numbersOf)).toEqual([
    [4, 7],
    [0, 7],
  ]);
  for (const tap of ['hit', '@1.normal1']) scorer.tap(tap);
  expect(scorer.screen.sides[1].tiles[3].badges).toMatchObject([{ label: 'Ward', isSpent: true }]);
});

testRandomInventions(game, companion, guide, { columns: 7, rows: 9, turnLimit: 8 });
