import { must } from '../engine/errors.ts';
import type { GameRecord } from '../engine/record.ts';
import { measuresOf } from './measures.ts';
import { addUses, type Uses } from './moves/counter.ts';
import type { Entrant } from './study.ts';
import { addSums, noSums, type Sums } from './sums.ts';
import type { Trial } from './trial.ts';
import { addUsage, type Usage } from './usage.ts';

/** More errors than this are counted, but their records are not kept. */
export const FAILURES_KEPT = 5;

/** An error inside one game. Its whole round is left out of the figures. */
export interface Failure {
  readonly number: number;
  readonly message: string;
  /** Up to the last move tried. Null if set-up was never reached. */
  readonly record: GameRecord | null;
  /** It was the mistake of a bot's file, which ends the run. */
  readonly byBot?: true;
}

export interface NotableGame {
  readonly number: number;
  readonly turns: number;
}

export interface ArmTally {
  /** In the order of the trial's measures. */
  readonly sums: readonly Sums[];
  /** How many games took each number of turns. */
  readonly lengths: number[];
  readonly usages: Usage[];
  /** In the order of the kinds of move, if they are counted. */
  readonly uses: Uses[];
  /** The games that went move for move as under the trial's `usualArm`, or else its first. */
  identical: number;
  shortest: NotableGame | null;
  longest: NotableGame | null;
}

export interface EntrantTally extends Entrant {
  readonly sums: Sums;
}

/** All that is kept of any number of rounds. It is JSON, and does not grow with them. */
export interface Tally {
  /** Those that count. */
  rounds: number;
  failed: number;
  readonly failures: Failure[];
  readonly arms: readonly ArmTally[];
  /** By `entrantKey`. */
  readonly entrants: Record<string, EntrantTally>;
}

export function emptyTally(trial: Trial): Tally {
  const measures = measuresOf(trial);
  const arms = trial.arms.map(() => ({
    sums: measures.map(noSums),
    lengths: [],
    usages: [],
    uses: [],
    identical: 0,
    shortest: null,
    longest: null,
  }));
  return { rounds: 0, failed: 0, failures: [], arms, entrants: {} };
}

/** A toy's id may be "constructor". */
function entrantKey({ id }: Entrant): string {
  return `#${id}`;
}

export function sumsOfEntrant({ entrants }: Tally, entrant: Entrant): Sums {
  const { id, name } = entrant;
  return (entrants[entrantKey(entrant)] ??= { id, name, sums: noSums() }).sums;
}

export function addLength({ lengths }: ArmTally, turns: number, games: number): void {
  while (lengths.length <= turns) lengths.push(0);
  lengths[turns] = must(lengths[turns]) + games;
}

/** Of equals, the earliest is kept. */
export function considerNotable(arm: ArmTally, game: NotableGame | null): void {
  if (!game) return;
  if (!arm.shortest || game.turns < arm.shortest.turns) arm.shortest = game;
  if (!arm.longest || game.turns > arm.longest.turns) arm.longest = game;
}

/** Adds the rounds that come next. */
export function addTally(tally: Tally, next: Tally): void {
  tally.rounds += next.rounds;
  tally.failed += next.failed;
  tally.failures.push(...next.failures.slice(0, FAILURES_KEPT - tally.failures.length));
  tally.arms.forEach((arm, index) => {
    const more = must(next.arms[index]);
    arm.sums.forEach((sums, measure) => addSums(sums, must(more.sums[measure])));
    more.lengths.forEach((games, turns) => addLength(arm, turns, games));
    for (const usage of more.usages) addUsage(arm.usages, usage);
    addUses(arm.uses, more.uses);
    arm.identical += more.identical;
    considerNotable(arm, more.shortest);
    considerNotable(arm, more.longest);
  });
  for (const entrant of Object.values(next.entrants)) {
    addSums(sumsOfEntrant(tally, entrant), entrant.sums);
  }
}
