// Plays more games wherever something may be wrong, until all is settled or the work runs out.

import { must } from '../../engine/errors.ts';
import type { Examination } from './examination.ts';
import type { Evidence, ProblemKind } from './findings.ts';
import { moveSuspicions } from './move-suspicions.ts';
import { pieceSuspicions } from './piece-suspicions.ts';
import { PIECES, PLAIN, RANDOM } from './plan.ts';
import { evidenceOf, excessOf, probesOf, verdictOn } from './probe.ts';
import type { Probe, Suspicion, Verdict } from './probe.ts';
import { fairScoreOf, tableSuspicions } from './table-suspicions.ts';

/** Enough to learn what a game costs. */
const PILOT_GAMES = 4;
const FIRST_GAMES: Readonly<Record<string, number>> = { [PLAIN]: 60, [PIECES]: 32, [RANDOM]: 240 };
const FIRST_GAMES_ELSEWHERE = 8;
/** A fault that shows at once is still given this many, so that its figure means something. */
const GAMES_FOR_A_FAULT = 60;
/** About how often a figure is looked at, as its games double. */
const LOOKS = 8;
/** An invention is the likeliest culprit, so one that looks guilty goes first, with this many times the games. */
const HASTE = 3;
/** The part of the work that is left that a table may take at one go. A guilty look doubles it. */
const LARGEST_PART = 1 / 3;
/** Where the interval is wider than this, a question that is still open has not been judged. */
const WIDEST_JUDGED = 0.16;
/** So many unchosen moves beside a dominant one are its doing, and no faults of their own. */
const CROWDED_OUT = 3;

const GRAVITY: Readonly<Record<ProblemKind, number>> = {
  stalemate: 5,
  'unfair-start': 5,
  'dominant-habit': 4,
  overpowered: 3,
  'too-little-skill': 3,
  'runaway-leader': 2,
  dead: 1,
};

export interface Case {
  readonly suspicion: Suspicion;
  readonly verdict: Verdict;
  /** The first of its probes that is open, or else its figure. */
  readonly probe: Probe;
  readonly evidence: Evidence;
}

function casesOf(examination: Examination): Case[] {
  const fair = fairScoreOf(examination);
  const suspicions = [tableSuspicions, moveSuspicions, pieceSuspicions].flatMap((suspect) =>
    suspect(examination, fair),
  );
  const tests = suspicions.length * LOOKS;
  return suspicions.map((suspicion) => {
    const judged = probesOf(suspicion).map((probe) => {
      const evidence = evidenceOf(examination, probe);
      return { suspicion, probe, evidence, verdict: verdictOn(probe, evidence, tests) };
    });
    const withVerdict = (wanted: Verdict): Case | undefined =>
      judged.find(({ verdict }) => verdict === wanted);
    const figure = judged.find(({ probe }) => probe === suspicion.figure);
    return withVerdict('sound') ?? withVerdict('open') ?? must(figure);
  });
}

/** 0 for a figure that is harmless, and 1 for one at its line or not yet measured. */
function lean({ probe, evidence }: Case): number {
  return evidence.games === 0 ? 1 : excessOf(probe, evidence.value) / excessOf(probe, probe.line);
}

/** The tables that need more games, with those where a fault looks likeliest first. */
function tablesWanted(examination: Examination, cases: readonly Case[]): string[] {
  const wanted = cases
    .filter(({ verdict, evidence }) =>
      verdict === 'fault' ? evidence.games < GAMES_FOR_A_FAULT : verdict === 'open',
    )
    .sort((one, other) => lean(other) - lean(one))
    .flatMap(({ probe }) => probe.keys);
  const isFresh = (key: string): boolean =>
    examination.has(key) && examination.roundsOf(key) < must(FIRST_GAMES[key]) / 2;
  // The other suspicions follow from the plain games and the pieces', so those come first.
  const first = [PLAIN, PIECES].filter((key) => wanted.includes(key) || isFresh(key));
  return [...new Set([...first, ...wanted])];
}

/** Each table's games double, as far as the work allows. False if none could be played. */
async function playOn(examination: Examination, budget: number): Promise<boolean> {
  const { ledger, experiment, plan } = examination;
  const seats = plan.trial.seats.length;
  let left = budget - ledger.work;
  const cases = casesOf(examination);
  const likely = cases
    .filter((one) => one.verdict === 'open' && one.suspicion.about?.isInvented && lean(one) > 0.5)
    .flatMap(({ probe }) => probe.keys.filter((key) => key !== PLAIN));
  const tables = new Set([...likely, ...tablesWanted(examination, cases)]);
  const playing = [...tables].flatMap((key) => {
    const [played, cost] = [examination.roundsOf(key), examination.costOf(key)];
    const first = FIRST_GAMES[key] ?? FIRST_GAMES_ELSEWHERE;
    const isLikely = likely.includes(key);
    const wanted = Math.max(played, first) * (isLikely ? HASTE : 1);
    const affordable = Math.min(wanted, (left * LARGEST_PART * (isLikely ? 2 : 1)) / cost);
    const room = experiment.games - played;
    // Whole turns of the table, so that every bot sits in every seat equally often.
    const games = Math.min(Math.floor(affordable / seats) * seats, room);
    if (games < Math.max(Math.min(played / 4, room), 1)) return [];
    left -= games * cost;
    return examination.play(key, games);
  });
  await Promise.all(playing);
  return playing.length > 0;
}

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
  const topics = unjudged.filter((one) => !isExplained(one)).map((one) => one.suspicion.topic);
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
