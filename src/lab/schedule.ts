import { GameFault } from '../engine/errors.ts';
import type { Batch, BatchResult } from './batch.ts';
import { DramaCounter } from './drama-counter.ts';
import { addTally, emptyTally, type Failure, type Tally } from './tally.ts';
import { packTrial, type Trial } from './trial.ts';

export interface Runner<Job, Result> {
  /** How many batches it can work on at once. It is given more, and must keep them waiting. */
  readonly workers: number;
  /** How long a batch should take, if handing one over is slow. */
  readonly batchMilliseconds?: number;
  run(batch: Job): Promise<Result>;
}

/** Something that gets `runBatch` called: threads, web workers or a queue. */
export type BatchRunner = Runner<Batch, BatchResult>;

/** An error in one game that ends the whole run. */
export class FailedGame extends GameFault {
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(failure.message);
    this.failure = failure;
  }
}

/** The part of an AbortSignal that is used, since the lab knows neither Node nor the DOM. */
export interface StopSignal {
  readonly aborted: boolean;
  addEventListener(type: 'abort', listener: () => void): void;
  removeEventListener(type: 'abort', listener: () => void): void;
}

export interface Schedule {
  readonly runner: BatchRunner;
  readonly signal?: StopSignal | undefined;
  /** Takes the games' rows, in order. */
  readonly onCsv?: ((lines: string) => void) | undefined;
  /** Called whenever the tally has grown. */
  readonly onTally?: (tally: Tally) => void;
  /** Asked whenever the rounds wanted are all played: how many more to play. */
  readonly playOn?: (tally: Tally) => number;
}

const BATCH_MILLISECONDS = 150;
/** Enough that no worker waits while the oldest batch is finished. */
const BATCHES_A_WORKER = 4;
const MOST_ROUNDS_A_BATCH = 5000;
/** Early batches are too small to time well, so sizes grow by no more than this at once. */
const GROWTH = 8;

/** Plays a trial's first rounds. A mistake by a bot's file throws `FailedGame`. */
export async function playTrial(trial: Trial, rounds: number, schedule: Schedule): Promise<Tally> {
  const { onCsv, onTally, playOn, signal } = schedule;
  const tally = emptyTally(trial);
  const drama = new DramaCounter(trial);
  const packed = packTrial(trial);
  const add = (result: BatchResult): void => {
    if (result.botFailure) throw new FailedGame(result.botFailure);
    addTally(tally, result.tally);
    const rows = drama.count(result, tally);
    onCsv?.(rows);
    onTally?.(tally);
  };

  for (let more = rounds; more > 0; more = signal?.aborted ? 0 : (playOn?.(tally) ?? 0)) {
    const done = tally.rounds + tally.failed;
    const batchOf = (from: number, to: number): Batch => ({
      trial: packed,
      from: done + from,
      to: done + to,
      csv: onCsv !== undefined,
    });
    await playInOrder(more, schedule, { batchOf, add });
  }
  return tally;
}

/**
 * Shares rounds out in batches. They are added strictly in order, so a stopped run holds exactly
 * the rounds that a shorter run would have played.
 */
export async function playInOrder<Job, Result extends { readonly milliseconds: number }>(
  rounds: number,
  { runner, signal }: { readonly runner: Runner<Job, Result>; readonly signal?: StopSignal },
  work: { batchOf(from: number, to: number): Job; add(result: Result): void },
): Promise<void> {
  const waiting: { readonly rounds: number; readonly result: Promise<Result> }[] = [];
  let [next, size] = [0, 1];

  while (!signal?.aborted) {
    const window = Math.max(runner.workers, 1) * BATCHES_A_WORKER;
    while (next < rounds && waiting.length < window) {
      // The last batches shrink, so that the workers finish together.
      const to = next + Math.min(size, Math.ceil((rounds - next) / window));
      const result = runner.run(work.batchOf(next, to));
      // It is awaited in its turn, unless the run has ended by then.
      result.catch(() => undefined);
      waiting.push({ rounds: to - next, result });
      next = to;
    }

    const oldest = waiting.shift();
    const result = oldest && (await unlessStopped(oldest.result, signal));
    if (!result) break;
    work.add(result);
    const wanted = runner.batchMilliseconds ?? BATCH_MILLISECONDS;
    const scale = Math.min(wanted / Math.max(result.milliseconds, 1), GROWTH);
    size = Math.min(Math.ceil(oldest.rounds * scale), MOST_ROUNDS_A_BATCH);
  }
}

function unlessStopped<V>(work: Promise<V>, signal?: StopSignal): Promise<V | null> {
  return new Promise((resolve, reject) => {
    const stop = (): void => resolve(null);
    signal?.addEventListener('abort', stop);
    void work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', stop));
  });
}
