// What a card says of itself, for its face and for the rule book.

import { capitalised, nameInWords, printable } from '../engine/words.ts';
import { PLAYING_CARDS, type Card, type Catalogue } from './cards.ts';

const NOT_FACTS = ['id', 'name', 'icon', 'text'];
const SAID_BY_A_PLAYING_CARD = ['suit', 'rank'];

/** One of a card's fields. One that is simply true has only a value. */
export interface Fact {
  readonly name: string;
  readonly value: string;
}

/** One of the usual 52, perhaps with more fields. */
export function isPlayingCard(card: Card): boolean {
  return PLAYING_CARDS.some(({ id, name }) => id === card.id && name === card.name);
}

/** Its name, with no article. */
export function titleOf(cards: Catalogue<Card>, card: Card): string {
  return capitalised(cards.nameOf(card).replace(/^(an?|the) (?=\S)/i, ''));
}

export function factsOf(card: Card): Fact[] {
  const passedOver = [...NOT_FACTS, ...(isPlayingCard(card) ? SAID_BY_A_PLAYING_CARD : [])];
  return Object.entries(card).flatMap(([field, value]: [string, unknown]) => {
    if (passedOver.includes(field)) return [];
    const name = nameInWords(field);
    if (value === true) return [{ name: '', value: name }];
    const parts = [value]
      .flat()
      .filter((part) => typeof part === 'string' || typeof part === 'number');
    return parts.length > 0 ? [{ name, value: printable(parts.join(' ')) }] : [];
  });
}
