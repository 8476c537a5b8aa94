import type { Game, Seat } from '../../engine/game.ts';
import { printable } from '../../engine/words.ts';
import type { Lobby, LobbySeat } from '../../protocol/lobby.ts';
import { WHY_LOST } from '../../protocol/socket.ts';
import type { WebTable } from '../tables/table.ts';
import type { Room, RoomState } from './room.ts';

/** All that a room's screens need. */
export interface Visit extends RoomState {
  readonly room: Room;
  readonly lobby: Lobby;
  readonly game: Game;
  readonly table: WebTable;
  /** It came by a link to a seat, too late. */
  readonly passFailed: boolean;
}

export interface VisitProps {
  readonly visit: Visit;
}

export interface SeatProps extends VisitProps {
  readonly seat: Seat;
}

export function nameOf({ name }: LobbySeat): string {
  return name === null ? 'Open seat' : printable(name);
}

export function isPresent({ lobby, presence }: Visit, seat: Seat): boolean {
  return Boolean(lobby.seats[seat]?.bot) || presence.connected.includes(seat);
}

/** Null for a device that has a seat, or has only to take one. */
export function whyWatching({ standing, lobby, passFailed }: Visit): string | null {
  if (standing.seats.length > 0) return null;
  const hasOpenSeat = lobby.seats.some(({ name }) => name === null);
  const outcome = hasOpenSeat ? '' : ' You are watching.';
  if (passFailed) return `That link to a seat has been used, or has run out.${outcome}`;
  if (standing.lost) return WHY_LOST[standing.lost] + outcome;
  return hasOpenSeat || standing.host ? null : 'Every seat is taken, so you are watching.';
}

const WHY_A_BOT_PLAYS = {
  absent: 'Away, so a bot is playing',
  timeout: 'Out of time, so a bot is playing',
  resigned: 'Resigned, so a bot is playing',
};

export function statusOf(visit: Visit, seat: Seat, sitter: LobbySeat): string {
  if (sitter.left) return WHY_A_BOT_PLAYS[sitter.left];
  if (sitter.bot === 'gentle') return 'Bot, going easy';
  if (sitter.bot) return `Bot, ${sitter.bot}`;
  if (sitter.name === null) return 'Waiting for somebody';

  const here = visit.standing.seats.includes(seat) ? 'On this screen' : 'Connected';
  const where = isPresent(visit, seat) ? here : 'Not connected';
  if (visit.lobby.status !== 'waiting') return where;
  return `${where} · ${sitter.ready ? 'ready' : 'getting ready'}`;
}
