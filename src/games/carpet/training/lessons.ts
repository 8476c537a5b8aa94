import { inHindsight } from '../../../bots/fitting/returns.ts';
import { RandomChance, type Chance } from '../../../engine/chance.ts';
import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import type { Random } from '../../../engine/random.ts';
import type { Judge } from '../bots/judge.ts';
import { rollsOf } from '../bots/outcomes.ts';
import { chore, normal } from '../bots/policy.ts';
import { apply } from '../rules/apply.ts';
import { verbIn } from '../rules/moves.ts';
import type { CarpetState } from '../rules/state.ts';
import type { Lesson } from './learner.ts';

/** A position, with the luck that seat 0 had had by then. */
interface Moment {
  readonly values: Float32Array;
  readonly isSeatZeros: boolean;
  readonly luck: number;
}

/** Of the positions with only a take or a follow to make, one in so many is learnt from. */
const CHORES_IN = 4;
/** There is little to learn from a decided game, so only one in so many is played to its end. */
const FINISHED_IN = 2;
const DECIDED = 0.47;

/**
 * Plays a game between `normal` bots. Each position is to learn a blend of the ratings that came
 * after it, TD(λ) with `foresight` for λ, less the luck of the dice, which would only be noise.
 */
export function lessonsFrom(
  state: CarpetState,
  judge: Judge,
  random: Random,
  foresight: number,
): Lesson[] {
  const dice = new RandomChance(random);
  const moments: Moment[] = [];
  const chances: number[] = [];
  let luck = 0;
  const mayStop = random.below(FINISHED_IN) !== 0;
  for (let moves = 0; !state.result; moves++) {
    const free = chore(state);
    if (free !== null && (state.turnNumber === 0 || moves % CHORES_IN !== 0)) {
      apply(state, free, dice);
      continue;
    }
    const chance = judge.chance(state, 0);
    if (mayStop && Math.abs(chance - 0.5) > DECIDED) break;
    moments.push({
      values: new Float32Array(judge.sheet.values),
      isSeatZeros: state.turn === 0,
      luck,
    });
    chances.push(chance - luck);
    luck += playForLuck(state, free ?? normal(state, judge), judge, dice);
  }

  const targets = inHindsight([...chances, judge.chance(state, 0) - luck], foresight);
  return moments.map((moment, at) => {
    const score = must(targets[at]) + moment.luck;
    return { values: moment.values, score: moment.isSeatZeros ? score : 1 - score };
  });
}

/** Seat 0's score in a game between `normal` bots, less its luck, which averages nothing. */
export function scoreWithoutLuck(state: CarpetState, judge: Judge, dice: Chance): number {
  let luck = 0;
  while (!state.result) luck += playForLuck(state, normal(state, judge), judge, dice);
  return judge.chance(state, 0) - luck;
}

/** Plays a move, and gives what its roll added to seat 0's chance. */
function playForLuck(state: CarpetState, move: Move, judge: Judge, dice: Chance): number {
  let expected = 0;
  const isAttack = verbIn(move) === 'attack';
  for (const roll of isAttack ? rollsOf(state, move) : []) {
    expected += roll.odds * judge.chance(roll.state, 0);
  }
  apply(state, move, dice);
  return isAttack ? judge.chance(state, 0) - expected : 0;
}
