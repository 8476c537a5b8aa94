// What a tap on one part of an invention offers. Every result is a whole, valid invention.

import type { Invention } from '../../engine/invention.ts';
import type { Path } from '../phrases.ts';
import type { Range } from '../slots.ts';

export interface Choice {
  /** As it will read. */
  readonly label: string;
  /** Choices of one heading come together. It may be empty. */
  readonly heading: string;
  readonly isCurrent: boolean;
  readonly result: Invention;
}

export interface Dial {
  readonly value: number;
  readonly range: Range;
  readonly turnedTo: (value: number) => Invention;
}

/** Something that is not there yet, and the path whose menu adds it. */
export interface Addition {
  readonly label: string;
  readonly path: Path;
  /** Without it, some of the invention does nothing. */
  readonly isWanted?: boolean;
}

export interface Menu {
  readonly question: string;
  readonly choices: readonly Choice[];
  readonly dial?: Dial;
  /** A filter for the group that stands here. */
  readonly narrowing?: Addition;
  /** The invention with this part taken out, if it can do without. */
  readonly without?: Invention;
}
