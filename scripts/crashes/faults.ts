// Real faults, for a server in another process.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import Libsql from 'libsql';

/** Takes SQLite's write lock, and gives the function that lets it go. */
export function holdWriteLock(folder: string): () => void {
  const file = new Libsql(join(folder, 'rooms.sqlite'));
  file.exec('pragma busy_timeout = 60000; begin immediate');
  return () => {
    file.exec('rollback');
    file.close();
  };
}

/** As on a full disk, no write of that process may reach past this size. It needs Linux. */
export function limitFileSize(pid: number | undefined, bytes: number | 'unlimited'): void {
  execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);
}
