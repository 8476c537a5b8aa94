// Views as JSON. Most of one can be a table of cards that every view shares, so that is written once.
import type { BaseView } from '../../engine/game.ts';

/** A field whose text is this long is worth remembering, in case the next view shares it. */
const LONG_TEXT = 2000;

/** Nothing that a view holds is ever changed, so its text stays right. */
const longTexts = new WeakMap<object, string>();

type Field = keyof BaseView;

export function viewText(view: BaseView): string {
  let fields = '';
  for (const name in view) {
    const value = view[name as Field];
    if (value !== undefined) fields += `${fields && ','}"${name}":${fieldText(value)}`;
  }
  return `{${fields}}`;
}

/** The fields that differ, or null if one has gone. */
export function changesText(before: BaseView, after: BaseView): string | null {
  for (const name in before) {
    if (before[name as Field] !== undefined && after[name as Field] === undefined) return null;
  }
  let fields = '';
  for (const name in after) {
    const was = before[name as Field];
    const value = after[name as Field];
    if (value === was) continue;
    // Whether two equal values are one object could depend on a secret. Their texts cannot.
    const text = fieldText(value);
    if (was === undefined || text !== fieldText(was)) fields += `${fields && ','}"${name}":${text}`;
  }
  return `{${fields}}`;
}

function fieldText(value: unknown): string {
  if (value === null || Number.isInteger(value)) return String(value);
  if (typeof value !== 'object') return JSON.stringify(value);
  const known = longTexts.get(value);
  if (known !== undefined) return known;
  const text = JSON.stringify(value);
  if (text.length >= LONG_TEXT || Object.isFrozen(value)) longTexts.set(value, text);
  return text;
}
