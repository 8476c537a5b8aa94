import { lowest, withoutLowest, type Bits } from '../../../engine/bits.ts';
import { must } from '../../../engine/errors.ts';
import { ACE, FULL_DECK, JACK, rankOf, type Card } from '../../../engine/playing-cards.ts';
import { FREQUENCIES, type Frequency } from './hero.ts';

/** An index into FREQUENCIES: 0 is Every Time and 3 is Almost Never. */
export type Band = number;

/** Some of one band's cards, a bit for each. No band has more than 20. */
export type CardSet = Bits;

const BAND_OF = Uint8Array.from(FULL_DECK, (card) => {
  const rank = rankOf(card);
  if (rank >= ACE) return 3;
  return rank >= JACK ? 2 : rank % 2;
});

const BAND_CARDS: readonly (readonly Card[])[] = FREQUENCIES.map((_, band) =>
  FULL_DECK.filter((card) => bandOf(card) === band),
);

const BIT_OF = Int32Array.from(
  FULL_DECK,
  (card) => 1 << must(BAND_CARDS[bandOf(card)]).indexOf(card),
);

export function bandOf(card: Card): Band {
  return BAND_OF[card] as Band;
}

export function frequencyOf(band: Band): Frequency {
  return must(FREQUENCIES[band]);
}

export function bitOf(card: Card): CardSet {
  return BIT_OF[card] as CardSet;
}

/** Those of the cards that match. */
export function matching(cards: readonly Card[], band: Band): CardSet {
  let set = 0;
  for (const card of cards) if (bandOf(card) === band) set |= bitOf(card);
  return set;
}

/** In the order that moves list them. */
export function cardsIn(set: CardSet, band: Band): Card[] {
  const members = must(BAND_CARDS[band]);
  const cards: Card[] = [];
  for (let left = set; left !== 0; left = withoutLowest(left)) {
    cards.push(members[lowest(left)] as Card);
  }
  return cards;
}
