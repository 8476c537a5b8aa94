import type { OptionValue, Rules } from '../engine/options.ts';
import type { Checkup } from './checkup/findings.ts';
import type { Difference } from './differences.ts';
import type { Habits } from './habits/findings.ts';
import type { Estimate, Interval } from './statistics.ts';
import type { Entrant } from './study.ts';
import type { MeasureInfo } from './measures.ts';
import type { MoveUsage } from './moves/usage.ts';
import type { Score, Summary } from './summary.ts';
import type { Failure } from './tally.ts';
import type { Trial } from './trial.ts';

/** What every run reports about itself. */
export interface Run {
  /** `recordOf` rebuilds any game from it. */
  readonly trial: Trial;
  /** The games counted for each set of rules. */
  readonly games: number;
  readonly seconds: number;
  /** False while it runs, and after it was stopped. */
  readonly complete: boolean;
  /** How many games met an error, and the first few of them. */
  readonly failed: number;
  readonly failures: readonly Failure[];
}

interface Answer {
  /** The answer in plain words, most important first. */
  readonly sentences: readonly string[];
}

export interface Simulation extends Answer, Summary {
  readonly kind: 'simulate';
  readonly usage: readonly MoveUsage[];
}

export interface Pairing {
  readonly baseline: Summary;
  readonly variant: Summary;
  readonly differences: readonly Difference[];
}

export interface Comparison extends Answer, Pairing {
  readonly kind: 'compare';
  /** The first of the sentences: "Shorter, and just as fair." */
  readonly bottomLine: string;
  /** The pairs of games that had the same moves, luck and result. */
  readonly identical: number;
  /** The ids of the figures whose changes matter, the weightiest first. */
  readonly mainChanges: readonly string[];
}

export interface SweepPoint extends Summary {
  readonly value: OptionValue;
  /** From the first point. */
  readonly differences: readonly Difference[];
  /** From the usual value. None for that value itself. */
  readonly fromUsual: readonly Difference[];
  /** The games that went move for move as at the usual value. */
  readonly identical: number;
}

/** A value under which no game can be set up. */
export interface Skipped {
  readonly value: OptionValue;
  readonly reason: string;
}

export interface Sweep extends Answer {
  readonly kind: 'sweep';
  readonly option: string;
  /** As a form shows the option: "Prizes for Player 2". */
  readonly label: string;
  readonly points: readonly SweepPoint[];
  /**
   * The rules as they were given, which are played even if their value was not asked for. That
   * value is null for a seat's setting that was left out.
   */
  readonly usual: Summary & { readonly value: OptionValue | null };
  readonly skipped: readonly Skipped[];
}

export interface GoalOutcome extends MeasureInfo, Estimate {
  readonly target: number;
  /** The values that count as meeting it. */
  readonly accepted: Interval;
  readonly verdict: 'met' | 'missed' | 'unsure';
}

/** The baseline is the starting rules and the variant is the answer, both on fresh games. */
export interface Tuning extends Answer, Pairing {
  readonly kind: 'tune';
  /** How many sets of rules the search tried. */
  readonly tried: number;
  /** Seats' settings are among them, by names such as `1.prizes`. */
  readonly changes: Rules;
  readonly goals: readonly GoalOutcome[];
  /** False if it was stopped before any fresh game, so that the figures are the search's own. */
  readonly confirmed: boolean;
  /** How the answer spoils the game. They are among the sentences too. */
  readonly warnings: readonly string[];
  /** Other options to try, unless every goal is met. */
  readonly alsoVary: readonly string[];
}

export interface Ranked extends Entrant, Score {
  readonly games: number;
  /** Its score less a fair one. */
  readonly adds: number;
  readonly flag: 'overpowered' | 'useless' | null;
}

export interface Ranking extends Answer {
  readonly kind: 'rank';
  readonly subject: string;
  readonly rules: Rules;
  readonly fairScore: number;
  /** Best first. */
  readonly ranking: readonly Ranked[];
}

export type Conclusions = Simulation | Comparison | Sweep | Tuning | Ranking | Habits | Checkup;

/** Plain data, which `tablesOf` and `chartsOf` lay out. */
export type Findings = Run & Conclusions;
