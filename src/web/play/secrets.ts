import type { BaseView, Seat } from '../../engine/game.ts';
import type { WebTable } from '../tables/table.ts';
import type { Session } from './session.ts';

/** Whether somebody at this screen may know what another may not, after that many moves. */
export function hasSecrets(
  session: Session,
  table: WebTable,
  view: BaseView,
  seq: number,
): boolean {
  if (table.hasSecrets(view)) return true;
  if (!table.mayConfide || session.ownSeats.length < 2) return false;
  const sightOf = (seat: Seat | null): string =>
    JSON.stringify({ ...session.step(seat, seq).view, seat: null });
  const overheard = sightOf(null);
  return session.ownSeats.some((seat) => sightOf(seat) !== overheard);
}
