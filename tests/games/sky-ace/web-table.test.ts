import { expect, test, vi } from 'vitest';
import { createRandom } from '../../../src/engine/random.ts';
import { startGame } from '../../../src/engine/start.ts';
import { skyAce } from '../../../src/games/sky-ace/rules/index.ts';
import { MOVE_FORMS } from '../../../src/games/sky-ace/rules/moves.ts';
import { pointOf } from '../../../src/games/sky-ace/rules/squares.ts';
import { advance } from '../../../src/games/sky-ace/table/acting.ts';
import { follow, isInShot } from '../../../src/games/sky-ace/table/camera.ts';
import { lesson } from '../../../src/games/sky-ace/table/lesson.ts';
import { offersFor } from '../../../src/games/sky-ace/table/roof-context.ts';
import { LessonSession } from '../../../src/web/lessons/lesson-session.ts';
import { IDEAS } from './ideas.ts';
import { matchAt } from './support.ts';

const GAMES = [
  { seats: [{}, {}], rules: { life: 1, knockback: false, turnLimit: 20 } },
  { seats: [{}, {}], rules: { turnLimit: 20 } },
  { seats: [{}, {}, {}], rules: { life: 2, damage: 'full', turnLimit: 20 } },
  {
    seats: [0, 1, 0, 1, 2, 2].map((team) => ({ team })),
    rules: {
      defence: 'suits',
      bonusBlocks: true,
      sharedDeck: true,
      tidyBoard: true,
      turnLimit: 20,
    },
  },
];

/** Gives the referee before each move of some random games. */
function* moments(games = GAMES) {
  for (const [seed, terms] of games.entries()) {
    const referee = startGame(skyAce, { ...terms, seed });
    const random = createRandom(seed, 'moves');
    while (!referee.result) {
      yield referee;
      referee.play(random.pick(referee.legalMoves()));
    }
  }
}

/** Taps what `pick` chooses from all that is on offer, and gives the move that results. */
function tapOut(view, legalMoves, pick, { hinted = null, selection = {} } = {}) {
  let played;
  const select = (next) => (selection = next);
  const onMove = (move) => (played = move);
  for (let taps = 0; taps < 12 && played === undefined; taps++) {
    const offered = offersFor({ view, legalMoves, hinted, selection, select, onMove });
    const { card, squares = [], heroes = [], buttons = [] } = offered;
    const cards = card ? view.seats[view.seat].hand.map(card) : [];
    pick([...cards, ...squares, ...heroes, ...buttons]).tap();
  }
  return played;
}

const hintedOne = (offers) => offers.find((offer) => offer.hinted && offer.lit);

test('every legal move is played by tapping what its hint points at', () => {
  const verbs = new Set();
  for (const referee of moments()) {
    const [view, legalMoves] = [referee.view(referee.toMove), referee.legalMoves()];
    for (const hinted of legalMoves) {
      expect(tapOut(view, legalMoves, hintedOne, { hinted })).toBe(hinted);
      verbs.add(hinted.split(' ')[0]);
    }
  }
  expect(verbs).toEqual(new Set(MOVE_FORMS.map(({ usage }) => usage.split(' ')[0])));
});

test('tapping lit things at random comes to a legal move', () => {
  const random = createRandom(1, 'taps');
  const anyLit = (offers) => random.pick(offers.filter(({ lit }) => lit));
  for (const referee of moments()) {
    const legalMoves = referee.legalMoves();
    expect(legalMoves).toContain(tapOut(referee.view(referee.toMove), legalMoves, anyLit));
  }
});

test('a hint is followed even after another square was picked', () => {
  const match = matchAt([
    { at: '0,0', on: '4H', hand: ['2S', 'KS'] },
    { at: '1,1', on: 'JD', hand: [] },
  ]);
  const start = { hinted: 'move KS 0,1', selection: { square: '1,0' } };
  expect(tapOut(match.view(0), match.legalMoves(), hintedOne, start)).toBe('move KS 0,1');
});

test('on a Joker, the better suit and just enough cards are made ready, and any block can be made', () => {
  const match = matchAt(
    [
      { at: '0,0', on: '3H', hand: ['2H', '4H', '6H', '8H', '9D'] },
      { at: '1,0', on: 'X1', hand: ['2C', '4C', '6C', '8C', 'AC'] },
    ],
    { rules: { defence: 'suits' } },
  );
  match.play('move 9D 1,1');
  match.play('attack 1 2H 4H 6H 8H');
  const [view, legalMoves] = [match.view(1), match.legalMoves()];

  const main = (offers) => offers.find((offer) => offer.main);
  expect(tapOut(view, legalMoves, main)).toBe('block spades 2C 4C 6C');
  for (const hinted of legalMoves) {
    expect(tapOut(view, legalMoves, hintedOne, { hinted })).toBe(hinted);
  }
});

test('when the lesson says to tap Attack or Block, that one tap plays its move', async () => {
  const session = new LessonSession(skyAce, lesson);
  for (const [step, { say }] of lesson.steps.entries()) {
    if (step > 0) session.begin(step);
    const { move: hinted } = session.place.get();
    const { view } = session.step(0, session.progress.get().seq);
    const pick = vi.fn<typeof hintedOne>(hintedOne);

    expect(tapOut(view, [hinted], pick, { hinted })).toBe(hinted);
    expect(pick).toHaveBeenCalledTimes(/Attack|Block/.test(say) ? 1 : 2);
    await session.play(hinted);
  }
});

test('a move, acted out event by event, leaves each hero as the referee has it', () => {
  const heroesIn = ({ seats }) =>
    seats.map(({ life, at, hand, handCount, deckCount }) => {
      return { life, at, hand: hand?.toSorted(), handCount, deckCount };
    });

  const invented = GAMES.map((terms) => ({ ...terms, inventions: Object.values(IDEAS) }));
  for (const referee of moments([...GAMES, ...invented])) {
    if (referee.seq === 0) continue;
    const { events, view: outcome } = referee.step(0);
    const acted = events
      .filter(({ type }) => type !== 'turn')
      .reduce((view, event) => advance(view, event, outcome), referee.view(0, referee.seq - 1));
    expect(heroesIn(acted)).toEqual(heroesIn(outcome));
  }
});

/** The roof on the smallest phone, upright and sideways. */
const ROOFS = [
  { width: 352, height: 262 },
  { width: 244, height: 367 },
];

test.each([
  ['side by side', ['0,0', '1,0']],
  ['far apart', ['0,0', '1,0', '-30,12']],
])('with heroes %s, the camera keeps the widest reach whole and big enough to tap', (_, heroes) => {
  const action = ['0,0', '1,0', '2,0', '-2,-2', '2,2'];
  for (const roof of ROOFS) {
    const shot = follow(roof, { heroes, action });
    expect(Math.min(shot.width, shot.height)).toBeGreaterThanOrEqual(44);
    for (const { x, y } of action.map(pointOf)) {
      expect((Math.abs(x - shot.x) + 0.5) * shot.width).toBeLessThan(roof.width / 2);
      expect((Math.abs(y - shot.y) + 0.5) * shot.height).toBeLessThan(roof.height / 2);
    }
    expect(heroes.filter((square) => isInShot(roof, shot, square))).toEqual(['0,0', '1,0']);
  }
});

test('a hint marks its card and its square together, whichever is tapped first', () => {
  const match = matchAt([
    { at: '0,0', on: '4H', hand: ['2S', 'KS'] },
    { at: '1,1', on: 'JD', hand: [] },
  ]);
  const hinted = 'move KS 0,1';
  const lastHinted = (offers) => offers.findLast((offer) => offer.hinted);
  const { card, squares } = offersFor({
    view: match.view(0),
    legalMoves: match.legalMoves(),
    hinted,
    selection: {},
  });

  expect([card('2S').hinted, card('KS').hinted]).toEqual([false, true]);
  expect(squares.filter((offer) => offer.hinted).map(({ lay }) => lay.move)).toEqual([hinted]);
  expect(tapOut(match.view(0), match.legalMoves(), lastHinted, { hinted })).toBe(hinted);
});
