// The names under First and Winner, and what a whole sheet shows about them.

import { nameKey, tidyName } from '../../collection/names.ts';
import { quote } from '../../engine/words.ts';
import { LONGEST_NAME } from '../playtest.ts';
import { isSlipFor } from './slips.ts';

/** Narrower than the importer's blanks, since Nan plays too. */
const NO_NAME = /^(?:[-–—?]*|n\/a|null|unknown|not sure|tbd)$/i;
const BETWEEN_NAMES = /[,;&+/\n]| (?:and|vs?\.?) /i;
/** Where a comment begins: "Ana (just)", "Ana, 6-4", "Ana - at last", "Ana by 2". */
const COMMENT =
  /(?<=\S)(?: ?\(|[\s,:]+\d+ ?[-–:] ?\d| [-–—] |,? (?:won|wins|beat|again|by|after|on|with|just|easily)\b).*/is;
/** Tim and Tom are likely two people, and Sophie and Sohpie are not. */
const LONG_WORD = /^\p{L}{5,}$/u;
const CHEERS = /(?<=[\p{L}\d.])[\s!?\p{Extended_Pictographic}\p{Default_Ignorable_Code_Point}]+$/u;

export function namesIn(cell: string): string[] {
  const names = NO_NAME.test(cell) ? [] : cell.split(BETWEEN_NAMES).map(tidyName);
  return names.filter((name) => !NO_NAME.test(name));
}

export function isSameName(one: string, other: string): boolean {
  return nameKey(one) === nameKey(other);
}

export function withoutComment(cell: string): string {
  return cell.replace(COMMENT, '').replace(CHEERS, '');
}

/** How often each name stands in a column, with and without what follows it. */
function countsIn(column: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const cell of column.filter(({ length }) => length <= LONGEST_NAME)) {
    for (const key of new Set([cell, ...namesIn(withoutComment(cell))].map(nameKey))) {
      if (key) counts.set(key, (counts.get(key) ?? 0) + 1);
    }
  }
  return counts;
}

/** The people of one sheet. */
export class People {
  readonly #starts: Map<string, number>;
  readonly #wins: Map<string, number>;

  constructor(firsts: readonly string[], winners: readonly string[]) {
    this.#starts = countsIn(firsts);
    this.#wins = countsIn(winners);
  }

  /** A row's First and Winner without comments, unless those tell two people of one name apart. */
  namesOf(first: string, winner: string): [first: string, winner: string] {
    const plain: [string, string] = [withoutComment(first), withoutComment(winner)];
    if (isSameName(first, winner) || !isSameName(...plain)) return plain;
    const isSomebody = (cell: string): boolean =>
      this.#starts.has(nameKey(cell)) && this.#wins.has(nameKey(cell));
    const areTwo = [isSomebody, (cell: string) => cell.includes('(')].some(
      (isTrueOf) => isTrueOf(first) && isTrueOf(winner),
    );
    return areTwo ? [first, winner] : plain;
  }

  /** A warning, if the first mover seems to have lost only because one name is misspelt. */
  doubtAbout(first: string, winner: string): string | undefined {
    const [starter, victor] = [nameKey(first), nameKey(winner)];
    if (!starter || !victor || starter === victor) return undefined;
    const isShortened = starter.startsWith(victor) || victor.startsWith(starter);
    const isSlip = isSlipFor(victor, starter);
    if (!isShortened && !isSlip) return undefined;

    const times = (key: string): number =>
      (this.#starts.get(key) ?? 0) + (this.#wins.get(key) ?? 0);
    const isLongSlip = isSlip && LONG_WORD.test(first) && LONG_WORD.test(winner);
    const isStray = (key: string, other: string): boolean =>
      times(key) === 1 && (times(other) > 1 || isLongSlip);
    const neverStarts = !this.#starts.has(victor) && this.#starts.size > 1;
    if (!neverStarts && !isStray(victor, starter) && !isStray(starter, victor)) return undefined;
    return `Are ${quote(first)} and ${quote(winner)} one person? They are taken to be two, so the first mover lost.`;
  }
}
