import type { Pupil } from '../../../bots/fitting/pupil.ts';
import { RandomChance } from '../../../engine/chance.ts';
import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import { createRandom } from '../../../engine/random.ts';
import { forecast } from '../bots/estimate.ts';
import { attackWins, gainsIn, stepsOf } from '../bots/priorities.ts';
import type { Policy } from '../bots/weights.ts';
import { apply } from '../rules/apply.ts';
import { legalMoves } from '../rules/legal.ts';
import { ATTACK, END } from '../rules/moves.ts';
import { toMove, type State } from '../rules/state.ts';
import { variedOpening } from './games.ts';

/** One game, in which the pupil chooses step by step as `normal` does. */
export function practise(pupil: Pupil<Policy>, seed: string): void {
  const state = variedOpening(seed);
  const chance = new RandomChance(createRandom(seed, 'luck'));
  const declined = new Set<Move>();
  pupil.expect(0.5);

  while (!state.result) {
    const { turnNumber, deck, sides } = state;
    const undrawn = deck.length;
    const actives = sides.map(({ active }) => active);
    apply(state, pupilsMove(pupil, state, declined), chance);

    const isNewTurn = state.turnNumber > turnNumber;
    if (isNewTurn || state.result) pupil.expect(forecast(state));
    const hasSwapped = sides.some(({ active }, seat) => active !== actives[seat]);
    if (isNewTurn || hasSwapped || state.deck.length !== undrawn) declined.clear();
  }
}

/** A move once `declined` stays so until things change, or asking again would get it played. */
function pupilsMove(pupil: Pupil<Policy>, state: State, declined: Set<Move>): Move {
  const legal = legalMoves(state);
  if (legal.length === 1) return must(legal[0]);
  const seat = must(toMove(state));
  const gainOf = gainsIn(state, pupil.weigh);
  if (state.phase !== 'main') return pupil.choose(seat, legal, gainOf);
  if (legal.includes(ATTACK) && attackWins(state)) return ATTACK;

  for (const step of stepsOf(state, legal)) {
    if (step.every((move) => declined.has(move))) continue;
    const move = pupil.choose(seat, [...step, END], gainOf);
    if (move !== END) return move;
    for (const passed of step) declined.add(passed);
  }
  return END;
}
