// Triad at a real table. The phone sees the board, and of the hands only their sizes.

import { rankText } from '../../../collection/ranks.ts';
import { SIDES } from '../../../collection/toy.ts';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { capitalised } from '../../../engine/words.ts';
import {
  tileId,
  type Choice,
  type Companion,
  type Dial,
} from '../../../web/companion/model/companion.ts';
import type { Offer, Tile, Unseen } from '../../../web/companion/model/companion.ts';
import type { Entry } from '../../../web/companion/model/entry.ts';
import { marksOn, runRules } from '../../../web/companion/model/inventions.ts';
import { atTheTable } from '../../../web/companion/model/unseen.ts';
import { boostAt } from '../rules/captures.ts';
import { HAND_SIZE, type Card } from '../rules/cards.ts';
import { describeCapture, type TriadEvent } from '../rules/events.ts';
import { CELLS, cellsIn, whereIs, type Cell } from '../rules/grid.ts';
import { cardAt, cardCount, emptyCells, NO_CARD, ownerAt, SEATS } from '../rules/state.ts';
import type { TriadState } from '../rules/state.ts';
import { drawElements } from '../rules/setup.ts';
import { changeSides, place } from '../rules/turn.ts';
import { NO_ELEMENTS } from '../rules/zones.ts';

type Match = Entry<TriadState, TriadEvent>;

const UNSEEN: Unseen = { words: [], traits: [] };

function start(state: TriadState): TriadState {
  for (const held of state.seats) held.hand = Array.from({ length: HAND_SIZE }, () => NO_CARD);
  const invented = atTheTable(state.invented, UNSEEN);
  return Object.assign(state, { turn: 0, turnNumber: 0, elements: NO_ELEMENTS, invented });
}

function begin(match: Match, first: Seat): void {
  const { state } = match;
  runRules(match, () => {
    state.beginTurn(first);
    if (state.rules.elemental) state.elements = drawElements(state);
  });
}

function faceOf({ catalogue }: TriadState, card: Card): Omit<Choice, 'id'> {
  const toy = catalogue.face(card);
  return {
    label: toy.name,
    art: { toyId: catalogue.toyOf(card), toy },
    ranks: SIDES.map((side) => rankText(toy[side])),
  };
}

function byName({ catalogue }: TriadState, cards: readonly Card[]): Card[] {
  const nameOf = (card: Card): string => catalogue.nameOf(card);
  return [...new Set(cards)].sort((one, other) => nameOf(one).localeCompare(nameOf(other), 'en'));
}

function play(match: Match): void {
  const { state } = match;
  const { hand } = state.seat(state.turn);
  // After Sudden Death, a hand holds the cards that came back from the board.
  const known = hand.filter((card) => card !== NO_CARD);
  const pool = known.length > 0 && !hand.includes(NO_CARD) ? [] : state.catalogue.pool(state.turn);
  const cardsFor = (cell: Cell): Offer[] =>
    byName(state, [...known, ...pool]).map((card) => ({
      id: `card ${state.catalogue.idOf(card)}`,
      ...faceOf(state, card),
      run() {
        if (!hand.includes(card)) hand.splice(hand.indexOf(NO_CARD), 1, card);
        runRules(match, () => place(state, card, cell));
      },
    }));
  const cells = cellsIn(emptyCells(state)).map((cell) => ({
    id: tileId(cell + 1),
    label: whereIs(cell + 1),
    run: () => match.offer(`Which card goes ${whereIs(cell + 1)}?`, cardsFor(cell)),
  }));
  match.offer('Tap the cell that is played on.', cells);
}

function tileOf(state: TriadState, cell: Cell): Tile {
  const id = tileId(cell + 1);
  const seat = ownerAt(state, cell);
  const element = state.elements[cell];
  if (seat === undefined) {
    return {
      id,
      label: `Empty, ${whereIs(cell + 1)}`,
      ...(element && { note: capitalised(element) }),
    };
  }
  const boost = boostAt(state, cell);
  const badges = marksOn(state, cell);
  if (boost !== 0) badges.push({ label: boost > 0 ? `+${boost}` : `−${-boost}` });
  return { id, ...faceOf(state, cardAt(state, cell)), seat, badges };
}

function dialsOf({ state, names }: Match, cell: Cell): Dial[] {
  const group = `The cell ${whereIs(cell + 1)}`;
  const owner = ownerAt(state, cell);
  const elements = [null, ...new Set(state.catalogue.elements.filter((one) => one !== null))];
  const element: Dial = {
    id: `${cell} element`,
    group,
    label: 'Element',
    value: elements.indexOf(state.elements[cell] ?? null),
    takes: elements.map((one) => capitalised(one ?? 'none')),
    set: (at) => void (state.elements = state.elements.with(cell, elements[at] ?? null)),
  };
  const dials = state.rules.elemental ? [element] : [];
  if (owner === undefined) return dials;

  const cards = byName(state, [...state.catalogue.faces.keys()]);
  return [
    {
      id: `${cell} card`,
      group,
      label: 'Card',
      value: cards.indexOf(cardAt(state, cell)),
      takes: cards.map((card) => state.catalogue.nameOf(card)),
      set: (at) => void (state.board[cell] = must(cards[at])),
    },
    {
      id: `${cell} owner`,
      group,
      label: 'Owner',
      value: owner,
      takes: SEATS.map((seat) => names.label(seat)),
      set(seat) {
        if (seat !== owner) changeSides(state, cell);
      },
    },
    ...dials,
  ];
}

const companion: Companion<TriadState, TriadEvent> = {
  unseen: UNSEEN,
  start,
  clone: (state) => state.clone(),
  begin,
  play,
  progress: (state) => state,
  setTurn: (state, seat) => void (state.turn = state.mover = seat),
  sides: (state) =>
    SEATS.map((seat) => ({
      figures: [{ label: 'Cards', value: cardCount(state, seat) }],
      tiles: [],
    })),
  board: (state) => CELLS.map((cell) => tileOf(state, cell)),
  dials: (match) => CELLS.flatMap((cell) => dialsOf(match, cell)),
  sumOf: (event) => (event.type === 'captured' ? describeCapture(event) : undefined),
};

export default companion;
