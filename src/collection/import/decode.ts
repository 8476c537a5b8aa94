import { refuse } from '../../engine/errors.ts';
import { didYouMean, quote } from '../../engine/words.ts';
import { ENCODINGS } from './encodings.ts';

interface Codec {
  readonly legacyHookDecode: (bytes: Uint8Array, encoding: string) => string;
  readonly getBOMEncoding: (bytes: Uint8Array) => string | null;
  readonly normalizeEncoding: (label: string) => string | null;
}

export interface Decoded {
  readonly text: string;
  readonly encoding: string;
}

const IDS = new Map<string | null, string>(
  ENCODINGS.flatMap(({ id, detected }) => detected.map((name) => [name, id] as const)),
);

/** Guesses the encoding unless one is asked for. A byte-order mark overrules both. */
export async function decodeText(bytes: Uint8Array, asked?: string): Promise<Decoded> {
  // The cast keeps its declarations out, because they would bring all of Node's into this folder.
  const codec = (await import('@exodus/bytes/encoding-browser.js' as string)) as Codec;
  const chosen =
    asked === undefined ? await guess(bytes) : (codec.normalizeEncoding(asked) ?? unknown(asked));
  return {
    text: codec.legacyHookDecode(bytes, chosen),
    encoding: codec.getBOMEncoding(bytes) ?? chosen,
  };
}

async function guess(bytes: Uint8Array): Promise<string> {
  const { chardet } = await import('jschardet');
  const { encoding } = chardet.detect(withoutPadding(bytes), {
    includeEncodings: ENCODINGS.flatMap(({ detected }) => detected),
    compatNames: false,
    maxBytes: Math.max(bytes.length, 1),
  });
  return IDS.get(encoding) ?? 'utf-8';
}

/** Old exports pad cells with NUL and end with Ctrl-Z. In UTF-16, NULs are half of the text. */
function withoutPadding(bytes: Uint8Array): Uint8Array {
  if (!bytes.includes(0) && bytes.at(-1) !== 0x1a) return bytes;
  const text = new Uint8Array(bytes.length);
  let length = 0;
  bytes.forEach((byte) => {
    if (byte !== 0 && byte !== 0x1a) text[length++] = byte;
  });
  return length > 0.75 * bytes.length ? text.subarray(0, length) : bytes;
}

function unknown(label: string): never {
  const hint = didYouMean(label, [...IDS.values()]);
  return refuse('bad-argument', `There is no encoding ${quote(label)}.${hint}`);
}
