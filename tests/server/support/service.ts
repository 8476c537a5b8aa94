import { describe, onTestFinished, vi } from 'vitest';
import type { ServerOptions } from '../../../src/server/server.ts';
import type { Storage } from '../../../src/server/storage/open.ts';
import { scratchFolder } from '../../cli/command.ts';
import { describeWithPostgres } from '../../support/postgres.ts';
import { Client } from './client.ts';
import { startNode } from './node.ts';

/** Moves the calendar on, and lets it run from there. To a server, that is like being asleep. */
export function skip(seconds: number) {
  const running = () => performance.timeOrigin + performance.now();
  const ahead = Date.now() - running() + seconds * 1000;
  const spy = vi.spyOn(Date, 'now').mockImplementation(() => Math.round(running() + ahead));
  onTestFinished(() => spy.mockRestore());
}

/** Sends each request to the next node in turn. */
export class SpreadClient extends Client {
  #sent = 0;

  constructor(public urls: string[] = []) {
    super(urls[0]);
  }

  override send(...request: Parameters<Client['send']>) {
    this.url = this.urls[this.#sent++ % this.urls.length];
    return new Client(this.url).send(...request);
  }
}

/** All the nodes on one database. Its client stays good across restarts. */
class Service {
  readonly client = new SpreadClient();
  nodes: Awaited<ReturnType<typeof startNode>>[] = [];

  constructor(
    readonly storage: Storage,
    readonly size: number,
  ) {}

  async start(options: Partial<ServerOptions> = {}) {
    const start = () => startNode({ storage: this.storage, rateLimit: false, ...options });
    this.nodes = await Promise.all(Array.from({ length: this.size }, start));
    this.client.urls = this.nodes.map(({ client }) => client.url);
    return this;
  }

  async stop() {
    await Promise.all(this.nodes.map((node) => node.stop()));
  }

  /** Moves the calendar on, as if some node had been answering all the while. */
  async serveFor(seconds: number) {
    const { sql } = this.nodes[0].database;
    // It begins early and ends late, to cover the nodes' own waking up.
    const span = { began_at: Date.now() - 2001, ended_at: Date.now() + (seconds + 4) * 1000 };
    await sql.insertInto('uptime').values(span).execute();
    skip(seconds);
  }
}

interface Hosting {
  /** An empty database, and how many nodes share it. */
  readonly newStorage: () => Promise<Storage>;
  readonly size: number;
  readonly serve: (options?: Partial<ServerOptions>) => Promise<Service>;
}

/** Runs a suite on SQLite, and again on two PostgreSQL nodes. */
export function describeOnBothDatabases(name: string, suite: (hosting: Hosting) => void) {
  const run = (newStorage: Hosting['newStorage'], size: number) =>
    suite({
      newStorage,
      size,
      serve: async (options) => new Service(await newStorage(), size).start(options),
    });
  describe(`${name}, on SQLite`, () => {
    run(async () => ({ folder: scratchFolder() }), 1);
  });
  describeWithPostgres(name, (postgres) =>
    run(async () => ({ url: await postgres.newDatabase() }), 2),
  );
}
