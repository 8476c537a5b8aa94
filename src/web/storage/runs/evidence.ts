// Which kept runs the versions of house rules rest on, and the limit on all the others.

import { isObject } from '../../../engine/input.ts';
import type { SeatSettings } from '../../../lab/trial.ts';
import { fingerprint } from '../../../collection/fingerprint.ts';
import { houseRulesShelf } from '../house-rules.ts';
import { historyShelf, keyOfVersion, versionsOf } from '../rule-histories.ts';
import { transact } from '../transaction.ts';
import type { KeptFigure } from './results.ts';
import { latestFirst, runShelf, type KeptRun, type PlayedWith } from './shelf.ts';

/** Those that versions rest on come on top of these. */
export const MOST_RUNS = 50;

/** All that figures depend on, apart from the rules. Only figures that share it can be compared. */
export interface Conditions extends PlayedWith {
  readonly bots: readonly string[];
  readonly seats: readonly SeatSettings[];
}

/** What one run shows of one set of rules. */
export interface Evidence {
  readonly runId: string;
  readonly run: KeptRun;
  /** As `keyOfVersion` gives it. */
  readonly version: string;
  readonly conditions: Conditions;
  readonly games: number;
  /** None from a check-up. */
  readonly figures: readonly KeptFigure[];
}

export function keyOfConditions({ code, gameHash, bots, seats }: Conditions): string {
  return fingerprint([code, gameHash, bots, seats.map((seat) => ({ ...seat, name: undefined }))]);
}

/**
 * For each set of rules, its latest finished check-up, and under each of the conditions that it was
 * played in, the run with most games. Latest first.
 */
export function evidenceIn(runs: ReadonlyMap<string, KeptRun> | undefined): Evidence[] {
  const best = new Map<string, Evidence>();
  for (const [runId, run] of latestFirst(runs)) {
    const { code, gameHash, results } = run;
    if (!results) continue;
    const { trial, games } = results;
    const isCheckup = results.problems !== undefined && run.ending === 'finished';
    for (const { arm, version, figures } of results.sets) {
      if (figures.length === 0 && !isCheckup) continue;
      const seats = trial.arms[arm]?.seats ?? trial.seats;
      const conditions = { code, gameHash, bots: trial.bots, seats };
      const key = [trial.game, version, isCheckup || keyOfConditions(conditions)].join();
      const held = best.get(key);
      if (held && (isCheckup || held.games >= games)) continue;
      best.set(key, { runId, run, version, conditions, games, figures });
    }
  }
  return [...best.values()];
}

/** Shelves a run, and drops the oldest beyond the limit. One that a version rests on always stays. */
export function keepNewRun(id: string, run: KeptRun): Promise<void> {
  return transact(async (transaction) => {
    const shelf = runShelf.within(transaction);
    const runs = await shelf.all();
    const histories = await historyShelf.within(transaction).all();
    // Unchecked, since a set's game may be a file that is not being served today.
    const versions = [...(await transaction.all(houseRulesShelf.name))].flatMap(([setId, set]) => {
      if (!isObject(set) || !isObject(set.rules)) return [];
      const inUse = { rules: set.rules, inventions: set.inventions as unknown[] | undefined };
      return versionsOf(inUse, histories.get(setId)).map((one) =>
        [set.game, keyOfVersion(one)].join(),
      );
    });
    for (const { runId, run: held, version } of evidenceIn(runs)) {
      if (versions.includes([held.experiment.game, version].join())) runs.delete(runId);
    }
    for (const [old] of latestFirst(runs).slice(MOST_RUNS - 1)) shelf.remove(old);
    shelf.put(id, run);
  });
}
