import { refuse } from './errors.ts';
import type { Seat } from './game.ts';
import type { SeatNumber } from './options.ts';

/** The seat setting of a game that may be played in teams. */
export function teamOption(highest: number): SeatNumber {
  return {
    type: 'number',
    min: 0,
    max: highest,
    labelsGroup: true,
    label: 'Team',
    help: 'Seats with the same number fight together. A seat with none fights alone.',
  };
}

/** A number that is equal for team-mates, and for nobody else. */
export function allegianceOf(team: number | null | undefined, seat: Seat): number {
  return team ?? -1 - seat;
}

export function refuseOneTeam(): never {
  return refuse('bad-seats', 'Every seat is on the same team, and a game needs two teams or more.');
}
