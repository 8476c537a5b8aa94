import { expect, test } from 'vitest';
import magpies from '../../examples/magpies.ts';
import { RandomChance } from '../../src/engine/chance.ts';
import { createRandom } from '../../src/engine/random.ts';
import { startGame } from '../../src/engine/start.ts';
import { createMatch } from '../../src/index.ts';
import { defineGame, hand, pile } from '../../src/kit/index.ts';
import { auction, clash, cups, pairs } from './small-games.ts';

/** What `read` finds in the positions of many guesses from one view. */
function guessed(game, view, read) {
  const random = createRandom(1, 'guesses');
  const guesses = Array.from({ length: 200 }, () => game.toPosition(game.deal(view, random)));
  return [...new Set(guesses.map((position) => String(read(position))))].sort();
}

function magpiesWith(...hands) {
  const position = { seats: hands.map((cards) => ({ hand: cards })) };
  return createMatch({ game: magpies, position, seed: 1 });
}

test('a hand that was peeked at stays known, to the one who peeked alone', () => {
  const match = magpiesWith(['pin'], ['key', 'ring'], ['bell']);
  match.play('peek 1', ['coin']);
  expect(match.view(0).seats[1].hand).toEqual({ cards: ['key', 'ring'], hidden: 1 });
  expect(match.view(2).seats[1].hand).toEqual({ cards: [], hidden: 3 });
  const holdsBoth = ({ seats }) => ['key', 'ring'].every((id) => seats[1].hand.includes(id));
  expect(guessed(magpies, match.view(0), holdsBoth)).toEqual(['true']);
  expect(guessed(magpies, match.view(2), holdsBoth)).toEqual(['false', 'true']);
});

test('after a swap that it did not see, a seat knows only that its card is in one of two hands', () => {
  const match = magpiesWith(['pin'], ['ring'], ['bell']);
  match.play('peek 1', ['coin']);
  match.play('swap 2 coin', ['bell', 'key']);
  expect(match.view(0).unseen).toContainEqual({
    cards: ['ring'],
    places: ['seats.1.hand', 'seats.2.hand'],
  });
  expect(match.log(0)).toContain('Player 2 chose to swap in secret, naming Player 3.');
  expect(match.log(0).slice(-3).join()).not.toMatch(/coin|bell/);
  for (const seat of [1, 2]) {
    expect(match.log(seat)).toContain("A bell went from Player 3's hand to Player 2's hand.");
  }
});

test('a card that was turned back over is remembered where it lies', () => {
  const position = {
    table: [['cat'], ['dog'], ['hen'], ['cat'], ['dog'], ['hen']],
    seats: [{}, {}],
  };
  const match = createMatch({ game: pairs, position });
  for (const move of ['turn a1', 'turn b1']) match.play(move);
  expect(guessed(pairs, match.view(1), ({ table }) => table.slice(0, 2))).toEqual(['cat,dog']);
  expect(guessed(pairs, match.view(1), ({ table }) => table[2])).toEqual(['cat', 'dog', 'hen']);
});

test('a card laid face down may be any that its owner is known to have held', () => {
  const match = createMatch({ game: clash });
  for (const move of ['lay 9', 'lay 1', 'lay 3']) match.play(move);
  expect(guessed(clash, match.view(0), ({ seats }) => seats[1].laid)).toEqual('23456789'.split(''));
});

test('a sealed bid is guessed among those that could be paid', () => {
  const match = createMatch({ game: auction, position: { seats: [{ coins: 2 }, {}] } });
  match.play('bid 1');
  expect(match.view(1).seats[0].bid).toEqual({ value: null, hidden: true });
  expect(guessed(auction, match.view(1), ({ seats }) => seats[0].bid)).toEqual('012'.split(''));
  match.play('bid 4');
  expect(match.log(0).slice(1)).toEqual([
    'Player 2 chose to bid in secret.',
    "Player 1's bid was 1.",
    "Player 2's bid was 4.",
  ]);
});

test('dice under a cup are shown when it is lifted, and hidden again by the next roll', () => {
  const position = { claim: 9, claimant: 1, seats: [{ cup: [1, 2] }, { cup: [3, 1] }] };
  const match = createMatch({ game: cups, position });
  expect(guessed(cups, match.view(0), ({ seats }) => seats[1].cup[0])).toEqual('123456'.split(''));
  match.play('doubt', [6, 6, 5]);
  expect(match.log(0).slice(1)).toEqual([
    "Player 1's cup showed 1 and 2.",
    "Player 2's cup showed 3 and 1.",
    'Player 1 rolled 6 and 6.',
    'Player 2 rolled 1 die in secret.',
  ]);
  expect(match.view(0).seats[1].cup).toEqual({ faces: [], hidden: 1 });
});

/** Moves cards, with copies among them, in every way that the kit has. */
const shuffler = defineGame({
  id: 'shuffler',
  name: 'Shuffler',
  goal: 'None.',
  seats: 3,
  turnLimit: 30,
  zones: {
    deck: pile({ cards: 'aaabbccde'.split('').map((id) => ({ id })), seenBy: 'nobody' }),
    open: pile(),
  },
  each: { hand: hand(), sleeve: pile({ seenBy: 'nobody' }) },
  endings: {},
  moves: (move) => ({
    act: move
      .word('how', ['draw', 'all', 'show', 'peek'])
      .number('from', { min: 0, max: 7 })
      .number('to', { min: 0, max: 7 })
      .does('Act.', (game, how, from, to) => {
        const piles = [
          game.deck,
          game.open,
          ...game.seats.flatMap((seat) => [seat.hand, seat.sleeve]),
        ];
        if (how === 'draw' && from !== to) game.draw(piles[from], piles[to], 1 + (to % 3));
        if (how === 'all' && to < 2) game.moveAll(piles[from], piles[to]);
        if (how === 'show' && piles[from].length > 0) game.showCard(piles[from][0], piles[from]);
        if (how === 'peek') game.show(piles[from], game.mover);
        game.endTurn();
      }),
  }),
});

/** Whether each doubtful card can be given a slot of its own, among those that hold its like. */
function canMatch(doubts, slots) {
  if (doubts.length === 0) return slots.length === 0;
  const [{ card, places }, ...rest] = doubts;
  return slots.some(
    (slot, index) =>
      slot.card === card && places.includes(slot.path) && canMatch(rest, slots.toSpliced(index, 1)),
  );
}

function agrees(view, position) {
  const paths = [
    'deck',
    'open',
    ...[0, 1, 2].flatMap((n) => [`seats.${n}.hand`, `seats.${n}.sleeve`]),
  ];
  const at = (whole, path) => path.split('.').reduce((part, key) => part[key], whole);
  const slots = paths.flatMap((path) => at(position, path).map((card) => ({ card, path })));
  const claims = [...paths.map((path) => ({ ...at(view, path), places: [path] })), ...view.unseen];
  const doubts = claims.flatMap(({ cards, places }) => cards.map((card) => ({ card, places })));
  const counted = (path) => at(view, path).cards.length + at(view, path).hidden;
  return (
    paths.every((path) => counted(path) === at(position, path).length) && canMatch(doubts, slots)
  );
}

test('however cards move, the truth and every guess agree with what each viewer knows', () => {
  const random = createRandom(0, 'shuffling');
  const chance = new RandomChance(random);
  for (let seed = 0; seed < 15; seed++) {
    const state = shuffler.clone(startGame(shuffler, { seed }).moment().state);
    while (!state.result) {
      shuffler.apply(state, random.pick(shuffler.legalMoves(state)), chance);
      const view = shuffler.view(state, [0, 1, 2, null][random.below(4)]);
      const guess = shuffler.deal(view, random);
      expect(agrees(view, shuffler.toPosition(state))).toBe(true);
      expect(agrees(view, shuffler.toPosition(guess))).toBe(true);
      expect(shuffler.view(guess, view.seat)).toEqual(view);
    }
  }
});
