// What the lab calls the seats, and how it tells of their own settings.

import { must } from '../engine/errors.ts';
import type { Game, Seat } from '../engine/game.ts';
import { isObject } from '../engine/input.ts';
import { Names } from '../engine/names.ts';
import type { SeatData, SeatOption } from '../engine/options.ts';
import { valueAt } from '../engine/seat-paths.ts';
import { readSeats } from '../engine/seats.ts';
import { listed, printable } from '../engine/words.ts';
import { seatName } from './measures.ts';
import { seatsOfArm, type Arm, type SeatSettings, type Trial } from './trial.ts';
import { changesText, rulesText } from './wording.ts';

type Table = Pick<Trial, 'game' | 'seats' | 'arms'>;

function nameIn(thing: unknown): string | undefined {
  const name = valueAt(thing, ['name']);
  return (typeof name === 'string' && name.trim()) || undefined;
}

/** Its hero, or the first toy of its team. */
function broughtName({ brings }: Game, seat: object): string | undefined {
  if (brings === 'hero') return nameIn(valueAt(seat, ['hero']));
  const figures = brings === 'figures' ? valueAt(seat, ['figures']) : undefined;
  const toys = Object.values(isObject(figures) ? figures : {}).map((one) => valueAt(one, ['toy']));
  const leader = toys.map(nameIn).find(Boolean);
  return leader && `Team ${leader}`;
}

function namesAt(game: Game, seats: readonly SeatSettings[]): string[] {
  const names = readSeats(game, seats).map(
    (read, seat) => nameIn(seats[seat]) ?? broughtName(game, read) ?? read.name,
  );
  const apart = new Names(names);
  return names.map((name, seat) =>
    apart.label(seat) === printable(name) ? name : apart.label(seat),
  );
}

/** With no arm, a seat is named after what it brings only if it brings that to every arm. */
export function seatNames(trial: Table, arm?: Arm): string[] {
  const tables = new Set((arm ? [arm] : trial.arms).map((one) => seatsOfArm(trial, one)));
  const named = [...tables].map((seats) => namesAt(trial.game, seats));
  return must(named[0]).map((name, seat) =>
    named.every((names) => names[seat] === name) ? name : seatName(trial, seat),
  );
}

/** The seats whose settings are not the same in every arm. */
export function variedSeats(trial: Table): Seat[] {
  const settingsOf = (seat: Seat): string[] =>
    trial.arms.map((arm) => JSON.stringify(seatsOfArm(trial, arm)[seat]));
  return [...trial.seats.keys()].filter((seat) => new Set(settingsOf(seat)).size > 1);
}

/** How an arm's rules and seats differ from the usual ones: "Prizes for Player 1: 6". */
export function termsText(trial: Table, arm: Arm): string {
  const { game } = trial;
  const seats = readSeats(game, seatsOfArm(trial, arm));
  const names = seats.map(({ name }) => printable(name));
  const settings = Object.entries<SeatOption>(game.seatOptions).flatMap(([key, option]) => {
    const values = seats.map((seat) => valueAt(seat, [key]));
    if (option.type === 'number' && option.labelsGroup) return groupTexts(option, values, names);
    return values.flatMap((value, seat) => {
      if (typeof value === 'number') return rulesText(game, { [`${seat}.${key}`]: value }, names);
      if (value === undefined || option.type !== 'data') return [];
      const parts = partTexts(game, `${seat}.${key}`, option, value, names);
      const name = broughtName(game, { [key]: value });
      if (name === undefined && parts.length > 0) return parts;
      return [`${option.label} for ${names[seat]}: ${printable(name ?? 'their own')}`, ...parts];
    });
  });
  const choices = Object.entries(arm.seatChanges ?? {}).filter(
    ([name, value]) => typeof value === 'string' && name.split('.').length > 2,
  );
  const texts = [
    changesText(game, arm.rules),
    ...settings,
    rulesText(game, Object.fromEntries(choices), names),
  ];
  return texts.filter(Boolean).join('; ');
}

/** A team's weapons come with its toys, so only numbers are listed, unless a choice is what varies. */
function partTexts(
  game: Game,
  name: string,
  { parts = {} }: SeatData,
  data: unknown,
  names: readonly string[],
): string[] {
  return Object.keys(parts).flatMap((path) => {
    const value = valueAt(data, path.split('.'));
    return typeof value === 'number' ? rulesText(game, { [`${name}.${path}`]: value }, names) : [];
  });
}

function groupTexts(
  { label }: SeatOption,
  groups: readonly unknown[],
  names: readonly string[],
): string[] {
  return [...new Set(groups)]
    .filter((group) => group !== undefined)
    .map((group) => `${label}: ${listed(names.filter((_, seat) => groups[seat] === group))}`);
}
