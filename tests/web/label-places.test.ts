import { expect, test } from 'vitest';
import { labelPlace } from '../../src/web/review/label-places.ts';

const ROOM = { width: 880, height: 780 };
const atBottom = { x: 430, y: 650, width: 100, height: 130, round: false, shared: true };
const shapes = { rings: [atBottom], arrows: [] };

test('a label stands just above a card at the bottom of the table', () => {
  const label = labelPlace('Played', shapes, [atBottom], ROOM);
  expect(label.y + label.height).toBe(atBottom.y);
});

test('a second label for that card stands above the first, and not on it', () => {
  const first = labelPlace('Played', shapes, [atBottom], ROOM);
  const second = labelPlace('Better', shapes, [atBottom, first], ROOM);
  expect(second.y + second.height).toBe(first.y);
});
