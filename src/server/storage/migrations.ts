import { sql, type Kysely } from 'kysely';
import { refuse } from '../../engine/errors.ts';
import type { Database, Tables } from './database.ts';

/** Any number that no other program on the same database would choose. */
const MIGRATION_LOCK = 7_373_001;

/** Each brings a database up by one version. Never change one that has been released. */
const MIGRATIONS: readonly ((db: Kysely<Tables>) => Promise<void>)[] = [createRooms, createUptime];

async function createRooms({ schema }: Kysely<Tables>): Promise<void> {
  await schema
    .createTable('rooms')
    .ifNotExists()
    .addColumn('code', 'text', (column) => column.primaryKey())
    .addColumn('due_at', 'bigint')
    .addColumn('touched_at', 'bigint', (column) => column.notNull())
    .execute();
  await schema.createIndex('rooms_due').ifNotExists().on('rooms').column('due_at').execute();
  await schema
    .createIndex('rooms_touched')
    .ifNotExists()
    .on('rooms')
    .column('touched_at')
    .execute();
  await schema
    .createTable('room_changes')
    .ifNotExists()
    .addColumn('room', 'text', (column) =>
      column.notNull().references('rooms.code').onDelete('cascade'),
    )
    .addColumn('version', 'integer', (column) => column.notNull())
    .addColumn('made_at', 'bigint', (column) => column.notNull())
    .addColumn('entries', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('room_changes_key', ['room', 'version'])
    .execute();
}

async function createUptime({ schema }: Kysely<Tables>): Promise<void> {
  await schema
    .createTable('uptime')
    .ifNotExists()
    .addColumn('began_at', 'bigint', (column) => column.primaryKey())
    .addColumn('ended_at', 'bigint', (column) => column.notNull())
    .execute();
}

/**
 * All or nothing, and one node at a time. Kysely's own migrator uses no transaction on SQLite,
 * where a crash would leave half a schema.
 */
export async function migrate(database: Database): Promise<void> {
  // Without writing, so that a server can start while its disk is full or its database is locked.
  if ((await versionOf(database.sql).catch(() => null)) === MIGRATIONS.length) return;

  await database.sql.transaction().execute(async (db) => {
    if (database.kind === 'postgres') {
      await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(db);
    }
    await db.schema
      .createTable('room_migrations')
      .ifNotExists()
      .addColumn('version', 'integer', (column) => column.primaryKey())
      .execute();

    const done = await versionOf(db);
    if (done > MIGRATIONS.length) {
      refuse(
        'newer-format',
        `The database is at version ${done}, which is newer than this Homebrawl knows ` +
          `(${MIGRATIONS.length}). Update Homebrawl to use it.`,
      );
    }
    for (const [index, migration] of MIGRATIONS.entries()) {
      if (index < done) continue;
      await migration(db);
      await db
        .insertInto('room_migrations')
        .values({ version: index + 1 })
        .execute();
    }
  });
}

async function versionOf(db: Kysely<Tables>): Promise<number> {
  return (await db.selectFrom('room_migrations').select('version').execute()).length;
}
