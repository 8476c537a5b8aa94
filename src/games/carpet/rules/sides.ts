// Who fights whom, and who is still in the battle.

import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { figuresOf, isFighting, type CarpetState, type Figure } from './state.ts';

export function areRivals({ teams }: CarpetState, one: Seat, other: Seat): boolean {
  return must(teams[one]).allegiance !== must(teams[other]).allegiance;
}

/** A seat and all who would win with it. */
export function teamOf(state: CarpetState, seat: Seat): Seat[] {
  return withTeamMates(state, [seat]);
}

export function withTeamMates(state: CarpetState, seats: readonly Seat[]): Seat[] {
  const isMate = (other: Seat): boolean => seats.some((seat) => !areRivals(state, seat, other));
  return [...state.teams.keys()].filter(isMate);
}

/** Every figure that a seat fights, on the floor or not, in the order of the seats. */
export function enemiesOf(state: CarpetState, seat: Seat): readonly Figure[] {
  const { teams } = state;
  if (teams.length === 2) return figuresOf(state, 1 - seat);
  return teams.flatMap(({ figures }, other) => (areRivals(state, seat, other) ? figures : []));
}

/** During set-up, every side is. */
export function isInBattle(state: CarpetState, seat: Seat): boolean {
  return state.turnNumber === 0 || figuresOf(state, seat).some(isFighting);
}

export function seatsInBattle(state: CarpetState): Seat[] {
  return [...state.teams.keys()].filter((seat) => isInBattle(state, seat));
}

/** The next seat round that is in the battle and passes a test; or else simply the next seat. */
function nextSeat(state: CarpetState, seat: Seat, passes: (other: Seat) => boolean): Seat {
  const { length } = state.teams;
  for (let later = 1; later < length; later++) {
    const other = (seat + later) % length;
    if (passes(other) && isInBattle(state, other)) return other;
  }
  return (seat + 1) % length;
}

export function seatAfter(state: CarpetState, seat: Seat): Seat {
  return nextSeat(state, seat, () => true);
}

/** The rival that moves soonest after a seat. */
export function nextRival(state: CarpetState, seat: Seat): Seat {
  return nextSeat(state, seat, (other) => areRivals(state, seat, other));
}
