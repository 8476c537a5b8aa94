import type { CSSProperties } from 'react';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { pointOf, stepsBetween, type SquareName } from '../rules/squares.ts';
import type { SkyAceView } from '../rules/view.ts';
import { variables } from '../../../web/parts/css-variables.ts';

/** For the `style` of anything that lies on a square. */
export function placedAt(square: SquareName): CSSProperties {
  return variables(pointOf(square));
}

/** The other seats, in turn order from this one. */
function seatsAfter(view: SkyAceView, seat: Seat): Seat[] {
  return view.seats.slice(1).map((_, step) => (seat + step + 1) % view.seats.length);
}

export function nearestEnemy(view: SkyAceView, seat: Seat): Seat {
  const own = must(view.seats[seat]);
  const range = (other: Seat): number => {
    const { at, team } = must(view.seats[other]);
    const isEnemy = team === null || team !== own.team;
    return isEnemy && at !== null ? stepsBetween(own.at ?? at, at) : Number.MAX_SAFE_INTEGER;
  };
  return must(seatsAfter(view, seat).sort((one, other) => range(one) - range(other))[0]);
}
