import { Kysely, PostgresDialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { PostgresLink } from '../../workers/postgres-link.ts';
import type { Database, Tables } from './database.ts';
import { LOCK_PATIENCE_MS } from './faults.ts';
import { PostgresBus } from './postgres-bus.ts';

const POOL_SIZE = 8;
/** A database that takes longer than this to answer counts as away. */
const PATIENCE_MS = 5000;

const TYPES = new pg.TypeOverrides();
TYPES.setTypeParser(pg.types.builtins.INT8, Number);

export function openPostgres(url: string): Database {
  const link = new PostgresLink({
    url,
    poolSize: POOL_SIZE,
    patienceMs: PATIENCE_MS,
    settings: {
      // So that a node which freezes midway through a write cannot hold a room for ever.
      idle_in_transaction_session_timeout: 2 * PATIENCE_MS,
      lock_timeout: LOCK_PATIENCE_MS,
      // A count that is taken under a lock must see what the lock's last holder wrote.
      default_transaction_isolation: 'read committed',
    },
  });
  const bus = new PostgresBus(link.config);
  const pool = {
    connect: async () => usedUntilItFails(await link.pool.connect()),
    end: () => link.close(bus.close()),
  };
  const sql = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  return { kind: 'postgres', sql, bus, close: pool.end };
}

/**
 * After a time-out, a connection may still be inside a transaction. Used again, it would
 * acknowledge writes that were never committed. Closing it is its rollback.
 */
function usedUntilItFails(client: pg.PoolClient): PostgresPoolClient {
  let failure: { readonly error: unknown } | null = null;
  async function query(text: string, values: unknown[]): Promise<pg.QueryResult> {
    if (failure) throw failure.error;
    try {
      return await client.query({ text, values, types: TYPES });
    } catch (error) {
      failure = { error };
      throw error;
    }
  }
  const release = (): void => client.release(failure !== null);
  // Kysely's type also has a form of `query` for cursors, which nothing here uses.
  return { query, release } as unknown as PostgresPoolClient;
}
