import type { Move } from '../../engine/game.ts';
import { capitalised, nameInWords } from '../../engine/words.ts';

/** Something that a player may do or use: a verb, a way of making a move, a card or a power. */
export interface MoveKind {
  readonly id: string;
  readonly label: string;
  /** The invention, or the game's own item, whose acting also counts as a use. */
  readonly invention?: string;
  /**
   * `extra`: a Trainer, item or power, which a sound game can be played without. `plain`: a move
   * with no card or cell to choose. `amount`: a number or a place, which need never be chosen.
   */
  readonly role?: 'extra' | 'plain' | 'amount';
  readonly isCard?: boolean;
  /** It is a player's invention, and none of the game's own. */
  readonly isInvented?: boolean;
  /** It is dead if it never comes up, while most others of its family do. */
  readonly family?: string;
  /** A word to complete "55% of turns pass with no …", for the move that a game is about. */
  readonly missed?: string;
}

export const UNSORTED = -1;

/** One way to tell moves apart. It is asked of every legal move, so it must be quick. */
export interface Sorting<State = object> {
  readonly kinds: readonly MoveKind[];
  /** A simulation leaves it out, as not worth the time that counting takes. */
  readonly isForHabits?: boolean;
  /** If only these few low bits of a move decide its kind, answers are remembered by them. */
  readonly mask?: number | undefined;
  /** A place in `kinds`, or UNSORTED. It may read only what the mover can see. */
  placeOf(move: Move, state: State): number;
}

interface Verbs {
  readonly names: readonly string[];
  readonly mask?: number;
  readonly placeOf: (move: Move) => number;
}

/** `details` adds to the kinds of some verbs. */
export function byVerb(
  { names, mask, placeOf }: Verbs,
  details: Readonly<Record<string, Partial<MoveKind>>> = {},
): Sorting {
  const known = new Map(Object.entries(details));
  const kinds = names.map((id) => ({ id, label: capitalised(nameInWords(id)), ...known.get(id) }));
  return { kinds, mask, placeOf };
}
