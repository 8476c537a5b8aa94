import { GameFault } from '../engine/errors.ts';
import { isObject } from '../engine/input.ts';
import { listed, printable, quote } from '../engine/words.ts';

export function fault(message: string): never {
  throw new GameFault(message);
}

/** `what` names the number, as in "A grid's columns". */
export function checkWhole(what: string, value: unknown, min: number, max: number): void {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return;
  fault(`${what} must be a whole number from ${min} to ${max}, not ${quote(value)}.`);
}

/** A misspelt field would be passed over, and could leave a pile face up. `what` takes them. */
export function checkDetails(what: string, details: unknown, names: readonly string[]): void {
  const takes = `{ ${names.join(', ')} }`;
  if (!isObject(details)) fault(`${what} takes ${takes}, not ${quote(details)}.`);
  const strays = Object.keys(details).filter((name) => !names.includes(name));
  if (strays.length > 0)
    fault(`${what} takes ${takes}, but no ${listed(strays.map(quote), 'or')}.`);
}

/** For whatever is typed in a move, which is read in any letter case and split at spaces. */
export function checkWords(what: string, words: readonly unknown[]): void {
  const taken = new Set<string>();
  for (const word of words) {
    if (typeof word !== 'string' || !/^[^\s?]+$/.test(word) || printable(word) !== word) {
      fault(`${what} must each be one word, not ${quote(word)}.`);
    }
    if (taken.has(word.toLowerCase())) fault(`${what} have ${quote(word)} twice.`);
    taken.add(word.toLowerCase());
  }
}
