import { oneOf, type Chance } from '../../../engine/chance.ts';
import { beginning } from '../../../inventions/compile.ts';
import type { CarpetStory } from './events.ts';
import { WORDS } from './inventions/words.ts';
import type { CarpetRules } from './options.ts';
import { checkFigures, type CarpetSeat } from './seats.ts';
import { emptyState, type CarpetState } from './state.ts';

export interface CarpetSetup {
  readonly rules: CarpetRules;
  readonly seats: readonly CarpetSeat[];
}

const inventedAtFirst = beginning(WORDS);

/** A bare floor, with nothing deployed. */
export function bareFloor({ rules, seats }: CarpetSetup): CarpetState {
  return emptyState(rules, seats, inventedAtFirst(rules));
}

export function start(setup: CarpetSetup, chance: Chance, story?: CarpetStory): CarpetState {
  checkFigures(setup.seats, setup.rules);
  const state = bareFloor(setup);
  state.turn = oneOf(chance, [0, 1]);
  story?.tell({ type: 'first', seat: state.turn });
  return state;
}
