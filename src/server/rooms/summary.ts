import type { Summary } from '../../protocol/lobby.ts';
import { hashOf } from '../secrets.ts';
import { findSeat, isHost } from './access.ts';
import type { Room } from './room.ts';

/** What a list of rooms needs, which is far less than a lobby with its pools of toys. */
export function summaryOf(room: Room, tokens: readonly string[]): Summary {
  const { status, toMove, rematch } = room;
  return {
    game: room.game.id,
    status,
    seats: room.places.map(({ name, bot, left, ready }) => ({ name, bot, left, ready })),
    toMove,
    rematch,
    holds: tokens.map(hashOf).map((hash) => (isHost(room, hash) ? 'host' : findSeat(room, hash))),
  };
}
