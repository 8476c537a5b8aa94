import { HIGHEST_STAT, STATS, type ToyCard } from '../../../collection/toy.ts';
import { must } from '../../../engine/errors.ts';
import { starLadder, type HeadStart, type Starred } from '../../../engine/head-start.ts';

export const MOST_STARS = 40;
const A_STAR = 2;

export const STARS_EFFECT =
  "Each character in that player's pool draws lots for its own stars, from none up to that " +
  `many. A star adds ${A_STAR} to all four of its stats.`;

export function withStars(toy: ToyCard, stars: number): ToyCard {
  const raised = { ...toy };
  for (const stat of STATS) raised[stat] = Math.min(HIGHEST_STAT, must(toy[stat]) + stars * A_STAR);
  return raised;
}

export function headStarts(): HeadStart<Starred>[] {
  return starLadder(MOST_STARS, (stars) => `a lucky bonus of up to ${stars * A_STAR} on each toy`);
}
