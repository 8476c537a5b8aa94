// What every zone is, and what their kinds share.

import type { Random } from '../../engine/random.ts';
import type { Shape } from '../board.ts';
import type { Card, Catalogue } from '../cards.ts';

export type Audience = 'everybody' | 'owner' | 'nobody';

/** As much of a game in play as a zone needs. */
export interface Context {
  readonly catalogue: Catalogue;
  readonly seats: readonly unknown[];
}

/** One viewer's look at one zone. */
export interface Sight {
  readonly isOpen: boolean;
  pile(cards: readonly unknown[]): PileView;
}

/** What fills one zone of a guessed deal. */
export interface Dealer {
  readonly random: Random;
  /** Fills a pile of the new state, once every zone has said what it knows. */
  pile(cards: unknown[], seen: PileView): void;
  couldBe(value: unknown): boolean;
}

/** A zod schema. Zones' types reach the library's, which must not name zod's. */
export interface Schema<T> {
  parse(input: unknown): T;
  safeParse(input: unknown): { readonly data?: T | undefined };
}

/** A part of the table: what it holds in play, in a view and in a position. */
export interface Zone<Value = unknown, Seen = unknown, Stored = unknown> {
  readonly kind: 'pile' | 'hand' | 'spread' | 'grid' | 'counter' | 'dice' | 'secret' | 'note';
  /** As it reads in a sentence. Left out, its name is used. */
  readonly label?: string;
  readonly seenBy: Audience;
  /** The cards that it starts with. */
  readonly cards?: readonly Card[];
  readonly shape?: Shape;
  create(catalogue: Catalogue): Value;
  /** Left out, clones share the value. */
  copy?(this: void, value: Value): Value;
  pilesIn?(value: Value): readonly unknown[][];
  show(value: Value, sight: Sight): Seen;
  guess(seen: Seen, dealer: Dealer, blank: Value): Value;
  /** Left out, the zone is not in positions. */
  readonly schema?: Schema<Stored>;
  write(value: Value, game: Context): Stored;
  read(stored: Stored, game: Context, path: string): Value;
}

export type Zones = Readonly<Record<string, Zone>>;

export interface Labelled {
  readonly label?: string;
}

export interface Hideable extends Labelled {
  readonly seenBy?: Audience;
}

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export const same = <T>(value: T): T => value;
export const copyList = <T>(list: T[]): T[] => list.slice();

/** For a zone that everybody sees, and that is plain JSON in play. */
export function plain<T>(
  copy: (value: T) => T = same,
): Pick<Zone<T, T, T>, 'show' | 'guess' | 'write' | 'read'> {
  return { show: copy, guess: copy, write: copy, read: copy };
}

export interface PileView {
  /** The ids of the cards that the viewer sees there, or remembers. */
  readonly cards: readonly string[];
  /** How many more it holds. */
  readonly hidden: number;
}
