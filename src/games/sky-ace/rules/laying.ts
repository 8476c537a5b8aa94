// The moves that put a card on the board. None of them needs any luck.

import type { Move, Seat } from '../../../engine/game.ts';
import { codeOf, removeCard, type Card } from '../../../engine/playing-cards.ts';
import { lay } from './cards.ts';
import type { Telling } from './events.ts';
import { cardIn, seatIn, squareIn, verbIn } from './moves.ts';
import { behind, CENTRE, nameOf, type Square } from './squares.ts';
import { fighterOf, nextToPlace, NO_SEAT, type State } from './state.ts';

/** A placing, a move or a knockback, without whatever inventions then do. */
export function layMove(state: State, move: Move, story?: Telling): void {
  switch (verbIn(move)) {
    case 'setup':
      return place(state, seatIn(move), squareIn(move, CENTRE), story);
    case 'move':
      return step(state, cardIn(move), squareIn(move, fighterOf(state, state.turn).at), story);
    default:
      return knockBack(state, cardIn(move), seatIn(move), story);
  }
}

/** Puts a hero down. After the last, the first turn begins at its attack. */
export function place(state: State, seat: Seat, square: Square, story: Telling): void {
  const fighter = fighterOf(state, seat);
  fighter.at = square;
  const { card } = fighter;
  story?.tell({ type: 'placed', seat, by: state.turn, card: codeOf(card), square: nameOf(square) });
  lay(state, seat, card, square, story);
  if (nextToPlace(state) !== NO_SEAT) return;

  state.phase = 'attack';
  state.turnNumber = 1;
  story?.tell({ type: 'turn', seat: state.turn, turnNumber: 1 });
}

function step(state: State, card: Card, to: Square, story: Telling): void {
  const seat = state.turn;
  const from = fighterOf(state, seat).at;
  story?.tell({ type: 'moved', seat, card: codeOf(card), from: nameOf(from), to: nameOf(to) });
  layUnder(state, seat, card, to, story);
}

function knockBack(state: State, card: Card, target: Seat, story: Telling): void {
  const from = fighterOf(state, target).at;
  const to = behind(fighterOf(state, state.turn).at, from);
  story?.tell({
    type: 'knocked-back',
    seat: state.turn,
    target,
    card: codeOf(card),
    from: nameOf(from),
    to: nameOf(to),
  });
  state.pushed = target;
  layUnder(state, target, card, to, story);
}

/** The seat whose turn it is lays a card, and `rider` goes onto it. */
function layUnder(state: State, rider: Seat, card: Card, square: Square, story: Telling): void {
  removeCard(fighterOf(state, state.turn).hand, card);
  lay(state, state.turn, card, square, story);
  const fighter = fighterOf(state, rider);
  fighter.at = square;
  fighter.card = card;
  state.phase = 'attack';
}
