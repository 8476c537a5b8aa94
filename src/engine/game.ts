import type { Chance } from './chance.ts';
import type { HeadStart } from './head-start.ts';
import type { InventedView, Inventing } from './invention.ts';
import type { Names } from './names.ts';
import type { Options, OptionsFor, Preset, Rules, SeatOption, SeatOptions } from './options.ts';
import type { Random } from './random.ts';
import type { Rulebook } from './rulebook.ts';
import type { BaseEvent, Story } from './story.ts';

/** Seats count from 0. */
export type Seat = number;

/** A small integer. It names cards, not places in a hand, so it holds in every guessed deal. */
export type Move = number;

/** In a draw, `winners` lists those who share it. */
export interface Result {
  readonly winners: readonly Seat[];
  readonly draw: boolean;
  readonly reason: string;
}

/** What every game's view holds. A view is plain JSON. */
export interface BaseView<Id extends string = string, R extends Rules = Rules> {
  readonly game: Id;
  readonly rules: R;
  /** Whose eyes these are; null for a spectator. */
  readonly seat: Seat | null;
  /** Who must move now. During a reply it differs from `turn`. */
  readonly toMove: Seat | null;
  readonly turn: Seat;
  /** Counts from 1, and is 0 during set-up. */
  readonly turnNumber: number;
  readonly result: Result | null;
  readonly seats: readonly unknown[];
  /** Only in a game with inventions, which are among its `rules`. */
  readonly invented?: InventedView;
}

/** The types that make up one game. */
export interface GameTypes {
  readonly rules: Rules;
  /** A seat's own settings, all optional. */
  readonly seat: object;
  readonly state: object;
  readonly view: BaseView;
  readonly event: BaseEvent;
  readonly position: object;
  /** A position as a person may write it. */
  readonly positionInput: object;
}

export interface Setup<T extends GameTypes> {
  /** The rules revision to play by: older than the game's own when an old record is replayed. */
  readonly revision: number;
  readonly rules: T['rules'];
  readonly seats: readonly T['seat'][];
}

/** One form of move, as in `energy <card> <creature>`. The first word is its verb. */
export interface MoveForm {
  readonly usage: string;
  readonly help: string;
}

/** Where somebody's own game was loaded from. */
export interface GameFile {
  /** As it was named on the command line. */
  readonly path: string;
  /** Of its text, and that of the files that it imports. */
  readonly hash: string;
}

/** What a game says about itself. */
export interface GameInfo<T extends GameTypes = GameTypes> {
  readonly id: T['view']['game'];
  readonly name: string;
  readonly tagline: string;
  /** Who made it, as a sentence. */
  readonly credit: string;
  readonly minutes: number;
  readonly seats: { readonly min: number; readonly max: number };
  /**
   * What a player may bring of their own. Cards go in the seat setting `pool`, and the others in
   * the setting of the same name.
   */
  readonly brings?: 'stat-cards' | 'ranked-cards' | 'figures' | 'hero';
  /** Raised by any fix that changes play after a release. */
  readonly revision: number;
  readonly file?: GameFile;
  readonly options: Options & OptionsFor<T['rules']>;
  readonly seatOptions: SeatOptions & { readonly [Name in keyof T['seat']]-?: SeatOption };
  /** The first is the defaults. */
  readonly presets: readonly Preset<T['rules']>[];
  readonly moveForms: readonly MoveForm[];
  /** For a game that has words for inventions. */
  readonly inventing?: Inventing;
  /** In our own words, with the figures of these rules written in. */
  rulebook(rules: T['rules']): Rulebook;
}

/** One game's rules. State is plain mutable data, which only `apply` changes. */
export interface Game<T extends GameTypes = GameTypes> extends GameInfo<T> {
  /** Refuses options that are each in range but impossible together. */
  checkRules?(rules: T['rules']): void;
  /**
   * Ever more help for one seat, in steps small enough that one of them evens out any two players.
   * Each leaves its own toys and the other seats as they are.
   */
  headStarts?(rules: T['rules'], seat: T['seat']): readonly HeadStart<T['seat']>[];
  /** Gives seats their default toys or heroes, so that a record never relies on the starter set. */
  fillSeats?(seats: readonly T['seat'][], rules: T['rules'], random: Random): T['seat'][];
  /** Sets up to the first question, or refuses seats that cannot play under these rules. */
  start(setup: Setup<T>, chance: Chance, story?: Story<T['event']>): T['state'];
  /** Checks an untrusted position and stands at the start of its turn. */
  fromPosition(setup: Setup<T>, position: unknown): T['state'];
  toPosition(state: T['state']): T['position'];
  /** For games whose positions leave out part of a turn's progress: whether there is any. */
  isMidTurn?(state: T['state']): boolean;
  clone(state: T['state']): T['state'];

  toMove(state: T['state']): Seat | null;
  result(state: T['state']): Result | null;
  /** For games in which some seats are out before the end: those that are not. */
  seatsInPlay?(state: T['state']): Seat[];
  /** For games with teams: a seat and all who would win with it. */
  teamOf?(state: T['state'], seat: Seat): Seat[];
  /** The one source of legality. Its order depends only on what the mover can see. */
  legalMoves(state: T['state']): Move[];
  /** Plays a legal move, and runs on to the next question. */
  apply(state: T['state'], move: Move, chance: Chance, story?: Story<T['event']>): void;

  formatMove(state: T['state'], move: Move): string;
  /** For games with face-down moves: the text that other seats may see, as in `pick ?`. */
  disguiseMove?(state: T['state'], move: Move): string;
  /** Reads lower-case words that begin with one of the game's verbs, or refuses them. */
  parseMove(state: T['state'], words: readonly string[]): Move;
  /** The rule that an illegal move breaks, using only what the mover can see. */
  whyNot(state: T['state'], move: Move): string;

  /** Builds what one seat has seen and remembers. It shares nothing that `apply` changes. */
  view(state: T['state'], seat: Seat | null): T['view'];
  /** Guesses a whole state that agrees with a seat's view. */
  deal(view: T['view'], random: Random): T['state'];
  /** Every card, item or figure, wherever it is. From the first turn on, this never changes. */
  pieces(state: T['state']): string[];

  /** A log line in the past tense, or null for an event that needs none. */
  describe(event: T['event'], names: Names): string | null;
  /**
   * One line for several events in a row, such as a march with escorts; or null if the last of them
   * begins a line of its own. Those before it already share a line.
   */
  describeTogether?(events: readonly T['event'][], names: Names): string | null;
  /**
   * A legal move as an order, with no notation and no full stop: "Put Rex in the top left corner".
   * `view` is the mover's, before the move.
   */
  moveInWords(view: T['view'], move: Move, names: Names): string;
  /** Why the game ended, for each of the game's own reasons. */
  describeResult(result: Result, names: Names): string;
  /** What the seat to move is asked for, as in "Pick a creature to send in." */
  prompt(view: T['view'], names: Names): string;
  /** Whether an event turns hidden cards up, other than by their holder naming them in a move. */
  reveals(event: T['event']): boolean;
}
