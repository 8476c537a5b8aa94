import type { Card } from './cards.ts';
import type { ChallengeRules } from './options.ts';

/** Cards with no element share none. */
export function sharesElement(one: Card, other: Card): boolean {
  return one.element !== null && one.element === other.element;
}

/** What an elemental attack adds: less than nothing when the elements differ. */
export function elementalChange(rules: ChallengeRules, matched: boolean): number {
  return matched ? rules.elementalBonus : 0 - rules.elementalPenalty;
}

/** An answer's stat with its declarations added. `matched` is whether the elements are shared. */
export function answerTotal(
  rules: ChallengeRules,
  base: number,
  allIn: boolean,
  elemental: boolean,
  matched: boolean,
): number {
  return base + (allIn ? rules.allInBonus : 0) + (elemental ? elementalChange(rules, matched) : 0);
}

/** The parts of an answer. A declaration that was not made is null. */
export interface Sum {
  readonly base: number;
  readonly allIn: number | null;
  readonly elemental: { readonly matched: boolean; readonly change: number } | null;
  readonly total: number;
}

export function sumOf(
  rules: ChallengeRules,
  base: number,
  allIn: boolean,
  elemental: boolean,
  matched: boolean,
): Sum {
  return {
    base,
    allIn: allIn ? rules.allInBonus : null,
    elemental: elemental ? { matched, change: elementalChange(rules, matched) } : null,
    total: answerTotal(rules, base, allIn, elemental, matched),
  };
}

/** "70", or "70 + 10 all-in − 5 elemental = 75". */
export function sumText({ base, allIn, elemental, total }: Sum): string {
  const terms = [String(base)];
  if (allIn !== null) terms.push(`+ ${allIn} all-in`);
  if (elemental) {
    terms.push(`${elemental.matched ? '+' : '−'} ${Math.abs(elemental.change)} elemental`);
  }
  return terms.length === 1 ? String(total) : `${terms.join(' ')} = ${total}`;
}
