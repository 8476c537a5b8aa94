// The queue keeps jobs and results as jsonb, which takes no NUL, no half of an emoji, and nothing
// that the database's encoding lacks. Data that holds any such thing travels as text.
import { asciiJson } from './ascii-json.ts';

export type Packed<Data extends object> = Data | string;

export function pack<Data extends object>(data: Data): Packed<Data> {
  const text = asciiJson(JSON.stringify(data));
  return text.includes('\\u') ? text : data;
}

export function unpack<Data extends object>(packed: Packed<Data>): Data {
  return typeof packed === 'string' ? (JSON.parse(packed) as Data) : packed;
}

/** The same failure in words that the queue can keep, and with no stack, which holds paths. */
export function packError(error: unknown): Error {
  const words = error instanceof Error ? error.message : String(error);
  const message = asciiJson(JSON.stringify(words)).slice(1, -1);
  return Object.assign(new Error(message), { stack: message });
}
