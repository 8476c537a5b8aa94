// Making a room and filling its seats, up to the start of play.
import type { Seat } from '../../engine/game.ts';
import { gameNamed } from '../../engine/record.ts';
import { resolveRules } from '../../engine/rules.ts';
import { readSeats } from '../../engine/seats.ts';
import { findGame } from '../../games/catalogue.ts';
import type { Join, NewRoom, SeatChange, SeatToken } from '../../protocol/lobby.ts';
import { decline } from '../problem.ts';
import { hashOf, newSecret, newToken } from '../secrets.ts';
import { checkSeatExists, checkWaiting, findSeat, memberOf, type Caller } from './access.ts';
import { lengthOf } from './allowances.ts';
import type { Opening, Place } from './entries.ts';
import { botName, distinctName } from './names.ts';
import type { Room } from './room.ts';
import { changeLobby, checkTerms, isSame, readSettings } from './terms.ts';

const OPEN = { name: null, bot: null, left: null, ready: false, tokenHash: null, pass: null };

export function openingOf(request: NewRoom, hostToken: string): Opening {
  const game = findGame(request.game);
  const rules = resolveRules(game, request.preset, request.rules, request.inventions ?? undefined);
  const places: Place[] = [];
  for (const [seat, { name: _, bot, ...settings }] of readSeats(game, request.seats).entries()) {
    const asked = request.seats[seat]?.name?.trim();
    const sitter = bot && { name: botName(places, seat, asked), bot, ready: true };
    places.push({ ...OPEN, settings, ...sitter });
  }
  const { clock = null, hints = false } = request;
  const secrets = { hostHash: hashOf(hostToken), salt: newSecret() };
  return { type: 'opened', ...gameNamed(game), rules, clock, hints, places, ...secrets };
}

/** The same people with the same tokens, none of them ready yet. */
export function rematchOf(room: Room): Opening {
  const places = room.places.map((place) =>
    place.tokenHash === null
      ? place
      : { ...place, bot: null, left: null, ready: false, pass: null },
  );
  return { ...room.opening, hostHash: room.hostHash, places };
}

export function join(room: Room, request: Join): SeatToken {
  const { name, seat: wanted, ready = true, confirm, key, ...settings } = request;
  const token = newToken(room.opening.salt, key);
  const tokenHash = hashOf(token);
  const held = findSeat(room, tokenHash);
  if (held !== null) return { seat: held, token };

  const seat = openSeatIn(room, wanted);
  room.allowances.checkJoining();
  const brought = changedSettings(room, seat, settings);
  if (brought.settings) room.spend(seat, brought.settings);
  changeLobby(room, seat, {
    name: distinctName(room.places, seat, name),
    ready,
    tokenHash,
    ...(confirm && { confirms: true }),
    ...brought,
  });
  return { seat, token };
}

export function changeSeat(room: Room, caller: Caller, seat: Seat, request: SeatChange): void {
  const member = memberOf(room, caller);
  checkSeatExists(room, seat);
  const place = room.place(seat);
  if (member === null ? place.tokenHash !== null : member !== seat) {
    decline('not-allowed', "That is somebody else's seat.");
  }
  checkWaiting(room);

  const { name, ready, terms, ...settings } = request;
  checkTerms(room, terms);
  const change = {
    ...(name !== undefined &&
      place.name !== null && { name: distinctName(room.places, seat, name) }),
    ...changedSettings(room, seat, settings),
  };
  const readiness = ready !== undefined && member !== null && { ready };
  const isOnlyReadiness = Object.keys(change).length === 0;
  if (isOnlyReadiness && (!readiness || ready === place.ready)) return;

  // Saying yes is free, since others can make a seat say it again and again.
  if (!isOnlyReadiness || !ready) room.spend(member ?? 'host', change.settings);
  changeLobby(room, seat, { ...change, ...readiness });
}

export function openSeat(room: Room, caller: Caller, seat: Seat): void {
  const member = memberOf(room, caller);
  checkSeatExists(room, seat);
  if (member !== null && member !== seat) decline('not-allowed', "That is somebody else's seat.");
  checkWaiting(room);

  // Whoever leaves takes their toys with them.
  const place = room.place(seat);
  const first = room.opening.places[seat]?.settings ?? {};
  const settings = isSame(first, place.settings) ? undefined : first;
  const why = member === null ? 'removed' : 'left';
  if (place.tokenHash === null) room.spend('host', settings);
  else room.enter({ type: 'vacated', seat, why, text: lengthOf(settings) });
  changeLobby(room, seat, { ...OPEN, confirms: false, ...(settings && { settings }) });
}

function openSeatIn(room: Room, wanted: Seat | undefined): Seat {
  const open = room.places.flatMap(({ name }, seat) => (name === null ? [seat] : []));
  const seat = wanted ?? open[0] ?? decline('room-full', 'Every seat is taken, but you can watch.');
  checkSeatExists(room, seat);
  return open.includes(seat) ? seat : decline('seat-in-use', 'That seat is taken.');
}

function changedSettings(room: Room, seat: Seat, changes: object): Partial<Place> {
  if (Object.keys(changes).length === 0) return {};
  const settings = { ...room.place(seat).settings, ...changes };
  return { settings: readSettings(room.game, room.places.length, seat, settings) };
}
