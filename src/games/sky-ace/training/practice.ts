import type { Pupil } from '../../../bots/fitting/pupil.ts';
import { RandomChance } from '../../../engine/chance.ts';
import { must } from '../../../engine/errors.ts';
import { createRandom } from '../../../engine/random.ts';
import { optionsIn } from '../bots/choices.ts';
import { forecast } from '../bots/estimate.ts';
import type { Policy } from '../bots/weights.ts';
import { toMove } from '../rules/state.ts';
import { apply } from '../rules/turn.ts';
import { duelOpening } from './games.ts';

/** One duel, in which the pupil chooses among the moves that `normal` weighs. */
export function practise(pupil: Pupil<Policy>, seed: string): void {
  const state = duelOpening(seed);
  const chance = new RandomChance(createRandom(seed, 'luck'));
  pupil.expect(0.5);

  for (let seat = toMove(state); seat !== null; seat = toMove(state)) {
    const turnNumber = Math.max(1, state.turnNumber);
    const { move } = pupil.choose(seat, optionsIn(state, pupil.weigh), (one) => one.weighed());
    apply(state, move, chance);
    if (state.turnNumber > turnNumber || state.result) pupil.expect(must(forecast(state)[0]));
  }
}
