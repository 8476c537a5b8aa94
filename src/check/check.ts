import type { Examination } from './examination.ts';
import type { Sample } from './sample.ts';

/** One thing that must be true of a game. It throws a `Fault` if it is not. */
export interface Check {
  /** What a game that passes can be trusted to do. */
  readonly claim: string;
  /** Looks at each sample game, and at each game that is tried in shrinking a fault. */
  inspect?(this: void, sample: Sample): void;
  /** How many of the samples it needs, if not all. */
  readonly samples?: number;
  /** Plays games of its own. */
  explore?(this: void, examination: Examination): void;
}
