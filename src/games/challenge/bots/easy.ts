import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import type { Random } from '../../../engine/random.ts';
import { isInventionMove } from '../../../inventions/moves.ts';
import { challenge } from '../rules/index.ts';
import type { ChallengeState } from '../rules/state.ts';
import { cardIn, isAllIn, statIn, verbIn } from './moves.ts';
import { appraisalOf, type Appraisal } from './appraisal.ts';
import { BestMove } from './ballot.ts';

type Opinion = Pick<Appraisal, 'merit' | 'rank'>;

const WHIM = 0.25;
const REMEMBERS_ITEM = 0.3;
const GOES_ALL_IN = 0.1;

/**
 * A child's game: play a big number. It pays no heed to what rivals have shown, throws good cards
 * at lost battles, forgets its items, and goes all-in for the thrill.
 */
export function easy(
  state: ChallengeState,
  random: Random,
  appraisal: Opinion = appraisalOf(state),
): Move {
  const legal = challenge.legalMoves(state).filter((move) => !isInventionMove(move));
  const switches = legal.filter((move) => verbIn(move) === 'switch');
  if (switches.length > 0 && random.fraction() < REMEMBERS_ITEM) return random.pick(switches);

  const allIn = random.fraction() < GOES_ALL_IN;
  const ballot = new BestMove(random, WHIM);
  for (const move of legal) ballot.offer(move, allure(state, appraisal, move, allIn));
  return ballot.move;
}

function allure(state: ChallengeState, appraisal: Opinion, move: Move, allIn: boolean): number {
  const card = cardIn(move);
  switch (verbIn(move)) {
    case 'pick':
      return appraisal.merit(card);
    case 'challenge':
      return appraisal.rank(card, statIn(move));
    case 'switch':
      return -Infinity;
    default: {
      const rank = appraisal.rank(card, must(state.challenge).stat);
      return isAllIn(move) === allIn ? rank : rank - 1;
    }
  }
}
