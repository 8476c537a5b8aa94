// What words can name. A piece is a hero, by its seat.

import type { Seat } from '../../../../engine/game.ts';
import { cardName, codeOf, FULL_DECK } from '../../../../engine/playing-cards.ts';
import { listed } from '../../../../engine/words.ts';
import { NOTHING, type Thing } from '../../../../inventions/scene.ts';
import { number } from '../../../../inventions/slots.ts';
import type { Kind, Pieces } from '../../../../inventions/vocabulary.ts';
import { isFree } from '../board.ts';
import { distance, nameOf, NOWHERE, readSquare, squareAt, xOf, yOf } from '../squares.ts';
import type { Square } from '../squares.ts';
import { fighterOf, isEnemy, pilesOf, seatsWhere, teamOf } from '../state.ts';
import type { Fighter, State } from '../state.ts';
import { word } from './word.ts';

/** No invention takes a hero further than this from 0,0, so that a square fits in a thing. */
const EDGE = 400;
const WIDTH = 2 * EDGE + 1;
/** The steps between two heroes, before both are on the board. */
const FAR = 99;

export function isWithinEdge(square: Square): boolean {
  return Math.abs(xOf(square)) <= EDGE && Math.abs(yOf(square)) <= EDGE;
}

function thingAt(square: Square): Thing {
  return (yOf(square) + EDGE) * WIDTH + xOf(square) + EDGE;
}

export function squareOfThing(thing: Thing): Square {
  return squareAt((thing % WIDTH) - EDGE, Math.floor(thing / WIDTH) - EDGE);
}

/** One that is waiting to be placed is in play, and so is one that is about to fall. */
function isInPlay({ life, at }: Fighter): boolean {
  return life > 0 || at !== NOWHERE;
}

export function stepsApart(state: State, one: Seat, other: Seat): number {
  const [from, to] = [fighterOf(state, one).at, fighterOf(state, other).at];
  return from === NOWHERE || to === NOWHERE ? FAR : distance(from, to);
}

/** Two seats may have the same hero. */
export function heroName(state: State, seat: Seat): string {
  const { name } = fighterOf(state, seat).sheet.hero;
  if (!name?.trim()) return `Hero ${seat + 1}`;
  const alike = seatsWhere(state, ({ sheet }) => sheet.hero.name === name);
  return alike.length > 1 ? `${name} ${seat + 1}` : name;
}

const bySeat = {
  idOf: (_: State, seat: Seat): string => String(seat),
  withId: ({ fighters }: State, id: string): Seat =>
    /^\d$/.test(id) && Number(id) < fighters.length ? Number(id) : NOTHING,
  nameOf: heroName,
};

export const PIECES: Pieces<State> = {
  ...bySeat,
  noun: 'hero',
  isThere: (state, seat) => isInPlay(fighterOf(state, seat)),
  shown: (state) => seatsWhere(state, isInPlay),
  ownerOf: (_, seat) => seat,
  isRival: (state, seat, other) =>
    fighterOf(state, seat).sheet.side !== fighterOf(state, other).sheet.side,
  distance: stepsApart,
};

/** Decks may hold like cards, so the steps that take one see whether it is in the seat's own pile. */
function cardKind(noun: string): Kind<State> {
  return {
    noun,
    isThere: () => true,
    idOf: (_, card) => codeOf(card),
    withId: (_, id) => FULL_DECK.find((card) => codeOf(card) === id.toUpperCase()) ?? NOTHING,
    nameOf: (_, card) => `the ${cardName(card)}`,
  };
}

/** "the square 2 up and 1 left of Slaymaster": by the nearest hero. */
function squareName(state: State, thing: Thing): string {
  const square = squareOfThing(thing);
  const { at, sheet } = state.fighters
    .filter((fighter) => fighter.at !== NOWHERE)
    .reduce((one, other) => (distance(other.at, square) < distance(one.at, square) ? other : one));
  const way = (steps: number, back: string, forth: string): string[] =>
    steps === 0 ? [] : [`${Math.abs(steps)} ${steps < 0 ? back : forth}`];
  const ways = [
    ...way(yOf(square) - yOf(at), 'up', 'down'),
    ...way(xOf(square) - xOf(at), 'left', 'right'),
  ];
  return `the square ${listed(ways)} from ${heroName(state, sheet.seat)}`;
}

export const KINDS: Readonly<Record<string, Kind<State>>> = {
  card: cardKind('card'),
  discard: cardKind('discarded card'),
  fallen: {
    ...bySeat,
    noun: 'fallen hero',
    isThere: (state, seat) => !isInPlay(fighterOf(state, seat)),
  },
  square: {
    noun: 'square',
    isThere: (state, thing) => isFree(state, squareOfThing(thing)),
    idOf: (_, thing) => nameOf(squareOfThing(thing)),
    withId(_, id) {
      const square = readSquare(id);
      return square !== null && isWithinEdge(square) ? thingAt(square) : NOTHING;
    },
    nameOf: squareName,
  },
};

/** In reading order. */
function freeSquaresNear(state: State, heroes: readonly Fighter[], steps: number): Thing[] {
  const squares = new Set<Square>();
  for (const { at } of heroes.filter((hero) => hero.at !== NOWHERE)) {
    for (let down = -steps; down <= steps; down++) {
      for (let right = -steps; right <= steps; right++) {
        squares.add(squareAt(xOf(at) + right, yOf(at) + down));
      }
    }
  }
  const free = [...squares].filter((square) => isFree(state, square) && isWithinEdge(square));
  return free.sort((one, other) => one - other).map(thingAt);
}

function teamInPlay(state: State, seat: Seat): Seat[] {
  return teamOf(state, seat).filter((mate) => PIECES.isThere(state, mate));
}

const ONE_OF = ['chosen', 'random'];

export const GROUPS = {
  rivals: word({
    say: 'enemy',
    run: ({ state, seat }) =>
      seatsWhere(
        state,
        (one) => isInPlay(one) && one.sheet.side !== fighterOf(state, seat).sheet.side,
      ),
  }),
  yours: word({ say: 'hero of your team', run: ({ state, seat }) => teamInPlay(state, seat) }),
  'team-mates': word({
    say: 'team-mate',
    run: ({ state, seat }) => teamInPlay(state, seat).filter((mate) => mate !== seat),
  }),
  'fallen-mates': word({
    say: 'fallen team-mate',
    kind: 'fallen',
    run: ({ state, seat }) => teamOf(state, seat).filter((mate) => !PIECES.isThere(state, mate)),
  }),
  hand: word({
    say: 'card in your hand',
    kind: 'card',
    hidden: 'yours',
    run: ({ state, seat }) => fighterOf(state, seat).hand,
  }),
  discards: word({
    say: 'card in your discard pile',
    kind: 'discard',
    run: ({ state, seat }) => pilesOf(state, seat).discard.toSorted((one, other) => one - other),
  }),
  'squares-near': word({
    say: 'free square within {steps} {steps?step|steps} of {it}',
    slots: [number('steps', { min: 1, max: 3, usual: 2 })],
    kind: 'square',
    picks: ONE_OF,
    needsIt: true,
    run: ({ state, it }, steps) => freeSquaresNear(state, [fighterOf(state, it)], steps),
  }),
  'squares-by-enemies': word({
    say: 'free square next to an enemy',
    kind: 'square',
    picks: ONE_OF,
    run({ state, seat }) {
      const enemies = state.fighters.filter((other) => isEnemy(fighterOf(state, seat), other));
      return freeSquaresNear(state, enemies, 1);
    },
  }),
};
