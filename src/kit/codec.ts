// A move's integer has its verb in the lowest bits, and then the index of each choice in turn.
// Its text has the same things in the same order.

import type { Move, MoveForm } from '../engine/game.ts';
import { refuseShape } from '../engine/moves.ts';
import { quote } from '../engine/words.ts';
import { fault } from './fault.ts';

export const MOST_CHOICES = 4;
const HIDDEN = '?';

/** How many of the words that are left a choice takes; null if they have not its shape. */
export type Takes = (words: readonly string[]) => number | null;

export const ONE_WORD: Takes = () => 1;

/** One thing that a move names, in a game whose state is S. Each of its values has an index. */
export interface Coding<S> {
  /** Every index is below this. */
  readonly size: number;
  readonly takes: Takes;
  /** Empty for something that is left out. */
  readonly wordAt: (state: S, index: number) => string;
  /** The index that lower-case text names. It refuses text that names nothing. */
  readonly read: (state: S, text: string) => number;
}

/** A choice, with where it lies in its move's integer. */
export interface Packed<S> extends Coding<S> {
  readonly name: string;
  readonly shift: number;
  readonly mask: number;
}

/** The move with these indexes, such as a cell's number or a card's place in the catalogue. */
export type Coder = (a?: number, b?: number, c?: number, d?: number) => Move;

export function bitsFor(size: number): number {
  return size <= 1 ? 0 : 32 - Math.clz32(size - 1);
}

export function indexIn(move: Move, { shift, mask }: { shift: number; mask: number }): number {
  return (move >> shift) & mask;
}

/** The text of each choice among the words after a verb; null if they have the wrong shape. */
export function shareOut(
  words: readonly string[],
  choices: readonly { readonly takes: Takes }[],
): string[] | null {
  const left = [...words];
  const texts: string[] = [];
  for (const { takes } of choices) {
    const taken = takes(left);
    if (taken === null || taken > left.length) return null;
    texts.push(left.splice(0, taken).join(' '));
  }
  return left.length === 0 ? texts : null;
}

/** One verb's moves, as integers and as text. */
export class VerbCodec<S, Choice extends Packed<S> = Packed<S>> {
  readonly verb: string;
  readonly choices: readonly Choice[];
  readonly code: Coder;

  constructor(verb: string, id: number, choices: readonly Choice[]) {
    this.verb = verb;
    this.choices = choices;
    const [w = 0, x = 0, y = 0, z = 0] = choices.map((choice) => choice.shift);
    this.code = (a = 0, b = 0, c = 0, d = 0) => id | (a << w) | (b << x) | (c << y) | (d << z);
  }

  write(state: S, move: Move, hidden?: readonly Choice[]): string {
    let text = this.verb.toLowerCase();
    for (const choice of this.choices) {
      const word = hidden?.includes(choice) ? HIDDEN : choice.wordAt(state, indexIn(move, choice));
      if (word !== '') text += ` ${word}`;
    }
    return text;
  }

  /** `words` are those after the verb. */
  read(state: S, words: readonly string[], forms: readonly MoveForm[]): Move {
    const texts = shareOut(words, this.choices) ?? refuseShape(forms, this.verb.toLowerCase());
    const indexes = this.choices.map((choice, place) => choice.read(state, texts[place] as string));
    return this.code(...(indexes as [number]));
  }
}

/** All of a game's verbs. */
export class Codec<Verb extends Pick<VerbCodec<never>, 'verb' | 'choices'>> {
  readonly verbs: readonly Verb[];
  readonly names: readonly string[];
  /** The place of a move's verb among `verbs`. */
  readonly placeOf: (move: Move) => number;
  /** The bits of a move that hold its verb. */
  readonly mask: number;

  constructor(verbs: readonly Verb[]) {
    this.verbs = verbs;
    const mask = (1 << bitsFor(verbs.length)) - 1;
    this.names = verbs.map(({ verb }) => verb);
    this.placeOf = (move) => move & mask;
    this.mask = mask;
  }

  verbOf(move: Move): Verb {
    return this.verbs[move & this.mask] as Verb;
  }

  named(verb: string): Verb {
    return (
      this.verbs.find((other) => other.verb.toLowerCase() === verb) ??
      fault(`There is no move ${quote(verb)}.`)
    );
  }

  /** Reads the index of the choice with such a name from any move, or `absent` if it has none. */
  reader(name: string | readonly string[], absent = 0): (move: Move) => number {
    const names = [name].flat();
    const found = this.verbs.map(({ choices }) => choices.find((one) => names.includes(one.name)));
    const shifts = found.map((choice) => choice?.shift ?? 0);
    const masks = found.map((choice) => choice?.mask ?? 0);
    const fillers = found.map((choice) => (choice ? 0 : absent));
    const verbMask = this.mask;
    return (move) => {
      const id = move & verbMask;
      return ((move >> (shifts[id] as number)) & (masks[id] as number)) | (fillers[id] as number);
    };
  }
}
