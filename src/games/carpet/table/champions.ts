import type { Seat } from '../../../engine/game.ts';
import type { CarpetView } from '../rules/index.ts';
import type { Champion } from '../../../web/tables/table.ts';
import { teamOf } from './pieces.ts';
import { artOf } from './Portrait.tsx';
import { nameOf } from './words.ts';

/** Those left on the carpet, led by whoever fought in the last turn. */
export function champions(view: CarpetView, seat: Seat): Champion[] {
  return teamOf(view, seat)
    .filter(({ at }) => at !== null)
    .toSorted((one, other) => other.attacks - one.attacks)
    .map((figure) => ({ name: nameOf(figure), art: artOf(figure) }));
}
