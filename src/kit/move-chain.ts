import type { Seat } from '../engine/game.ts';
import type { Board, Cell } from './board.ts';
import { checkDetails } from './fault.ts';
import type { GameState } from './state.ts';

/** A function of the game and of what has been chosen so far, with its types forgotten. */
export type Given<T> = (game: GameState, a?: unknown, b?: unknown, c?: unknown, d?: unknown) => T;

type Of<S, Chosen extends unknown[], T> = (game: S, ...chosen: Chosen) => T;

/** Tells a player which rule they would break. */
type Sentence<S, Chosen extends unknown[]> = string | Of<S, Chosen, string>;

/** Before the first turn; the mover's own turn; or another's turn, in which the mover was asked. */
export const PHASES = ['set-up', 'turn', 'answer'] as const;
export type Phase = (typeof PHASES)[number];

/** A place in PHASES. */
export function phaseOf({ turnNumber, mover, turn }: GameState): number {
  if (turnNumber === 0) return 0;
  return mover === turn ? 1 : 2;
}

export interface Condition {
  readonly kind: 'condition';
  /** If it asks only for a phase, listing moves need not run its test. */
  readonly phase?: Phase;
  readonly test: Given<boolean>;
  readonly sentence: string | Given<string>;
}

export interface ChoiceDeclaration {
  readonly kind: 'card' | 'cell' | 'seat' | 'number' | 'word' | 'index';
  readonly name: string;
  /** The zone that a card comes from, or that a cell is on. */
  readonly zone?: string;
  readonly words?: readonly string[];
  readonly min?: number;
  readonly max?: number;
  readonly among?: Given<readonly unknown[]>;
  readonly otherwise?: string | Given<string>;
  readonly secret?: boolean | Given<boolean>;
  readonly unknown?: (word: string, game: GameState) => string;
}

export type Step = Condition | ChoiceDeclaration;

/** A whole move. Two that are built on one chain share its steps. */
export interface MoveDeclaration {
  readonly steps: readonly Step[];
  readonly help: string;
  readonly words: Given<string> | undefined;
  readonly isLastResort: boolean;
  readonly effect: Given<void>;
}

interface Choosing<S, Chosen extends unknown[], T> {
  /** What may be chosen now. */
  readonly among?: Of<S, Chosen, readonly T[]>;
  /** For choosing anything else. */
  readonly otherwise?: Sentence<S, [...Chosen, T]>;
  /** Other seats are not told what was chosen. */
  readonly secret?: boolean | Of<S, [...Chosen, T], boolean>;
  /** For typing a word that names nothing of this kind. */
  readonly unknown?: (word: string, game: S) => string;
}

function checkChoosing(kind: string, how: unknown, ...own: string[]): void {
  const name = `.${kind}(name, ${kind === 'word' ? 'words, ' : ''}…)`;
  checkDetails(name, how, [...own, 'among', 'otherwise', 'secret', 'unknown']);
}

type CardOf<S extends GameState> = S['catalogue']['all'][number];
type NamesOf<Holder, T> = {
  [Name in keyof Holder]: Holder[Name] extends T ? Name : never;
}[keyof Holder];
type ZoneOf<S extends GameState, T> = (NamesOf<Omit<S, keyof GameState>, T> | NamesOf<S['me'], T>) &
  string;

/**
 * A move as far as it is declared: choices and conditions, in the order that a player meets them.
 * Each function is handed the game, and then whatever has been chosen before it.
 */
export class MoveChain<S extends GameState, Chosen extends unknown[] = []> {
  readonly #steps: readonly Step[];
  readonly #finish: Pick<MoveDeclaration, 'words' | 'isLastResort'>;

  constructor(
    steps: readonly Step[] = [],
    finish: Pick<MoveDeclaration, 'words' | 'isLastResort'> = {
      words: undefined,
      isLastResort: false,
    },
  ) {
    this.#steps = steps;
    this.#finish = finish;
  }

  require(test: Of<S, Chosen, boolean>, sentence: Sentence<S, Chosen>): MoveChain<S, Chosen> {
    return this.#then({ kind: 'condition', test, sentence });
  }

  /** For a move that belongs to one phase: set-up, the mover's own turn, or an answer to `ask`. */
  during(phase: Phase, sentence: Sentence<S, Chosen>): MoveChain<S, Chosen> {
    const test = (game: GameState): boolean => PHASES[phaseOf(game)] === phase;
    return this.#then({ kind: 'condition', phase, test, sentence });
  }

  /** `from` names a shared pile, or one of the mover's. Without it, give `among`. */
  card(
    name: string,
    how: Choosing<S, Chosen, CardOf<S>> & { readonly from?: ZoneOf<S, readonly CardOf<S>[]> },
  ): MoveChain<S, [...Chosen, CardOf<S>]> {
    checkChoosing('card', how, 'from');
    return this.#then({ ...how, kind: 'card', name, zone: how.from });
  }

  /** `on` names a grid or a spread. */
  cell(
    name: string,
    how: Choosing<S, Chosen, Cell> & { readonly on: ZoneOf<S, Board<unknown>> },
  ): MoveChain<S, [...Chosen, Cell]> {
    checkChoosing('cell', how, 'on');
    return this.#then({ ...how, kind: 'cell', name, zone: how.on });
  }

  /** One of the mover's rivals, unless `among` says otherwise. */
  seat(name: string, how: Choosing<S, Chosen, Seat> = {}): MoveChain<S, [...Chosen, Seat]> {
    checkChoosing('seat', how);
    return this.#then({ ...how, kind: 'seat', name });
  }

  /** A whole number. `min` and `max` are the widest that it can ever be. */
  number(
    name: string,
    how: Choosing<S, Chosen, number> & { readonly min: number; readonly max: number },
  ): MoveChain<S, [...Chosen, number]> {
    checkChoosing('number', how, 'min', 'max');
    return this.#then({ ...how, kind: 'number', name });
  }

  word<const Word extends string>(
    name: string,
    words: readonly Word[],
    how: Choosing<S, Chosen, NoInfer<Word>> = {},
  ): MoveChain<S, [...Chosen, Word]> {
    checkChoosing('word', how);
    return this.#then({ ...how, kind: 'word', name, words });
  }

  /**
   * Like `word`, but gives the word's place in the list. As a move's last choice, its list may have
   * an empty entry, and entries of several words.
   */
  index(
    name: string,
    words: readonly string[],
    how: Choosing<S, Chosen, number> = {},
  ): MoveChain<S, [...Chosen, number]> {
    return this.#then({ ...how, kind: 'index', name, words });
  }

  /** The move as an order, with no full stop: "Put a frog on B2". */
  inWords(words: Of<S, Chosen, string>): MoveChain<S, Chosen> {
    return new MoveChain(this.#steps, {
      ...this.#finish,
      words: words as unknown as Given<string>,
    });
  }

  /** The move is legal only when no other is, as with passing. */
  lastResort(): MoveChain<S, Chosen> {
    return new MoveChain(this.#steps, { ...this.#finish, isLastResort: true });
  }

  /** `help` is one sentence for the rule book. */
  does(help: string, effect: Of<S, Chosen, void>): MoveDeclaration {
    return { steps: this.#steps, ...this.#finish, help, effect: effect as unknown as Given<void> };
  }

  #then<Next extends unknown[]>(
    step: { readonly kind: Step['kind'] } & Record<string, unknown>,
  ): MoveChain<S, Next> {
    return new MoveChain([...this.#steps, step as unknown as Step], this.#finish);
  }
}
