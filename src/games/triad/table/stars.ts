import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import type { TriadView } from '../rules/view.ts';

/** The cards that a seat holds on the board: its own toys first, then those that it took. */
export function starsOf({ board, seats }: TriadView, seat: Seat): string[] {
  const { pool } = must(seats[seat]);
  const held = board.flatMap((placed) => (placed?.owner === seat ? placed.card : []));
  return [...held.filter((id) => pool.includes(id)), ...held.filter((id) => !pool.includes(id))];
}
