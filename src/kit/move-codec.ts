// The codec for a game that lists its own legal moves, and so does not declare them to the kit.

import type { Move, MoveForm } from '../engine/game.ts';
import { codeOf, parseCard, type CardCode } from '../engine/playing-cards.ts';
import { bitsFor, Codec, ONE_WORD, VerbCodec, type Coder, type Coding } from './codec.ts';
import { notationOf, type Notation, type Spelling } from './move-parts.ts';

/** Something that a move names: in its integer, in its text and among its parts. */
export type Slot<S, Part> = Coding<S> & Spelling<Part>;

type Slots<S> = Readonly<Record<string, Readonly<Record<string, Slot<S, unknown>>>>>;

export interface MoveCodec<S, G extends Slots<never>> extends Notation<G> {
  readonly code: { readonly [Verb in keyof G]: Coder };
  readonly verbIn: (move: Move) => keyof G;
  readonly verbs: Pick<Codec<VerbCodec<S>>, 'names' | 'placeOf' | 'mask'>;
  readonly reader: Codec<VerbCodec<S>>['reader'];
  readonly formatMove: (state: S, move: Move) => string;
  readonly parseMove: (state: S, words: readonly string[]) => Move;
}

/** The state that some slots read. */
type StateOf<G> = G extends Slots<infer S> ? S : never;

/** `grammar` gives each verb's slots by name, in the order that they are written. */
export function moveCodec<G extends Slots<never>>(
  grammar: G,
  forms: readonly MoveForm[],
): MoveCodec<StateOf<G>, G> {
  const verbBits = bitsFor(Object.keys(grammar).length);
  const verbs = Object.entries(grammar).map(([verb, slots], id) => {
    let next = verbBits;
    const choices = Object.entries(slots).map(([name, slot]) => {
      const shift = next;
      next += bitsFor(slot.size);
      return { ...slot, name, shift, mask: (1 << bitsFor(slot.size)) - 1 };
    });
    return new VerbCodec<never>(verb, id, choices);
  });
  const codec = new Codec(verbs);

  return {
    ...notationOf(grammar),
    code: Object.fromEntries(verbs.map(({ verb, code }) => [verb, code])),
    verbIn: (move: Move) => codec.verbOf(move).verb,
    verbs: codec,
    reader: codec.reader.bind(codec),
    formatMove: (state: never, move: Move) => codec.verbOf(move).write(state, move),
    parseMove: (state: never, [verb = '', ...words]: readonly string[]) =>
      codec.named(verb).read(state, words, forms),
  } as never;
}

/** In place of a playing card that a move does not have. */
export const NONE = 63;

/** Its index is the card. */
export const PLAYING_CARD: Slot<unknown, CardCode> = {
  size: NONE + 1,
  takes: ONE_WORD,
  wordAt: (_, card) => codeOf(card),
  read: (_, text) => parseCard(text),
  partOf: (text) => text.toUpperCase(),
  textOf: String,
};

/** For the end of a move. */
export const PLAYING_CARD_OR_NONE: Slot<unknown, CardCode | null> = {
  size: NONE + 1,
  takes: (words) => Math.min(words.length, 1),
  wordAt: (_, card) => (card === NONE ? '' : codeOf(card)),
  read: (_, text) => (text === '' ? NONE : parseCard(text)),
  partOf: (text) => text.toUpperCase() || null,
  textOf: (code) => code ?? '',
};
