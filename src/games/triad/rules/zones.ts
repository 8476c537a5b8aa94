import * as z from 'zod';
import { sizeOf } from '../../../engine/bits.ts';
import type { Seat } from '../../../engine/game.ts';
import { refusePosition } from '../../../engine/position.ts';
import { count, quote } from '../../../engine/words.ts';
import { copyList, hand, kept, readCard, type Zone } from '../../../kit/zones/index.ts';
import { HAND_SIZE, NO_ELEMENT, type Card } from './cards.ts';
import { CELL_COUNT, CELLS } from './grid.ts';
import { cardAt, emptyCells, lay, NO_CARD, ownerAt, type TriadState } from './state.ts';

export type CellElements = readonly (string | null)[];
export const NO_ELEMENTS: CellElements = Object.freeze(CELLS.map(() => null));

/** Each seat brings at most one copy of a card. */
export const MOST_COPIES = 2;
const CARDS_IN_PLAY = HAND_SIZE * 2;

type WrittenBoard = readonly ({ readonly card: string; readonly owner: Seat } | null)[];
const placed = z.strictObject({ card: z.string(), owner: z.literal([0, 1]) });
const EMPTY_BOARD = CELLS.map(() => NO_CARD);

const board: Zone<Card[], unknown, WrittenBoard> = kept<Card[], WrittenBoard>(EMPTY_BOARD, {
  copy: copyList,
  schema: z.array(placed.nullable()).length(CELL_COUNT),
  write: (_, state: TriadState) => writeBoard(state),
  read(written, state: TriadState) {
    written.forEach((on, cell) => {
      if (on) lay(state, on.owner, readCard(state.catalogue, on.card, `board.${cell}.card`), cell);
    });
    return state.board;
  },
});

const elements = kept<CellElements, CellElements>(NO_ELEMENTS, {
  schema: z.array(z.string().min(1).max(40).toLowerCase().nullable()).length(CELL_COUNT),
  read: (names) => Object.freeze(names.map((name) => (name === NO_ELEMENT ? null : name))),
});

export const ZONES = { board, elements };

export const EACH = {
  /** In catalogue order, which gives away nothing about when a card came. */
  hand: hand(),
  cells: kept(0),
  /** Of a closed hand: the cards that came back from the board for Sudden Death. */
  faceUp: kept<readonly Card[]>([]),
  /** Of a closed hand: the cards of its pool that it has played from among its face-down ones. */
  ruledOut: kept<readonly Card[]>([]),
};

function writeBoard(state: TriadState): WrittenBoard {
  return CELLS.map((cell) => {
    const owner = ownerAt(state, cell);
    return owner === undefined ? null : { card: state.catalogue.idOf(cardAt(state, cell)), owner };
  });
}

/** Refuses a position that could not be played out. */
export function onLoad(state: TriadState): void {
  const seen: Card[] = [];
  const note = (card: Card, path: string): void => {
    seen.push(card);
    if (seen.filter((other) => other === card).length <= MOST_COPIES) return;
    const id = quote(state.catalogue.idOf(card));
    refusePosition(path, `is a third ${id}, and no card can be in play more than twice`);
  };
  state.board.forEach((card, cell) => card !== NO_CARD && note(card, `board.${cell}.card`));
  state.seats.forEach((held, seat) => {
    held.hand.forEach((card, place) => note(card, `seats.${seat}.hand.${place}`));
    state.catalogue.sort(held.hand);
  });

  const total = seen.length;
  if (total !== CARDS_IN_PLAY) {
    refusePosition('the board and hands', `must hold ${CARDS_IN_PLAY} cards in all, not ${total}`);
  }
  const empty = sizeOf(emptyCells(state));
  if (empty === 0) refusePosition('board', 'is full, so there is no turn to play');

  state.seats.forEach(({ hand: { length } }, seat) => {
    const needed = seat === state.turn ? Math.ceil(empty / 2) : Math.floor(empty / 2);
    const problem = `needs ${count(needed, 'card')} to finish the board, and has ${length}`;
    if (length < needed) refusePosition(`seats.${seat}.hand`, problem);
  });
}
