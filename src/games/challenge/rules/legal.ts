import { STATS } from '../../../collection/toy.ts';
import { must } from '../../../engine/errors.ts';
import type { Move, Seat } from '../../../engine/game.ts';
import { isItem, type CardIndex } from './cards.ts';
import { challengeMove, pickMove, respondMove, switchMove } from './moves.ts';
import { seatAt, toMove, type ChallengeState, type OpenChallenge } from './state.ts';

export function legalMoves(state: ChallengeState): Move[] {
  const seat = toMove(state);
  if (seat === null) return [];
  if (state.turnNumber === 0) return unpicked(state, seat).map(pickMove);
  return state.challenge ? answers(state, state.challenge) : challenges(state);
}

export function unpicked(state: ChallengeState, seat: Seat): CardIndex[] {
  const { deck } = seatAt(state, seat);
  return must(state.catalogue.pools[seat]).filter((card) => !deck.includes(card));
}

/** Whether the challenged seat may spend this card of its deck to change the stat. */
export function canSwitchWith(
  state: ChallengeState,
  challenge: OpenChallenge,
  card: CardIndex,
): boolean {
  return (
    state.rules.itemSwitch &&
    challenge.stat === challenge.called &&
    isItem(state.catalogue, card) &&
    !seatAt(state, challenge.target).spent.includes(card)
  );
}

function challenges(state: ChallengeState): Move[] {
  const { deck } = seatAt(state, state.turn);
  const moves: Move[] = [];
  for (let target = 0; target < state.seats.length; target++) {
    if (target === state.turn || seatAt(state, target).deck.length === 0) continue;
    for (let stat = 0; stat < STATS.length; stat++) {
      for (const card of deck) moves.push(challengeMove(target, stat, card));
    }
  }
  return moves;
}

function answers(state: ChallengeState, challenge: OpenChallenge): Move[] {
  const { allIn, elementalAttack } = state.rules;
  const moves: Move[] = [];
  for (const card of seatAt(state, challenge.target).deck) {
    moves.push(respondMove(card, false, false));
    if (allIn) moves.push(respondMove(card, true, false));
    if (elementalAttack) moves.push(respondMove(card, false, true));
    if (allIn && elementalAttack) moves.push(respondMove(card, true, true));

    if (!canSwitchWith(state, challenge, card)) continue;
    for (let stat = 0; stat < STATS.length; stat++) {
      if (stat !== challenge.stat) moves.push(switchMove(card, stat));
    }
  }
  return moves;
}
