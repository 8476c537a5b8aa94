import * as z from 'zod';
import { must, refuse } from './errors.ts';
import { listed, quote } from './words.ts';

/** 0 to 53, in the order that moves list cards: by rank, then C, D, H, S, then the Jokers. */
export type Card = number;

/** Rank then suit, as in `10H` and `QS`. The Jokers are `X1` and `X2`. */
export type CardCode = string;

export const SUITS = ['clubs', 'diamonds', 'hearts', 'spades'] as const;
export type Suit = (typeof SUITS)[number];

export const JACK = 11;
export const QUEEN = 12;
export const KING = 13;
export const ACE = 14;
export const JOKER = 15;

const RANK_CODES = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'];
const FACE_NAMES = ['Jack', 'Queen', 'King', 'Ace', 'Joker'];
const SUIT_NAMES = ['Clubs', 'Diamonds', 'Hearts', 'Spades'];

const CODES: readonly CardCode[] = [
  ...RANK_CODES.flatMap((rank) => ['C', 'D', 'H', 'S'].map((suit) => rank + suit)),
  'X1',
  'X2',
];
const CARD_BY_CODE = new Map(CODES.map((code, card) => [code, card]));

export const FULL_DECK: readonly Card[] = CODES.map((_, card) => card);

/** 2 to 10, then JACK, QUEEN, KING, ACE and JOKER. */
export function rankOf(card: Card): number {
  return (card >> 2) + 2;
}

/** An index into SUITS. It means nothing for a Joker. */
export function suitIndexOf(card: Card): number {
  return card & 3;
}

export function suitOf(card: Card): Suit {
  return must(SUITS[suitIndexOf(card)]);
}

export function isJoker(card: Card): boolean {
  return rankOf(card) === JOKER;
}

export function isRed(suit: Suit): boolean {
  return suit === 'diamonds' || suit === 'hearts';
}

export function codeOf(card: Card): CardCode {
  return must(CODES[card]);
}

/** For codes that are already trusted, such as a view's. */
export function cardOf(code: CardCode): Card {
  return must(CARD_BY_CODE.get(code));
}

/** "7", "Queen", "Joker". */
export function rankName(card: Card): string {
  return FACE_NAMES[rankOf(card) - JACK] ?? String(rankOf(card));
}

/** "Queen of Hearts", "Joker". */
export function cardName(card: Card): string {
  return isJoker(card) ? 'Joker' : `${rankName(card)} of ${SUIT_NAMES[suitIndexOf(card)]}`;
}

/** "the 2 of Clubs and the Joker", or nothing for no cards. */
export function theCards(codes: readonly CardCode[]): string {
  return listed(codes.map((code) => `the ${cardName(cardOf(code))}`));
}

export function sortedCodes(cards: readonly Card[]): CardCode[] {
  return cards.toSorted((one, other) => one - other).map(codeOf);
}

/** Hands are kept sorted, so that the order of draws can never show through. */
export function insertSorted(hand: Card[], card: Card): void {
  let index = hand.length;
  while (index > 0 && (hand[index - 1] as Card) > card) {
    hand[index] = hand[index - 1] as Card;
    index--;
  }
  hand[index] = card;
}

/** Takes a card out of a list, keeping the order, and says whether it was there. */
export function removeCard(cards: Card[], card: Card): boolean {
  // For a handful of cards, a loop is quicker than calling `indexOf`.
  let found = 0;
  while (found < cards.length && cards[found] !== card) found++;
  if (found === cards.length) return false;
  for (let index = found + 1; index < cards.length; index++)
    cards[index - 1] = cards[index] as Card;
  cards.pop();
  return true;
}

const CODE_HELP = 'such as 7H, 10S, QD or X1';

/** For a word of a typed move. */
export function parseCard(word: string): Card {
  const card = CARD_BY_CODE.get(word.toUpperCase());
  return card ?? refuse('bad-move', `${quote(word)} is not a card, ${CODE_HELP}.`);
}

/** For a code in a position. */
export const cardSchema: z.ZodType<Card> = z
  .string()
  .refine((code) => CARD_BY_CODE.has(code.toUpperCase()), {
    error: (issue) => `must be a card, ${CODE_HELP}, not ${quote(issue.input)}`,
  })
  .transform((code) => cardOf(code.toUpperCase()));

/** The rest of a deck, given the cards that a position lists by place. Refuses a card listed twice. */
export function unlistedCards(places: Iterable<readonly [string, readonly Card[]]>): Card[] {
  const placeOf = new Map<Card, string>();
  for (const [place, cards] of places) {
    for (const card of cards) {
      const earlier = placeOf.get(card);
      if (earlier !== undefined) {
        const where = earlier === place ? place : `${earlier} and ${place}`;
        refuse('bad-position', `In the position, ${codeOf(card)} appears twice, in ${where}.`);
      }
      placeOf.set(card, place);
    }
  }
  return FULL_DECK.filter((card) => !placeOf.has(card));
}
