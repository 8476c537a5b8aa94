// Plays more games wherever something may be wrong, until all is settled or the work runs out.

import { casesOf, type Case } from './cases.ts';
import type { Examination } from './examination.ts';
import type { ProblemKind } from './findings.ts';
import { PLAIN } from './plan.ts';
import { excessOf } from './probe.ts';
import { playOn } from './rounds.ts';

/** Enough to learn what a game costs. */
const PILOT_GAMES = 4;
/** Where the interval is wider than this, a question that is still open has not been judged. */
const WIDEST_JUDGED = 0.16;
/** So many unchosen moves beside a dominant one are its doing, and no faults of their own. */
const CROWDED_OUT = 3;

/** Each is measured in several ways, and one that proves a fault has judged it. */
const WHOLE_GAME: readonly ProblemKind[] = ['stalemate', 'unfair-start'];

const GRAVITY: Readonly<Record<ProblemKind, number>> = {
  stalemate: 5,
  'unfair-start': 5,
  'dominant-habit': 4,
  overpowered: 3,
  'too-little-skill': 3,
  'runaway-leader': 2,
  dead: 1,
};

export interface Diagnosis {
  /** Worst first. */
  readonly faults: readonly Case[];
  readonly unjudged: readonly string[];
}

export async function diagnose(examination: Examination, budget: number): Promise<Diagnosis> {
  const { ledger, experiment } = examination;
  const pilot = Math.min(PILOT_GAMES, experiment.games) - examination.roundsOf(PLAIN);
  if (pilot > 0) await examination.play(PLAIN, pilot);
  while (!ledger.isStopped && (await playOn(examination, budget)));

  const cases = casesOf(examination);
  const faults = cases.filter(({ verdict }) => verdict === 'fault');
  const isRefused = ({ suspicion }: Case): boolean =>
    suspicion.kind === 'dead' && !suspicion.isAbsence && !suspicion.about?.isInvented;
  const isCrowdedOut =
    faults.some(({ suspicion }) => suspicion.kind === 'dominant-habit') &&
    withoutRepeats(faults.filter(isRefused)).length >= CROWDED_OUT;
  const isExplained = (one: Case): boolean =>
    (isCrowdedOut && isRefused(one)) || faults.some((fault) => explains(fault, one));
  const unjudged = cases.filter(
    ({ verdict, evidence: { interval } }) =>
      verdict === 'open' && interval[1] - interval[0] > WIDEST_JUDGED,
  );
  const isNamed = ({ suspicion: { kind } }: Case): boolean =>
    WHOLE_GAME.includes(kind) && faults.some((fault) => fault.suspicion.kind === kind);
  const topics = unjudged
    .filter((one) => !isExplained(one) && !isNamed(one))
    .map((one) => one.suspicion.topic);
  const worstFirst = faults
    .filter((fault) => !isExplained(fault))
    .sort((one, other) => gravityOf(other) - gravityOf(one));
  return { faults: withoutRepeats(worstFirst), unjudged: [...new Set(topics)] };
}

/** From 0 at `harmless` to 1 at the worst that it could be. */
function sizeOf({ probe, evidence }: Case): number {
  const worst = probe.line > probe.harmless ? 1 : 0;
  return excessOf(probe, evidence.value) / excessOf(probe, worst);
}

function gravityOf(fault: Case): number {
  return GRAVITY[fault.suspicion.kind] * (1 + sizeOf(fault));
}

/** Whoever starts ahead stays ahead, and skill cannot show in games that are drawn or decided. */
function explains(fault: Case, other: Case): boolean {
  const { kind } = fault.suspicion;
  if (other.suspicion.kind === 'runaway-leader') return kind === 'unfair-start';
  const hidesSkill = (kind === 'unfair-start' || kind === 'stalemate') && sizeOf(fault) > 0.5;
  return other.suspicion.kind === 'too-little-skill' && hidesSkill;
}

/** One finding for each piece, and one for the seats, whose scores add up to the same. */
function withoutRepeats(faults: readonly Case[]): Case[] {
  const subjectOf = ({ suspicion: { kind, id, about } }: Case): string =>
    kind === 'unfair-start' && id !== 'firstMover' ? 'seats' : `${about ? 'piece' : kind} ${id}`;
  return faults.filter(
    (fault, place) => faults.findIndex((one) => subjectOf(one) === subjectOf(fault)) === place,
  );
}
