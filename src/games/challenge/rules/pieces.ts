// Two seats may hold one toy, and inventions move cards between seats. So where a card must be
// told from its copy, it is a piece: the card, with the seat whose deck it began in.

import type { Seat } from '../../../engine/game.ts';
import { removeCard } from '../../../engine/playing-cards.ts';
import { MOST_SEATS, type CardIndex } from './cards.ts';
import type { ChallengeState, Piece, Taken } from './state.ts';

type Zone = 'deck' | 'shown' | 'resting';

export function pieceOf(home: Seat, card: CardIndex): Piece {
  return card * MOST_SEATS + home;
}

export function cardIn(piece: Piece): CardIndex {
  return Math.floor(piece / MOST_SEATS);
}

export function homeOf(piece: Piece): Seat {
  return piece % MOST_SEATS;
}

/** As in `0:rex`. */
export function idOfPiece({ catalogue }: ChallengeState, piece: Piece): string {
  return `${homeOf(piece)}:${catalogue.idOf(cardIn(piece))}`;
}

export function holderOf({ taken }: ChallengeState, piece: Piece): Seat {
  for (const away of taken) if (away.piece === piece) return away.seat;
  return homeOf(piece);
}

function takenInto({ taken }: ChallengeState, seat: Seat, zone: Zone): Taken[] {
  return taken.filter((away) => away.seat === seat && away.isResting === (zone === 'resting'));
}

/** A seat's cards, without those that came from other seats. */
export function ownIn(state: ChallengeState, seat: Seat, zone: Zone): readonly CardIndex[] {
  const cards = state.seat(seat)[zone];
  if (state.taken.length === 0) return cards;
  const own = cards.slice();
  for (const { piece } of takenInto(state, seat, zone)) removeCard(own, cardIn(piece));
  return own;
}

/** It adds them to `pieces`, if that is given. */
export function piecesIn(
  state: ChallengeState,
  seat: Seat,
  zone: Zone,
  pieces: Piece[] = [],
): Piece[] {
  for (const card of ownIn(state, seat, zone)) pieces.push(pieceOf(seat, card));
  if (state.taken.length === 0) return pieces;
  for (const { piece } of takenInto(state, seat, zone)) pieces.push(piece);
  return pieces;
}

export function isResting(state: ChallengeState, piece: Piece): boolean {
  for (const away of state.taken) if (away.piece === piece) return away.isResting;
  return hasOwn(state, homeOf(piece), cardIn(piece), 'resting');
}

/** Whether `ownIn` has a card, with no list made. */
function hasOwn(
  state: ChallengeState,
  seat: Seat,
  card: CardIndex,
  zone: Exclude<Zone, 'deck'>,
): boolean {
  const { shown, resting } = state.seat(seat);
  const rests = zone === 'resting';
  let copies = 0;
  for (const held of rests ? resting : shown) if (held === card) copies++;
  if (copies === 0) return false;
  for (const away of state.taken) {
    if (away.seat === seat && away.isResting === rests && cardIn(away.piece) === card) copies--;
  }
  return copies > 0;
}

/** The cards of a seat's first deck that everybody has seen, wherever they are. */
export function seenOf(state: ChallengeState, seat: Seat): CardIndex[] {
  const seen = [...ownIn(state, seat, 'shown'), ...ownIn(state, seat, 'resting')];
  for (const { piece } of state.taken) if (homeOf(piece) === seat) seen.push(cardIn(piece));
  return seen;
}

/** In the catalogue's order, since the order of picking is a secret too. */
export function hiddenOf(state: ChallengeState, seat: Seat): Piece[] {
  const shown = ownIn(state, seat, 'shown');
  const hidden = ownIn(state, seat, 'deck').filter((card) => !shown.includes(card));
  return state.catalogue.sort(hidden).map((card) => pieceOf(seat, card));
}

/** Of two copies, a shown one is played, so that nobody learns of a hidden one. */
export function playedBy(state: ChallengeState, seat: Seat, card: CardIndex): Piece {
  for (const away of state.taken) {
    if (away.seat !== seat || away.isResting || cardIn(away.piece) !== card) continue;
    if (!hasOwn(state, seat, card, 'shown')) return away.piece;
  }
  return pieceOf(seat, card);
}

/** Shows a card of a deck, if no copy there has been shown, and gives the piece that plays. */
export function bringOut(state: ChallengeState, seat: Seat, card: CardIndex): Piece {
  const { shown } = state.seat(seat);
  if (!shown.includes(card)) shown.push(card);
  return playedBy(state, seat, card);
}

/** Moves a piece that everybody has seen to a seat's deck or to its resting pile. */
export function carry(state: ChallengeState, piece: Piece, seat: Seat, to: Zone): void {
  const card = cardIn(piece);
  const from = state.seat(holderOf(state, piece));
  const wasResting = isResting(state, piece);
  const isSpent = !wasResting && from.spent.includes(card);
  if (wasResting) removeCard(from.resting, card);
  else {
    removeCard(from.deck, card);
    removeCard(from.shown, card);
  }
  if (isSpent && !from.shown.includes(card)) removeCard(from.spent, card);

  const { deck, shown, spent, resting } = state.seat(seat);
  if (to === 'resting') resting.push(card);
  else {
    deck.push(card);
    shown.push(card);
    if (isSpent && !spent.includes(card)) spent.push(card);
  }

  if (state.taken.length === 0 && seat === homeOf(piece)) return;
  const others = state.taken.filter((away) => away.piece !== piece);
  if (seat !== homeOf(piece)) others.push({ piece, seat, isResting: to === 'resting' });
  state.taken = others;
}
