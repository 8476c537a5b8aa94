// Gives a game the part of inventions that is the same in all: their moves, questions, views and words.

import type { Chance } from '../engine/chance.ts';
import { must } from '../engine/errors.ts';
import type { BaseView, Game, GameInfo, GameTypes, Setup } from '../engine/game.ts';
import { isObject } from '../engine/input.ts';
import { inventionsIn, isInventionEvent, type Inventing } from '../engine/invention.ts';
import { createRandom } from '../engine/random.ts';
import { rule, type Chapter } from '../engine/rulebook.ts';
import type { BaseEvent, Story } from '../engine/story.ts';
import { describeInvention } from './events.ts';
import {
  answersTo,
  INVENTION_FORMS,
  isInventionMove,
  playInventionMove,
  questionOf,
  usesOpenTo,
} from './moves.ts';
import {
  formatInventionMove,
  inventionMoveInWords,
  parseInventionMove,
  questionInWords,
  whyNotAnswer,
  whyNotUse,
} from './notation.ts';
import { withPowers } from './powers.ts';
import { readInventions, shippedOf } from './read.ts';
import { drain } from './run.ts';
import type { InventiveState } from './scene.ts';
import { inventionInWords } from './sentence.ts';
import { erased, type Vocabulary } from './vocabulary.ts';
import { checkLasting, readInvented, writeInvented, writeLasting } from './written.ts';

interface Types extends GameTypes {
  readonly state: InventiveState;
}
type Part<Name extends keyof Game> = Pick<Game<Types>, Name>;

/** The title of the rule book's chapter that lists the inventions in play. */
export const INVENTIONS_CHAPTER = 'Inventions';

/** The game makes each state's `invented` by `beginning`, and copies it in `clone`. */
export function inventive<T extends Types>(
  own: Game<T>,
  words: Vocabulary<T['state'], T['event']>,
): Game<T> {
  const game = own as unknown as Game<Types>;
  const vocabulary = erased(words);
  const inventing = inventingOf(vocabulary);
  const whole: Game<Types> = {
    ...game,
    inventing,
    rulebook: (rules) => [...game.rulebook(rules), ...chaptersOf(vocabulary, rules)],
    ...playOf(game, vocabulary, inventing),
    ...copiesOf(game, inventing),
    ...wordsOf(game, (view) => whole.deal(view, createRandom(0, 'words'))),
  };
  return whole as unknown as Game<T>;
}

/** Undefined for a game that has no words. */
export function vocabularyOf(game: GameInfo): Vocabulary | undefined {
  return (game.inventing as { vocabulary: Vocabulary } | undefined)?.vocabulary;
}

/** Whether a state has inventions that are not its game's own. */
export function hasInventions(state: object): state is InventiveState {
  return (state as Partial<InventiveState>).invented?.compiled?.isPlain === false;
}

function inventingOf(vocabulary: Vocabulary): Inventing & { vocabulary: Vocabulary } {
  return {
    vocabulary,
    get shipped() {
      return shippedOf(vocabulary);
    },
    moveForms: INVENTION_FORMS,
    read: (input) => readInventions(vocabulary, input),
    rulesInPlay: ({ rules, seats, position }: Setup<GameTypes> & { position?: unknown }) =>
      withPowers(vocabulary, rules, vocabulary.brought?.(seats, rules, position) ?? []),
  };
}

function chaptersOf(vocabulary: Vocabulary, rules: object): Chapter[] {
  const entries = inventionsIn(rules).map((invention) =>
    rule(inventionInWords(vocabulary, invention)),
  );
  if (entries.length > 1) entries.push(rule('When several act at once, they go in this order.'));
  return entries.length > 0 ? [{ title: INVENTIONS_CHAPTER, entries }] : [];
}

function playOf(
  game: Game<Types>,
  vocabulary: Vocabulary,
  inventing: Inventing,
): Part<'start' | 'toMove' | 'legalMoves' | 'apply'> {
  function settle(state: InventiveState, chance: Chance, story?: Story<BaseEvent>): void {
    vocabulary.lend?.(state, chance, story);
    drain(state, chance, story);
    vocabulary.refresh?.(state);
    vocabulary.lend?.(state, null, undefined);
  }

  return {
    start(setup, chance, story) {
      const rules = inventing.rulesInPlay(setup);
      const state = game.start(rules === setup.rules ? setup : { ...setup, rules }, chance, story);
      if (state.invented.queue.length > 0) settle(state, chance, story);
      return state;
    },
    toMove(state) {
      if (state.invented.queue.length === 0) return game.toMove(state);
      return questionOf(state)?.job.seat ?? game.toMove(state);
    },
    legalMoves(state) {
      const { compiled, queue } = state.invented;
      const question = queue.length > 0 && questionOf(state);
      if (question) return answersTo(state, question);
      const moves = game.legalMoves(state);
      if (compiled.usable.length === 0 || state.result) return moves;
      const uses = usesOpenTo(state, must(game.toMove(state)));
      return uses.length === 0 ? moves : [...moves, ...uses];
    },
    apply(state, move, chance, story) {
      if (isInventionMove(move)) {
        vocabulary.lend?.(state, chance, story);
        playInventionMove(state, must(game.toMove(state)), move, chance, story);
        return settle(state, chance, story);
      }
      game.apply(state, move, chance, story);
      if (state.invented.queue.length > 0) settle(state, chance, story);
    },
  };
}

function copiesOf(
  game: Game<Types>,
  inventing: Inventing,
): Part<'view' | 'deal' | 'fromPosition' | 'toPosition' | 'isMidTurn'> {
  return {
    view(state, seat) {
      const view = game.view(state, seat);
      if (state.invented.compiled.isPlain) return view;
      const toMove = questionOf(state)?.job.seat ?? view.toMove;
      const written = writeInvented(state);
      const invented = toMove === view.toMove ? written : { ...written, interrupted: view.toMove };
      return Object.assign(view, { toMove, invented });
    },
    deal(view, random) {
      const toMove = view.invented?.interrupted;
      const state = game.deal(toMove === undefined ? view : { ...view, toMove }, random);
      if (view.invented) readInvented(state, view.invented, view.seats.length);
      return state;
    },
    fromPosition(setup, position) {
      const rules = inventing.rulesInPlay({ ...setup, position });
      if (inventionsIn(rules).length === 0 || !isObject(position)) {
        return game.fromPosition(setup, position);
      }
      const { invented = {}, ...own } = position;
      const state = game.fromPosition({ ...setup, rules }, own);
      readInvented(state, checkLasting(invented), setup.seats.length);
      return state;
    },
    toPosition(state) {
      const position = game.toPosition(state);
      if (state.invented.compiled.isPlain) return position;
      return { ...position, invented: writeLasting(state) };
    },
    isMidTurn: (state) => state.invented.queue.length > 0 || game.isMidTurn?.(state) === true,
  };
}

/** `guess` deals a state from a view, so words cannot say more than the view does. */
function wordsOf(
  game: Game<Types>,
  guess: (view: BaseView) => InventiveState,
): Partial<Game<Types>> {
  const formatMove: Game<Types>['formatMove'] = (state, move) =>
    isInventionMove(move) ? formatInventionMove(state, move) : game.formatMove(state, move);

  return {
    formatMove,
    disguiseMove(state, move) {
      if (!isInventionMove(move))
        return game.disguiseMove?.(state, move) ?? formatMove(state, move);
      return questionOf(state)?.target?.isHidden ? 'choose ?' : formatMove(state, move);
    },
    parseMove(state, words) {
      const move = state.invented.compiled.isPlain ? null : parseInventionMove(state, words);
      return move ?? game.parseMove(state, words);
    },
    whyNot(state, move) {
      const question = questionOf(state);
      if (question) return whyNotAnswer(question, isInventionMove(move) ? move : null);
      if (!isInventionMove(move)) return game.whyNot(state, move);
      return whyNotUse(state, must(game.toMove(state)), move);
    },
    moveInWords(view, move, names) {
      if (!isInventionMove(move)) return game.moveInWords(view, move, names);
      return inventionMoveInWords(guess(view), move, names);
    },
    prompt(view, names) {
      const question = view.invented?.question && questionOf(guess(view));
      return question ? questionInWords(question) : game.prompt(view, names);
    },
    describe: (event, names) =>
      isInventionEvent(event) ? describeInvention(event, names) : game.describe(event, names),
    describeTogether: (events, names) =>
      events.some(isInventionEvent) ? null : (game.describeTogether?.(events, names) ?? null),
    describeResult: (result, names) =>
      result.reason === 'invention' ? 'An invention ended it.' : game.describeResult(result, names),
    reveals: (event) => !isInventionEvent(event) && game.reveals(event),
  };
}
