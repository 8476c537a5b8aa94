import type { Move } from '../../../engine/game.ts';
import type { Random } from '../../../engine/random.ts';
import type { ChallengeState } from '../rules/state.ts';
import { scoreAnswers } from './answering.ts';
import { AllMoves, BestMove, type Ballot, type ScoredMove } from './ballot.ts';
import { scoreChallenges } from './challenging.ts';
import type { Matchups } from './invented/matchups.ts';
import { scorePicks } from './picking.ts';

/** Enough to vary a challenge between cards and stats that are about as good. */
const CHALLENGE_WHIM = 0.1;
const PICK_WHIM = 0.25;
const ANSWER_WHIM = 0.001;

/** Reads only the mover's own deck and what is public, so it also serves for playouts. */
export function normal(state: ChallengeState, random: Random, matchups?: Matchups): Move {
  const ballot = new BestMove(random, whimFor(state));
  scoreMoves(state, ballot, matchups);
  return ballot.move;
}

/** The moves as `normal` ranks them. */
export function rankedMoves(state: ChallengeState, matchups?: Matchups): ScoredMove[] {
  const ballot = new AllMoves();
  scoreMoves(state, ballot, matchups);
  return ballot.bestFirst();
}

/** `normal`'s choice among those of the ranked moves that are in `moves`. */
export function bestAmong(
  state: ChallengeState,
  ranked: readonly ScoredMove[],
  moves: readonly Move[],
  random: Random,
): Move | undefined {
  const ballot = new BestMove(random, whimFor(state));
  for (const { move, score } of ranked) if (moves.includes(move)) ballot.offer(move, score);
  return moves.includes(ballot.move) ? ballot.move : undefined;
}

export function whimFor(state: ChallengeState): number {
  if (state.turnNumber === 0) return PICK_WHIM;
  return state.challenge ? ANSWER_WHIM : CHALLENGE_WHIM;
}

function scoreMoves(state: ChallengeState, ballot: Ballot, matchups: Matchups | undefined): void {
  if (state.turnNumber === 0) scorePicks(state, state.mover, ballot);
  else if (state.challenge) scoreAnswers(state, state.challenge, ballot, matchups);
  else scoreChallenges(state, ballot, matchups);
}
