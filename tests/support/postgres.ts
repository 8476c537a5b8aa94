import { execFile, execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { afterAll, beforeAll, describe } from 'vitest';
import which from 'which';
import { IS_ROOT, reportSkip, tryInstalling } from './programs.ts';

/** Folders with a folder for each version, which holds its `bin`. */
const USUAL_PLACES = [
  '/usr/lib/postgresql',
  '/Applications/Postgres.app/Contents/Versions',
  'C:\\Program Files\\PostgreSQL',
];

/** The folder that HOMEBRAWL_POSTGRES names, or else the system's. */
function findPrograms(): string | undefined {
  const holdsThem = (path: string) => which.sync('initdb', { path, nothrow: true }) !== null;
  const chosen = process.env.HOMEBRAWL_POSTGRES;
  if (chosen) return holdsThem(chosen) ? chosen : undefined;

  const onPath = which.sync('initdb', { nothrow: true });
  if (onPath) return dirname(realpathSync(onPath));
  return USUAL_PLACES.filter((place) => existsSync(place))
    .flatMap((place) => readdirSync(place).map((version) => join(place, version, 'bin')))
    .findLast(holdsThem);
}

function installPrograms(): string | undefined {
  if (!process.env.HOMEBRAWL_POSTGRES) tryInstalling('postgresql');
  return findPrograms();
}

/** PostgreSQL refuses to run as root. */
export function owner(): { uid?: number; gid?: number } {
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return IS_ROOT ? { uid: id('-u'), gid: id('-g') } : {};
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

/** A throwaway PostgreSQL on loopback. */
export class Postgres {
  readonly #programs: string;
  #folder = '';
  #port = 0;
  #databases = 0;
  #server: ChildProcess | null = null;

  constructor(programs: string) {
    this.#programs = programs;
  }

  async create(): Promise<void> {
    this.#folder = mkdtempSync(join(tmpdir(), 'homebrawl-postgres-'));
    const { uid, gid } = owner();
    if (uid !== undefined && gid !== undefined) chownSync(this.#folder, uid, gid);
    const flags = ['--username=postgres', '--auth=trust', '--encoding=UTF8', '--locale=C'];
    await promisify(execFile)(join(this.#programs, 'initdb'), [...flags, '--no-sync', 'data'], {
      cwd: this.#folder,
      ...owner(),
    });
    this.#port = await freePort();
    await this.start();
  }

  /** Gives the URL of a new, empty database. */
  async newDatabase(encoding = 'UTF8'): Promise<string> {
    const name = `test_${++this.#databases}`;
    await query(
      this.#urlOf('postgres'),
      `create database ${name} template template0 encoding '${encoding}'`,
    );
    return this.#urlOf(name);
  }

  /** After `stop`, it comes back at the same address with the same data. */
  async start(): Promise<void> {
    // The tests kill processes, never the machine, so nothing needs to reach the disk.
    const settings = ['listen_addresses=127.0.0.1', 'unix_socket_directories=', 'fsync=off'];
    const flags = ['-D', 'data', '-p', String(this.#port), ...settings.flatMap((s) => ['-c', s])];
    const server = spawn(join(this.#programs, 'postgres'), flags, {
      cwd: this.#folder,
      env: { ...process.env, LC_ALL: 'C' },
      stdio: ['ignore', 'ignore', 'pipe'],
      ...owner(),
    });
    this.#server = server;

    let log = '';
    await new Promise<void>((resolve, reject) => {
      server.on('error', reject).on('exit', () => reject(new Error(`PostgreSQL stopped:\n${log}`)));
      server.stderr.on('data', (text) => {
        log += text;
        if (log.includes('ready to accept connections')) resolve();
      });
    });
  }

  /** Drops every connection at once, as a crash would. */
  async stop(): Promise<void> {
    const server = this.#server;
    this.#server = null;
    if (!server || server.exitCode !== null || server.signalCode !== null) return;
    server.kill('SIGQUIT');
    await once(server, 'exit');
  }

  async destroy(): Promise<void> {
    await this.stop();
    if (this.#folder) rmSync(this.#folder, { recursive: true, force: true });
  }

  #urlOf(database: string): string {
    return `postgres://postgres@127.0.0.1:${this.#port}/${database}`;
  }
}

/** Runs one statement on a connection of its own, and gives the rows. */
export async function query(url: string, text: string, values: unknown[] = []) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/**
 * A suite with a PostgreSQL of its own, which runs from its first test to its last:
 * `describeWithPostgres('…', (postgres) => test('…', async () => postgres.newDatabase()))`.
 */
export function describeWithPostgres(name: string, suite: (postgres: Postgres) => void): void {
  const programs = findPrograms() ?? installPrograms();
  const postgres = new Postgres(programs ?? '');
  describe.skipIf(!programs)(`${name}, on PostgreSQL`, () => {
    beforeAll(() => postgres.create());
    afterAll(() => postgres.destroy());
    suite(postgres);
  });
  if (programs) return;
  const advice = 'Install it, or set HOMEBRAWL_POSTGRES to the folder that holds initdb';
  reportSkip('PostgreSQL', name, advice);
}
