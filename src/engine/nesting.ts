import { refuse } from './errors.ts';

/** For every file that users open. */
export const DEEPEST_NESTING = 32;

export function checkDepth(depth: number): void {
  if (depth <= DEEPEST_NESTING) return;
  refuse('too-large', `This file is nested more than ${DEEPEST_NESTING} levels deep.`);
}

const LONGEST_LIST = 100_000;

/**
 * Refuses JSON that is too deep or has an endless list, and counts its values, without building
 * any: `JSON.parse` takes some 50 bytes of memory for each byte of `[[[` or `{},{},`.
 */
export function measureJson(text: string): number {
  const marks = /["[\]{},]/g;
  const outerLengths: number[] = [];
  let [length, values] = [1, 1];
  while (marks.test(text)) {
    const mark = text[marks.lastIndex - 1];
    if (mark === '"') {
      marks.lastIndex = endOfString(text, marks.lastIndex);
    } else if (mark === ']' || mark === '}') {
      length = outerLengths.pop() ?? 1;
    } else if (mark === ',') {
      values++;
      if (++length > LONGEST_LIST) {
        const list = 'a list of more than 100,000 entries, such as moves, seats or toys';
        refuse('too-large', `This file is too large: it has ${list}.`);
      }
    } else {
      values++;
      checkDepth(outerLengths.push(length));
      length = 1;
    }
  }
  return values;
}

function endOfString(text: string, start: number): number {
  for (let at = text.indexOf('"', start); at >= 0; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - backslashes - 1] === '\\') backslashes++;
    if (backslashes % 2 === 0) return at + 1;
  }
  return text.length;
}
