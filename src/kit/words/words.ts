// What a game's file may declare, so that its players can invent rules for it.

import type { Seat } from '../../engine/game.ts';
import type { Cell } from '../board.ts';

/** What a word's function is handed. A blank has a value only if the word's `say` has that blank. */
export interface Blanks {
  /** The seat that the invention acts for, which need not be the mover. */
  readonly you: Seat;
  readonly side: Seat;
  readonly amount: number;
  readonly cell: Cell;
}

interface Word {
  /** Its part of a sentence, with any of the blanks `{side}`, `{amount}` and `{cell}`. */
  readonly say: string;
  /** It makes sense only at these moments. */
  readonly at?: readonly string[];
  /** The largest `{amount}`. */
  readonly most?: number;
}

/** A time at which inventions act. The game's code calls `game.happen` when it comes. */
export interface OwnMoment {
  /** As in "when your tower would topple". */
  readonly say: string;
  /** What its number is called, as in "the damage". Inventions may then change it. */
  readonly amount?: string;
  /** The most that one invention may add to that number, or take off it. */
  readonly most?: number;
  /** The words for stopping it, as in "it stays up". Inventions may then do so. */
  readonly prevent?: string;
}

export interface Step<S> extends Word {
  readonly does: (game: S, blanks: Blanks) => void;
  /** Whether it would do anything. It may read only what everybody sees. */
  readonly can?: (game: S, blanks: Blanks) => boolean;
  /** It may be an invention's price, so word it as an order. `can` says whether it can be paid. */
  readonly isCost?: boolean;
}

export interface Words<S> {
  /** Beside `turn-start` and `use`, which every game has. */
  readonly moments?: Readonly<Record<string, OwnMoment>>;
  readonly steps?: Readonly<Record<string, Step<S>>>;
  readonly conditions?: Readonly<
    Record<string, Word & { readonly test: (game: S, blanks: Blanks) => boolean }>
  >;
  readonly amounts?: Readonly<
    Record<string, Word & { readonly count: (game: S, blanks: Blanks) => number }>
  >;
  /** Groups of cells of the first shared board, for a `{cell}` to be picked from: "empty pad". */
  readonly cells?: Readonly<
    Record<string, Word & { readonly list: (game: S, blanks: Blanks) => readonly Cell[] }>
  >;
  /** Inventions that come with the game, as a file would hold them. Their holder is the table. */
  readonly shipped?: readonly object[];
}

export const USUAL_MOMENTS = ['turn-start', 'use'];
export const CELL = 'cell';

const BLANK = /\{([^{}'?]*)[^{}]*\}/g;

/** The names of a word's blanks, in the order that they first come. */
export function blanksIn(say: string): string[] {
  return [...new Set(Array.from(say.matchAll(BLANK), ([, name = '']) => name))];
}
