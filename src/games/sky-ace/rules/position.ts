import * as z from 'zod';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { MOST_STARS } from '../../../engine/head-start.ts';
import { readInput } from '../../../engine/input.ts';
import {
  cardSchema,
  codeOf,
  isJoker,
  sortedCodes,
  unlistedCards,
  type Card,
  type CardCode,
} from '../../../engine/playing-cards.ts';
import { checkSeat, checkSeats, refusePosition, turnFields } from '../../../engine/position.ts';
import { count, quote } from '../../../engine/words.ts';
import { colourOf, fits } from './board.ts';
import { boardCardsOf } from './events.ts';
import { heroSchema, type Hero } from './hero.ts';
import { inventedAtFirst } from './inventions/words.ts';
import { HIGHEST_TEAM, type SkyAceRules, type SkyAceSeat } from './options.ts';
import { chosenHero } from './setup.ts';
import { colourAt, nameOf, NOWHERE, readSquare } from './squares.ts';
import type { Colour, Square, SquareName } from './squares.ts';
import { FULLEST_LIFE, handSize, inventedLife, LARGEST_HAND, NO_CARD, NO_SEAT } from './state.ts';
import { fighterOf, ownerOf, sheetOf, sidesLeft } from './state.ts';
import type { Fighter, Laid, Piles, SeatedHero, State } from './state.ts';
import { changesOf, type SeatChanges } from './view.ts';

interface SeatPosition extends SeatChanges {
  readonly hero: SeatedHero;
  readonly team: number | null;
  readonly life: number;
  readonly at: SquareName | null;
  readonly hand: readonly CardCode[];
  readonly discard: readonly CardCode[];
  /** Only during set-up: the card that a hero is waiting to be placed on. */
  readonly waiting?: CardCode;
}

export interface SkyAcePosition {
  readonly turn: Seat;
  readonly turnNumber: number;
  readonly origin: Colour;
  /** Only there, and false, while nothing but Jokers has been laid. */
  readonly coloursFixed?: boolean;
  readonly board: Readonly<Record<SquareName, { readonly card: CardCode; readonly owner: Seat }>>;
  readonly seats: readonly SeatPosition[];
}

export interface SkyAcePositionInput extends Partial<Omit<SkyAcePosition, 'board' | 'seats'>> {
  readonly board: Readonly<Record<SquareName, { readonly card: CardCode; readonly owner?: Seat }>>;
  readonly seats: readonly (Partial<Omit<SeatPosition, 'hero' | 'waiting'>> & {
    readonly hero?: Hero;
  })[];
}

const cards = z.array(cardSchema).max(54).default([]);

const seatSchema = z.strictObject({
  hero: heroSchema.optional(),
  team: z.int().min(0).max(HIGHEST_TEAM).nullable().default(null),
  life: z.int().min(0).max(FULLEST_LIFE).optional(),
  fullLife: z.int().min(1).max(FULLEST_LIFE).optional(),
  extraTurns: z.int().min(-1).max(1).optional(),
  stars: z.int().min(0).max(MOST_STARS).optional(),
  at: z.string().nullable().optional(),
  hand: cards,
  discard: cards,
});

const positionSchema = z.strictObject({
  ...turnFields,
  origin: z.enum(['red', 'black']).default('red'),
  coloursFixed: z.boolean().default(true),
  board: z
    .record(z.string(), z.strictObject({ card: cardSchema, owner: z.int().min(0).default(0) }))
    .default({}),
  seats: z.array(seatSchema),
});

type Written = z.output<typeof positionSchema>;

export function toPosition(state: State): SkyAcePosition {
  const board = boardCardsOf(state.board).map(({ square, ...laid }) => [square, laid] as const);
  return {
    turn: state.turn,
    turnNumber: state.turnNumber,
    origin: state.origin,
    ...(!state.coloursFixed && { coloursFixed: false }),
    board: Object.fromEntries(board),
    seats: state.fighters.map(({ sheet, life, at, card, hand }, seat) => ({
      hero: sheet.hero,
      team: sheet.team,
      life,
      at: at === NOWHERE ? null : nameOf(at),
      hand: hand.map(codeOf),
      discard: sortedCodes(state.piles[seat]?.discard ?? []),
      ...(at === NOWHERE && card !== NO_CARD && { waiting: codeOf(card) }),
      ...changesOf(state, fighterOf(state, seat)),
    })),
  };
}

export function fromPosition(
  rules: SkyAceRules,
  seats: readonly SkyAceSeat[],
  input: unknown,
): State {
  const written = readInput(positionSchema, input, 'bad-position', 'the position');
  checkSeats(written, seats.length);

  const board = readBoard(written, rules);
  const plain: State = {
    rules,
    fighters: seats.map((settings, seat) => readFighter(written, seat, settings, board, rules)),
    piles: readPiles(written, board, rules),
    board,
    origin: written.origin,
    coloursFixed: written.coloursFixed,
    phase: 'lay',
    turn: written.turn,
    turnNumber: written.turnNumber,
    pushed: NO_SEAT,
    strike: null,
    result: null,
    invented: inventedAtFirst(rules),
  };
  const fighters = plain.fighters.map((fighter) => withChanges(plain, written, fighter));
  const state = { ...plain, fighters };
  for (const fighter of fighters) checkLimits(state, fighter);
  checkColours(state);
  checkHeroes(state);
  return state;
}

function readSquareAt(path: string, name: string): Square {
  const problem = `has ${quote(name)}, which is not a square such as -1,2`;
  return readSquare(name) ?? refusePosition(path, problem);
}

function readBoard(written: Written, rules: SkyAceRules): Laid[] {
  const taken = new Set<Square>();
  return Object.entries(written.board).map(([name, { card, owner }]) => {
    const square = readSquareAt('board', name);
    if (taken.has(square)) refusePosition('board', `lists ${nameOf(square)} twice`);
    taken.add(square);

    const path = `board.${name}.owner`;
    if (rules.sharedDeck && owner !== 0) refusePosition(path, 'must be 0 with a shared deck');
    checkSeat(path, owner, written.seats.length);
    return { square, card, owner };
  });
}

function readFighter(
  written: Written,
  seat: Seat,
  settings: SkyAceSeat,
  board: readonly Laid[],
  rules: SkyAceRules,
): Fighter {
  const path = `seats.${seat}`;
  const given = must(written.seats[seat]);
  const hero =
    given.hero ?? chosenHero(settings, seat) ?? refusePosition(`${path}.hero`, 'is missing');
  const sheet = sheetOf(hero, given.team, seat, rules);

  const life = given.life ?? (given.at === null ? 0 : sheet.hero.life);
  const at = typeof given.at === 'string' ? readSquareAt(`${path}.at`, given.at) : NOWHERE;
  if (life > 0 && at === NOWHERE)
    refusePosition(`${path}.at`, 'must be a square while it has life');
  if (life === 0 && at !== NOWHERE)
    refusePosition(`${path}.at`, 'must be null when it has no life');

  const card = board.find(({ square }) => square === at)?.card ?? NO_CARD;
  if (at !== NOWHERE && card === NO_CARD) {
    refusePosition(`${path}.at`, `is ${nameOf(at)}, where the board has no card`);
  }

  const hand = given.hand.toSorted((one, other) => one - other);
  return {
    sheet,
    life,
    at,
    card,
    hand,
    extraTurns: given.extraTurns ?? 0,
    stars: given.stars ?? 0,
  };
}

function withChanges(state: State, written: Written, fighter: Fighter): Fighter {
  const { seat } = fighter.sheet;
  const given = must(written.seats[seat]);
  for (const field of ['fullLife', 'extraTurns'] as const) {
    if (given[field] === undefined || !state.invented.compiled.isPlain) continue;
    refusePosition(`seats.${seat}.${field}`, 'is only for a game with inventions');
  }
  const fullLife = given.fullLife ?? inventedLife(state, fighter);
  const life = given.life ?? (fighter.at === NOWHERE ? 0 : fullLife);
  return { ...fighter, sheet: { ...fighter.sheet, fullLife }, life };
}

function checkLimits(state: State, fighter: Fighter): void {
  const { life, hand, sheet } = fighter;
  const path = `seats.${sheet.seat}`;
  if (life > sheet.fullLife) {
    refusePosition(`${path}.life`, `is ${life}, above the starting life of ${sheet.fullLife}`);
  }
  // An invention may leave a hand over its size.
  const isStrict = state.invented.compiled.isPlain || life === 0;
  const most = isStrict ? handSize(state, fighter) : LARGEST_HAND;
  if (hand.length <= most) return;
  const limit = isStrict ? 'its hand size' : 'the limit';
  refusePosition(`${path}.hand`, `has ${count(hand.length, 'card')}, over ${limit} of ${most}`);
}

function readPiles(written: Written, board: readonly Laid[], rules: SkyAceRules): Piles[] {
  written.seats.forEach(({ discard }, seat) => {
    if (ownerOf(rules, seat) === seat || discard.length === 0) return;
    refusePosition(`seats.${seat}.discard`, "must be empty: a shared deck's discards are seat 0's");
  });

  return written.seats.slice(0, rules.sharedDeck ? 1 : undefined).map(({ discard }, owner) => {
    const places: (readonly [string, readonly Card[]])[] = board
      .filter((laid) => laid.owner === owner)
      .map(({ square, card }) => [`board.${nameOf(square)}`, [card]]);
    written.seats.forEach(({ hand }, seat) => {
      if (ownerOf(rules, seat) === owner) places.push([`seats.${seat}.hand`, hand]);
    });
    places.push([`seats.${owner}.discard`, discard]);
    return { deck: unlistedCards(places), discard: [...discard], exposed: [] };
  });
}

function checkColours(state: State): void {
  const onlyJokers = state.origin === 'red' && state.board.every(({ card }) => isJoker(card));
  if (!state.coloursFixed && !onlyJokers) {
    refusePosition('coloursFixed', 'can be false only with a red origin and a board of Jokers');
  }
  for (const { square, card } of state.board) {
    if (fits(state, card, square)) continue;
    const clash = `the ${colourOf(card)} ${codeOf(card)} on a ${colourAt(state.origin, square)} square`;
    refusePosition(`board.${nameOf(square)}`, `has ${clash}`);
  }
}

function checkHeroes({ fighters, turn }: State): void {
  fighters.forEach(({ at }, seat) => {
    const first = fighters.findIndex((other) => other.at === at);
    if (at === NOWHERE || first === seat) return;
    refusePosition(`seats.${seat}.at`, `is ${nameOf(at)}, where seat ${first} already stands`);
  });
  if (sidesLeft(fighters) < 2) refusePosition('seats', 'must have heroes of two teams standing');
  if (must(fighters[turn]).life === 0) refusePosition('turn', `is ${turn}, whose hero has fallen`);
}
