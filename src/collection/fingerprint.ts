import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils';
import { stringify } from 'safe-stable-stringify';

/**
 * A short text that is the same for equal JSON data, whatever the order of its fields. Fingerprints
 * are stored, so this must never change. `crypto.subtle` is missing over plain HTTP.
 */
export function fingerprint(data: unknown): string {
  return bytesToHex(sha256(utf8ToBytes(stringify(data) ?? ''))).slice(0, 16);
}

export function isSameData(one: unknown, other: unknown): boolean {
  return stringify(one) === stringify(other);
}
