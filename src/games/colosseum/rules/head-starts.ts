import { starLadder, type HeadStart, type Starred } from '../../../engine/head-start.ts';
import { SUITS, type Suit } from '../../../engine/playing-cards.ts';
import { capitalised, listed } from '../../../engine/words.ts';

/** What a star gives one suit, in each round of the suits. */
const ROUNDS = ['hp', 'damage', 'energy'] as const;
const A_STAR = { hp: 20, damage: 10, energy: 1 };
const UNITS = { hp: 'more HP', damage: 'more damage', energy: 'less energy to attack' };

type Gift = (typeof ROUNDS)[number];

export const STARS_EFFECT =
  `Stars go round the suits: ${listed(SUITS.map(capitalised))}. For that player's creatures, the ` +
  `first round adds ${A_STAR.hp} HP, the second adds ${A_STAR.damage} damage, and the third takes ${A_STAR.energy} energy ` +
  'off an attack, down to 1. Then it starts again.';

export function starGift(stars: number, suit: Suit, gift: Gift): number {
  const first = ROUNDS.indexOf(gift) * SUITS.length + SUITS.indexOf(suit);
  return A_STAR[gift] * Math.max(0, Math.ceil((stars - first) / (ROUNDS.length * SUITS.length)));
}

/** "20 more HP (40 for Clubs)", or "10 more damage for Clubs and Diamonds". */
function giftInWords(stars: number, gift: Gift): string[] {
  const gains = SUITS.map((suit) => starGift(stars, suit, gift));
  const [least, most] = [Math.min(...gains), Math.max(...gains)];
  const ahead = listed(SUITS.filter((_, place) => gains[place] === most).map(capitalised));
  if (least === most) return least === 0 ? [] : [`${least} ${UNITS[gift]}`];
  if (least === 0) return [`${most} ${UNITS[gift]} for ${ahead}`];
  return [`${least} ${UNITS[gift]} (${most} for ${ahead})`];
}

export function starsInWords(stars: number): string {
  return `creatures with ${listed(ROUNDS.flatMap((gift) => giftInWords(stars, gift)))}`;
}

export function headStarts(): HeadStart<Starred>[] {
  return starLadder(starsInWords);
}
