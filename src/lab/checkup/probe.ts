import type { MoveKind } from '../moves/kinds.ts';
import { wilson } from '../statistics.ts';
import type { Brief } from './brief.ts';
import type { Examination } from './examination.ts';
import type { Evidence, ProblemKind } from './findings.ts';

/** One figure from 0 to 1, which is bad on the side of `line` that is away from `harmless`. */
export interface Probe {
  /** The tables whose games it reads. */
  readonly keys: readonly string[];
  /** Null for a game that has nothing to say. */
  readonly read: (brief: Brief, key: string) => number | null;
  /** It is a fault if the figure reaches `line`, and is clearly past `harmless`. */
  readonly line: number;
  readonly harmless: number;
  /** Where a cure should bring it, if it can also go too far the other way. */
  readonly ideal?: number;
}

/** Something that may be wrong. */
export interface Suspicion {
  readonly kind: ProblemKind;
  readonly id: string;
  readonly title: string;
  /** What to call it, if there are too few games to judge it. */
  readonly topic: string;
  readonly figure: Probe;
  /** Must be faults too. Each is looked into only once the figure is one, or before it. */
  readonly before?: readonly Probe[];
  readonly after?: readonly Probe[];
  /** The kind of move that it is about. */
  readonly about?: MoveKind;
  /** The fault is that it never comes up, which a switch among the rules may explain. */
  readonly isAbsence?: boolean;
  readonly says: (figure: Evidence) => string;
}

export type Verdict = 'fault' | 'sound' | 'open';

export function probesOf({ before = [], figure, after = [] }: Suspicion): Probe[] {
  return [...before, figure, ...after];
}

/** How far a value is past `harmless`, toward the line. */
export function excessOf({ line, harmless }: Probe, value: number): number {
  return (value - harmless) * Math.sign(line - harmless);
}

export function evidenceOf(
  examination: Examination,
  { keys, read }: Pick<Probe, 'keys' | 'read'>,
): Evidence {
  let [sum, games] = [0, 0];
  for (const key of keys) {
    for (const brief of examination.briefsOf(key)) {
      const value = read(brief, key);
      if (value === null) continue;
      sum += value;
      games++;
    }
  }
  const value = games === 0 ? 0 : sum / games;
  return { value, interval: wilson(value, games), games };
}

/** A fault's interval allows for all the `tests` of a check-up. */
export function verdictOn(probe: Probe, evidence: Evidence, tests: number): Verdict {
  const { value, interval, games } = evidence;
  if (games === 0) return 'open';
  const gap = excessOf(probe, probe.line);
  const isPast = (end: number): boolean => excessOf(probe, end) > 0;
  if (excessOf(probe, value) >= gap && wilson(value, games, tests).every(isPast)) return 'fault';
  return interval.every((end) => excessOf(probe, end) < gap) ? 'sound' : 'open';
}

/** A score that is this part of the way from a fair one up to 1, or down to 0 if it is negative. */
export function beyond(fair: number, part: number): number {
  return fair + part * (part > 0 ? 1 - fair : fair);
}

export function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(values.length, 1);
}
