import type { Kysely } from 'kysely';

/** Times are milliseconds since 1970. */
export interface Tables {
  rooms: {
    code: string;
    /** When a bot must move or a clock runs out. Leasing the room moves it later. */
    due_at: number | null;
    /** Within an hour of the last change. */
    touched_at: number;
  };
  /** A room is its changes, in order. The key (room, version) lets only one of two rivals in. */
  room_changes: {
    room: string;
    version: number;
    made_at: number;
    /** A JSON list. */
    entries: string;
  };
  /** Each row is a stretch of time through which one node was answering. Clocks run only then. */
  uptime: { began_at: number; ended_at: number };
  room_migrations: { version: number };
}

export type Change = Tables['room_changes'];

/** Carries hints between the nodes that share a database. Any of them may be lost. */
export interface Bus {
  send(message: object): void;
  /** `onConnected` is called each time that listening begins, so after anything was missed. */
  listen(onMessage: (message: unknown) => void, onConnected: () => void): void;
}

export interface Database {
  readonly kind: 'sqlite' | 'postgres';
  readonly sql: Kysely<Tables>;
  readonly bus: Bus;
  close(): Promise<void>;
}
