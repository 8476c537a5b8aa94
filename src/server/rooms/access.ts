import type { Seat } from '../../engine/game.ts';
import type { Referee } from '../../engine/referee.ts';
import { WHY_LOST, type Standing } from '../../protocol/socket.ts';
import { decline } from '../problem.ts';
import type { Room } from './room.ts';

/** The hash of the token that a request came with, if it came with one. */
export type Caller = string | null;

export function isHost(room: Room, caller: Caller): boolean {
  return caller === room.hostHash;
}

export function findSeat(room: Room, caller: Caller): Seat | null {
  const seat = caller === null ? -1 : room.places.findIndex((place) => place.tokenHash === caller);
  return seat < 0 ? null : seat;
}

/** The caller's seat, or null for the host. */
export function memberOf(room: Room, caller: Caller): Seat | null {
  if (caller === null) decline('bad-token', 'This needs the header Authorization: Bearer <token>.');
  const seat = findSeat(room, caller);
  if (seat !== null || isHost(room, caller)) return seat;
  const why = room.formerTokens.get(caller)?.why;
  return decline('bad-token', why ? WHY_LOST[why] : 'That token is not for this room.');
}

/** What a device's tokens are good for. */
export function standingOf(room: Room, hashes: readonly string[]): Standing {
  const seats = room.places.flatMap(({ tokenHash }, seat) =>
    tokenHash !== null && hashes.includes(tokenHash) ? [seat] : [],
  );
  const host = hashes.includes(room.hostHash);
  if (seats.length > 0) return { seats, host };
  const latest = [...room.formerTokens].findLast(([hash]) => hashes.includes(hash));
  return { seats, host, ...(latest && { lost: latest[1].why }) };
}

export function seatOf(room: Room, caller: Caller): Seat {
  return (
    memberOf(room, caller) ?? decline('not-allowed', "This needs a seat's token, not the host's.")
  );
}

export function checkHost(room: Room, caller: Caller): void {
  if (memberOf(room, caller) !== null) decline('not-allowed', 'Only the host may do this.');
}

export function checkSeatExists({ places }: Room, seat: Seat): void {
  if (places[seat]) return;
  decline('not-found', `There is no such seat. This room has 0 to ${places.length - 1}.`);
}

export function checkWaiting(room: Room): void {
  if (room.referee)
    decline('already-started', 'The game has started, so that can no longer change.');
}

export function startedGame(room: Room): Referee {
  return (
    room.referee ?? decline('not-started', 'The game starts when every seat is taken and ready.')
  );
}

export function checkNotOver(room: Room): void {
  if (room.status === 'over') decline('game-over', 'The game is over.');
}

export function finishedGame(room: Room): Referee {
  if (room.referee?.result) return room.referee;
  return decline('not-over', 'This has to wait until the game is over.');
}
