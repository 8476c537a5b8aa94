import { exp } from '../../../../bots/arithmetic.ts';
import type { Trying } from '../../../../bots/inventions/trial.ts';
import type { Seat } from '../../../../engine/game.ts';
import { challenge, type ChallengeTypes } from '../../rules/index.ts';
import type { ChallengeState } from '../../rules/state.ts';
import { normal } from '../normal.ts';
import { Matchups } from './matchups.ts';
import { finerLead } from './standing.ts';

export interface ChallengeTrying extends Trying<ChallengeTypes> {
  readonly matchups: Matchups | undefined;
}

/** What a card's lead is worth, in log-odds. */
const A_CARD = 0.7;

export function worth(state: ChallengeState, seat: Seat): number {
  if (state.turnNumber === 0) return 1 / state.seats.length;
  if (state.seat(seat).deck.length === 0) return 0;
  const rivals = state.seatsWhere(({ deck }) => deck.length > 0).length - 1;
  return 1 / (1 + rivals * exp(-A_CARD * finerLead(state, seat)));
}

/** For the trials that start from one state. */
export function tryingFrom(state: ChallengeState): ChallengeTrying {
  const matchups = Matchups.of(state);
  return {
    game: challenge,
    matchups,
    habit: (guess, random) => normal(guess, random, matchups),
    worth,
    turns: 1,
    guesses: 0,
    trials: 0,
  };
}
