import type { Seat } from '../../../engine/game.ts';
import type { CarpetView } from '../rules/index.ts';
import type { Champion } from '../../../web/tables/table.ts';
import { teamOf } from './pieces.ts';
import { artOf } from './Portrait.tsx';
import { nameOf } from './words.ts';

/** Those left, led by whoever fought in the last turn. A side that fell wins with its team-mates. */
export function champions(view: CarpetView, seat: Seat): Champion[] {
  const team = teamOf(view, seat);
  const left = team.filter(({ at }) => at !== null);
  return (left.length > 0 ? left : team)
    .toSorted((one, other) => other.attacks - one.attacks)
    .map((figure) => ({ name: nameOf(figure), art: artOf(figure) }));
}
