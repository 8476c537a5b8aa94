import { describe, expect, test } from 'vitest';
import { codeOf } from '../../../src/engine/playing-cards.ts';
import { createRandom } from '../../../src/engine/random.ts';
import { skyAce } from '../../../src/games/sky-ace/rules/index.ts';
import { attacksOf, laysOf, stakesOf } from '../../../src/games/sky-ace/rules/stakes.ts';
import { everyCardBut, matchAt } from './support.ts';

const ANA = { at: '0,0', on: '4H', hand: ['2S', '6D', '8D', '9H', 'KS'] };
const BO = { at: '1,1', on: '10D', hand: ['2C', '3C'] };

describe('house rules', () => {
  const hitsAfter = (move, rules) => {
    const match = matchAt([ANA, BO], { rules });
    match.play(move);
    return attacksOf(match.view(0))[0].hits;
  };

  test('without bonus hits, only cards from the hand count', () => {
    expect(hitsAfter('move 2S 1,0', {})).toBe(4);
    expect(hitsAfter('move 2S 1,0', { bonusHits: false })).toBe(2);
  });

  test('knockback hits go to a knockback alone', () => {
    expect(hitsAfter('knockback 9H 1', { knockbackHits: 2 })).toBe(3);
    expect(hitsAfter('move 2S 1,0', { knockbackHits: 2 })).toBe(4);
  });

  test('without knockback, a hero that could only push must pass', () => {
    const seats = [{ ...ANA, hand: ['9H'] }, BO];
    expect(matchAt(seats).legalMoves()).toEqual(['knockback 9H 1']);
    expect(matchAt(seats, { rules: { knockback: false } }).legalMoves()).toEqual(['pass 9H']);
  });

  test('the smallest hand holds a wounded hand up, but never above a full one', () => {
    const weakling = { ...BO, hero: { ...matchAt([ANA, BO]).position().seats[1].hero, life: 2 } };
    const match = matchAt([{ ...ANA, life: 1, hand: [] }, weakling], {
      rules: { smallestHand: 3 },
    });
    expect(match.view(null).seats.map(({ handSize }) => handSize)).toEqual([3, 2]);
  });
});

describe('an empty deck', () => {
  /** Lays cards far from the heroes, each on a square of its colour. */
  const strewn = (cards) =>
    Object.fromEntries(
      cards.map((card, index) => {
        const y = index + 5;
        return [`${(y + (/[CS]/.test(card) ? 1 : 0)) % 2},${y}`, { card, owner: 0 }];
      }),
    );

  test('with no discards either, the board is tidied to make a new one', () => {
    const board = strewn(everyCardBut('4H', '2S'));
    const match = matchAt([{ ...ANA, life: 1, hand: ['2S'] }, BO], { board });
    match.play('move 2S 1,0');
    match.play('hold', ['AH']);
    expect(Object.keys(match.position().board)).toEqual(['0,0', '1,0', '1,1']);
    expect(match.view(0).seats[0]).toMatchObject({ hand: ['AH'], deckCount: 51 });
  });

  test('it gives away the hand, which rivals remember until those cards are played', () => {
    const discard = everyCardBut(ANA.on, ...ANA.hand);
    const match = matchAt([{ ...ANA, discard }, BO]);
    match.play('move KS 1,0');
    match.play('hold', ['AH', 'AS']);
    const view = match.view(1);
    expect(view.exposed).toEqual([{ owner: 0, cards: ['2S', '6D', '8D', '9H'], held: [4, 0] }]);

    const random = createRandom(1, 'deals');
    for (let deal = 0; deal < 20; deal++) {
      const hand = skyAce.deal(view, random).fighters[0].hand.map(codeOf);
      expect(hand).toEqual(expect.arrayContaining(['2S', '6D', '8D', '9H']));
    }
    match.play('move 2C 0,1');
    match.play('hold');
    match.play('move 9H 0,0');
    expect(match.view(1).exposed[0].cards).toEqual(['2S', '6D', '8D']);
  });

  test('a shared one shows which cards are held, but not who holds which', () => {
    const cy = { at: '2,2', on: '5H', hand: ['QC'] };
    const discard = everyCardBut(...[ANA, BO, cy].flatMap(({ on, hand }) => [on, ...hand]));
    const match = matchAt([{ ...ANA, discard }, BO, cy], { rules: { sharedDeck: true } });
    match.play('move KS 1,0');
    match.play('hold');

    const random = createRandom(1, 'deals');
    const guesses = Array.from({ length: 40 }, () =>
      codeOf(skyAce.deal(match.view(0), random).fighters[2].hand[0]),
    );
    expect(new Set(guesses)).toEqual(new Set(['2C', '3C', 'QC']));
  });
});

describe('what a table is told', () => {
  test("each square's attack, hits, matching cards and the enemy's defence", () => {
    const match = matchAt([ANA, BO], { rules: { defence: 'suits' } });
    expect(laysOf(match.view(0)).find(({ move }) => move === 'move 2S 1,0').attacks).toEqual([
      {
        target: 1,
        attack: 'hand',
        frequency: 'every',
        matching: ['6D', '8D'],
        bonus: 2,
        hits: 4,
        damage: 2,
        defences: [
          { suit: null, defence: 'dodge', frequency: 'occasionally', bonus: 0, matching: [] },
        ],
      },
    ]);
    expect(laysOf(match.view(1))).toEqual([]);
  });

  test('the stakes and the log agree with what happens', () => {
    const match = matchAt([ANA, BO]);
    const stakes = ['move 2S 1,0', 'attack 1 6D 8D', 'block 2C'].map((move) => {
      const words = stakesOf(match.view(match.toMove), move);
      match.play(move);
      return words;
    });
    expect(stakes).toEqual([
      'Hand to Hand: 4 hits, up to 2 damage; blocked by even cards',
      'Hand to Hand: 4 hits, up to 2 damage; blocked by even cards',
      '4 hits − 1 block: 1 damage',
    ]);
    expect(match.log(null)).toEqual([
      'Ana moved right, onto the 2 of Spades.',
      'Ana attacked Bo with Hand to Hand: 4 hits (the 6 of Diamonds, the 8 of Diamonds and 2 bonus).',
      'Bo answered with Hand to Hand: 1 block (the 2 of Clubs).',
      'Bo lost 1 life, leaving 5.',
      'Ana drew 4 cards.',
      'Bo drew 4 cards.',
    ]);
  });
});
