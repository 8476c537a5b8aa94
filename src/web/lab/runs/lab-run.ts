import { useEffect, useState } from 'react';
import { checkExperiment, csvHeader, runExperiment } from '../../../lab/index.ts';
import type { Experiment, Findings, Progress } from '../../../lab/index.ts';
import { messageOf } from '../../parts/error-message.ts';
import { newId } from '../../storage/ids.ts';
import { keepNewRun } from '../../storage/runs/evidence.ts';
import { runShelf, type KeptRun } from '../../storage/runs/shelf.ts';
import { Signal, useSignal } from '../../storage/signal.ts';
import { openWorkerPool, replayGame } from '../../bot-games/worker-pool.ts';
import { recordsToKeep } from './kept-games.ts';
import { resultsOf } from './results-of.ts';
import { playedWith } from './today.ts';

/** Slow enough that the sentences can be read, and that drawing takes little from the bots. */
const REDRAW_MILLISECONDS = 700;
/** A reload loses no more than this much of a run. */
const KEEP_MILLISECONDS = 2000;
const PATIENCE_MILLISECONDS = 1000;

export interface Pace {
  readonly played: number;
  /** Null, like `secondsLeft`, until the first games are in. */
  readonly total: number | null;
  readonly secondsLeft: number | null;
}

/** This tab's latest run. It is held outside the pages, so that it outlives a visit to another. */
export interface LiveRun {
  readonly id: string;
  readonly kept: KeptRun;
  readonly pace: Pace;
  readonly stop: () => void;
  /** A row for each game so far. */
  readonly csv: () => Blob;
}

export const liveRun = new Signal<LiveRun | null>(null);

export type RunLabels = Pick<KeptRun, 'title' | 'players'>;

/** One experiment, played in the background from the moment that it is made, and kept as it goes. */
class LabRun {
  readonly id = newId();
  readonly ended: Promise<KeptRun['ending']>;
  readonly #experiment: Experiment;
  readonly #stopper = new AbortController();
  readonly #rows: string[] = [];
  #kept: KeptRun;
  #keptAt = -Infinity;
  #first: { readonly at: number; readonly played: number } | undefined;
  #latest: Progress | undefined;

  constructor(experiment: Experiment, labels: RunLabels) {
    const { game } = experiment;
    this.#experiment = experiment;
    this.#kept = {
      format: 1,
      startedAt: Date.now(),
      ...labels,
      ...playedWith(game),
      experiment: { ...experiment, game: game.id },
    };
    liveRun.set({
      id: this.id,
      kept: this.#kept,
      pace: { played: 0, total: null, secondsLeft: null },
      stop: () => this.#stopper.abort(),
      csv: () => new Blob([csvHeader(game), ...this.#rows]),
    });
    keepNewRun(this.id, this.#kept).catch(carryOn);
    this.ended = this.#play();
  }

  async #play(): Promise<KeptRun['ending']> {
    const redrawing = setInterval(() => this.#showProgress(), REDRAW_MILLISECONDS);
    const end = await this.#onPool()
      .then((findings): Partial<KeptRun> => ({
        results: resultsOf(this.#experiment, findings),
        ending: findings.complete ? 'finished' : 'stopped',
      }))
      .catch((error: unknown) => ({ ending: 'broke', problem: messageOf(error) }) as const);
    clearInterval(redrawing);
    if (end.ending === 'broke') this.#showProgress();

    // Like a move, the end is stored before it is shown, unless storage is slow.
    this.#kept = { ...this.#kept, ...end };
    await Promise.race([
      this.#store(),
      new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS)),
    ]);
    this.#show();
    this.#keepRecords().catch(carryOn);
    return end.ending;
  }

  /** Comes after the answer, since slow bots take a while to play a game again. */
  async #keepRecords(): Promise<void> {
    const { results } = this.#kept;
    if (!results) return;
    const trial = { ...results.trial, game: this.#experiment.game };
    const records = await recordsToKeep(results, (number) => replayGame(trial, number));
    if (Object.keys(records).length === 0) return;
    this.#kept = { ...this.#kept, records };
    await this.#store();
    this.#show();
  }

  #onPool(): Promise<Findings> {
    const runner = openWorkerPool();
    return runExperiment(this.#experiment, {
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
    const results = findings ? resultsOf(this.#experiment, findings()) : undefined;
    this.#kept = { ...this.#kept, results };
    this.#show({ played, total, secondsLeft });
    if (results && performance.now() - this.#keptAt > KEEP_MILLISECONDS) void this.#store();
  }

  #show(pace?: Pace): void {
    const live = liveRun.get();
    if (live?.id === this.id) liveRun.set({ ...live, kept: this.#kept, pace: pace ?? live.pace });
  }

  async #store(): Promise<void> {
    const kept = this.#kept;
    this.#keptAt = performance.now();
    // One that has been deleted meanwhile, in any tab, stays deleted.
    await runShelf.update(this.id, (stored) => stored && kept).catch(carryOn);
  }
}

/** While storage fails, every page says so, and the run is still there to be read. */
function carryOn(): void {}

export function runRoute(id: string, game?: number | string): string {
  return `/runs/${id}${game === undefined ? '' : `/${game}`}`;
}

/** Stops any run that is playing, unless this one is refused. */
export function startRun(experiment: Experiment, labels: RunLabels): Pick<LabRun, 'id' | 'ended'> {
  checkExperiment(experiment);
  liveRun.get()?.stop();
  return new LabRun(experiment, labels);
}

/** Gives what was kept of it, to bring it back with. */
export function deleteRun(id: string): Promise<KeptRun | undefined> {
  const live = liveRun.get();
  if (live?.id === id) {
    live.stop();
    liveRun.set(null);
  }
  return runShelf.remove(id);
}

/** A run, kept up to date: undefined until it is read, and null if there is none. */
export function useRun(id: string): { run: KeptRun | null | undefined; live?: LiveRun } {
  const live = useSignal(liveRun);
  const isLive = live?.id === id;
  const [stored, setStored] = useState<KeptRun | null>();
  useEffect(
    () => (isLive ? undefined : runShelf.watch(id, (run) => setStored(run ?? null))),
    [id, isLive],
  );
  return isLive ? { run: live.kept, live } : { run: stored };
}
