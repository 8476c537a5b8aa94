import type { Rules } from '../../engine/options.ts';
import type { Score } from '../summary.ts';

/**
 * `wins`: always making it beats the plain bot. `matters`: both habits lose. `must`: only never
 * making it loses. `trap`: making it only does harm. `harmless`: neither habit costs much.
 * `forced`: it never came beside another kind of move.
 */
export type HabitVerdict = 'wins' | 'matters' | 'must' | 'trap' | 'harmless' | 'forced' | 'unsure';

/** The scores against plain bots of one that never makes a kind of move, and one that always does. */
export interface HabitScores {
  readonly id: string;
  readonly label: string;
  readonly never: Score;
  readonly always: Score;
  readonly verdict: HabitVerdict;
}

export interface Habits {
  readonly kind: 'habits';
  readonly rules: Rules;
  readonly fairScore: number;
  readonly habits: readonly HabitScores[];
  readonly sentences: readonly string[];
}
