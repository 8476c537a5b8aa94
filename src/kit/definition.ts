import type { Chance } from '../engine/chance.ts';
import type { BaseView, Game, GameTypes, Seat } from '../engine/game.ts';
import type { Starred } from '../engine/head-start.ts';
import type { Options, Preset } from '../engine/options.ts';
import type { Random } from '../engine/random.ts';
import type { BaseEvent, Story } from '../engine/story.ts';
import type { Vocabulary } from '../inventions/vocabulary.ts';
import type { Catalogue } from './cards.ts';
import type { EndingText } from './endings.ts';
import type { KitEvent } from './events.ts';
import type { MoveChain, MoveDeclaration } from './move-chain.ts';
import type { Moves, Verb } from './moves.ts';
import type { RulesOf } from './options.ts';
import type { Position, PositionInput } from './position.ts';
import type { Chapters } from './rulebook.ts';
import type { GameState } from './state.ts';
import type { Face, ToyCards, ToyCatalogue } from './toy-cards.ts';
import type { KitView } from './view.ts';
import type { Words } from './words/words.ts';
import type { CardsIn, Values, Views } from './zones/inferred.ts';
import type { Zones } from './zones/zone.ts';

export interface KitTypes extends GameTypes {
  readonly state: GameState;
}

/** A game in play, with zones Z on the table and zones P for each seat. */
export type State<
  O extends Options,
  Z extends Zones,
  P extends Zones,
  Ending extends string = string,
  C = CardsIn<Z> | CardsIn<P>,
> = GameState<RulesOf<O>, Values<P, C>, C, Ending> & Values<Z, C>;

/** The types that follow from a game's declarations. */
export interface Inferred<
  O extends Options,
  Z extends Zones,
  P extends Zones,
  Ending extends string,
  Id extends string,
> {
  readonly rules: RulesOf<O>;
  readonly seat: Starred;
  readonly state: State<O, Z, P, Ending>;
  readonly view: BaseView<Id, RulesOf<O>> &
    Pick<KitView, 'unseen'> &
    Views<Z> & { readonly seats: readonly Views<P>[] };
  readonly event: KitEvent;
  readonly position: Position<Z, P>;
  readonly positionInput: PositionInput<Z, P>;
}

/** What a game's file says. */
export interface Definition<T extends KitTypes> {
  /** Lower-case letters, digits and dashes. */
  readonly id: string;
  readonly name: string;
  /** One sentence: what a player is trying to do. */
  readonly goal: string;
  readonly credit?: string;
  readonly minutes?: number;
  readonly seats: number | { readonly min: number; readonly max: number };
  /** Raise it with any change of play that old records must not be replayed under. */
  readonly revision?: number;

  readonly options?: Options;
  /** After this many turns the game is a draw. Players can change it. */
  readonly turnLimit?: number;
  /** The first must be the defaults. */
  readonly presets?: readonly Preset<T['rules']>[];

  /** What 1 star gives a weaker player, then 2 stars, and so on. `setUp` reads each seat's `stars`. */
  readonly headStarts?: readonly string[];

  /** The zones that all seats share. */
  readonly zones?: Zones;
  /** The zones that each seat has one of. */
  readonly each?: Zones;
  /** Each way that the game can end, with its sentence. */
  readonly endings: Readonly<Record<string, EndingText>>;

  /** Unless it begins a turn or asks a seat to move, seat 0's turn follows. */
  readonly setUp?: (game: T['state'], seats: readonly T['seat'][]) => void;
  /** Runs as each turn begins. */
  readonly onTurn?: (game: T['state']) => void;
  /** A seat that is out gets no more turns. */
  readonly isOut?: (game: T['state'], seat: Seat) => boolean;
  readonly moves: (move: MoveChain<T['state']>) => Readonly<Record<string, MoveDeclaration>>;

  /** For a secret zone: whether a seat may have chosen a value. Guessed deals keep to it. */
  readonly couldBe?: {
    readonly [Name in keyof T['state']['me']]?: (
      game: T['state'],
      seat: Seat,
      value: NonNullable<T['state']['me'][Name]>,
    ) => boolean;
  };
  /** What the mover is asked for. */
  readonly prompt?: (game: T['state']) => string;
  readonly rulebook?: (rules: T['rules']) => Chapters;
  /** Completes or refuses a game that was loaded from a position. */
  readonly onLoad?: (game: T['state']) => void;
  /** What people may invent rules from. */
  readonly words?: Words<T['state']>;
  /** Gives members of `Game` to use in place of the derived ones, or beside them. */
  readonly replace?: (derived: KitGame<T>) => Partial<Game<T>>;
}

/** A game in play whose cards are toys with faces F, and whose events are E. */
export type OwnState<
  O extends Options,
  Z extends Zones,
  P extends Zones,
  F extends Face,
  E extends BaseEvent,
> = { readonly catalogue: ToyCatalogue<F>; story: Story<E> | undefined } & State<
  O,
  Z,
  P,
  string,
  number
>;

export type OwnView<V extends BaseView> = Omit<V, Exclude<keyof BaseView, 'seats'>>;

/** For a game whose views and events have shapes of their own, such as released ones. */
export interface OwnShapes<T extends KitTypes> {
  readonly toys: Pick<ToyCards, 'most' | 'schema'> & {
    forSeats(seats: readonly T['seat'][], rules: T['rules']): Catalogue;
    forGame(seats: readonly T['seat'][], rules: T['rules'], chance: Chance): Catalogue;
    forPosition(pool: object, seats: number, rules: T['rules']): Catalogue;
    forView(view: T['view']): Catalogue;
  };
  /** The rest of a view, after the fields that all games share. */
  readonly show: (game: T['state'], viewer: Seat | null) => OwnView<T['view']>;
  /** Fills a blank state's zones. */
  readonly guess: (game: T['state'], view: T['view'], random: Random) => void;
  readonly describe: Game<T>['describe'];
  readonly reveals: Game<T>['reveals'];
  /** A whole vocabulary, with pieces and holders, in place of the definition's plain `words`. */
  readonly words?: Omit<Vocabulary<T['state'], T['event']>, 'game' | 'lend'>;
}

/** A game's declarations as data, for whatever is built from them. */
export interface Declarations {
  readonly goal: string;
  readonly options: Options;
  readonly zones: Zones;
  readonly each: Zones;
  /** Null if players bring the cards. */
  readonly cards: Catalogue | null;
  /** Each has its `choices`, in the order that they are made and written. */
  readonly moves: readonly Verb[];
  /** Takes moves' integers apart, and puts them together. */
  readonly codes: Moves;
  readonly prompt: ((game: GameState) => string) | undefined;
}

export interface KitGame<T extends GameTypes = GameTypes> extends Game<T> {
  readonly kit: Declarations;
}

export function isKitGame<T extends GameTypes>(game: Game<T>): game is KitGame<T> {
  return 'kit' in game;
}
