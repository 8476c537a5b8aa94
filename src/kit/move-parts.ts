import { must } from '../engine/errors.ts';
import { ONE_WORD, shareOut, type Takes } from './codec.ts';

/** How one part of a move is written. */
export interface Spelling<Part> {
  readonly takes: Takes;
  partOf(text: string): Part;
  textOf(part: Part): string;
}

/** For each verb, its parts by name, in the order that they are written. */
export type Grammar = Readonly<Record<string, Readonly<Record<string, Spelling<unknown>>>>>;

/** A move's text taken apart, for a table or for words. */
export type PartsOf<G extends Grammar> = {
  [Verb in keyof G]: { readonly verb: Verb } & {
    readonly [Name in keyof G[Verb]]: ReturnType<G[Verb][Name]['partOf']>;
  };
}[keyof G];

export interface Notation<G extends Grammar> {
  /** For text that is already trusted, such as a legal move's. */
  readonly partsOf: (text: string) => PartsOf<G>;
  /** Spelt as the list of legal moves spells it. */
  readonly textOf: (parts: PartsOf<G>) => string;
}

export function notationOf<G extends Grammar>(grammar: G): Notation<G> {
  return {
    partsOf(text) {
      const [verb = '', ...words] = text.split(' ');
      const spellings = must(grammar[verb]);
      const texts = must(shareOut(words, Object.values(spellings)));
      const parts = Object.entries(spellings).map(([name, spelling], place) => [
        name,
        spelling.partOf(must(texts[place])),
      ]);
      return { verb, ...Object.fromEntries(parts) } as PartsOf<G>;
    },
    textOf(parts) {
      const verb = parts.verb as string;
      const words = Object.entries(must(grammar[verb])).map(([name, spelling]) =>
        spelling.textOf((parts as Record<string, unknown>)[name]),
      );
      return [verb, ...words].filter((text) => text !== '').join(' ');
    },
  };
}

export function word<Word extends string = string>(): Spelling<Word> {
  return { takes: ONE_WORD, partOf: (text) => text as Word, textOf: String };
}

export const NUMBER: Spelling<number> = { takes: ONE_WORD, partOf: Number, textOf: String };

/** A word that is there or is not, such as `all-in`. */
export function flag(written: string): Spelling<boolean> {
  return {
    takes: ([next]) => (next === written ? 1 : 0),
    partOf: (text) => text === written,
    textOf: (isThere) => (isThere ? written : ''),
  };
}
