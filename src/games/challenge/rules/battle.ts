import type { Card } from './cards.ts';
import type { ChallengeRules } from './options.ts';

/** Cards with no element share none. */
export function sharesElement(one: Card, other: Card): boolean {
  return one.element !== null && one.element === other.element;
}

/** The parts of an answer. A declaration that was not made is null. */
export interface Sum {
  readonly base: number;
  /** What inventions add to it or take off, if anything. */
  readonly invented?: number;
  readonly allIn: number | null;
  readonly elemental: { readonly matched: boolean; readonly change: number } | null;
  readonly total: number;
}

/** An answer's stat with its declarations added. `matched` is whether the elements are shared. */
export function sumOf(
  rules: ChallengeRules,
  base: number,
  allIn: boolean,
  elemental: boolean,
  matched: boolean,
): Sum {
  const bonus = allIn ? rules.allInBonus : null;
  const change = matched ? rules.elementalBonus : 0 - rules.elementalPenalty;
  const total = base + (bonus ?? 0) + (elemental ? change : 0);
  return { base, allIn: bonus, elemental: elemental ? { matched, change } : null, total };
}

/** `lead` is how far the answer's total is above the challenge card's. */
export function answerRests(lead: number, allIn: boolean): boolean {
  return lead < 0 || allIn;
}

/** "70", or "70 + 10 all-in − 5 elemental = 75". */
export function sumText({ base, invented, allIn, elemental, total }: Sum): string {
  const terms = [String(base)];
  if (invented) terms.push(invented > 0 ? `+ ${invented} bonus` : `− ${-invented} penalty`);
  if (allIn !== null) terms.push(`+ ${allIn} all-in`);
  if (elemental) {
    terms.push(`${elemental.matched ? '+' : '−'} ${Math.abs(elemental.change)} elemental`);
  }
  return terms.length === 1 ? String(total) : `${terms.join(' ')} = ${total}`;
}
