import { HIGHEST_STAT, STATS, type ToyCard } from '../../../collection/toy.ts';
import { must } from '../../../engine/errors.ts';
import { starLadder, type HeadStart, type Starred } from '../../../engine/head-start.ts';
import { STARS_BY_LOT } from '../../../kit/toy-stars.ts';

const A_STAR = 2;

export const STARS_EFFECT = `${STARS_BY_LOT} A star adds ${A_STAR} to all four of its stats.`;

export function withStars(toy: ToyCard, stars: number): ToyCard {
  const raised = { ...toy };
  for (const stat of STATS) raised[stat] = Math.min(HIGHEST_STAT, must(toy[stat]) + stars * A_STAR);
  return raised;
}

export function headStarts(): HeadStart<Starred>[] {
  return starLadder((stars) => `a lucky bonus of up to ${stars * A_STAR} on each toy`);
}
