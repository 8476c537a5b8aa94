import type { Rules } from '../../engine/options.ts';
import type { Estimate } from '../statistics.ts';

export type ProblemKind =
  | 'stalemate'
  | 'unfair-start'
  | 'dominant-habit'
  | 'overpowered'
  | 'too-little-skill'
  | 'runaway-leader'
  | 'dead';

/** A share or a score, and the games that it rests on. */
export interface Evidence extends Estimate {
  readonly games: number;
}

/** One change that helps. Its figure is the problem's, from games that played no part in choosing it. */
export interface Cure extends Evidence {
  /** As in "Prizes: 3". */
  readonly change: string;
  /** The whole set of rules, with the change made. */
  readonly rules: Rules;
  readonly sentence: string;
}

export interface Problem extends Evidence {
  readonly kind: ProblemKind;
  /** The piece or the kind of move that it is about, as in `usage`. Otherwise the figure's id. */
  readonly id: string;
  /** As in "An unfair start". */
  readonly title: string;
  readonly sentence: string;
  /** The number of a game that shows it, for `recordOf`. */
  readonly watch: number;
  readonly cure: Cure | null;
}

export interface Checkup {
  readonly kind: 'checkup';
  readonly rules: Rules;
  /** Worst first. */
  readonly findings: readonly Problem[];
  /** What there were too few games to judge, each as in "the start". */
  readonly unjudged: readonly string[];
  readonly sentences: readonly string[];
}
