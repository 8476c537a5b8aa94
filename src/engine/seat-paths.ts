import { refuse } from './errors.ts';
import { isObject, own } from './input.ts';
import { quote } from './words.ts';

type Settings = Readonly<Record<string, unknown>>;

export function checkSeatNumber(seat: number, seats: number): void {
  if (seat < seats) return;
  refuse('bad-seats', `There is no seat ${seat}: these seats are 0 to ${seats - 1}.`);
}

/** A seat's settings with one value set, perhaps deep inside. `name` names it in a refusal. */
export function withValue(
  holder: unknown = {},
  [key = '', ...rest]: readonly string[],
  value: unknown,
  name: string,
): Settings {
  if (!isObject(holder)) {
    const cause = `it is inside a setting that is already ${quote(holder)}`;
    refuse('bad-seats', `${quote(name)} cannot be set, because ${cause}.`);
  }
  const member = rest.length === 0 ? value : withValue(own(holder, key), rest, value, name);
  return { ...holder, [key]: member };
}

export function valueAt(holder: unknown, path: readonly string[]): unknown {
  return path.reduce((found, key) => (isObject(found) ? own(found, key) : undefined), holder);
}
