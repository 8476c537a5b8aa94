import { expect, test } from 'vitest';
import { createMatch } from '../../../src/index.ts';
import { matchAt } from './support.ts';

/** Ana steps beside Bo, and attacks with two cards. */
function attacked(anasStars: number, bosStars: number) {
  const match = matchAt(
    [
      { at: '0,0', on: '3H', hand: ['3S', '2C', '4C'], stars: anasStars },
      { at: '1,1', on: '5D', hand: ['9C'], stars: bosStars },
    ],
    { rules: { damage: 'full' } },
  );
  match.play('move 3S 1,0');
  match.play('attack 1 2C 4C');
  return match;
}

test.each([
  [0, 2, undefined],
  [2, 3, undefined],
  [20, 3, 18],
  [22, 4, 18],
])('with %i stars, two cards make %i hits, and leave %s', (stars, hits, left) => {
  const view = attacked(stars, 0).view(1);
  expect([view.attack.hits, view.seats[0].stars]).toEqual([hits, left]);
});

test('a defence uses up two stars for one more block, and the log says so', () => {
  const match = attacked(0, 6);
  match.play('block');
  expect(match.view(0).seats[1]).toMatchObject({ life: 5, stars: 4 });
  expect(match.log(0)).toContain('Bo answered with Hand to Hand: 1 block (1 from stars).');
});

test('an odd star is double or nothing', () => {
  const starsAtFirst = Array.from({ length: 12 }, (_, seed) => {
    const match = createMatch({ game: 'sky-ace', seats: [{ stars: 5 }, { stars: 4 }], seed });
    return match
      .view(null)
      .seats.map(({ stars }) => stars)
      .join();
  });
  expect(new Set(starsAtFirst)).toEqual(new Set(['4,4', '6,4']));
});
