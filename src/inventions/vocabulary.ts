// What a game declares, so that people can invent rules for it.

import type { Chance } from '../engine/chance.ts';
import type { Seat } from '../engine/game.ts';
import type { Bearer, Invention } from '../engine/invention.ts';
import type { Rules } from '../engine/options.ts';
import type { BaseEvent, Story } from '../engine/story.ts';
import type { InventiveState, Scene, Thing } from './scene.ts';
import type { Range, Slot, Values } from './slots.ts';

/** A kind of thing that words can name: a creature, a card in a pile, a hex. */
export interface Kind<S = InventiveState> {
  readonly noun: string;
  /** A step is never run on a thing that is not there. */
  isThere(state: S, thing: Thing): boolean;
  /** One word, for moves, views and positions. */
  idOf(state: S, thing: Thing): string;
  /** NOTHING for an id that names none. It is handed lower case. */
  withId(state: S, id: string): Thing;
  /** To fit in a sentence. */
  nameOf(state: S, thing: Thing): string;
}

/** The kind that holds powers and that moments are about. */
export interface Pieces<S = InventiveState> extends Kind<S> {
  /** Those in play that everybody has seen. A hidden one must never be named at a moment. */
  shown(state: S): readonly Thing[];
  ownerOf(state: S, piece: Thing): Seat;
  /** For games with teams. */
  isRival?(state: S, seat: Seat, piece: Thing): boolean;
  /** The id of the toy that plays it. */
  toyOf?(state: S, piece: Thing): string | undefined;
  /** With this, a target may be the nearest. */
  distance?(state: S, one: Thing, other: Thing): number;
}

/** A time at which clauses act. */
export interface Moment<S = InventiveState> {
  /** As in "when {it} attacks". */
  readonly say: string;
  readonly about: 'piece' | 'side';
  /** Who or what else it is about, as in "the attacker". That is a piece, unless it has a kind. */
  readonly other?: { readonly say: string; readonly kind?: string };
  /** What its number is called, as in "the damage". */
  readonly amount?: string;
  /** Clauses may change that number, within this range. */
  readonly adjusts?: Range;
  /** For something that is about to happen: the words for stopping it, as in "it is not hit". */
  readonly prevent?: string;
  /** Clauses may ask questions, since the game waits for them, by `andThen` if it has more to do. */
  readonly asks?: boolean;
  /** The player sets it off. With no `isOpen`, that is by one of the game's own moves. */
  readonly isVoluntary?: boolean;
  /** The game has an event of its own for setting it off, so no other is told. */
  readonly isTold?: boolean;
  /** Whether the seat to move may make a `use` move. */
  isOpen?(state: S): boolean;
  /** Why a piece cannot make such a move just now, or null if it can. */
  bars?(state: S, piece: Thing): string | null;
  /** The one of `resumes` that follows such a move. It must end the moment. */
  readonly after?: string;
  /** Only these holders have it. */
  readonly holders?: readonly string[];
}

/** A number that inventions may change, which the rules read through `numberOf`. */
export interface GameNumber {
  /** As in "{target} has {amount} {more} life at the start". `{more}` may also become "less". */
  readonly say: string;
  /** Its own words for `{more}`, as in "further" and "less far". */
  readonly ways?: readonly [more: string, less: string];
  /** For the log, as in "Rex gained 10 attack". */
  readonly label: string;
  /** Left out, it is a piece's. */
  readonly of?: 'side';
  /** How much one step may change it by. */
  readonly by: Range;
  /** Inventions cannot take it past these. */
  readonly min: number;
  readonly max: number;
  /** It is read only once, so a change that comes during play would do nothing. */
  readonly isFixed?: boolean;
  /** More of it is worse, so the workshop begins by aiming that at a rival. */
  readonly isBurden?: boolean;
}

/** Something that is so or not, which the rules read through `hasAbility`. */
export interface Ability {
  /** As in "{target} wins ties". */
  readonly say: string;
  readonly of?: 'side';
  /** It is bad to have, so the workshop begins by aiming it at a rival. */
  readonly isBurden?: boolean;
}

/** What is said of any word, beside its function. */
export interface Wording {
  /**
   * Its part of a sentence. `{name}` is a slot, `{name's}` its possessive, `{name?card|cards}`
   * agrees with its number, and `{invention}` is the invention's name. Every target is singular.
   */
  readonly say: string;
  /** It fits only at these moments, or with these holders. */
  readonly at?: readonly string[];
  readonly holders?: readonly string[];
  /** It reads `scene.it`, so it fits only where there is one. */
  readonly needsIt?: boolean;
  /** It uses chance, so it fits in no condition, cost or standing rule. */
  readonly isLucky?: boolean;

  /** A condition's opposite, which gives the word `not-` and its id. */
  readonly sayNot?: string;
  /** The kind of thing that a named thing or a group gives. Left out, pieces. */
  readonly kind?: string;
  /** A group of cards that only their holder sees: the acting side, or another. */
  readonly hidden?: 'yours' | 'others';
  /** The only ways in which a target may be picked from this group. */
  readonly picks?: readonly string[];
  /** A step that may be a cost, and so is worded as an order. Its `can` says whether it can be paid. */
  readonly isCost?: boolean;
  /**
   * For a step of a standing rule, which is never run: what it adds its amount to, or takes it from.
   * With no `target`, that is its own piece's. A game reads one of its own through `sourcesOf`.
   */
  readonly changes?: { readonly trait: string; readonly sign: number };
  /** A step that is mostly done to a rival, so the workshop begins by aiming it at one. */
  readonly isHostile?: boolean;
  /** A step that leaves the game busy with a question of its own. */
  readonly asks?: boolean;

  /** A holder's words for its piece, as in "this toy". One with none holds no piece. */
  readonly subject?: string;
  /** A holder's only moments, but for clauses about marked pieces. */
  readonly moments?: readonly string[];
  /** What a holder is with no clauses. Without this, it needs one. */
  readonly idle?: string;
  /** A toy or a hero may bring it along. */
  readonly isPower?: boolean;
  /** Each side has its own such place, so seats that `heldBy` leaves out keep the game's own. */
  readonly isEachSides?: boolean;
  /** There is one of it in a game, so it keeps its count of uses as it changes hands. */
  readonly isUnique?: boolean;
}

/** A word with its slots' types worked out. */
export interface Draft<
  S,
  E extends BaseEvent,
  List extends readonly Slot[],
  Gives,
> extends Wording {
  readonly slots?: List;
  readonly run: (scene: Scene<S, E>, ...values: Values<List>) => Gives;
  /** For a step: whether it would do anything. It must read only what everybody sees. */
  readonly can?: (scene: Scene<S, E>, ...values: Values<List>) => boolean;
  /** For a holder that only one invention can have: its name, as in "the 10s". */
  readonly place?: (...values: Values<List>) => string;
}

export type Run<Gives> = (scene: Scene, ...values: unknown[]) => Gives;

export interface Declared<Gives = unknown> extends Wording {
  readonly slots: readonly Slot[];
  readonly run: Run<Gives>;
  readonly can?: Run<boolean>;
  readonly place?: (...values: unknown[]) => string;
}

export type Declare<S, E extends BaseEvent> = <Gives, const List extends readonly Slot[] = []>(
  draft: Draft<S, E, List, Gives>,
) => Declared<Gives>;

/** Gives the function that declares words for a game with this state and these events. */
export function declarer<S, E extends BaseEvent = BaseEvent>(): Declare<S, E> {
  return <Gives>(draft: object) => ({ slots: [], ...draft }) as unknown as Declared<Gives>;
}

/** The powers that one toy or hero brings to a game. */
export interface Brought {
  readonly by: Bearer;
  readonly powers: readonly Invention[];
}

type Words<Gives> = Readonly<Record<string, Declared<Gives>>>;

/** An invention of a game's own, which needs no `format` or `game`. */
export type OwnInvention = Omit<Invention, 'format' | 'game'>;

export interface Vocabulary<S = InventiveState, E extends BaseEvent = BaseEvent> {
  readonly game: string;
  /** Left out, inventions can name only sides. */
  readonly piece?: Pieces<S>;
  readonly kinds?: Readonly<Record<string, Kind<S>>>;
  /** The side that "your rival" means just now, or NOTHING. */
  rivalOf(state: S, seat: Seat): Seat;
  /** What a standing rule calls the piece that a number is read against, as in "its opponent". */
  readonly opponent?: string;

  /** Beside the table. Each says whether `scene.it` holds the invention, or how many times over. */
  readonly holders?: Words<boolean | number>;
  /** Beside `always`. */
  readonly moments: Readonly<Record<string, Moment<S>>>;
  readonly numbers?: Readonly<Record<string, GameNumber>>;
  readonly abilities?: Readonly<Record<string, Ability>>;
  /** Named things, such as "your active creature". Each may give NOTHING. */
  readonly things?: Words<Thing>;
  /** Each is a singular noun with no article, as in "benched creature". */
  readonly groups?: Words<readonly Thing[]>;
  /** They read only what everybody sees. One whose words begin with its first slot is a filter too. */
  readonly conditions?: Words<boolean>;
  readonly amounts?: Words<number>;
  readonly steps?: Words<void>;

  /**
   * The game's own rules that are written as inventions. They have no limits and leave no marks.
   * Give the same list for the same figures, and it is compiled only once.
   */
  builtIn?(rules: Rules): readonly OwnInvention[];
  readonly shipped?: readonly OwnInvention[];
  /** `position` has not been checked. Give the same list for the same toys, if that is cheap. */
  brought?(seats: readonly object[], rules: Rules, position: unknown): readonly Brought[];

  /** Whether the game waits for an answer to a question of its own, which pending steps wait for. */
  isBusy?(state: S): boolean;
  /** The parts of a turn that may have to wait behind pending steps. */
  readonly resumes?: Readonly<Record<string, Resume<S, E>>>;
  /** The one of them that follows a `use` move whose moment has no `after`. */
  readonly afterUse?: string;
  /**
   * For a game that keeps changed numbers on its pieces: works them out again. It is called once a
   * state's marks have been read, and once its queue has been worked through.
   */
  refresh?(state: S): void;
  /** Ends the game, or puts a side out of it, with the reason `invention`. */
  decide?(scene: Scene<S, E>, seat: Seat, wins: boolean): void;
  /** For a game whose state carries the chance and the story of the move in hand. */
  lend?(state: S, chance: Chance | null, story: Story<E> | undefined): void;
}

export type Resume<S, E extends BaseEvent> = (
  state: S,
  chance: Chance,
  story: Story<E> | undefined,
) => void;

/** The interpreter only ever hands a game's words that game's own state. */
export function erased<S, E extends BaseEvent>(vocabulary: Vocabulary<S, E>): Vocabulary {
  return vocabulary as unknown as Vocabulary;
}
