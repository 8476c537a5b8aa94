import { expect, test } from 'vitest';
import { createMatch } from '../../../src/index.ts';

function sideWith(seat: object) {
  const match = createMatch({ game: 'carpet', preset: 'bedtime', seats: [seat, {}], seed: 1 });
  const [side, rival] = match.view(null).seats;
  expect(rival.figures.some(({ own }) => own)).toBe(false);
  const own = Object.fromEntries(side.figures.map(({ id, own: numbers }) => [id, numbers]));
  return { ...side, own, log: match.log(null) };
}

test('stars give the Normals bigger dice, and then make them harder to hit', () => {
  const { own, allowance, stars, log } = sideWith({ name: 'Ana', stars: 3 });
  expect(own).toEqual({ normal1: { die: 8 }, normal2: { die: 8, hitOn: 5 } });
  expect([allowance, stars]).toEqual([5, 3]);
  expect(log[0]).toBe(
    'Ana got 3 stars: 8-sided dice for 2 figures and toughness for 1 figure (hit only on 5 or more).',
  );
});

test('a d6 can still hit every figure, and the stars left over are action points', () => {
  const { own, allowance } = sideWith({ stars: 23, actions: 4 });
  const best = { die: 20, hitOn: 6 };
  expect(own).toEqual({ boss: { die: 20 }, general1: best, normal1: best, normal2: best });
  expect(allowance).toBe(6);
});

test('a figure keeps its toy and its own numbers, and a star never lowers one', () => {
  const normal2 = { toy: { id: 'teddy', name: 'Teddy' }, die: 12, range: 3 };
  const { own, figures } = sideWith({ stars: 2, figures: { normal2 } });
  expect(own).toEqual({ normal1: { die: 8 }, normal2: { die: 12, range: 3, hitOn: 5 } });
  expect(figures.at(-1).toy.name).toBe('Teddy');
});

test('a team of fourteen gets twice as much from each star', () => {
  const { own } = sideWith({ stars: 2, bossCount: 2, generalCount: 4, normalCount: 8 });
  expect(Object.values(own).filter(Boolean)).toHaveLength(4);
});
