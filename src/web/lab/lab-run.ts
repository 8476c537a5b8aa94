import {
  checkExperiment,
  commandOf,
  csvHeader,
  runExperiment,
  type Experiment,
  type Findings,
  type Progress,
} from '../../lab/index.ts';
import { messageOf } from '../parts/error-message.ts';
import { Signal } from '../storage/signal.ts';
import { openWorkerPool } from '../bot-games/worker-pool.ts';

/** Slow enough that the sentences can be read, and that drawing takes little from the bots. */
const REDRAW_MILLISECONDS = 700;

export interface RunState {
  readonly running: boolean;
  readonly played: number;
  /** Null, like `secondsLeft`, until the first games are in. */
  readonly total: number | null;
  readonly secondsLeft: number | null;
  /** Null until the first games are in, and while tuning is still searching. */
  readonly findings: Findings | null;
  /** Why the run broke off. The findings so far still stand. */
  readonly problem?: string;
}

/** One experiment, played in the background from the moment that it is made. */
export class LabRun {
  readonly state = new Signal<RunState>({
    running: true,
    played: 0,
    total: null,
    secondsLeft: null,
    findings: null,
  });
  readonly experiment: Experiment;
  /** The question that it answers. */
  readonly title: string;
  readonly #stopper = new AbortController();
  readonly #rows: string[] = [];
  #first: { readonly at: number; readonly played: number } | undefined;
  #latest: Progress | undefined;

  constructor(experiment: Experiment, title: string) {
    this.experiment = experiment;
    this.title = title;
    void this.#play();
  }

  readonly stop = (): void => this.#stopper.abort();

  /** A row for each game so far. */
  csv(): Blob {
    return new Blob([csvHeader(this.experiment.game), ...this.#rows]);
  }

  /** A shorter run plays the very same games, except that tuning would search differently. */
  commandFor({ games, failed }: Findings): string {
    const { experiment } = this;
    const reached = experiment.kind === 'tune' ? 0 : games + failed;
    return commandOf({ ...experiment, games: reached || experiment.games });
  }

  async #play(): Promise<void> {
    const redrawing = setInterval(() => this.#showProgress(), REDRAW_MILLISECONDS);
    try {
      this.#change({ running: false, findings: await this.#onPool() });
    } catch (error) {
      this.#showProgress();
      this.#change({ running: false, problem: messageOf(error) });
    } finally {
      clearInterval(redrawing);
    }
  }

  #onPool(): Promise<Findings> {
    const runner = openWorkerPool();
    return runExperiment(this.experiment, {
      runner,
      signal: this.#stopper.signal,
      onCsv: (lines) => this.#rows.push(lines),
      onProgress: (progress) => {
        // The pace is timed from the first batch, since starting up says nothing of it.
        this.#first ??= { at: performance.now(), played: progress.played };
        this.#latest = progress;
      },
    }).finally(() => runner.close());
  }

  #showProgress(): void {
    if (!this.#latest || !this.#first) return;
    const { played, total, findings } = this.#latest;
    this.#latest = undefined;
    const timed = played - this.#first.played;
    const seconds = (performance.now() - this.#first.at) / 1000;
    const secondsLeft = timed > 0 ? (seconds / timed) * (total - played) : null;
    this.#change({ played, total, secondsLeft, findings: findings?.() ?? null });
  }

  #change(news: Partial<RunState>): void {
    this.state.set({ ...this.state.get(), ...news });
  }
}

/** Kept outside the pages, so that it outlives a visit to a replay or a game. */
export const latestRun = new Signal<LabRun | null>(null);

export const RESULTS_ROUTE = '/lab/results';

/** Takes the place of the last run, unless it is refused. */
export function startRun(experiment: Experiment, title: string): void {
  checkExperiment(experiment);
  latestRun.get()?.stop();
  latestRun.set(new LabRun(experiment, title));
}
