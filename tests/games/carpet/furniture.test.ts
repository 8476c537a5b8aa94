import { describe, expect, test } from 'vitest';
import { createMatch } from '../../../src/index.ts';
import { battle, carrying, figure } from './support.ts';

const on = (battlefield, ours, theirs) => battle(ours, theirs, { rules: { battlefield } });
const start = (battlefield, rules, seats) =>
  createMatch({ game: 'carpet', rules: { battlefield, ...rules }, seats, seed: 1 });
const gun = (at) => ({ at, weapon: 'gun' });

function linedUp(match) {
  while (match.view(0).turnNumber === 0) match.play(match.legalMoves()[0]);
  return match;
}

describe('moving', () => {
  test('a move goes round solid furniture, and never ends on it', () => {
    const match = on('sofa g11', { normal1: 'g10' });
    expect(() => match.play('move normal1 g11')).toThrow('Furniture keeps every figure off g11');
    expect(() => match.play('move normal1 g13')).toThrow('going round the furniture');
    expect(match.legalMoves()).toContain('move normal1 e11');
  });

  test('a portal crosses furniture, but cannot reach a nook that nobody can walk into', () => {
    const match = on('leg b1, leg a2', { boss: carrying('g10', 'portal') });
    expect(match.legalMoves()).toContain('teleport boss c1');
    expect(match.legalMoves()).not.toContain('teleport boss a1');
  });
});

describe('shooting', () => {
  const shoots = (battlefield, from, target) =>
    on(battlefield, { normal1: gun(from) }, { boss: target })
      .legalMoves()
      .includes('attack normal1 boss');

  test('a book, a table leg and a curtain block a shot, and bricks do not', () => {
    for (const kind of ['book', 'leg', 'curtain'])
      expect(shoots(`${kind} e10`, 'b10', 'h10')).toBe(false);
    expect(shoots('bricks e10', 'b10', 'h10')).toBe(true);
  });

  test('no shot slips between two hexes of one book', () => {
    expect(shoots('book g11', 'g10', 'g12')).toBe(false);
  });

  test.each([
    ['just behind a cushion', 'cushion f10', 'c10', false],
    ['on a blanket', 'blanket h10', 'c10', false],
    ['in front of a cushion', 'cushion f10', 'k10', true],
    ['on a blanket, from a touching hex', 'blanket h10', 'g10', true],
  ])('a roll of 4 at a Normal %s', (_, battlefield, from, hits) => {
    const match = on(battlefield, { normal1: gun(from) }, { normal1: 'h10' });
    match.play('attack normal1 normal1', [4]);
    expect(figure(match, 1, 'normal1').prone).toBe(hits);
  });
});

describe('a written battlefield', () => {
  test('places starting areas and items', () => {
    const match = start('side 1 c10, side 2 k16, items c20, item portal m1');
    expect(match.view(0).field.homes[0]).toContain('c10');
    const { floor } = linedUp(match).position();
    expect(floor.portal).toBe('m1');
    expect(floor.ward).toMatch(/^[a-e](18|19|20|21|22)$/);
  });

  test('is the same however it is spaced or capitalised', () => {
    const fieldOf = (text) => start(text).view(0).field;
    expect(fieldOf(' Sofa  D8 TURN 1;\r\nleg g12, ')).toEqual(fieldOf('sofa d8 turn 1, leg g12'));
  });

  test('lies in the middle of a larger floor, and makes a smaller one grow', () => {
    expect(start('9x15, leg e8', { rows: 23 }).view(0).field.furniture[0].at).toBe('g12');
    expect(start('13x25, leg g13', { rows: 15 }).view(0).field.rows).toBe(25);
  });

  test.each([
    ['5x15, book a4, book c4, leg e4', 'side 1 is trapped'],
    ['sofa d8, leg d8', 'lies on'],
    ['sofa a8', 'hangs over the edge'],
    ['leg z40', 'off the floor'],
    ['leg g13, item portal g13', 'no figure could reach'],
    ['side 1 g10, side 2 g11', 'to line up on'],
    ['cushon d8', 'Did you mean "cushion"?'],
    ['sofa d8 turn 9', 'from 0 to 5'],
    ['leg d8, '.repeat(61), 'room for 60'],
    ['leg d8, '.repeat(10_000), '2000 letters'],
  ])('is refused: %#', (battlefield, message) => {
    const columns = battlefield.startsWith('5x') ? 5 : 13;
    expect(() => start(battlefield, { columns })).toThrow(message);
  });
});
