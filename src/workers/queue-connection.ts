import { createPostgresBackend, DEFAULT_SCHEMA, runMigrations } from 'bullmq';
import { setDefaultBackendFactory, type ConnectionOptions } from 'bullmq';
import { HomebrawlError, refuse } from '../engine/errors.ts';
import type { GameFile } from '../engine/game.ts';
import { isObject } from '../engine/input.ts';
import { printable } from '../engine/words.ts';
import { PostgresLink } from './postgres-link.ts';

/** What both ends of the queue are told. */
export interface QueueSettings {
  readonly url: string;
  /** Bots change between releases, so each release has a queue of its own. */
  readonly version: string;
  /** So has each version of a game's file, since only a worker that was given it can play it. */
  readonly file?: GameFile;
  /** Takes news for the person watching. */
  readonly say: (sentence: string) => void;
}

const PATIENCE_MILLISECONDS = 10_000;
const POOL_SIZE = 10;
/** SQLSTATEs that no waiting will cure: of the database, and of what one job holds. */
const UNUSABLE = /^(0A|28|3D|3F|42)/;
const UNSTORABLE = /^(22|23|54|XX00[12])/;

export function queueName({ version, file }: QueueSettings): string {
  return file ? `homebrawl-${version}-${file.hash}` : `homebrawl-${version}`;
}

interface End {
  on(event: 'error', listener: () => void): unknown;
  waitUntilReady(): Promise<unknown>;
  close(): Promise<void>;
}

/** Opens one end of the queue. A URL may hold a password, so no message repeats it. */
export async function connect<Made extends End>(
  { url }: QueueSettings,
  make: (connection: ConnectionOptions) => Made,
): Promise<[Made, PostgresLink]> {
  if (!/^postgres(ql)?:\/\//.test(url) || !URL.canParse(url)) {
    refuse('bad-argument', '--queue must be a URL such as postgres://user@host/database.');
  }
  // A pool of BullMQ's own making would name its schema in a way that PgBouncer refuses.
  const link = new PostgresLink({
    url,
    poolSize: POOL_SIZE,
    patienceMs: PATIENCE_MILLISECONDS,
    // BullMQ's SQL has arrows in its comments, which not every encoding has. All that we store is
    // ASCII, so nothing needs converting.
    settings: { search_path: DEFAULT_SCHEMA, client_encoding: 'SQL_ASCII' },
  });
  let end: Made | undefined;
  try {
    const client = await link.pool.connect();
    await runMigrations(client).finally(() => client.release());

    setDefaultBackendFactory(createPostgresBackend);
    end = make(link.pool as unknown as ConnectionOptions);
    // A lost connection also fails the next query, which is where it is dealt with.
    end.on('error', () => undefined);
    await end.waitUntilReady();
    return [end, link];
  } catch (error) {
    await link.close(end?.close());
    throw cannotUseQueue(error);
  }
}

export function cannotUseQueue(error: unknown): HomebrawlError {
  return new HomebrawlError('bad-argument', `Cannot use the queue's database: ${causeOf(error)}.`);
}

export function isUnusable(error: unknown): boolean {
  return isObject(error) && UNUSABLE.test(String(error.code));
}

export function isUnstorable(error: unknown): boolean {
  return isObject(error) && UNSTORABLE.test(String(error.code));
}

export function causeOf(error: unknown): string {
  // A host with several addresses fails with one error for each, and no message of its own.
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  return printable(error instanceof Error ? error.message : String(error)).replace(/\.$/, '');
}

/** A worker's name is how a run learns how many batches it can take. */
export function workerName(threads: number): string {
  return `threads-${threads}`;
}

export function threadsOf(name = ''): number {
  return Number(/threads-(\d+)$/.exec(name)?.[1] ?? 1);
}
