import { describe, expect, test } from 'vitest';
import { ranksOf } from '../../../src/collection/ranks.ts';
import { STARTER_CHARACTERS } from '../../../src/collection/starter.ts';
import { createMatch, loadMatch } from '../../../src/index.ts';
import { card, evenPool, matchWith } from './support.ts';

const POOLS = [evenPool('abcdefg'), evenPool('abhijkl')];

function opened(pools, rules, opening) {
  return loadMatch({ ...matchWith(pools, rules).record(), opening });
}

describe('cards', () => {
  test('a toy keeps its own ranks, and takes the rest from its stats', () => {
    const stats = { attack: 85, agility: 44, defence: 999, luck: 0 };
    expect(ranksOf(stats)).toEqual(card(9, 4, 10, 1));
    expect(ranksOf({ ...stats, top: 2 })).toEqual(card(2, 4, 10, 1));
    expect(ranksOf({ attack: 50 })).toBeNull();
  });

  test('an item has fives and no element, whatever it was given', () => {
    const pool = { ...evenPool('abcd'), axe: card(9, 9, 9, 9, { kind: 'item', element: 'fire' }) };
    expect(matchWith([pool, pool]).view(0).cards.axe).toMatchObject(
      card(5, 5, 5, 5, { element: null }),
    );
  });

  test('different cards under one id are kept apart', () => {
    const view = matchWith([evenPool('abcde', 2), evenPool('afghi', 9)]).view(0);
    expect(view.seats[1].hand).toContain('a-2');
    expect([view.cards.a.top, view.cards['a-2'].top]).toEqual([2, 9]);
  });

  test("a seat's pool is the starter characters, and the record keeps it", () => {
    const { seats } = createMatch({ game: 'triad' }).record();
    expect(Object.keys(seats[1].pool)).toEqual(STARTER_CHARACTERS.map(({ id }) => id));
  });

  test('a pool needs five cards that can all play', () => {
    expect(() => matchWith([evenPool('abcd'), POOLS[1]])).toThrow(
      'seats.0.pool has 4 cards, and a hand needs 5.',
    );
    expect(() => matchWith([POOLS[0], { ...POOLS[1], blank: {} }])).toThrow(
      /In seats.1.pool, blank needs four ranks/,
    );
  });
});

describe('set-up', () => {
  const deal = ['a', 'b', 'c', 'd', 'e', 'a', 'h', 'i', 'j', 'k'];

  test("seat 0's cards are dealt, then seat 1's, and then a seat is drawn to start", () => {
    const match = opened(POOLS, {}, [...deal, 1]);
    expect(match.position()).toMatchObject({
      turn: 1,
      turnNumber: 1,
      seats: [{ hand: deal.slice(0, 5) }, { hand: deal.slice(5) }],
    });
    expect(() => opened(POOLS, {}, ['h', ...deal.slice(1), 1])).toThrow(/"h" is not possible/);
  });

  test('elements come last, one outcome a cell, from those in the pools', () => {
    const pools = [evenPool('abcdefg', 5, { element: 'fire' }), POOLS[0]];
    const hands = ['a', 'b', 'c', 'd', 'e', 'a-2', 'b-2', 'c-2', 'd-2', 'e-2', 0];
    const rest = Array(7).fill('none');
    const match = opened(pools, { elemental: true }, [...hands, 'none', 'fire', ...rest]);
    expect(match.position().elements).toEqual([null, 'fire', ...rest.map(() => null)]);
    expect(() => opened(pools, { elemental: true }, [...hands, 'air', 'none', ...rest])).toThrow(
      /"air" is not possible/,
    );
  });

  test('pools with no element ask nothing more of chance', () => {
    expect(matchWith(POOLS, { elemental: true }).record().opening).toHaveLength(11);
  });

  test('three cells in ten get an element, and a rare element is as likely as a common one', () => {
    const pools = [evenPool('abcde', 5, { element: 'fire' }), evenPool('fghij')];
    pools[1].f.element = 'water';
    const cells = Array.from({ length: 400 }, (_, seed) =>
      matchWith(pools, { elemental: true }, seed),
    ).flatMap((match) => match.position().elements);
    for (const element of ['fire', 'water']) {
      const share = cells.filter((cell) => cell === element).length / cells.length;
      expect(Math.abs(share - 0.15)).toBeLessThan(0.02);
    }
  });

  test('picks are secret until both hands are whole', () => {
    const match = matchWith(POOLS, { decks: 'pick' });
    for (const id of deal.slice(0, 9)) match.play(`pick ${id}`);
    expect(match.view(1)).toMatchObject({ toMove: 1, turn: 0, turnNumber: 0 });
    expect(match.view(1).seats[0]).toMatchObject({ hand: [], hidden: 5 });
    expect(match.log(1)).toContain('Ana picked a card.');

    match.play('pick k', [1]);
    expect(match.view(1).seats[0]).toMatchObject({ hand: deal.slice(0, 5), hidden: 0 });
    expect(match.log(null)).toContain('Ana showed a, b, c, d and e.');
    expect(match.toMove).toBe(1);
  });

  test('a refused pick says why', () => {
    const match = matchWith(POOLS, { decks: 'pick' });
    match.play('pick a');
    expect(() => match.play('pick a')).toThrow('You have already picked a.');
    expect(() => match.play('pick h')).toThrow('h is not in your pool.');
    expect(() => match.play('place a 1')).toThrow('it needs 5 cards and has 1.');
  });
});
