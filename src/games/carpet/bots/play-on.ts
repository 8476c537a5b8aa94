import type { Chance } from '../../../engine/chance.ts';
import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import { carpet } from '../rules/index.ts';
import type { CarpetState } from '../rules/state.ts';

/** No plan counts on a lucky drive. */
export const LOWEST_ROLL: Chance = { pick: () => 0 };

/** Makes a move while looking ahead. Whatever an invention then asks gets its first answer. */
export function playOn(state: CarpetState, move: Move, chance = LOWEST_ROLL): void {
  carpet.apply(state, move, chance);
  skipQuestions(state, chance);
}

export function skipQuestions(state: CarpetState, chance = LOWEST_ROLL): void {
  while (state.invented.queue.length > 0 && !state.result) {
    carpet.apply(state, must(carpet.legalMoves(state)[0]), chance);
  }
}
