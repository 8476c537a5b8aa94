// For a game that lists its own legal moves. Each rule is one condition with its sentence:
//
//   if (state.retreated) return why?.('You may try only one retreat a turn.');
//
// Listing moves passes no `why`, so it builds no sentence. A refusal runs the same code with one.

import { fault } from './fault.ts';

/** Hears why a move is not allowed. */
export type Why = (sentence: string) => undefined;

/** Whether something is allowed. Undefined is no. */
export type Verdict = boolean | undefined;

/** The sentence of the rule that a check breaks, or null if it breaks none. */
export function reasonAgainst(check: (why: Why) => Verdict): string | null {
  let reason: string | null = null;
  check((sentence) => void (reason ??= sentence));
  return reason;
}

/** A game's `whyNot`, from the check that it holds one move to. */
export function whyNotBy<S, M>(
  allows: (state: S, move: M, why: Why) => Verdict,
): (state: S, move: M) => string {
  return (state, move) =>
    reasonAgainst((why) => allows(state, move, why)) ?? fault('No rule forbids that move.');
}
