// Turns a game's plain words into the vocabulary that inventions are read and played by.

import { HomebrawlError } from '../../engine/errors.ts';
import { isObject } from '../../engine/input.ts';
import { readInventionShape } from '../../engine/invention-shape.ts';
import { quote } from '../../engine/words.ts';
import { dictionaryOf } from '../../inventions/dictionary.ts';
import { readInventions, shippedOf } from '../../inventions/read.ts';
import { NOTHING, type Scene } from '../../inventions/scene.ts';
import * as slots from '../../inventions/slots.ts';
import { erased, type Declared, type Kind, type Moment } from '../../inventions/vocabulary.ts';
import type { Vocabulary } from '../../inventions/vocabulary.ts';
import type { Shape } from '../board.ts';
import { checkState } from '../check-state.ts';
import { fault } from '../fault.ts';
import type { GameState } from '../state.ts';
import type { Zones } from '../zones/zone.ts';
import { checkVocabulary } from './check-words.ts';
import { blanksIn, CELL, USUAL_MOMENTS } from './words.ts';
import type { Blanks, OwnMoment, Step, Words } from './words.ts';

type Reading<Gives> = (game: GameState, blanks: Blanks) => Gives;
type Said = Pick<Step<GameState>, 'say' | 'at' | 'most'>;

const USUAL_MOST = 10;

const MOMENTS: Readonly<Record<string, Moment<GameState>>> = {
  'turn-start': { say: 'at the start of your turn', about: 'side', asks: true },
  use: {
    say: 'on your turn, if you wish',
    about: 'side',
    asks: true,
    isVoluntary: true,
    isOpen: ({ turnNumber, turn, mover }) => turnNumber > 0 && mover === turn,
  },
};

/** The name of the board whose cells inventions pick. */
export function boardIn(zones: Zones): string | undefined {
  return Object.keys(zones).find((name) => zones[name]?.shape);
}

export function vocabularyFrom(
  game: string,
  words: Words<GameState>,
  zones: Zones,
): Vocabulary<GameState> {
  const shape = zones[boardIn(zones) ?? '']?.shape;
  checkVocabulary(words, shape !== undefined);
  const vocabulary: Vocabulary<GameState> = {
    game,
    ...(shape && { kinds: { [CELL]: cellsOf(shape) } }),
    rivalOf: (state, seat) => (state.after(seat) === seat ? NOTHING : state.after(seat)),
    moments: { ...mapped(words.moments, momentOf), ...MOMENTS },
    groups: {
      rivals: { say: 'rival', kind: slots.SIDE, slots: [], run: rivalsOf },
      ...mapped(words.cells, ({ list, ...said }, id) => ({
        ...wordOf(said, (state, blanks) => checkedCells(id, list(state, blanks), shape)),
        kind: CELL,
      })),
    },
    conditions: mapped(words.conditions, ({ test, ...said }) =>
      wordOf(said, (state, blanks) => Boolean(test(state, blanks))),
    ),
    amounts: mapped(words.amounts, ({ count, ...said }, id) =>
      wordOf(said, (state, blanks) => checkedAmount(id, count(state, blanks))),
    ),
    steps: mapped(words.steps, stepOf),
    shipped: asFault(() => (words.shipped ?? []).map((one) => shapeOf(one, game))),
    decide,
  };
  checkIds(words, erased(vocabulary));
  asFault(() => readInventions(erased(vocabulary), shippedOf(erased(vocabulary))));
  return vocabulary;
}

function mapped<From, To>(
  record: Readonly<Record<string, From>> = {},
  map: (value: From, id: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([id, value]) => [id, map(value, id)]));
}

function rangeOf(most = USUAL_MOST): slots.Range {
  return { min: 1, max: most, usual: 1 };
}

/** The game's code goes straight on, so it can wait for no question where it needs a result. */
function momentOf({ say, amount, most, prevent }: OwnMoment): Moment<GameState> {
  const asks = amount === undefined && prevent === undefined;
  return { say, about: 'side', asks, prevent, amount, ...(amount && { adjusts: rangeOf(most) }) };
}

/** Only a step may pick its side or its cell from a group, or work its amount out. */
function slotOf(name: string, { most }: Said, isStep: boolean): slots.Slot {
  if (name === 'amount') return (isStep ? slots.amount : slots.number)(name, rangeOf(most));
  return (isStep ? slots.target : slots.one)(name, name === CELL ? CELL : slots.SIDE);
}

function handed<Gives>(say: string, read: Reading<Gives>): Declared<Gives>['run'] {
  const names = blanksIn(say);
  return ({ state, seat }, ...values) => {
    const blanks: Record<string, unknown> = { you: seat };
    names.forEach((name, place) => (blanks[name] = values[place]));
    return read(state as GameState, blanks as unknown as Blanks);
  };
}

function wordOf<Gives>(said: Said, read: Reading<Gives>, isStep = false): Declared<Gives> {
  const { say, at } = said;
  const own = blanksIn(say).map((name) => slotOf(name, said, isStep));
  return { say, at, slots: own, run: handed(say, read) };
}

function stepOf({ does, can, isCost, ...said }: Step<GameState>): Declared<void> {
  const checked: Reading<void> = (state, blanks) => {
    const before = state.story && state.clone();
    does(state, blanks);
    if (before) checkState(state, before);
  };
  return { ...wordOf(said, checked, true), isCost, can: can && handed(said.say, can) };
}

function rivalsOf({ state, seat }: Scene): number[] {
  return (state as GameState).players.filter((other) => other !== seat);
}

function cellsOf({ words }: Shape): Kind<GameState> {
  return {
    noun: 'cell',
    isThere: () => true,
    idOf: (_, cell) => words[cell] as string,
    withId: (_, id) => words.indexOf(id),
    nameOf: (_, cell) => (words[cell] as string).toUpperCase(),
  };
}

function checkedCells(id: string, cells: readonly number[], shape?: Shape): readonly number[] {
  const isCell = (cell: number): boolean => Number.isInteger(cell) && !!shape?.words[cell];
  if (Array.isArray(cells) && cells.every(isCell)) return cells as number[];
  return fault(`The group of cells ${quote(id)} must give a list of cells, not ${quote(cells)}.`);
}

function checkedAmount(id: string, amount: number): number {
  if (Number.isInteger(amount)) return amount;
  return fault(`The amount ${quote(id)} must give a whole number, not ${quote(amount)}.`);
}

/** When a side loses, all the others win. */
function decide({ state }: Scene<GameState>, seat: number, wins: boolean): void {
  const winners = wins ? [seat] : state.players.filter((other) => other !== seat);
  if (winners.length > 0) state.win(winners, 'invention');
  else state.tie('invention', [seat]);
}

function shapeOf(invention: unknown, game: string): ReturnType<typeof readInventionShape> {
  return readInventionShape(
    isObject(invention) ? { holder: 'table', ...invention } : invention,
    game,
  );
}

/** A word with the id of one that every game has would hide it, or be hidden. */
function checkIds(words: Words<GameState>, vocabulary: Vocabulary): void {
  const taken = (id: string): never =>
    fault(`Every game has the word ${quote(id)}, so give yours another id.`);
  for (const id of USUAL_MOMENTS) if (words.moments?.[id]) taken(id);
  if (words.cells?.rivals) taken('rivals');

  const parts = { step: words.steps, condition: words.conditions, amount: words.amounts };
  for (const [sort, own = {}] of Object.entries(parts)) {
    const all = dictionaryOf(vocabulary).words.get(sort as slots.Sort) ?? [];
    for (const id of Object.keys(own))
      if (all.filter((word) => word.id === id).length > 1) taken(id);
  }
}

/** What would be a player's bad input is here the author's mistake. */
function asFault<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof HomebrawlError) fault(`"words.shipped" has a mistake. ${error.message}`);
    throw error;
  }
}
