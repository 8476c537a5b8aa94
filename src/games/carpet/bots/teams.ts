import type { Seat } from '../../../engine/game.ts';
import { areRivals, seatsInBattle } from '../rules/sides.ts';
import type { CarpetState } from '../rules/state.ts';

/** One seat from each of the teams that a seat still has to beat. */
export function rivalTeams(state: CarpetState, seat: Seat): Seat[] {
  const rivals = seatsInBattle(state).filter((other) => areRivals(state, seat, other));
  return rivals.filter((rival, place) =>
    rivals.slice(0, place).every((earlier) => areRivals(state, earlier, rival)),
  );
}

/** The turns that come between this one and a seat's next. */
export function waitOf({ turn, teams }: CarpetState, seat: Seat): number {
  return seat > turn ? seat - turn - 1 : seat - turn - 1 + teams.length;
}
