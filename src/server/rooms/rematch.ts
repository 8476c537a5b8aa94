import { findSeat, finishedGame, memberOf, type Caller } from './access.ts';
import { carryMovesOn } from './passes.ts';
import type { Rooms } from './rooms.ts';
import { rematchOf } from './seating.ts';
import { changeLobby, startIfReady } from './terms.ts';

/** Gives the next room's code, and readies the caller there. `countRoom` may refuse a new one. */
export async function askForRematch(
  rooms: Rooms,
  code: string,
  caller: Caller,
  countRoom: () => Promise<void>,
  isReady = true,
): Promise<string> {
  const wanted = await rooms.read(code, (room) => {
    memberOf(room, caller);
    finishedGame(room);
    return room.rematch ?? rematchOf(room);
  });

  if (typeof wanted !== 'string') await countRoom();

  // The room exists before anybody hears of it. If two ask at once, the loser's is left to expire.
  const offered = typeof wanted === 'string' ? wanted : await rooms.create(wanted, startIfReady);
  const next = await rooms.change(code, (room) => {
    if (room.rematch === null) room.enter({ type: 'rematch', code: offered });
    return room.rematch ?? offered;
  });

  // A seat may have moved while the room was being made.
  await carryMovesOn(rooms, code);

  await rooms.change(next, (room) => {
    const seat = findSeat(room, caller);
    if (seat === null || !isReady) return;
    const { ready, confirms } = room.place(seat);
    // Asking for a rematch agrees only to the terms of the last game.
    if (!ready && !(confirms && room.terms > 0)) changeLobby(room, seat, { ready: true });
  });
  return next;
}
