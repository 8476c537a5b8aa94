import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Queue } from 'bullmq';
import { refuse } from '../engine/errors.ts';
import { printable } from '../engine/words.ts';
import type { Batch, BatchResult } from '../lab/batch.ts';
import type { OpenRunner } from './lab-pool.ts';
import type { PostgresLink } from './postgres-link.ts';
import { cannotUseQueue, causeOf, connect, isUnstorable, isUnusable } from './queue-connection.ts';
import { queueName, threadsOf, type QueueSettings } from './queue-connection.ts';
import { pack, unpack, type Packed } from './queue-payload.ts';

type BatchQueue = Queue<Packed<Batch>, Packed<BatchResult>>;

const POLL_MILLISECONDS = 50;
const ROLL_CALL_MILLISECONDS = 1000;
const PATIENCE_SECONDS = 20;
/** A silence this long is worth telling of, well before the query is given up. */
const SILENCE_MILLISECONDS = 3000;
const NO_ANSWER = "The queue's database does not answer";
/** A run removes its own jobs. This is for those of a run that was killed. */
const KEPT = { age: 3600 };
const JOB_OPTIONS = { attempts: 3, removeOnComplete: KEPT, removeOnFail: KEPT };

export async function openQueue(settings: QueueSettings): Promise<OpenRunner> {
  const [queue, link] = await connect<BatchQueue>(
    settings,
    (connection) => new Queue(queueName(settings), { connection }),
  );
  return new QueueRunner(queue, link, settings);
}

/** Each batch is one job, whose result is read once, however many workers came to play it. */
class QueueRunner implements OpenRunner {
  readonly batchMilliseconds = 500;
  workers = 0;
  readonly #queue: BatchQueue;
  readonly #link: PostgresLink;
  readonly #settings: QueueSettings;
  readonly #unfinished = new Set<string>();
  readonly #closing = new AbortController();
  readonly #opened = Date.now();
  /** Results are wanted in order, so only the oldest job is polled. */
  #line: Promise<unknown> = Promise.resolve();
  #calledRollAt = 0;
  #hasMetWorker = false;
  #trouble: string | null = null;

  constructor(queue: BatchQueue, link: PostgresLink, settings: QueueSettings) {
    this.#queue = queue;
    this.#link = link;
    this.#settings = settings;
  }

  run(batch: Batch): Promise<BatchResult> {
    const id = randomUUID();
    this.#unfinished.add(id);
    // If this fails, polling finds no job and adds it again.
    const added = this.#add(id, batch).catch(() => undefined);
    const result = this.#line
      .then(() => this.#tellingOfSilence(added))
      .then(() => this.#resultOf(id, batch));
    this.#line = result;
    return result;
  }

  async close(): Promise<void> {
    this.#closing.abort();
    const removals = [...this.#unfinished].map((id) => this.#queue.remove(id));
    await this.#link.close(Promise.allSettled(removals).then(() => this.#queue.close()));
  }

  async #add(jobId: string, batch: Batch): Promise<void> {
    await this.#queue.add('batch', pack(batch), { ...JOB_OPTIONS, jobId });
  }

  async #resultOf(id: string, batch: Batch): Promise<BatchResult> {
    const { signal } = this.#closing;
    for (; ; await sleep(POLL_MILLISECONDS, undefined, { signal })) {
      const outcome = await this.#tellingOfSilence(this.#poll(id, batch)).catch(
        (error: unknown) => {
          if (isUnusable(error) || isUnstorable(error)) throw cannotUseQueue(error);
          this.#report(`${NO_ANSWER} (${causeOf(error)}). Waiting for it.`);
          return null;
        },
      );
      if (typeof outcome === 'string') throw new Error(`A worker failed: ${outcome}`);
      if (outcome) return outcome;
      if (!this.#hasMetWorker && Date.now() - this.#opened > PATIENCE_SECONDS * 1000) {
        refuse('bad-argument', `No worker came in ${PATIENCE_SECONDS} seconds. Start one first.`);
      }
    }
  }

  /** The result, or why the job failed, or null while it is still to come. */
  async #poll(id: string, batch: Batch): Promise<BatchResult | string | null> {
    await this.#callRoll();
    const job = await this.#queue.getJob(id);
    if (!job) await this.#add(id, batch);
    if (!job?.finishedOn) return null;
    const outcome = job.returnvalue ? unpack(job.returnvalue) : job.failedReason;
    await this.#queue.remove(id);
    this.#unfinished.delete(id);
    this.#hasMetWorker = true;
    return outcome;
  }

  async #callRoll(): Promise<void> {
    if (Date.now() - this.#calledRollAt < ROLL_CALL_MILLISECONDS) return;
    this.#calledRollAt = Date.now();
    const listening = await this.#queue.getWorkers();
    this.workers = listening.reduce((sum, { rawname }) => sum + threadsOf(rawname), 0);
    this.#hasMetWorker ||= this.workers > 0;
    const { version, file } = this.#settings;
    const help = file
      ? `Start one of version ${version}, with the very same file: ` +
        `homebrawl worker --queue URL --game ${printable(file.path)}`
      : `Start one of version ${version}: homebrawl worker --queue URL`;
    this.#report(this.workers > 0 ? null : `No worker is listening on this queue. ${help}`);
  }

  #tellingOfSilence<V>(answer: Promise<V>): Promise<V> {
    const tell = (): void => {
      if (!this.#trouble?.startsWith(NO_ANSWER)) this.#report(`${NO_ANSWER}. Waiting for it.`);
    };
    const timer = setTimeout(tell, SILENCE_MILLISECONDS).unref();
    return answer.finally(() => clearTimeout(timer));
  }

  #report(trouble: string | null): void {
    if (this.#closing.signal.aborted) return;
    if (trouble !== null && trouble !== this.#trouble) this.#settings.say(trouble);
    this.#trouble = trouble;
  }
}
