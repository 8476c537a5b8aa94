import { distance } from 'fastest-levenshtein';

/** One letter is added, dropped or changed, or two have changed places. */
export function isSlipFor(typed: string, meant: string): boolean {
  const sorted = (word: string): string => word.split('').sort().join('');
  const changes = distance(typed, meant);
  return changes === 1 || (changes === 2 && sorted(typed) === sorted(meant));
}
