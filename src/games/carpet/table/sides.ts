import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { sentence, type Names } from '../../../engine/names.ts';
import { allegianceOf } from '../../../engine/teams.ts';
import { count, listed } from '../../../engine/words.ts';
import type { CarpetView } from '../rules/index.ts';
import { teamOf } from './pieces.ts';

export function areRivals({ seats }: CarpetView, one: Seat, other: Seat): boolean {
  const allegiance = (seat: Seat): number => allegianceOf(must(seats[seat]).team, seat);
  return allegiance(one) !== allegiance(other);
}

/** Whether a seat is another side of the viewer's team; or, for a spectator, of the mover's. */
export function isTeamMate(view: CarpetView, seat: Seat): boolean {
  const own = view.seat ?? view.turn;
  return seat !== own && !areRivals(view, own, seat);
}

/** The seats that fight together, with those of `near` last. */
export function alliancesOf(view: CarpetView, near: Seat): Seat[][] {
  const seats = view.seats.map((_, later) => (near + later) % view.seats.length);
  const [own, ...others] = seats
    .map((seat) => seats.filter((other) => !areRivals(view, seat, other)))
    .filter((alliance, index) => alliance[0] === seats[index]);
  return [...others, must(own)];
}

/** While the sides line up, all of them. */
export function figuresLeft(view: CarpetView, seat: Seat): number {
  return teamOf(view, seat).filter(({ at }) => at !== null || view.turnNumber === 0).length;
}

/** "Ana: 5 of 7 figures left. Ben: out. You and Ben fight together." */
export function explainSides(view: CarpetView, near: Seat, names: Names): string {
  const standing = ({ figures, stars }: CarpetView['seats'][number], seat: Seat): string => {
    const left = figuresLeft(view, seat);
    const fate = left === 0 ? 'out' : `${left} of ${count(figures.length, 'figure')} left`;
    return `${names.label(seat)}: ${fate}${stars ? `, with a head start of ${count(stars, 'star')}` : ''}.`;
  };
  const teams = alliancesOf(view, near)
    .filter((seats) => seats.length > 1)
    .map((seats) => sentence(`${listed(seats.map((seat) => names.who(seat)))} fight together.`));
  return [...view.seats.map(standing), ...teams].join(' ');
}
