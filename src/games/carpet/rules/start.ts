import { oneOf, type Chance } from '../../../engine/chance.ts';
import { refuseOneTeam } from '../../../engine/teams.ts';
import { beginning } from '../../../inventions/compile.ts';
import type { CarpetStory } from './events.ts';
import { drawingIn, fieldOf } from './field/field.ts';
import { checkRoom } from './field/room.ts';
import { OPEN_FLOOR } from './field/shipped.ts';
import { starsInWords, withStars } from './head-starts.ts';
import { WORDS } from './inventions/words.ts';
import { kitOf } from './kit.ts';
import type { CarpetRules } from './options.ts';
import { checkFigures, rolesFor, type CarpetSeat } from './seats.ts';
import { teamOf } from './sides.ts';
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

/** The same with their head starts, once it is sure that these sides can play on it. */
export function checkedFloor({ rules, seats }: CarpetSetup): CarpetState {
  checkFigures(seats, rules);
  const state = bareFloor({ rules, seats: seats.map((seat) => withStars(rules, seat)) });
  if (teamOf(state, 0).length === state.teams.length) refuseOneTeam();
  const figures = state.teams.map((team) => team.figures.length);
  checkRoom(state.field, figures, state.kit.itemIds);
  return state;
}

/** For the number of sides that it was drawn for, each with the usual team. */
export function checkBattlefield(rules: CarpetRules): void {
  if (rules.battlefield === OPEN_FLOOR) return;
  const field = fieldOf(rules, drawingIn(rules).sides);
  const { roles, itemIds } = kitOf(rules);
  checkRoom(
    field,
    field.homes.map(() => roles.length),
    itemIds,
  );
}

export function start(setup: CarpetSetup, chance: Chance, story?: CarpetStory): CarpetState {
  const state = checkedFloor(setup);
  setup.seats.forEach((settings, seat) => {
    const { stars } = settings;
    if (stars)
      story?.tell({
        type: 'stars',
        seat,
        stars,
        gift: starsInWords(rolesFor(setup.rules, settings), stars),
      });
  });
  state.turn = oneOf(chance, [...state.teams.keys()]);
  story?.tell({ type: 'first', seat: state.turn });
  return state;
}
