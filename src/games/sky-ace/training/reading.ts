// What the sparring players read off the table.

import { must } from '../../../engine/errors.ts';
import type { CardCode } from '../../../engine/playing-cards.ts';
import { partsOf } from '../rules/moves.ts';
import { frequencyOfCard } from '../rules/stakes.ts';
import type { SkyAceView } from '../rules/view.ts';

/** The cards that an attack or a block plays, and −1 for any other move. */
export function cardsPlayed(move: string): number {
  const parts = partsOf(move);
  return parts.verb === 'attack' || parts.verb === 'block' ? parts.cards.length : -1;
}

/** The cards in the mover's hand that match as this one does, itself included. */
export function runOf(view: SkyAceView, card: CardCode): number {
  const hand = must(must(view.seats[must(view.seat)]).hand);
  return hand.filter((held) => frequencyOfCard(held) === frequencyOfCard(card)).length;
}
