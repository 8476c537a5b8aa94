import { wrap, type Remote } from 'comlink';
import type { GameInfo } from '../../engine/game.ts';
import type { GameRecord } from '../../engine/record.ts';
import { packTrial, type BatchRunner, type Trial } from '../../lab/index.ts';
import type { TryOut, TryOutTerms } from '../../lab/try-out.ts';
import { lenderOf } from '../parts/lender.ts';
import { withOwnGames } from '../parts/own-games.ts';
import type { Jobs } from './lab.worker.ts';

/** Each holds its own copy of the games, and a phone has more cores than memory. */
const MOST_WORKERS = 8;
const NOT_LOADED = 'the bots could not be loaded. Check the connection, and run it again.';

interface LabWorker {
  ask<V>(job: (jobs: Remote<Jobs>) => Promise<V>): Promise<V>;
  stop(): void;
}

function startWorker(): LabWorker {
  const worker = new Worker(new URL('./lab.worker.ts', import.meta.url), { type: 'module' });
  const jobs = wrap<Jobs>(worker);
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () => reject(new Error(NOT_LOADED)));
  });
  // A worker may fail before anything is asked of it.
  failure.catch(() => undefined);
  return {
    ask: (job) => Promise.race([withOwnGames(jobs).then(() => job(jobs)), failure]),
    stop: () => worker.terminate(),
  };
}

export interface WorkerPool extends BatchRunner {
  /** Drops whatever is being played or is waiting. */
  close(): void;
}

/** A worker for each core. Each batch goes to the first that is free. */
export function openWorkerPool(): WorkerPool {
  const size = Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS);
  const all = Array.from({ length: size }, startWorker);
  const lend = lenderOf(all);
  return {
    workers: size,
    run: (batch) => lend((worker) => worker.ask((jobs) => jobs.runBatch(batch))),
    close: () => all.forEach((worker) => worker.stop()),
  };
}

/** Has the bots play one game of a run again, and write it down. */
export function replayGame(trial: Trial, number: number): Promise<GameRecord> {
  return askOnce((jobs) => jobs.recordOf(packTrial(trial), number));
}

/** Has the bots find a game in which an invention is about to come up. */
export function tryOutInWorker(game: GameInfo, terms: TryOutTerms): Promise<TryOut> {
  return askOnce((jobs) => jobs.tryOut(game.id, terms));
}

function askOnce<V>(job: (jobs: Remote<Jobs>) => Promise<V>): Promise<V> {
  const worker = startWorker();
  return worker.ask(job).finally(() => worker.stop());
}
