import { randomUUID } from 'node:crypto';
import {
  chmodSync,
  chownSync,
  closeSync,
  existsSync,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { withFile } from './files.ts';

/**
 * The file holds all of the old text or all of the new, whenever the program is stopped and however
 * full the disk. The packages for this call `write` once, and take a short write for a whole one.
 */
export function writeSafely(path: string, text: string): void {
  if (isDevice(path)) return withFile(path, 'write', () => writeFileSync(path, text));
  withFile(path, 'write', () => {
    const old = statSync(path, { throwIfNoEntry: false });
    const target = realPath(path);
    withSpareName(target, (spare) => {
      writeFileSync(spare, text, { flag: 'wx', mode: old?.mode, flush: true });
      if (old) copyAccess(old, spare);
      renameSync(spare, target);
    });
  });
}

/** Makes a file that is not there yet, and leaves no part of one if the disk is full. */
export function writeNew(path: string, text: string): void {
  withFile(path, 'write', () => {
    const file = openSync(path, 'wx');
    try {
      writeFileSync(file, text);
    } catch (error) {
      rmSync(path);
      throw error;
    } finally {
      closeSync(file);
    }
  });
}

/** Refuses a path that cannot be written, and leaves everything as it was. */
export function checkWritable(path: string): void {
  if (isDevice(path)) return;
  withFile(path, 'write', () => {
    // A name that ends in a slash is a folder's, and opening it says so.
    if (existsSync(path) || path.endsWith('/')) closeSync(openSync(path, 'a'));
    withSpareName(realPath(path), (spare) => writeFileSync(spare, '?', { flag: 'wx' }));
  });
}

/** A pipe or a device, such as /dev/stdout, is written to and never replaced. */
export function isDevice(path: string): boolean {
  const found = withFile(path, 'write', () => statSync(path, { throwIfNoEntry: false }));
  return found !== undefined && !found.isFile() && !found.isDirectory();
}

/** Whatever links or spellings lead to them, and whether or not they exist yet. */
export function isSameFile(one: string, other: string): boolean {
  const identity = (path: string): string =>
    withFile(path, 'write', () => {
      const found = statSync(path, { throwIfNoEntry: false, bigint: true });
      return found ? `${found.dev} ${found.ino}` : realPath(path);
    });
  return identity(one) === identity(other);
}

/** Where a file is, or will be once it is written, with every link followed. */
export function realPath(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  const folder = realpathSync.native(dirname(path));
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? realPath(resolve(folder, readlinkSync(path))) : join(folder, basename(path));
}

function withSpareName(beside: string, act: (spare: string) => void): void {
  const spare = join(dirname(beside), `.homebrawl-${randomUUID()}`);
  try {
    act(spare);
  } finally {
    rmSync(spare, { force: true });
  }
}

function copyAccess({ mode, uid, gid }: Stats, path: string): void {
  const made = statSync(path);
  // Under sudo, the file must stay its owner's.
  if (process.getuid?.() === 0 && made.uid !== uid) chownSync(path, uid, gid);
  if (made.mode !== mode) chmodSync(path, mode);
}
