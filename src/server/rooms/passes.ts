// Moving a seat, and perhaps the host's powers, to another device.
import type { Seat } from '../../engine/game.ts';
import { PASS_MINUTES, type Claim, type Claimed } from '../../protocol/lobby.ts';
import { decline, hasCode } from '../problem.ts';
import { hashOf, newSecret, newToken } from '../secrets.ts';
import { findSeat, isHost } from './access.ts';
import type { Member } from './allowances.ts';
import type { Room } from './room.ts';
import type { Rooms } from './rooms.ts';

export function makePass(room: Room, seat: Seat, hostToken?: string): string {
  const hostHash = hostToken === undefined ? undefined : hashOf(hostToken);
  if (hostHash !== undefined && !isHost(room, hostHash)) {
    decline('bad-token', "That is not the host's token.");
  }
  const pass = newSecret();
  const until = Date.now() + PASS_MINUTES * 60_000;
  room.spend(seat);
  room.changePlace(seat, { pass: { hash: hashOf(pass), until, hostHash } });
  return pass;
}

export async function claimSeat(rooms: Rooms, code: string, claim: Claim): Promise<Claimed> {
  const claimed = await rooms.change(code, (room) => swapPass(room, claim));
  await carryMovesOn(rooms, code);
  return claimed;
}

function swapPass(room: Room, { pass, key }: Claim): Claimed {
  const { salt } = room.opening;
  const token = newToken(salt, key === undefined ? undefined : `${pass}\n${key}`);
  const hostToken = newToken(salt, `host\n${token}`);
  const tokenHash = hashOf(token);

  let seat = findSeat(room, tokenHash);
  if (seat === null) {
    const hash = hashOf(pass);
    seat = room.places.findIndex(({ pass: made }) => made?.hash === hash);
    const made = room.places[seat]?.pass;
    if (!made || made.until <= Date.now()) {
      decline('bad-token', 'That pass has been used or has run out. Make a new one.');
    }
    room.changePlace(seat, { tokenHash, pass: null });
    if (made.hostHash === room.hostHash) room.enter({ type: 'host', hash: hashOf(hostToken) });
  }
  return { seat, token, ...(isHost(room, hashOf(hostToken)) && { hostToken }) };
}

/** For each token that a pass replaced, what it was for and the token that holds that now. */
type Moves = ReadonlyMap<string, { readonly member: Member; readonly hash: string }>;

/**
 * A rematch copies its tokens, so a move after that must be made in each later room too. One in
 * which the seat has moved by itself is left alone. Doing this twice is harmless.
 */
export async function carryMovesOn(rooms: Rooms, code: string): Promise<void> {
  let { next, moves } = await rooms.read(code, movesOutOf);
  try {
    while (next !== null && moves.size > 0) {
      const made = moves;
      ({ next, moves } = await rooms.change(next, (room) => {
        makeMoves(room, made);
        return movesOutOf(room);
      }));
    }
  } catch (error) {
    if (!hasCode(error, 'no-room')) throw error;
  }
}

function movesOutOf(room: Room): { next: string | null; moves: Moves } {
  const moves = [...room.formerTokens].flatMap(([former, { member, why }]) => {
    const hash = room.tokenHashOf(member);
    return why === 'moved' && hash !== null ? [[former, { member, hash }] as const] : [];
  });
  return { next: room.rematch, moves: new Map(moves) };
}

function makeMoves(room: Room, moves: Moves): void {
  for (const [former, { member, hash }] of moves) {
    if (room.tokenHashOf(member) !== former) continue;
    if (member === 'host') room.enter({ type: 'host', hash });
    else room.changePlace(member, { tokenHash: hash, pass: null });
  }
}
