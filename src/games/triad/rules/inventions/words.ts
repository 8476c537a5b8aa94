// What people may invent rules for Triad from. A piece is the cell that a card lies on.

import { HIGHEST_RANK, SIDES } from '../../../../collection/toy.ts';
import { has, only } from '../../../../engine/bits.ts';
import { must } from '../../../../engine/errors.ts';
import { tell } from '../../../../inventions/events.ts';
import { swapPieces } from '../../../../inventions/progress.ts';
import { NOTHING, type Scene } from '../../../../inventions/scene.ts';
import { one, SIDE, target } from '../../../../inventions/slots.ts';
import { toyConditions, toyHolder } from '../../../../inventions/words/toys.ts';
import { declarer, type GameNumber } from '../../../../inventions/vocabulary.ts';
import type { OwnShapes } from '../../../../kit/definition.ts';
import { printedToward } from '../captures.ts';
import { TOYS } from '../cards.ts';
import type { TriadEvent } from '../events.ts';
import { CELLS, cellsIn, sideToward, touching, wallsOf, whereIs, type Cell } from '../grid.ts';
import { cardAt, cardCount, emptyCells, NO_CARD, ownerAt, rivalOf } from '../state.ts';
import type { TriadState } from '../state.ts';
import { changeSides, passTurn, resists } from '../turn.ts';
import type { TriadTypes } from '../types.ts';
import { SHIPPED } from './shipped.ts';

const word = declarer<TriadState, TriadEvent>();
const CARD = one('target');
/** While captures are being judged, the board must hold still. */
const AFTER_CAPTURES = ['placed', 'captures', 'turn-start'];

const nameAt = (state: TriadState, cell: Cell): string =>
  state.catalogue.nameOf(cardAt(state, cell));
const numbered = {
  idOf: (_: TriadState, cell: Cell): string => String(cell + 1),
  withId: (_: TriadState, id: string): Cell =>
    CELLS.find((cell) => id === `${cell + 1}`) ?? NOTHING,
};

function rankOn(where: string, label: string): GameNumber {
  const by = { min: 1, max: HIGHEST_RANK - 1, usual: 1 };
  return { say: `{target} has {amount} {more} ${where}`, label, by, min: -20, max: 20 };
}

/** Either cell may be empty. */
function exchange(scene: Scene<TriadState, TriadEvent>, one: Cell, other: Cell): void {
  const { state } = scene;
  [state.board[one], state.board[other]] = [cardAt(state, other), cardAt(state, one)];
  for (const held of state.seats) {
    if (has(held.cells, one) !== has(held.cells, other)) held.cells ^= only(one) | only(other);
  }
  swapPieces(scene, one, other);
}

export const WORDS: OwnShapes<TriadTypes>['words'] = {
  piece: {
    ...numbered,
    noun: 'card',
    isThere: (state, cell) => cardAt(state, cell) !== NO_CARD,
    nameOf: nameAt,
    shown: (state) => cellsIn(state.seat(0).cells | state.seat(1).cells),
    ownerOf: (state, cell) => (has(state.seat(0).cells, cell) ? 0 : 1),
    toyOf: (state, cell) => state.catalogue.toyOf(cardAt(state, cell)),
  },
  kinds: {
    cell: {
      ...numbered,
      noun: 'cell',
      isThere: (state, cell) => cardAt(state, cell) === NO_CARD,
      nameOf: (_, cell) => `the cell ${whereIs(cell + 1)}`,
    },
  },
  rivalOf: (_, seat) => rivalOf(seat),
  opponent: 'the card that it faces',
  holders: { toy: toyHolder },

  moments: {
    placing: { say: 'when {it} is placed, before it captures', about: 'piece' },
    placed: { say: 'after {it} is placed and has captured', about: 'piece', asks: true },
    captures: {
      say: 'when {it} captures',
      about: 'piece',
      other: { say: 'the captured card' },
      asks: true,
    },
    'would-be-captured': {
      say: 'when {it} would be captured',
      about: 'piece',
      other: { say: 'the attacker' },
      prevent: '{it} is not captured',
    },
    'turn-start': { say: 'at the start of your turn', about: 'side', asks: true },
  },
  numbers: {
    rank: rankOn('on every side', 'on every side'),
    ...Object.fromEntries(SIDES.map((side) => [side, rankOn(`on its ${side}`, `on its ${side}`)])),
  },
  abilities: {
    'captures-higher': { say: '{target} captures with the lower rank, and not the higher' },
    'wins-ties': { say: '{target} captures with an equal rank too' },
    'beats-any': { say: '{target} captures whatever the ranks' },
    safe: { say: '{target} cannot be captured' },
  },

  groups: {
    touching: word({
      say: 'card touching {it}',
      needsIt: true,
      run: ({ state, it }) => cellsIn(touching(only(it)) & ~emptyCells(state)),
    }),
    'empty-cells': word({
      say: 'empty cell',
      kind: 'cell',
      picks: ['chosen', 'random'],
      run: ({ state }) => cellsIn(emptyCells(state)),
    }),
  },
  conditions: {
    ...toyConditions<TriadState>(({ catalogue, board }, cell) => catalogue.face(must(board[cell]))),
    yours: word({
      say: '{target} is yours',
      sayNot: '{target} is your rival’s',
      slots: [CARD],
      run: ({ state, seat }, cell) => ownerAt(state, cell) === seat,
    }),
    'in-corner': word({
      say: '{target} is in a corner',
      sayNot: '{target} is not in a corner',
      slots: [CARD],
      run: (_, cell) => wallsOf(cell).length === 2,
    }),
    'in-centre': word({
      say: '{target} is in the centre',
      slots: [CARD],
      run: (_, cell) => wallsOf(cell).length === 0,
    }),
  },
  amounts: {
    'facing-rank': word({
      say: 'the facing rank printed on {target}',
      slots: [CARD],
      at: ['always', 'captures', 'would-be-captured'],
      run({ state, it, other }, cell) {
        const faced = cell === it ? other : it;
        return faced === NOTHING || sideToward(cell, faced) < 0
          ? 0
          : printedToward(state, cell, faced);
      },
    }),
    score: word({
      say: 'the number of cards that {side} owns',
      slots: [one('side', SIDE)],
      run: ({ state }, seat) => cardCount(state, seat),
    }),
  },

  steps: {
    capture: word({
      say: 'you capture {target}',
      isHostile: true,
      slots: [target('target')],
      at: AFTER_CAPTURES,
      can: ({ state, seat }, cell) => ownerAt(state, cell) !== seat,
      run(scene, cell) {
        const { state } = scene;
        if (resists(state, cell, scene.it)) return;
        changeSides(state, cell);
        tell(scene, () => `${nameAt(state, cell)} turned over.`);
      },
    }),
    surrender: word({
      say: 'give {target} to your rival',
      slots: [target('target')],
      isCost: true,
      at: AFTER_CAPTURES,
      can: ({ state, seat }, cell) => ownerAt(state, cell) === seat,
      run(scene, cell) {
        changeSides(scene.state, cell);
        tell(scene, () => `${nameAt(scene.state, cell)} changed sides.`);
      },
    }),
    slide: word({
      say: '{target} moves to {to}',
      slots: [target('target'), target('to', 'cell')],
      at: AFTER_CAPTURES,
      can: ({ state }, cell) => cardAt(state, cell) !== NO_CARD,
      run(scene, cell, to) {
        exchange(scene, cell, to);
        tell(scene, () => `${nameAt(scene.state, to)} moved, and was then ${whereIs(to + 1)}.`);
      },
    }),
    swap: word({
      say: '{target} swaps places with {with}',
      slots: [target('target'), target('with')],
      at: AFTER_CAPTURES,
      can: (_, cell, other) => cell !== other,
      run(scene, cell, other) {
        const { state } = scene;
        tell(scene, () => `${nameAt(state, cell)} swapped places with ${nameAt(state, other)}.`);
        exchange(scene, cell, other);
      },
    }),
  },

  shipped: SHIPPED,
  brought: (seats, rules, position) => TOYS.brought(seats, rules, position),
  resumes: { 'pass-turn': passTurn },
  decide: ({ state }, seat, wins) => state.win(wins ? seat : rivalOf(seat), 'invention'),
};
