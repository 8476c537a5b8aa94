// A person giving up a seat, and bots that play for people.
import type { Seat } from '../../engine/game.ts';
import { contenders, resultAfterResigning, sideOf } from '../../engine/resignation.ts';
import { win } from '../../engine/results.ts';
import type { BotLevel } from '../../engine/seats.ts';
import { ABSENT_AFTER_SECONDS } from '../../protocol/lobby.ts';
import { decline } from '../problem.ts';
import { checkNotOver, startedGame } from './access.ts';
import type { Place } from './entries.ts';
import { botName } from './names.ts';
import type { Room } from './room.ts';
import { changeLobby } from './terms.ts';

export const STAND_IN_LEVEL = 'normal';

/** If only one side has not resigned, it has won. Otherwise a bot plays on. */
export function resign(room: Room, seat: Seat): void {
  if (room.place(seat).left === 'resigned') return;
  checkNotOver(room);
  const result = resultAfterResigning(startedGame(room), [...room.resigned, seat]);
  if (result) room.enter({ type: 'stopped', result, by: seat });
  else room.changePlace(seat, { bot: room.place(seat).bot ?? STAND_IN_LEVEL, left: 'resigned' });
}

/** Between the last two seats in play it ends the game. With more, a bot stands in. */
export function timeOut(room: Room, seat: Seat): void {
  const referee = startedGame(room);
  const { resigned } = room;
  const [rival, ...others] = contenders(referee, resigned).filter((other) => other !== seat);

  if (rival !== undefined && others.length === 0) {
    const result = win(sideOf(referee, rival, resigned), 'timeout');
    room.enter({ type: 'stopped', result, by: seat });
  } else {
    room.changePlace(seat, { bot: STAND_IN_LEVEL, left: 'timeout' });
  }
}

export function handOver(room: Room, seat: Seat, bot: BotLevel, isConnected: boolean): void {
  checkNotOver(room);
  if (room.place(seat).bot === bot) return;
  const change = changeForBot(room, seat, isConnected);
  room.spend('host');
  changeSeat(room, seat, { ...change, bot });
}

function changeForBot(room: Room, seat: Seat, isConnected: boolean): Partial<Place> {
  const place = room.place(seat);
  if (place.bot)
    return room.referee ? decline('seat-in-use', 'A bot already plays that seat.') : {};
  if (place.tokenHash === null) return { name: botName(room.places, seat), ready: true };

  const isIdle =
    room.toMove === seat && room.clock.msAsked(Date.now()) >= ABSENT_AFTER_SECONDS * 1000;
  if (isConnected && !isIdle) {
    decline('seat-in-use', 'That player is here. Give them a minute to move.');
  }
  return { left: 'absent', ready: true };
}

export function takeSeatBack(room: Room, seat: Seat): void {
  const { left, confirms } = room.place(seat);
  if (left === null) return;
  if (left === 'resigned') decline('not-allowed', 'You resigned, so the bot plays to the end.');
  checkNotOver(room);
  // In the lobby it was the bot that was ready.
  const isUnasked = confirms && !room.referee;
  changeSeat(room, seat, { bot: null, left: null, ...(isUnasked && { ready: false }) });
  if (room.toMove === seat) room.enter({ type: 'clock-restarted' });
}

function changeSeat(room: Room, seat: Seat, change: Partial<Place>): void {
  if (room.referee) room.changePlace(seat, change);
  else changeLobby(room, seat, change);
}
