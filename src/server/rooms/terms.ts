// The terms of play are all that the lobby can change about the game: each seat's settings, and
// which seats bots play.
import type { Game, Seat } from '../../engine/game.ts';
import { inventionsInPlay } from '../../engine/invention.ts';
import type { Referee } from '../../engine/referee.ts';
import { readSeats } from '../../engine/seats.ts';
import { startGame } from '../../engine/start.ts';
import { decline } from '../problem.ts';
import type { Place } from './entries.ts';
import type { Room } from './room.ts';

/** Before the start: changes a seat, asks again if that changes play, and starts if all agree. */
export function changeLobby(room: Room, seat: Seat, change: Partial<Place>): void {
  const before = room.place(seat);
  const after = { ...before, ...change };
  const isNewTerms = after.bot !== before.bot || !isSame(after.settings, before.settings);
  if (isNewTerms) noteNewTerms(room, room.places.with(seat, after));
  room.changePlace(seat, change);
  if (isNewTerms || isEveryoneReady(room)) startIfReady(room);
}

/** Call it before the places change. Nobody plays with an invention that came after they were ready. */
export function noteNewTerms(room: Room, places: readonly Place[]): void {
  const { game } = room;
  const inventionsWith = (seated: readonly Place[]): object => {
    const seats = seated.map(({ settings }) => settings);
    return inventionsInPlay(game, { revision: game.revision, rules: room.opening.rules, seats });
  };
  const isSamePlay = isSame(inventionsWith(room.places), inventionsWith(places));
  room.enter({ type: 'terms-changed', ...(!isSamePlay && { forAll: true }) });
}

/** It sets a game up in any case, so that seats which cannot play are refused as they are chosen. */
export function startIfReady(room: Room): void {
  const referee = setUp(room, room.places);
  if (isEveryoneReady(room)) room.start(referee);
}

export function setUp(room: Room, places: readonly Place[]): Referee {
  const seats = places.map(({ name, bot, left, settings }) => ({
    ...settings,
    ...(name !== null && { name }),
    ...(bot && !left && { bot }),
  }));
  return startGame(room.game, { rules: room.opening.rules, seats });
}

/** So that nobody agrees to terms that changed while their answer was on its way. */
export function checkTerms(room: Room, seen: number | undefined): void {
  if (seen === undefined || seen === room.terms) return;
  decline('stale', 'Something has just changed. Have another look first.');
}

export function readSettings(
  game: Game,
  seats: number,
  seat: Seat,
  input: object,
): Place['settings'] {
  if ('bot' in input) decline('bad-request', 'Only the host can give a seat to a bot.');
  const inputs = Array.from({ length: seats }, (_, index) => (index === seat ? input : {}));
  const { name: _, ...settings } = readSeats(game, inputs)[seat] ?? { name: '' };
  return settings;
}

export function isSame(one: object, other: object): boolean {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}

function isEveryoneReady({ places }: Room): boolean {
  return places.every(({ ready }) => ready);
}
