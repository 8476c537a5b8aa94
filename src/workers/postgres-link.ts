import { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';

/** How long a polite goodbye may take. */
const GOODBYE_MS = 1500;
const KEEP_ALIVE_MS = 10_000;

export interface LinkOptions {
  readonly url: string;
  readonly poolSize: number;
  /** A database that takes longer than this to answer counts as away. */
  readonly patienceMs: number;
  /** For each connection of the pool. */
  readonly settings: Readonly<Record<string, string | number>>;
}

/** One program's connections to PostgreSQL. None of them waits for ever on a silent network. */
export class PostgresLink {
  readonly pool: pg.Pool;
  /** For a connection outside the pool. */
  readonly config: pg.ClientConfig;
  readonly #sockets = new Set<Socket>();
  #ended: Promise<void> | undefined;

  constructor({ url, poolSize, patienceMs, settings }: LinkOptions) {
    this.config = {
      connectionString: url,
      application_name: 'homebrawl',
      keepAlive: true,
      keepAliveInitialDelayMillis: KEEP_ALIVE_MS,
      connectionTimeoutMillis: patienceMs,
      query_timeout: patienceMs,
      stream: () => {
        const socket = new Socket();
        this.#sockets.add(socket.once('close', () => this.#sockets.delete(socket)));
        return socket;
      },
    };

    // By a query, since PgBouncer refuses them as start-up parameters.
    const commands = Object.entries(settings).map(([name, value]) => `set ${name} = '${value}'`);
    const onConnect = (client: pg.ClientBase): unknown =>
      client.on('error', ignore).query(commands.join('; '));
    this.pool = new pg.Pool({ ...this.config, max: poolSize, onConnect }).on('error', ignore);
  }

  /** Gives the last work a moment, and then cuts whatever is still connected. */
  async close(lastWork?: Promise<unknown>): Promise<void> {
    const endPool = (): Promise<void> => (this.#ended ??= this.pool.end());
    const done = new AbortController();
    await Promise.race([
      Promise.allSettled([lastWork]).then(endPool),
      sleep(GOODBYE_MS, undefined, { signal: done.signal }),
    ]);
    done.abort();
    void endPool();
    for (const socket of this.#sockets) socket.destroy();
  }
}

/** Unheard, a dropped connection would crash the process. The next query reports it. */
function ignore(): void {}
