import { closeSync, openSync, readSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { HomebrawlError, refuse } from '../engine/errors.ts';
import { own } from '../engine/input.ts';
import { printable } from '../engine/words.ts';

const CHUNK_BYTES = 1 << 16;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of that path is not a folder',
  EEXIST: 'a file is in the way',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EFBIG: 'the file would be larger than the system allows',
  EPIPE: 'the program that was reading it has stopped',
  ELOOP: 'it is a link that leads back to itself',
  ENAMETOOLONG: 'the name is too long',
};

/** The code of an error from the system, such as ENOENT. */
export function systemCode(error: unknown): string | undefined {
  if (!(error instanceof Error) || !('syscall' in error) || !('code' in error)) return undefined;
  return String(error.code);
}

export function causeOf(code: string): string {
  return own(CAUSES, code) ?? `the system reports ${code}`;
}

/** Does something with a user's file, and names the file in any refusal. */
export function withFile<V>(path: string, verb: string, act: () => V): V {
  const lead = `Cannot ${verb} ${printable(path)}`;
  try {
    return act();
  } catch (error) {
    if (error instanceof HomebrawlError) refuse(error.code, `${lead}. ${error.message}`);
    const code = systemCode(error);
    if (code === undefined) throw error;
    return refuse('bad-file', `${lead}: ${causeOf(code)}.`);
  }
}

/** Checks the size as it goes, since a pipe has none to ask for. Call it inside `withFile`. */
export function readBytes(path: string, checkSize: (bytes: number) => void): Buffer {
  const file = openSync(path, 'r');
  try {
    const chunks: Buffer[] = [];
    for (let size = 0; ;) {
      const chunk = Buffer.alloc(CHUNK_BYTES);
      const length = readSync(file, chunk);
      if (length === 0) return Buffer.concat(chunks);
      size += length;
      checkSize(size);
      chunks.push(chunk.subarray(0, length));
    }
  } finally {
    closeSync(file);
  }
}

/** UTF-8, or UTF-16 with its mark, as Notepad and PowerShell write it. */
export function readText(path: string, checkSize: (bytes: number) => void): string {
  return legacyHookDecode(readBytes(path, checkSize));
}
