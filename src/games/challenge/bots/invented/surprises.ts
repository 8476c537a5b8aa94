// The rules of thumb know standing rules, through `Matchups`. What clauses do, they learn by trying:
// a surprise is how many cards better a battle turns out than its verdict alone would have it.

import { answerAll, type World } from '../../../../bots/inventions/trial.ts';
import { RandomChance } from '../../../../engine/chance.ts';
import { must } from '../../../../engine/errors.ts';
import type { Move, Seat } from '../../../../engine/game.ts';
import { createRandom } from '../../../../engine/random.ts';
import { scoreOf } from '../../../../engine/results.ts';
import { challenge, type ChallengeTypes } from '../../rules/index.ts';
import { foresee } from '../../rules/inventions/verdict.ts';
import type { ChallengeState } from '../../rules/state.ts';
import { cardIn, declaredIn, isAllIn, verbIn } from '../moves.ts';
import { leadInCards, rivalShare } from './standing.ts';
import type { ChallengeTrying } from './trying.ts';

/** For a game that an invention wins outright, in cards. */
const A_WIN = 6;
const BETWEEN_BATTLES = ['always', 'use', 'turn-start'];

export function maySurprise({ invented }: ChallengeState): boolean {
  return invented.compiled.clauses.some(({ moment }) => !BETWEEN_BATTLES.includes(moment.id));
}

export function surpriseOf(
  trying: ChallengeTrying,
  { guess, luck }: World<ChallengeTypes>,
  first: Move,
): number {
  const seat = guess.mover;
  const state = guess.clone();
  const random = createRandom(luck, 'trial');
  const chance = new RandomChance(random);
  let move = first;
  while (verbIn(move) !== 'respond') {
    challenge.apply(state, move, chance);
    move = trying.habit(state, random);
  }

  const share = rivalShare(state, seat);
  const expected = leadInCards(state, seat, share) + plainGain(state, seat, share, move);
  challenge.apply(state, move, chance);
  answerAll(trying, state, chance, random);
  const { result } = state;
  if (result?.reason === 'invention') return A_WIN * (2 * scoreOf(result, seat) - 1);
  return leadInCards(state, seat, share) - expected;
}

function plainGain(state: ChallengeState, seat: Seat, share: number, answer: Move): number {
  const { turn } = state;
  const open = must(state.challenge);
  const { winner } = foresee(state, turn, open, cardIn(answer), declaredIn(answer));
  const laidRests = Number(winner === open.target);
  const answerRests = Number(winner === turn || isAllIn(answer));
  return seat === turn ? share * answerRests - laidRests : share * laidRests - answerRests;
}
