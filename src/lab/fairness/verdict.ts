import { wilson, type Estimate } from '../statistics.ts';
import type { Usage } from '../usage.ts';

export type Verdict = 'too-strong' | 'never-worth-using' | 'about-right' | 'unsure';

/** A side that wins two games for each that it loses has an edge of about this. */
export const STRONGEST = 0.15;
/** One in the place of the game's own may be this far behind it. */
const WEAKEST = 0.075;
/** An edge this near to a line may fall on either side of it, or close cases would never be settled. */
const SLACK = 0.05;
/** An edge of less than this is no help. */
const NO_HELP = 0.02;
/** Something that acts in less than this share of its games is hardly there. */
const SELDOM = 0.05;

export interface Evidence {
  readonly games: number;
  readonly usage: Usage;
  /** What it adds to a side's score. */
  readonly edge: Estimate;
  /** The same for the game's own, if it has any to be judged beside. */
  readonly par: Estimate | null;
  /** Everybody has it in a real game, so it is as weighty when it hurts as when it helps. */
  readonly isShared: boolean;
  /** The other side has the game's own in its place, so an edge of 0 is as good as that. */
  readonly isSwap: boolean;
  /** It has no clauses: it only takes one of the game's own away. */
  readonly isIdle: boolean;
}

export function isSeldomUsed({ games, usage, isIdle }: Evidence): boolean {
  return !isIdle && games > 0 && wilson(usage.used / games, games)[1] < SELDOM;
}

/** How far it is ahead of the game's own, or of nothing. */
export function leadOf({ edge, par, isShared }: Evidence): Estimate {
  const lead = edge.value - (par?.value ?? 0);
  const value = isShared ? Math.abs(lead) : lead;
  const margin = Math.hypot(marginOf(edge), par ? marginOf(par) : 0);
  return { value, interval: [value - margin, value + margin] };
}

function marginOf({ value, interval }: Estimate): number {
  return interval[1] - value;
}

export function verdictOf(evidence: Evidence): Verdict {
  if (isSeldomUsed(evidence)) return 'never-worth-using';
  const { par, isIdle, usage } = evidence;
  const { value, interval } = leadOf(evidence);
  const [low, high] = interval;

  if (value > STRONGEST) return low > STRONGEST - SLACK ? 'too-strong' : 'unsure';
  if (isWeak(evidence)) return 'never-worth-using';
  const isSeen = isIdle || usage.used > SELDOM * evidence.games;
  const holdsItsOwn = low > -SLACK && (par !== null || value > 0);
  const isWorthIt = isClearlyWorthIt(evidence) || holdsItsOwn;
  return isSeen && isWorthIt && high < STRONGEST + SLACK ? 'about-right' : 'unsure';
}

function isWeak(evidence: Evidence): boolean {
  const { edge, par, isShared, isSwap } = evidence;
  const [, high] = leadOf(evidence).interval;
  if (isSwap) return edge.value < -WEAKEST && high < SLACK - WEAKEST;
  return !isShared && edge.interval[1] < NO_HELP && (!par || high < 0);
}

/** It clearly helps, or is clearly near enough to what it replaces. A table rule need not help. */
export function isClearlyWorthIt({ edge, isShared, isSwap }: Evidence): boolean {
  if (isSwap) return edge.value >= -WEAKEST && edge.interval[0] > -WEAKEST - SLACK;
  return isShared || edge.interval[0] > 0;
}

/** Whether more games are unlikely to change the verdict. A help too small to show may yet be none. */
export function isSettled(evidence: Evidence): boolean {
  const verdict = verdictOf(evidence);
  if (verdict !== 'about-right') return verdict !== 'unsure';
  return isClearlyWorthIt(evidence);
}
