import { oneOf, type Chance } from '../../../engine/chance.ts';
import { starLadder, type HeadStart, type Starred } from '../../../engine/head-start.ts';
import { count } from '../../../engine/words.ts';

/** One hit is worth too much to be a single step of a head start. */
export const STARS_A_BOOST = 2;
const MANY_STARS = 20;

export const STARS_EFFECT =
  "Each of that hero's attacks and defences uses up two stars, for one more hit or block. " +
  `While it has over ${MANY_STARS}, it uses four for two. An odd star is tossed for: double or nothing.`;

export function tossOddStar(stars: number, chance: Chance): number {
  return stars % STARS_A_BOOST === 0 ? stars : oneOf(chance, [stars - 1, stars + 1]);
}

/** What a hero's stars add to its next attack or defence. */
export function boostFrom(stars: number): number {
  return stars > MANY_STARS ? 2 : Number(stars >= STARS_A_BOOST);
}

export function starsInWords(stars: number): string {
  const [least, most] = [Math.floor(stars / STARS_A_BOOST), Math.ceil(stars / STARS_A_BOOST)];
  const boosts = count(most, 'extra hit or block', 'extra hits or blocks');
  if (least === most) return boosts;
  return least === 0 ? `a toss for ${boosts}` : `${least} or ${boosts}`;
}

export function headStarts(): HeadStart<Starred>[] {
  return starLadder(starsInWords);
}
