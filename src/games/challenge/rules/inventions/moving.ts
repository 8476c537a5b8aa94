// Moving and showing cards under inventions, each with its event and its moments.

import { must } from '../../../../engine/errors.ts';
import type { Seat } from '../../../../engine/game.ts';
import { happen, PREVENTED } from '../../../../inventions/run.ts';
import { NOTHING } from '../../../../inventions/scene.ts';
import { nameCard, type RestCause } from '../events.ts';
import { bringOut, cardIn, carry, hiddenOf, holderOf, isResting, piecesIn } from '../pieces.ts';
import type { ChallengeState, Piece } from '../state.ts';
import { endTurn } from '../turn.ts';
import { inPlay } from './in-play.ts';

export function reveal(state: ChallengeState, hidden: Piece): void {
  const seat = holderOf(state, hidden);
  state.seat(seat).shown.push(cardIn(hidden));
  state.story?.tell({ type: 'shown', seat, card: nameCard(state, cardIn(hidden)) });
}

/** Turns the challenge card up. Unless `isTold`, the battle's own event must follow at once. */
export function showLaid(state: ChallengeState, isTold: boolean): Piece {
  const fight = must(state.fight);
  if (fight.laid !== null) return fight.laid;
  const { card } = must(state.challenge);
  const laid = bringOut(state, state.turn, card);
  const { answer, allIn, elemental, isJudged, winner, next } = fight;
  state.fight = { answer, laid, allIn, elemental, isJudged, winner, next };
  if (isTold) state.story?.tell({ type: 'shown', seat: state.turn, card: nameCard(state, card) });
  return laid;
}

function layToRest(state: ChallengeState, piece: Piece, cause: RestCause): void {
  const seat = holderOf(state, piece);
  carry(state, piece, seat, 'resting');
  const cardsLeft = state.seat(seat).deck.length;
  state.story?.tell({
    type: 'rested',
    seat,
    card: nameCard(state, cardIn(piece)),
    cause,
    cardsLeft,
  });
}

export function rest(state: ChallengeState, piece: Piece, cause: RestCause): void {
  layToRest(state, piece, cause);
  if (inPlay(state).sequels) happen(state, 'rests', piece, state.chance, state.story);
}

/** Between battles nothing looks for the game's end, so every seat keeps a card. */
export function canLeave(state: ChallengeState, piece: Piece): boolean {
  if (isResting(state, piece)) return false;
  return state.fight !== null || state.seat(holderOf(state, piece)).deck.length > 1;
}

/** `other` is the card that brings it about. */
export function tryToRest(
  state: ChallengeState,
  piece: Piece,
  other: Piece,
  cause: RestCause,
): void {
  if (!canLeave(state, piece)) return;
  if (!inPlay(state).wouldRest) return rest(state, piece, cause);
  if (happen(state, 'would-rest', piece, state.chance, state.story, other) === PREVENTED) return;
  if (!state.result && canLeave(state, piece)) rest(state, piece, cause);
}

export function join(state: ChallengeState, piece: Piece, seat: Seat): void {
  const from = holderOf(state, piece);
  carry(state, piece, seat, 'deck');
  if (!state.story) return;
  const card = nameCard(state, cardIn(piece));
  state.story.tell(
    from === seat ? { type: 'woke', seat, card } : { type: 'joined', seat, card, from },
  );
}

/** The other seat in the battle, or else the next one that has cards. */
export function rivalOf(state: ChallengeState, seat: Seat): Seat {
  const { challenge, turn, seats } = state;
  if (challenge && seat === turn) return challenge.target;
  if (challenge?.target === seat) return turn;
  for (let after = 1; after < seats.length; after++) {
    const next = (seat + after) % seats.length;
    if (state.seat(next).deck.length > 0) return next;
  }
  return NOTHING;
}

/** A seat that loses rests all its cards, unless that leaves nobody for the rest to play against. */
export function putOut(state: ChallengeState, seat: Seat): void {
  if (state.seat(seat).out) return;
  const others = state.seatsWhere(({ deck }, other) => other !== seat && deck.length > 0);
  if (others.length < 2) {
    const left = others.length > 0 ? others : state.players.filter((other) => other !== seat);
    if (left.length === 1) state.win(left, 'invention');
    else state.tie('invention', left.length > 0 ? left : [seat]);
    return;
  }

  if (state.fight) showLaid(state, true);
  for (const piece of hiddenOf(state, seat)) reveal(state, piece);
  for (const piece of piecesIn(state, seat, 'shown')) layToRest(state, piece, 'invention');
  state.seat(seat).out = true;
  state.story?.tell({ type: 'out', seat });
  if (!state.fight && seat === state.turn) endTurn(state);
}
