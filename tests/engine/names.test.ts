import { expect, test } from 'vitest';
import { Names } from '../../src/engine/names.ts';

test('players of one name are told apart, even from one who is already numbered', () => {
  const names = new Names(['Sam', 'Sam 1', 'sam', 'Bo']);
  expect([0, 1, 2, 3].map((seat) => names.label(seat))).toEqual(['Sam 2', 'Sam 1', 'sam 3', 'Bo']);
});
