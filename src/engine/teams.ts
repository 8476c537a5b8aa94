import { refuse } from './errors.ts';
import type { GameInfo, Seat } from './game.ts';
import type { SeatNumber, SeatOption } from './options.ts';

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

/** The name of that setting, if the game has one. */
export function teamSettingOf({ seatOptions }: GameInfo): string | undefined {
  const settings = Object.entries<SeatOption>(seatOptions);
  return settings.find(([, option]) => option.type === 'number' && option.labelsGroup)?.[0];
}

/** A number that is equal for team-mates, and for nobody else. */
export function allegianceOf(team: number | null | undefined, seat: Seat): number {
  return team ?? -1 - seat;
}

export function refuseOneTeam(): never {
  return refuse('bad-seats', 'Every seat is on the same team, and a game needs two teams or more.');
}
