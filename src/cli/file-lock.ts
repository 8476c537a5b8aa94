import { lock } from 'proper-lockfile';
import { refuse } from '../engine/errors.ts';
import { printable } from '../engine/words.ts';
import { withFile } from './files.ts';
import { checkWritable, realPath } from './writing.ts';

/** A lock left untouched for this long belongs to a command that was killed. */
const STALE_MS = 20_000;
const WAIT_SECONDS = 60;

// The lock's package would end the process on this signal, which Node leaves to the failed write.
process.on('SIGXFSZ', () => {});

/** Commands that read a file, change it and write it back take turns here. */
export async function withLock<V>(path: string, change: () => Promise<V>): Promise<V> {
  checkWritable(path);
  const release = await lock(realPath(path), {
    realpath: false,
    stale: STALE_MS,
    retries: { forever: true, minTimeout: 50, maxTimeout: 500, maxRetryTime: WAIT_SECONDS * 1000 },
  }).catch((error: NodeJS.ErrnoException) => refuseLock(path, error));
  try {
    return await change();
  } finally {
    await release();
  }
}

function refuseLock(path: string, error: NodeJS.ErrnoException): never {
  if (error.code === 'ELOCKED') {
    const cause = `another command has been busy with it for ${WAIT_SECONDS} seconds`;
    refuse('bad-file', `Cannot write ${printable(path)}: ${cause}. It has been left alone.`);
  }
  return withFile(path, 'write', () => {
    throw error;
  });
}
