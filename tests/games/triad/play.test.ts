import { describe, expect, test } from 'vitest';
import { createRandom } from '../../../src/engine/random.ts';
import { triad } from '../../../src/games/triad/rules/index.ts';
import { partsOf } from '../../../src/games/triad/rules/moves.ts';
import { previewOf, stakesOf } from '../../../src/games/triad/rules/stakes.ts';
import { createMatch } from '../../../src/index.ts';
import { card, evenPool, matchAt, matchWith, positionOf } from './support.ts';

describe('captures', () => {
  const chain = {
    cards: {
      hero: card(3, 1, 1, 4),
      up: card(1, 1, 3, 9),
      side: card(1, 4, 1, 1),
      corner: card(1, 2, 1, 1),
    },
    board: { 1: ['corner', 1], 2: ['up', 1], 4: ['side', 1] },
    hands: [['hero'], []],
  };

  test('each capture is told with its rule and ranks, in the order that cards turn', () => {
    const match = matchAt(chain, { same: true });
    match.play('place hero 5');
    expect(match.log(null)).toEqual([
      'Ana placed hero in the centre.',
      'Ana took up (Same, 3 against 3).',
      'Ana took side (Same, 4 against 4).',
      'Ana took corner (Combo, 9 against 2).',
    ]);
  });

  test('a card taken plainly does not pass a Combo on, even when the chain reaches it', () => {
    const match = matchAt(
      {
        cards: {
          ...chain.cards,
          hero: card(3, 1, 9, 4),
          side: card(1, 4, 9, 1),
          low: card(1, 9, 1, 1),
        },
        board: { 2: ['up', 1], 4: ['side', 1], 7: ['low', 1], 8: ['low', 1], 9: ['w', 1] },
        hands: [['hero'], []],
      },
      { same: true },
    );
    match.play('place hero 5');
    const { board } = match.position();
    expect([7, 8, 9].map((cell) => board[cell - 1].owner)).toEqual([0, 0, 1]);
  });

  test('the element bonus and penalty can be changed', () => {
    const sketch = {
      cards: { flame: card(5, 5, 5, 5, { element: 'fire' }), rock: card(9, 9, 9, 9) },
      board: { 1: ['rock', 1] },
      hands: [['flame'], []],
      elements: ['air', 'fire', ...Array(7).fill(null)],
    };
    const stakes = (rules) =>
      stakesOf(matchAt(sketch, { elemental: true, ...rules }).view(0), 'place flame 2');
    expect(stakes({})).toBe('ranks +1');
    expect(stakes({ elementBonus: 4 })).toBe('ranks +4, takes rock (9 against 8)');
    expect(stakes({ elementPenalty: 4 })).toBe('ranks +1, takes rock (6 against 5)');
    expect(stakes({ elemental: false })).toBeNull();
  });

  test('a preview is what the move then does', () => {
    const random = createRandom(1, 'previews');
    let captures = 0;
    for (let seed = 0; seed < 30; seed++) {
      const match = createMatch({
        game: 'triad',
        preset: 'everything',
        rules: { open: false },
        seed,
      });
      while (match.toMove !== null) {
        const move = random.pick(match.legalMoves());
        const parts = partsOf(move);
        const preview = previewOf(match.view(match.toMove), parts.card, parts.cell);
        const told = match.events(null).length;
        match.play(move);
        const events = match.events(null).slice(told);
        expect(preview.captures).toEqual(events.filter(({ type }) => type === 'captured'));
        captures += preview.captures.length;
      }
    }
    expect(captures).toBeGreaterThan(50);
  });

  test.each([
    ['place up 5', 'up is not in your hand.'],
    ['place hero 2', 'A card needs an empty cell, and up is in the middle of the top row.'],
    ['place hero 10', 'A cell is a number from 1 to 9, not "10".'],
    ['place constructor 5', 'There is no card "constructor".'],
    ['place hero', 'Write it as place <card> <cell>.'],
    ['pick hero', 'The hands are settled'],
  ])('%s is refused', (move, why) => {
    expect(() => matchAt(chain).play(move)).toThrow(why);
  });
});

describe('closed hands', () => {
  const random = createRandom(1, 'guesses');
  const guesses = (view, seat) =>
    Array.from({ length: 100 }, () => triad.toPosition(triad.deal(view, random)).seats[seat].hand);

  /** Equal ranks take nothing, so every board ends level. */
  function playBoard(match, turns = 9) {
    for (let turn = 0; turn < turns; turn++) match.play(match.legalMoves()[0]);
  }

  test('a guessed hand comes from the pool, and never holds a card already played from it', () => {
    const match = matchWith([evenPool('abcdefg'), evenPool('abhijkl')], { open: false });
    playBoard(match, 4);
    const view = match.view(0);
    const played = view.board.filter((cell) => cell?.owner === 1).map((cell) => cell.card);
    const left = 'abhijkl'.split('').filter((id) => !played.includes(id));
    expect(view.seats[1]).toMatchObject({ hand: [], hidden: 3, ruledOut: played });
    expect(new Set(guesses(view, 1).flat())).toEqual(new Set(left));
  });

  test('after Sudden Death, only the unplayed card is still a secret', () => {
    const pool = evenPool('abcdefgh');
    const match = matchWith([pool, pool], { open: false, suddenDeath: true });
    playBoard(match);
    const holder = match.toMove;
    const view = match.view(1 - holder);
    const { hand, hidden } = view.seats[holder];
    expect([hand.length, hidden]).toEqual([4, 1]);
    expect(match.view(holder).seats[1 - holder].hidden).toBe(0);

    for (const guess of guesses(view, holder)) {
      expect(guess).toEqual(expect.arrayContaining(hand));
      expect(new Set(guess).size).toBe(5);
    }
  });

  test('a written position with both copies in one hand can be guessed at, and lists a move once', () => {
    const seats = [{ hand: ['a', 'a', 'b', 'b', 'c'] }, { hand: ['c', 'd', 'd', 'e', 'e'] }];
    const position = { cards: evenPool('abcde'), seats };
    const match = createMatch({ game: 'triad', rules: { open: false }, position });
    expect(match.legalMoves()).toHaveLength(27);
    expect(new Set(guesses(match.view(0), 1).map(String))).toEqual(new Set(['c,d,d,e,e']));
  });
});

describe('an impossible position', () => {
  const sound = positionOf({ cards: evenPool('ab'), board: { 1: ['a', 0] } });
  const hands = (...lists) => ({ seats: lists.map((list) => ({ hand: list.split('') })) });
  const full = 'aabbssttu'.split('').map((id) => ({ card: id, owner: 0 }));

  test.each([
    [hands('stuvx', 'stuv'), 'seats.0.hand.4 is "x", which is not in cards'],
    [hands('stuva', 'stua'), 'seats.1.hand.3 is a third "a"'],
    [hands('stuv', 'stuv'), 'must hold 10 cards in all, not 9'],
    [hands('stuvwb', 'stu'), 'seats.1.hand needs 4 cards to finish the board, and has 3'],
    [{ board: full, ...hands('', 'v') }, 'board is full'],
    [{ board: [null] }, 'board must list at least 9, not 1'],
    [{ cards: { ...sound.cards, b: { top: 3 } } }, 'cards.b needs four ranks'],
    [{ cards: { ...sound.cards, b: card(11, 1, 1, 1) } }, 'cards.b.top must be at most 10'],
  ])('says what is wrong and where: %#', (change, why) => {
    expect(() => createMatch({ game: 'triad', position: { ...sound, ...change } })).toThrow(why);
  });
});
