// What a game's companion part declares. It describes a screen, and draws nothing.

import type { ToyCard } from '../../../collection/toy.ts';
import type { Result, Seat } from '../../../engine/game.ts';
import type { Names } from '../../../engine/names.ts';
import type { CardCode } from '../../../engine/playing-cards.ts';
import type { BaseEvent } from '../../../engine/story.ts';
import type { Entry } from './entry.ts';

export type Art =
  | { readonly icon: string }
  | { readonly playingCard: CardCode }
  | { readonly toyId: string; readonly toy: ToyCard };

/** Something to tap. One with a tile's id is tapped on that tile, and any other is a button. */
export interface Choice {
  /** Games are stored as the ids that were tapped, so a released one keeps its meaning. */
  readonly id: string;
  readonly label: string;
  readonly note?: string;
  readonly art?: Art;
  /** Top, right, bottom and left. */
  readonly ranks?: readonly string[];
  /** The heading of the row that it shares with others. */
  readonly row?: string;
}

export interface Offer extends Choice {
  run(): void;
}

export interface Badge {
  readonly label: string;
  readonly icon?: string;
  readonly isSpent?: boolean;
}

/** A fighter, or a cell of a board. */
export interface Tile extends Omit<Choice, 'row'> {
  /** Whose colour it has. */
  readonly seat?: Seat;
  readonly stance?: 'leading' | 'down' | 'gone';
  readonly badges?: readonly Badge[];
}

/** One of a seat's large numbers. */
export interface Figure {
  readonly label: string;
  readonly value: number;
  /** The ids of the choices that lower and raise it. */
  readonly buttons?: readonly [less: string, more: string];
}

export interface Side {
  readonly figures: readonly Figure[];
  readonly tiles: readonly Tile[];
  readonly stars?: number;
}

/** Something that people may set to whatever it really is. */
export interface Dial {
  readonly id: string;
  readonly group: string;
  readonly label: string;
  readonly value: number;
  /** A range of numbers, the words for 0, 1, 2 and so on, or a switch between 0 and 1. */
  readonly takes:
    | { readonly min: number; readonly max: number; readonly step?: number }
    | readonly string[]
    | 'switch';
  set(value: number): void;
}

/** The words of inventions that need a hand, a pile or a place, none of which the phone knows. */
export interface Unseen {
  readonly words: readonly string[];
  /** The numbers and abilities that only people can act on, such as how far a gun shoots. */
  readonly traits: readonly string[];
}

/** The default export of `games/<id>/companion/index.ts`. */
export interface Companion<S extends object = object, E extends BaseEvent = BaseEvent> {
  readonly unseen: Unseen;
  /** Makes up a state with no hands and no true places, from the game's own set-up. */
  start(dealt: S): S;
  clone(state: S): S;
  /** Opens the first turn. */
  begin(entry: Entry<S, E>, first: Seat): void;
  /** Asks what happens next, and works it out. */
  play(entry: Entry<S, E>): void;
  progress(state: S): { readonly turn: Seat; readonly result: Result | null };
  setTurn(state: S, seat: Seat): void;
  sides(state: S): Side[];
  /** For a game that is played on a square of cells. */
  board?(state: S): Tile[];
  dials(entry: Entry<S, E>): Dial[];
  /** The sum to show large, if an event has one. */
  sumOf?(event: E): string | undefined;
  /** Its own line, where the game's would name a made-up card or place. Null for no line. */
  reword?(event: E, names: Names): string | null | undefined;
  /** Rules that people must always see to themselves. */
  readonly reminders?: readonly string[];
}

/** A tile's id, from the id by which inventions know its piece. */
export function tileId(piece: string | number): string {
  return `@${piece}`;
}

/** A switch, from its two halves. */
export function switchOf(
  isOn: boolean,
  turn: (isOn: boolean) => void,
): Pick<Dial, 'value' | 'takes' | 'set'> {
  return { value: Number(isOn), takes: 'switch', set: (value) => turn(value === 1) };
}
