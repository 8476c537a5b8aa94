// New settings for several seats at once, which take effect when every person has accepted them.
import { must } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import type { NewProposal } from '../../protocol/lobby.ts';
import { decline } from '../problem.ts';
import { checkWaiting, memberOf, type Caller } from './access.ts';
import type { Place } from './entries.ts';
import type { Room } from './room.ts';
import { checkTerms, noteNewTerms, readSettings, setUp, startIfReady } from './terms.ts';

export function propose(room: Room, caller: Caller, request: NewProposal): void {
  const by = memberOf(room, caller);
  checkWaiting(room);
  checkTerms(room, request.terms);
  const { game, places } = room;
  if (request.seats.length !== places.length) {
    decline('bad-request', `A proposal needs settings, or null, for all ${places.length} seats.`);
  }

  const seats = request.seats.map(
    (settings, seat) => settings && readSettings(game, places.length, seat, settings),
  );
  setUp(room, placesWith(room, seats));
  room.spend(by ?? 'host', seats);
  room.enter({ type: 'proposed', by, seats });
  // Or the game could start, on the terms that they have just asked to change.
  if (by !== null && room.place(by).confirms) room.changePlace(by, { ready: false });
  adoptIfAccepted(room);
}

export function acceptProposal(room: Room, seat: Seat, id: number): void {
  checkWaiting(room);
  if (room.proposal?.id !== id) decline('stale', 'That proposal no longer stands.');
  if (!room.yetToAccept.includes(seat)) return;
  room.enter({ type: 'proposal-accepted', seat });
  adoptIfAccepted(room);
}

export function dropProposal(room: Room, caller: Caller): void {
  memberOf(room, caller);
  if (room.proposal) room.enter({ type: 'proposal-dropped' });
}

function placesWith({ places }: Room, seats: NewProposal['seats']): Place[] {
  return places.map((place, seat) => ({ ...place, settings: seats[seat] ?? place.settings }));
}

function adoptIfAccepted(room: Room): void {
  if (room.yetToAccept.length > 0) return;
  const { seats } = must(room.proposal);
  noteNewTerms(room, placesWith(room, seats));
  for (const [seat, settings] of seats.entries()) {
    if (settings) room.changePlace(seat, { settings });
  }
  startIfReady(room);
}
