import { must } from '../../../engine/errors.ts';
import type { Move, Seat } from '../../../engine/game.ts';
import type { Names } from '../../../engine/names.ts';
import { theCards } from '../../../engine/playing-cards.ts';
import { openState } from './deal.ts';
import { sideOf, wayTo } from './directions.ts';
import { POWER_NAMES } from './hero.ts';
import { decode, type MoveParts } from './moves.ts';
import { stepsBetween, type SquareName } from './squares.ts';
import { defencesOf } from './stakes.ts';
import type { SkyAceView } from './view.ts';

export function moveInWords(view: SkyAceView, move: Move, names: Names): string {
  return partsInWords(view, decode(openState(view), move), names);
}

export function partsInWords(view: SkyAceView, parts: MoveParts, names: Names): string {
  switch (parts.verb) {
    case 'setup':
      return `Place ${names.who(parts.seat)} ${placeInWords(view, parts.square, names)}`;
    case 'move': {
      const way = wayTo(must(view.seats[view.turn]?.at), parts.square);
      return `Move ${way}, onto ${theCards([parts.card])}`;
    }
    case 'knockback':
      return `Knock ${names.who(parts.target)} back onto ${theCards([parts.card])}`;
    case 'pass':
      return parts.card === null ? 'Pass' : `Discard ${theCards([parts.card])}, and pass`;
    case 'attack':
      return `Attack ${names.who(parts.target)} with ${theCards(parts.cards) || 'no cards'}`;
    case 'hold':
      return 'Hold, and make no attack';
    case 'block': {
      const { defence } = must(defencesOf(view).find(({ suit }) => suit === parts.suit));
      const named = parts.suit ? `, using ${POWER_NAMES[defence]}` : '';
      return `Block with ${theCards(parts.cards) || 'no cards'}${named}`;
    }
    case 'discard':
      return `Discard ${theCards([parts.card])}`;
  }
}

/** "above Ana": by the nearest hero, and of several by the one whose turn it is. */
export function placeInWords(view: SkyAceView, square: SquareName, names: Names): string {
  const standing = view.seats.flatMap(({ at }, seat) => (at === null ? [] : { seat, at }));
  const isOther = (seat: Seat): number => Number(seat !== view.turn);
  const [nearest] = standing.sort(
    (one, other) =>
      stepsBetween(one.at, square) - stepsBetween(other.at, square) ||
      isOther(one.seat) - isOther(other.seat),
  );
  const { seat, at } = must(nearest);
  return `${sideOf(at, square)} ${names.who(seat)}`;
}
