import type * as z from 'zod';
import { RandomChance, type Chance } from '../engine/chance.ts';
import { must } from '../engine/errors.ts';
import type { BaseView, Game, GameInfo, Seat } from '../engine/game.ts';
import { starLadder, starsOption } from '../engine/head-start.ts';
import { readInput } from '../engine/input.ts';
import { Names } from '../engine/names.ts';
import { turnLimitOption, type Options, type Rules } from '../engine/options.ts';
import { checkSeats } from '../engine/position.ts';
import { createRandom } from '../engine/random.ts';
import type { BaseEvent, Story } from '../engine/story.ts';
import { listed, uncapitalised } from '../engine/words.ts';
import { beginning } from '../inventions/compile.ts';
import { inventive } from '../inventions/inventive-game.ts';
import type { Invented } from '../inventions/progress.ts';
import { happen } from '../inventions/run.ts';
import type { Vocabulary } from '../inventions/vocabulary.ts';
import { catalogueOf, type Catalogue } from './cards.ts';
import { checkDefinition } from './check-definition.ts';
import { checkState } from './check-state.ts';
import type {
  Declarations,
  Definition,
  Inferred,
  KitGame,
  KitTypes,
  OwnShapes,
} from './definition.ts';
import { defaultChapters } from './default-chapters.ts';
import { Endings } from './endings.ts';
import { describe, reveals, type KitEvent } from './events.ts';
import { Layout } from './layout.ts';
import { compileLegalMoves } from './legal-moves.ts';
import { classesOf, firstContents, type Classes, type Machinery } from './machinery.ts';
import { MoveChain } from './move-chain.ts';
import { compileMoves } from './moves.ts';
import { actionOf, formOf, moveInWords, secretChoices } from './notation.ts';
import { positionSchema, readPosition, settleCards, writePosition } from './position.ts';
import { whyNot } from './refusals.ts';
import { rulebookOf } from './rulebook.ts';
import { ZoneSet } from './slots.ts';
import { GameState, NO_CHANCE } from './state.ts';
import { playAloud } from './telling.ts';
import { guessZones, showZones, type CouldBe, type KitView } from './view.ts';
import { checkRoomForWords } from './words/check-words.ts';
import { vocabularyFrom } from './words/vocabulary.ts';
import type { Zones } from './zones/zone.ts';

const USUAL_TURN_LIMIT = 200;
const OPENINGS_SAMPLED = 64;
const USUAL_PRESET = { name: 'Standard', help: 'The game as its author wrote it.', rules: {} };

type None = Record<never, never>;

/** Makes a whole `Game` from its zones and moves, and works out its types from them. */
export function defineGame<
  Ending extends string,
  O extends Options = None,
  Z extends Zones = None,
  P extends Zones = None,
  Id extends string = string,
>(
  definition: {
    readonly id: Id;
    readonly options?: O;
    readonly zones?: Z;
    readonly each?: P;
    readonly endings: Readonly<Record<Ending, unknown>>;
  } & NoInfer<Definition<Inferred<O, Z, P, Ending, Id>>>,
): KitGame<Inferred<O, Z, P, Ending, Id>> {
  return buildGame(definition);
}

/** The same, for a game that states its types, and may have views and events of its own. */
export function buildGame<T extends KitTypes>(
  definition: Definition<T> & { readonly own?: OwnShapes<T> },
): KitGame<T> {
  checkDefinition(definition);
  // From here on, a game's functions are only ever handed the state that its own zones made.
  const build = new Build(definition as unknown as Definition<KitTypes>);
  const derived: KitGame<KitTypes> = {
    ...infoOf(build),
    ...(definition.headStarts && headStartsOf(definition.headStarts)),
    ...playOf(build),
    ...positionsOf(build),
    ...viewsOf(build),
    ...wordsOf(build, () => game),
    kit: build.declarations,
  };
  const game = { ...derived, ...build.definition.replace?.(derived) };
  const whole = build.vocabulary ? inventive(game, build.vocabulary) : game;
  return whole as unknown as KitGame<T>;
}

interface Prepared {
  readonly machinery: Machinery;
  readonly contents: ReturnType<typeof firstContents>;
}

/** A definition, compiled. */
class Build {
  readonly definition: Definition<KitTypes>;
  readonly own: OwnShapes<KitTypes> | undefined;
  readonly declarations: Declarations;
  readonly shared: ZoneSet;
  readonly each: ZoneSet;
  readonly vocabulary: Vocabulary<GameState> | undefined;
  readonly #begin: ((rules: Rules) => Invented) | undefined;
  readonly #classes: Classes;
  readonly #bySeats: Prepared[] = [];

  constructor(definition: Definition<KitTypes> & { readonly own?: OwnShapes<KitTypes> }) {
    const { own, goal, prompt, zones = {}, each = {}, turnLimit = USUAL_TURN_LIMIT } = definition;
    const all = [...Object.values(zones), ...Object.values(each)];
    const cards = own ? null : catalogueOf(all.flatMap((zone) => zone.cards ?? []));
    const mostCards = own?.toys.most ?? cards?.all.length ?? 0;
    const around = { zones, each, mostCards, cardsAreIndexes: cards === null };
    const codes = compileMoves(definition.moves(new MoveChain()), around);
    const options = { ...definition.options, turnLimit: turnLimitOption(turnLimit) };

    this.definition = definition;
    this.own = own;
    this.declarations = { goal, options, zones, each, cards, moves: codes.verbs, codes, prompt };
    this.shared = new ZoneSet(zones);
    this.each = new ZoneSet(each);
    const words = definition.words
      ? vocabularyFrom(definition.id, definition.words, zones)
      : own?.words;
    if (definition.words) checkRoomForWords(codes.verbs, options);
    this.vocabulary = words && {
      ...words,
      game: definition.id,
      lend: (state, chance, story) => lend(state, chance ?? NO_CHANCE, story),
    };
    this.#begin = this.vocabulary && beginning(this.vocabulary);
    this.#classes = classesOf(this.shared, this.each);
  }

  /** `toys` is the catalogue of a game whose players bring the cards. */
  blank(rules: Rules, seats: number, toys: Catalogue | undefined): GameState {
    const catalogue = (toys ?? this.declarations.cards) as Catalogue;
    const { machinery, contents } = (this.#bySeats[seats] ??= this.#prepare(seats, catalogue));
    const state = new machinery.State(machinery, contents, rules, catalogue);
    if (this.#begin) state.invented = this.#begin(rules);
    return state;
  }

  #prepare(seats: number, catalogue: Catalogue): Prepared {
    const { endings, onTurn, isOut, words } = this.definition;
    const machinery: Machinery = {
      State: this.#classes.State,
      Seat: this.#classes.Seat,
      layout: new Layout(this.shared, this.each, seats, catalogue),
      endings: new Endings(endings, seats),
      hasOwnEvents: this.own !== undefined,
      onTurn: words ? withTurnStart(onTurn) : onTurn,
      isOut,
    };
    return { machinery, contents: firstContents(machinery, catalogue) };
  }
}

/** Inventions hear of a turn once the game's own `onTurn` has opened it, unless that ended it too. */
function withTurnStart(onTurn?: (game: GameState) => void): (game: GameState) => void {
  return (game) => {
    const { turn, turnNumber } = game;
    onTurn?.(game);
    if (game.turnNumber === turnNumber) happen(game, 'turn-start', turn, game.chance, game.story);
  };
}

type Part<Name extends keyof Game> = Pick<Game<KitTypes>, Name>;

function infoOf(build: Build): GameInfo<KitTypes> {
  const { definition, declarations } = build;
  const { id, name, goal, seats, credit = 'Made with the Homebrawl kit.' } = definition;
  const range = typeof seats === 'number' ? { min: seats, max: seats } : seats;
  return {
    id,
    name,
    tagline: goal,
    credit,
    minutes: definition.minutes ?? 10,
    seats: range,
    revision: definition.revision ?? 1,
    options: declarations.options,
    seatOptions: {},
    presets: definition.presets ?? [USUAL_PRESET],
    moveForms: declarations.moves.map(formOf),
    rulebook: (rules) =>
      rulebookOf(
        definition.rulebook?.(rules) ??
          defaultChapters(declarations, rules, sampleOpenings(build, rules, range)),
      ),
  };
}

function headStartsOf(steps: readonly string[]): Part<'seatOptions' | 'headStarts'> {
  return {
    seatOptions: { stars: starsOption(`One star gives ${steps[0]}.`, steps.length) },
    headStarts: () => starLadder((stars) => must(steps[stars - 1]), steps.length),
  };
}

/** What `setUp` does is code, so a rule book learns it by watching, with each number of seats. */
function sampleOpenings(build: Build, rules: Rules, { min, max }: GameInfo['seats']): GameState[] {
  const chance = new RandomChance(createRandom(0, 'rule book'));
  return Array.from({ length: OPENINGS_SAMPLED }, (_, sample) => {
    const state = build.blank(rules, min + (sample % (max - min + 1)), undefined);
    lend(state, chance, undefined);
    build.definition.setUp?.(
      state,
      state.seats.map(() => ({})),
    );
    return state;
  });
}

function lend(state: GameState, chance: Chance, story: Story<BaseEvent> | undefined): void {
  state.chance = chance;
  state.story = story;
}

function toMove(state: GameState): Seat | null {
  return state.result ? null : state.mover;
}

function playOf(
  build: Build,
): Part<
  'start' | 'clone' | 'toMove' | 'result' | 'seatsInPlay' | 'legalMoves' | 'apply' | 'pieces'
> {
  const { own, definition } = build;
  const { codes } = build.declarations;
  return {
    start({ rules, seats }, chance, story) {
      const state = build.blank(rules, seats.length, own?.toys.forGame(seats, rules, chance));
      const before = story && !own ? state.clone() : null;
      lend(state, chance, story);
      definition.setUp?.(state, seats);
      if (state.mover < 0) state.beginTurn(0);
      if (before) checkState(state, before);
      lend(state, NO_CHANCE, undefined);
      return state;
    },
    clone: (state) => state.clone(),
    toMove,
    result: (state) => state.result,
    ...(definition.isOut && { seatsInPlay: (state: GameState) => [...state.players] }),
    legalMoves: compileLegalMoves(codes.verbs),
    apply(state, move, chance, story) {
      const verb = codes.verbOf(move);
      lend(state, chance, story);
      if (story && !own) playAloud(state, verb, move, story as Story<KitEvent>);
      else verb.play(state, move);
      lend(state, NO_CHANCE, undefined);
    },
    pieces: (state) => state.catalogue.idsOf(GameState.pilesOf(state).flat()),
  };
}

function positionsOf(build: Build): Part<'fromPosition' | 'toPosition'> {
  const { own, definition } = build;
  const schema = positionSchema(
    build.shared,
    build.each,
    own ? { cards: own.toys.schema as z.ZodType } : {},
  );
  return {
    fromPosition({ rules, seats }, input) {
      const position = readInput(schema, input, 'bad-position', 'the position');
      checkSeats(position, seats.length);
      const toys = own?.toys.forPosition(position.cards ?? {}, seats.length, rules);
      const state = build.blank(rules, seats.length, toys);
      readPosition(state, position);
      if (!own) settleCards(state, position);
      definition.onLoad?.(state);
      return state;
    },
    toPosition(state) {
      const isMidTurn = !own && !state.result && state.mover !== state.turn;
      return { ...writePosition(state), ...(isMidTurn && { toMove: state.mover }) };
    },
  };
}

function viewsOf(build: Build): Part<'view' | 'deal'> {
  const { own, definition } = build;
  const show = own?.show ?? showZones;
  const couldBe = (definition.couldBe ?? {}) as CouldBe;
  return {
    view(state, seat) {
      const { rules, turn, turnNumber, result } = state;
      const base = {
        game: definition.id,
        rules,
        seat,
        toMove: toMove(state),
        turn,
        turnNumber,
        result,
      };
      return Object.assign(base, show(state, seat)) as BaseView;
    },
    deal(view, random) {
      const state = build.blank(view.rules, view.seats.length, own?.toys.forView(view));
      state.turn = view.turn;
      state.turnNumber = view.turnNumber;
      state.mover = view.toMove ?? view.turn;
      state.result = view.result;
      if (own) own.guess(state, view, random);
      else guessZones(state, view as KitView, random, couldBe);
      return state;
    },
  };
}

/** `whole` gives the game with its replaced parts, on which some of these rely. */
function wordsOf(
  { own, definition, declarations }: Build,
  whole: () => Game<KitTypes>,
): Part<
  | 'formatMove'
  | 'disguiseMove'
  | 'parseMove'
  | 'whyNot'
  | 'moveInWords'
  | 'prompt'
  | 'describe'
  | 'describeResult'
  | 'reveals'
> {
  const { codes, moves } = declarations;
  const hasSecrets = moves.some(({ choices }) => choices.some(({ declared }) => declared.secret));
  // Words are made from a guess, so they cannot say more than the view does.
  const guessAt = (view: BaseView, names: Names): GameState =>
    GameState.named(whole().deal(view, createRandom(0, 'words')), names);

  return {
    formatMove: (state, move) => codes.verbOf(move).write(state, move),
    ...(hasSecrets && {
      disguiseMove(state: GameState, move: number) {
        const verb = codes.verbOf(move);
        return verb.write(state, move, secretChoices(state, verb, move));
      },
    }),
    parseMove(state, [verb = '', ...words]) {
      return codes.named(verb).read(state, words, whole().moveForms);
    },
    whyNot(state, move) {
      const names = new Names(state.seats.map((_, seat) => `Player ${seat + 1}`));
      return whyNot(GameState.named(state, names), codes.verbOf(move), move);
    },
    moveInWords: (view, move, names) => moveInWords(guessAt(view, names), codes.verbOf(move), move),
    prompt(view, names) {
      if (view.toMove === null) return 'The game is over.';
      // For anybody else, the mover's hand is only a guess, which a prompt would tell as a fact.
      if (view.seat !== view.toMove && !own) return `It is ${names.whose(view.toMove)} move.`;
      const guess = guessAt(view, names);
      if (definition.prompt) return definition.prompt(guess);

      const legal = whole().legalMoves(guess);
      const verbs = [...new Set(legal.map((move) => codes.verbOf(move)))];
      if (verbs.length === 1) return verbs[0]?.help ?? '';
      const orders = verbs.map((verb) => {
        const move = verb.choices.length === 0 && legal.find((one) => codes.verbOf(one) === verb);
        return typeof move === 'number'
          ? uncapitalised(moveInWords(guess, verb, move))
          : actionOf(verb);
      });
      return `Choose what to do: ${listed(orders, 'or')}.`;
    },
    describe: own?.describe ?? ((event, names) => describe(event as KitEvent, names)),
    reveals: own?.reveals ?? ((event) => reveals(event as KitEvent)),
    describeResult(result, names) {
      const text = definition.endings[result.reason] ?? 'The game is over.';
      return typeof text === 'string' ? text : text(result, names);
    },
  };
}
