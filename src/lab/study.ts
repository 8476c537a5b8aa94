import type { GameTypes, Seat, Setup } from '../engine/game.ts';
import type { Random } from '../engine/random.ts';
import type { ProblemKind } from './checkup/findings.ts';
import type { Sorting } from './moves/kinds.ts';
import type { ReadyQuestion } from './questions.ts';

/** Whole numbers from one game, by name. */
export type Counts = Readonly<Record<string, number>>;

/** A figure that is one of a game's counts: an average for a game, or a share of another count. */
export interface CountedFigure {
  readonly id: string;
  readonly label: string;
  /** `games` makes it a share of the games, for a count that is 0 or 1. */
  readonly outOf?: string;
  /** Whether a simulation's sentences mention it, as well as its table. */
  readonly headline?: boolean;
}

/** One of the things being ranked. */
export interface Entrant {
  readonly id: string;
  readonly name: string;
}

/** For each seat, what chance gave it. */
export type Holdings = readonly (readonly Entrant[])[];

/** One game's set-up, changed so that chance alone decides who gets what. */
export interface Arrangement<T extends GameTypes> {
  readonly seats?: readonly T['seat'][];
  readonly position?: T['positionInput'];
  readonly holdings?: Holdings;
}

/** For a ranking of things that players bring, which may be their own. */
export interface Brought {
  /** What they are called, as in "heroes". */
  readonly noun: string;
  readonly starters: readonly Entrant[];
  /** Checks one, or a starter's id, and gives the whole of it. `where` names it in a refusal. */
  readonly read: (input: unknown, where: string) => Entrant;
}

/** Something that can be ranked. Handing it out at random is what shows cause, not coincidence. */
export interface Subject<T extends GameTypes = GameTypes> {
  readonly id: string;
  readonly label: string;
  /** How it is handed out, as a sentence. */
  readonly method: string;
  /** An extra comes on top of what a rival has. Anything else comes instead of another. */
  readonly extra?: boolean;
  /** Options that the method needs. */
  readonly rules?: Partial<T['rules']>;
  /** Refuses rules or seats under which the ranking would mean nothing. */
  check?(setup: Setup<T>): void;
  readonly brought?: Brought;
  /** `among` is what `brought.read` gave, if the ranking is of more than the starters. */
  arrange?(setup: Setup<T>, random: Random, among?: readonly Entrant[]): Arrangement<T>;
  /** For things that the game itself deals. */
  dealt?(events: readonly T['event'][], seats: number, rules: T['rules']): Holdings;
}

/** What a check-up needs to know of a game that has bots of its own. */
export interface CheckupHints<T extends GameTypes = GameTypes> {
  /**
   * About how many microseconds `normal` takes on a slow core: for a move, for a move in a game with
   * inventions, and to try each move of an invention's.
   */
  readonly work: { readonly move: number; readonly invented: number; readonly tried: number };
  /** The subject in which to look for overpowered pieces. */
  readonly pieces?: string;
  /** What to try first: one option's value, or the id of a preset whose options are laid over the rules. */
  readonly cures?: Readonly<
    Partial<Record<ProblemKind, readonly (Partial<T['rules']> | string)[]>>
  >;
}

/** What the lab knows about one game. */
export interface Study<T extends GameTypes = GameTypes> {
  /** As in a view, but without the cost of building one. */
  clock(state: T['state']): { readonly turn: Seat; readonly turnNumber: number };
  /** `winners` is empty after a draw. The same names must come back for every game. */
  count(events: readonly T['event'][], winners: readonly Seat[]): Counts;
  /** Its kinds of move, by verb first. Left out, they follow from the moves that it declares. */
  sortings?(setup: Setup<T>): readonly Sorting<T['state']>[];
  /** A turn is many moves in any order, so a bot that always makes one need not make it first. */
  readonly hasLongTurns?: boolean;
  readonly checkup?: CheckupHints<T>;
  readonly figures: readonly CountedFigure[];
  /** The first is ranked unless another is asked for. */
  readonly subjects: readonly Subject<T>[];
  /**
   * Why an option's value plays no part here, to follow "makes no difference:". The lab itself
   * knows of `dependsOn`, and of seat settings that have an option's name.
   */
  whyIdle?(option: string, setup: Setup<T>): string | undefined;
  /** A sentence for each piece that these rules leave unable to do its job. */
  flaws?(setup: Setup<T>): string[];
  readonly questions?: readonly ReadyQuestion[];
}
