import { must } from '../../engine/errors.ts';
import type { Batch, BatchResult } from '../batch.ts';
import type { CheckupExperiment } from '../experiment.ts';
import { FailedGame, playInOrder, type Schedule } from '../schedule.ts';
import { FAILURES_KEPT, type Failure } from '../tally.ts';
import { gameNumber, packTrial } from '../trial.ts';
import type { Brief } from './brief.ts';
import { PLAIN, planOf, type CheckupPlan } from './plan.ts';

/** What all the examinations of one check-up have played. */
export class Ledger {
  games = 0;
  work = 0;
  readonly schedule: Pick<Schedule, 'runner' | 'signal'>;
  onPlayed?: () => void;

  constructor(schedule: Pick<Schedule, 'runner' | 'signal'>) {
    this.schedule = schedule;
  }

  get isStopped(): boolean {
    return this.schedule.signal?.aborted === true;
  }
}

interface Sample {
  rounds: number;
  work: number;
  failed: number;
  readonly briefs: Brief[];
  readonly failures: Failure[];
}

/** The games played so far under one set of rules, at each table of its plan. */
export class Examination {
  readonly experiment: CheckupExperiment;
  readonly plan: CheckupPlan;
  readonly ledger: Ledger;
  readonly #samples: ReadonlyMap<string, Sample>;

  constructor(experiment: CheckupExperiment, ledger: Ledger) {
    this.experiment = experiment;
    this.plan = planOf(experiment);
    this.ledger = ledger;
    const empty = (): Sample => ({ rounds: 0, work: 0, failed: 0, briefs: [], failures: [] });
    this.#samples = new Map(this.plan.keys.map((key) => [key, empty()]));
  }

  has(key: string): boolean {
    return this.#samples.has(key);
  }

  briefsOf(key: string): readonly Brief[] {
    return this.#samples.get(key)?.briefs ?? [];
  }

  /** With those that met an error. */
  roundsOf(key: string): number {
    return must(this.#samples.get(key)).rounds;
  }

  /** The work of a game at this table, or at the plain one until this has had any. */
  costOf(key: string): number {
    const known = [key, PLAIN].map((one) => must(this.#samples.get(one)));
    const sample = known.find(({ briefs }) => briefs.length > 0);
    return sample ? sample.work / sample.briefs.length : Infinity;
  }

  numberOf(key: string, round: number): number {
    return gameNumber(this.plan.trial, round, this.plan.keys.indexOf(key));
  }

  get failed(): number {
    return [...this.#samples.values()].reduce((sum, { failed }) => sum + failed, 0);
  }

  get failures(): Failure[] {
    return [...this.#samples.values()].flatMap(({ failures }) => failures).slice(0, FAILURES_KEPT);
  }

  /** Plays this many more games at a table. */
  async play(key: string, games: number): Promise<void> {
    const { trial, keys } = this.plan;
    const sample = must(this.#samples.get(key));
    const arms = [must(trial.arms[keys.indexOf(key)])];
    const packed = packTrial({ ...trial, arms, isBriefed: true });
    const done = sample.rounds;
    sample.rounds += games;
    await playInOrder<Batch, BatchResult>(games, this.ledger.schedule, {
      batchOf: (from, to) => ({ trial: packed, from: done + from, to: done + to, csv: false }),
      add: (result) => this.#add(key, sample, result),
    });
  }

  #add(key: string, sample: Sample, { tally, briefs = [], botFailure }: BatchResult): void {
    const renumbered = (failure: Failure): Failure => ({
      ...failure,
      number: this.numberOf(key, failure.number - 1),
    });
    if (botFailure) throw new FailedGame(renumbered(botFailure));
    const room = FAILURES_KEPT - sample.failures.length;
    sample.failures.push(...tally.failures.slice(0, room).map(renumbered));
    sample.failed += tally.failed;

    for (const brief of briefs) {
      sample.briefs.push(brief);
      sample.work += brief.work;
      this.ledger.work += brief.work;
      this.ledger.games++;
    }
    this.ledger.onPlayed?.();
  }
}
