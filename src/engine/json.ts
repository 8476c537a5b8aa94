import { printParseErrorCode, visit } from 'jsonc-parser';
import { refuse } from './errors.ts';
import { checkDepth } from './nesting.ts';
import { quote } from './words.ts';

/** Makes something of each value, from the inside out. A key may come twice in one object. */
export interface JsonBuilder<V> {
  readonly leaf: (value: unknown) => V;
  readonly list: (members: V[]) => V;
  readonly object: (pairs: [key: string, value: V][]) => V;
  /** Called with an object's count of keys as it grows. */
  readonly checkKeyCount?: (keys: number) => void;
}

interface Open<V> {
  readonly keys: string[];
  readonly values: V[];
}

/** What Python and JavaScript write for a number that is none. */
const NOT_A_NUMBER = /^(?:NaN|Infinity|-)$/;

/**
 * Reads JSON as people write it: with comments, trailing commas and NaN. There may be several
 * values, one after another. `lead` begins a refusal, and the place and the cause end it.
 */
export function readJsonValues<V>(source: string, build: JsonBuilder<V>, lead: string): V[] {
  const text = `[${source}\n]`;
  const open: Open<V>[] = [];
  let whole: V[] = [];
  let isStoodIn = false;

  const add = (value: V): void => void open.at(-1)?.values.push(value);
  const begin = (): void => checkDepth(open.push({ keys: [], values: [] }) - 1);
  const end = (make: (closed: Open<V>) => V): void => {
    const closed = open.pop() ?? { keys: [], values: [] };
    if (open.length === 0) whole = closed.values;
    else add(make(closed));
  };

  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectProperty: (key) => {
        const keys = open.at(-1)?.keys.push(key) ?? 0;
        build.checkKeyCount?.(keys);
      },
      onLiteralValue: (value) => add(build.leaf(value)),
      onArrayEnd: () => end(({ values }) => build.list(values)),
      onObjectEnd: () =>
        end(({ keys, values }) => build.object(values.map((value, at) => [keys[at] ?? '', value]))),
      onError(code, offset, length, line) {
        const fault = printParseErrorCode(code);
        const token = text.slice(offset, offset + length);
        if (fault === 'CommaExpected' && open.length === 1 && /^[{[]$/.test(token)) return;
        if (fault === 'InvalidSymbol' && NOT_A_NUMBER.test(token)) {
          // The parser skips the word, and then misses a value.
          if (token !== '-') add(build.leaf(text[offset - 1] === '-' ? `-${token}` : token));
          isStoodIn = token !== '-';
        } else if (fault === 'ValueExpected' && isStoodIn) {
          isStoodIn = false;
        } else {
          const isAtEnd = offset + length >= text.length - 2;
          const place = isAtEnd ? source.trimEnd().split('\n').length : line + 1;
          refuse('bad-file', `${lead} at line ${place}: ${causeOf(fault, token, isAtEnd)}.`);
        }
      },
    },
    { allowTrailingComma: true },
  );
  return whole;
}

function causeOf(fault: string, token: string, isAtEnd: boolean): string {
  if (fault === 'InvalidSymbol') {
    if (/^[“”„‘’']/.test(token)) return `${quote(token)} needs straight double quotes`;
    return `${quote(token)} is out of place, or needs double quotes`;
  }
  if (isAtEnd) return 'it ends too soon, or its brackets do not pair up';
  if (fault === 'CommaExpected') return `a comma is missing before ${quote(token)}`;
  if (fault === 'ColonExpected') return `a colon is missing before ${quote(token)}`;
  if (fault === 'UnexpectedEndOfString') return 'a quote mark is never closed';
  if (fault === 'InvalidEscapeCharacter') return 'a backslash must be written twice';
  return `${quote(token)} is out of place`;
}

/** Text copied from a chat or a wiki comes between rows of backticks. Line numbers are kept. */
export function unfenced(text: string): string {
  return /^\s*```/.test(text) ? text.replace(/^```\w*[ \r]*$/gm, '') : text;
}
