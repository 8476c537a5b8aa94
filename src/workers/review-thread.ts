// The file that each thread of a review runs. It is built as an entry of its own.
import { workerData } from 'piscina';
import { runJob, type Job } from '../bots/review/index.ts';
import { GameFault } from '../engine/errors.ts';
import { gameFromSource, type GameSource } from '../game-files/source.ts';
import { addGame, openRecord } from '../games/catalogue.ts';

export interface ReviewSubject {
  readonly record: unknown;
  readonly source: GameSource | undefined;
}

/** An error loses its class on leaving a thread, so a game's own fault travels as words. */
export type JobOutcome = { readonly answer: unknown } | { readonly fault: string };

const { record, source } = workerData as ReviewSubject;
if (source) addGame(gameFromSource(source));
const referee = openRecord(record);

export default function work(job: Job): JobOutcome {
  try {
    return { answer: runJob(referee, job) };
  } catch (error) {
    if (error instanceof GameFault) return { fault: error.message };
    throw error;
  }
}
