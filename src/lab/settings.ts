// Whatever the lab can vary: an option such as `prizes`, a seat's own setting such as `1.prizes`,
// or a part of one such as `0.figures.boss.die`.

import { must, refuse } from '../engine/errors.ts';
import type { GameInfo, Seat } from '../engine/game.ts';
import { own } from '../engine/input.ts';
import { readValue, type Option, type OptionValue, type Rules } from '../engine/options.ts';
import type { SeatOption, SeatPart } from '../engine/options.ts';
import { findOption } from '../engine/rules.ts';
import { checkSeatNumber, valueAt, withValue } from '../engine/seat-paths.ts';
import { findSeatOption, readSeats } from '../engine/seats.ts';
import { didYouMean, quote, suggesting } from '../engine/words.ts';
import type { SeatSettings } from './trial.ts';

interface SeatSetting {
  readonly seat: Seat;
  readonly path: readonly string[];
  /** What the first word of the path names. */
  readonly whole: SeatOption;
  readonly part: SeatPart;
}

export function isSeatSetting(name: string): boolean {
  return /^\d+\./.test(name);
}

/** The options, apart from the seats' settings. */
export function splitSettings(settings: Rules): { rules: Rules; seatChanges: Rules } {
  const entries = Object.entries(settings);
  return {
    rules: Object.fromEntries(entries.filter(([name]) => !isSeatSetting(name))),
    seatChanges: Object.fromEntries(entries.filter(([name]) => isSeatSetting(name))),
  };
}

/** `1.boss.die` leaves out what it is a part of. */
function refuseBarePart(game: GameInfo, name: string): void {
  const [number, ...path] = name.split('.');
  for (const [key, option] of Object.entries<SeatOption>(game.seatOptions)) {
    if (option.type !== 'data' || !own(option.parts ?? {}, path.join('.'))) continue;
    const meant = [number, key, ...path].join('.');
    refuse('bad-seats', `There is no ${quote(name)} to vary.${suggesting(meant)}`);
  }
}

function findSeatSetting(game: GameInfo, name: string): SeatSetting {
  const [number, key = '', ...rest] = name.split('.');
  if (key === 'name') refuse('bad-seats', "A seat's name is no rule, so it cannot be varied.");
  if (!own(game.seatOptions, key)) refuseBarePart(game, name);
  const whole = findSeatOption(game, key);
  const found = { seat: Number(number), path: [key, ...rest], whole };
  if (rest.length === 0) {
    const { label, help } = whole;
    if (whole.type === 'number') return { ...found, part: { ...whole, replaces: key } };
    return { ...found, part: { type: 'choice', label, help, choices: whole.choices ?? [] } };
  }

  const parts = (whole.type === 'data' && whole.parts) || {};
  const part = own(parts, rest.join('.'));
  if (part) return { ...found, part };
  const names = Object.keys(parts).map((path) => `${number}.${key}.${path}`);
  return refuse('bad-seats', `There is no ${quote(name)} to vary.${didYouMean(name, names)}`);
}

/** A seat's setting comes as an option too, so that one form serves both. `names` are the seats'. */
export function findSetting(game: GameInfo, name: string, names: readonly string[] = []): Option {
  if (!isSeatSetting(name)) return findOption(game, name);
  const { seat, part } = findSeatSetting(game, name);
  const owner = names[seat] ?? `Player ${seat + 1}`;
  const shared = { label: `${part.label} for ${owner}`, group: owner, source: 'ours' } as const;
  if (part.type === 'choice') return { ...part, ...shared, default: part.choices[0]?.value ?? '' };
  const usual = own<Option>(game.options, part.replaces ?? '')?.default;
  return { ...part, ...shared, default: typeof usual === 'number' ? usual : part.min };
}

/** A seat's data, written out as JSON. Starting a game checks it. */
export function isWrittenData(value: unknown): value is string {
  return typeof value === 'string' && /^[[{]/.test(value);
}

export function readSetting(game: GameInfo, name: string, value: unknown): OptionValue {
  const option = findSetting(game, name);
  if (!isSeatSetting(name) || option.type !== 'choice') return readValue(name, option, value);
  if (isWrittenData(value)) return value;
  if (option.choices.length > 0) return readValue(name, option, value);
  return refuse('bad-seats', `${name} must be written out as JSON, not ${quote(value)}.`);
}

/** Those that have a range or choices, for these seats as they are. */
export function seatSettingNames(game: GameInfo, seats: readonly SeatSettings[]): string[] {
  return seats.flatMap((settings, seat) =>
    Object.entries<SeatOption>(game.seatOptions).flatMap(([key, option]) => {
      const name = `${seat}.${key}`;
      if (option.type === 'number') return option.labelsGroup ? [] : [name];
      const parts = Object.keys(option.parts ?? {}).map((path) => `${name}.${path}`);
      if (!option.choices) return parts;
      return settings[key] === undefined ? [name] : [name, ...parts];
    }),
  );
}

export function withSeatChanges(
  game: GameInfo,
  seats: readonly SeatSettings[],
  changes: Rules,
): SeatSettings[] {
  const changed = [...seats];
  // A hero must be chosen before its life can be.
  const entries = Object.entries(changes).sort(([one], [other]) => one.length - other.length);
  for (const [name, value] of entries) {
    const { seat, path, whole } = findSeatSetting(game, name);
    checkSeatNumber(seat, seats.length);
    const settings = must(changed[seat]);
    const opened = path.length > 1 ? withDataRead(settings, whole, name) : settings;
    changed[seat] = withValue(opened, path, dataOf(name, readSetting(game, name, value)), name);
  }
  return changed;
}

function dataOf(name: string, value: OptionValue): unknown {
  if (!isWrittenData(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    return refuse('bad-seats', `The value of ${quote(name)} is not valid JSON.`);
  }
}

/** Turns an id into the data that it stands for, so that a part of that can be set. */
function withDataRead(settings: SeatSettings, whole: SeatOption, name: string): SeatSettings {
  if (whole.type !== 'data') return settings;
  const [seat, key = ''] = name.split('.');
  const given = settings[key];
  if (given !== undefined) return { ...settings, [key]: whole.read(given, `seats.${seat}.${key}`) };
  const example = whole.choices?.[0];
  if (!example) return settings;
  const help = `Choose one first, as in --seat ${seat}.${key}=${example.value}.`;
  return refuse('bad-seats', `${name} needs that seat to have a ${key} of its own. ${help}`);
}

/** The value in force. Null for a seat's setting that is left out, with no rule to stand in. */
export function valueInForce(
  game: GameInfo,
  name: string,
  { rules, seats }: { readonly rules: Rules; readonly seats: readonly SeatSettings[] },
): OptionValue | null {
  if (!isSeatSetting(name)) return must(rules[name]);
  const { seat, path, part } = findSeatSetting(game, name);
  const value = valueAt(path.length > 1 ? readSeats(game, seats)[seat] : seats[seat], path);
  if (typeof value === 'number' || typeof value === 'string') return value;
  return own(rules, part.replaces ?? '') ?? null;
}
