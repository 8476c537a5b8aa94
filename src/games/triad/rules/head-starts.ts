import { ranksOf } from '../../../collection/ranks.ts';
import { HIGHEST_RANK, SIDES, type ToyCard } from '../../../collection/toy.ts';
import { must } from '../../../engine/errors.ts';
import { starLadder, type HeadStart, type Starred } from '../../../engine/head-start.ts';
import { count } from '../../../engine/words.ts';
import { STARS_BY_LOT } from '../../../kit/toy-stars.ts';

export const STARS_EFFECT = `${STARS_BY_LOT} A star raises its lowest rank by 1.`;

export function withStars(toy: ToyCard, stars: number): ToyCard {
  const ranks = { ...must(ranksOf(toy)) };
  for (let star = 0; star < stars; star++) {
    const lowest = SIDES.reduce((low, side) => (ranks[side] < ranks[low] ? side : low));
    ranks[lowest] = Math.min(HIGHEST_RANK, ranks[lowest] + 1);
  }
  return { ...toy, ...ranks };
}

export function headStarts(): HeadStart<Starred>[] {
  return starLadder((stars) => `a lucky bonus of up to ${count(stars, 'point')} on each card`);
}
