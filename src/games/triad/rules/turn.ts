import { has } from '../../../engine/bits.ts';
import type { Chance } from '../../../engine/chance.ts';
import { must } from '../../../engine/errors.ts';
import type { Move, Seat } from '../../../engine/game.ts';
import { drawAmong, win } from '../../../engine/results.ts';
import { boostOf, capturesAt } from './captures.ts';
import type { Card } from './cards.ts';
import { captureTeller, named, type TriadStory } from './events.ts';
import { CELLS, type Cell } from './grid.ts';
import { cardOf, cellOf, isPick } from './moves.ts';
import { pick } from './setup.ts';
import {
  addToHand,
  cardAt,
  cardCount,
  cellsOf,
  emptyCells,
  handOf,
  lay,
  NO_CARD,
  rivalOf,
  SEATS,
  takeFromHand,
  type TriadState,
} from './state.ts';

const WINS = SEATS.map((seat) => win([seat], 'most-cards'));
const LEVEL = drawAmong([...SEATS], 'level');
const LIMIT = drawAmong([...SEATS], 'limit');

export function apply(state: TriadState, move: Move, chance: Chance, story?: TriadStory): void {
  if (isPick(move)) pick(state, cardOf(move), chance, story);
  else playTurn(state, move, story);
}

/** Places a card and passes the turn, which asks nothing of chance. */
export function playTurn(state: TriadState, move: Move, story?: TriadStory): void {
  place(state, cardOf(move), cellOf(move), story);
  endTurn(state, story);
}

function place(state: TriadState, card: Card, cell: Cell, story?: TriadStory): void {
  const seat = state.turn;
  const rival = rivalOf(seat);
  takeFromHand(handOf(state, seat), card);
  if (!state.rules.open) rememberPlayed(state, seat, card);
  lay(state, seat, card, cell);
  story?.tell({
    type: 'placed',
    seat,
    card: named(state, card),
    cell: cell + 1,
    boost: boostOf(state, card, cell),
  });

  const friends = cellsOf(state, seat);
  const enemies = cellsOf(state, rival);
  const taken = capturesAt(state, cell, friends, enemies, story && captureTeller(state, story));
  state.owned[seat] = friends | taken;
  state.owned[rival] = enemies & ~taken;
}

/** With one copy face up and one face down, the face-up one goes, so that nothing is given away. */
function rememberPlayed(state: TriadState, seat: Seat, card: Card): void {
  const { faceUp, ruledOut } = must(state.memories[seat]);
  const place = faceUp.indexOf(card);
  const memory =
    place >= 0
      ? { faceUp: faceUp.toSpliced(place, 1), ruledOut }
      : { faceUp, ruledOut: [...ruledOut, card] };
  state.memories = state.memories.with(seat, memory);
}

function endTurn(state: TriadState, story?: TriadStory): void {
  const full = emptyCells(state) === 0;
  if (full) countCards(state, story);
  if (state.turnNumber >= state.rules.turnLimit) state.result ??= LIMIT;
  if (state.result) return;

  state.turn = rivalOf(state.turn);
  state.turnNumber++;
  if (!full) return;
  for (const seat of SEATS) pickUpCards(state, seat);
  story?.tell({ type: 'sudden-death', seat: state.turn });
}

function countCards(state: TriadState, story?: TriadStory): void {
  story?.tell({ type: 'counted', scores: SEATS.map((seat) => cardCount(state, seat)) });
  const lead = cardCount(state, 0) - cardCount(state, 1);
  if (lead !== 0) state.result = must(WINS[lead > 0 ? 0 : 1]);
  else if (!state.rules.suddenDeath) state.result = LEVEL;
}

function pickUpCards(state: TriadState, seat: Seat): void {
  const memory = must(state.memories[seat]);
  const faceUp = [...memory.faceUp];
  for (const cell of CELLS) {
    if (!has(cellsOf(state, seat), cell)) continue;
    addToHand(handOf(state, seat), cardAt(state, cell));
    addToHand(faceUp, cardAt(state, cell));
    state.board[cell] = NO_CARD;
  }
  state.owned[seat] = 0;
  if (!state.rules.open) state.memories = state.memories.with(seat, { ...memory, faceUp });
}
