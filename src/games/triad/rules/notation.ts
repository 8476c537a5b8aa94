import { refuse } from '../../../engine/errors.ts';
import type { Move, MoveForm } from '../../../engine/game.ts';
import { refuseShape } from '../../../engine/moves.ts';
import { quote } from '../../../engine/words.ts';
import { idOf, type Card } from './cards.ts';
import { CELL_COUNT, type Cell } from './grid.ts';
import { cardOf, cellOf, isPick, pickMove, placeMove } from './moves.ts';
import type { TriadState } from './state.ts';

export const MOVE_FORMS: readonly MoveForm[] = [
  { usage: 'pick <card>', help: 'Take a card of your pool into your hand, in secret.' },
  {
    usage: 'place <card> <cell>',
    help: 'Put a card on an empty cell. Cells run from 1 to 9, row by row from the top left.',
  },
];

export function formatMove(state: TriadState, move: Move): string {
  const id = idOf(state.catalogue, cardOf(move));
  return isPick(move) ? `pick ${id}` : `place ${id} ${cellOf(move) + 1}`;
}

export function disguiseMove(state: TriadState, move: Move): string {
  return isPick(move) ? 'pick ?' : formatMove(state, move);
}

export function parseMove(state: TriadState, words: readonly string[]): Move {
  const [verb, card = '', cell = ''] = words;
  if (verb === 'pick' && words.length === 2) return pickMove(readCard(state, card));
  if (verb === 'place' && words.length === 3) {
    return placeMove(readCard(state, card), readCell(cell));
  }
  return refuseShape(MOVE_FORMS, verb);
}

function readCard(state: TriadState, word: string): Card {
  return state.catalogue.byId.get(word) ?? refuse('bad-move', `There is no card ${quote(word)}.`);
}

function readCell(word: string): Cell {
  if (/^[1-9]$/.test(word)) return Number(word) - 1;
  return refuse('bad-move', `A cell is a number from 1 to ${CELL_COUNT}, not ${quote(word)}.`);
}

/** A move's text in parts. `cell` runs from 1 to 9. */
export type MoveParts =
  | { readonly verb: 'pick'; readonly card: string }
  | { readonly verb: 'place'; readonly card: string; readonly cell: number };

/** For the text of a legal move. */
export function partsOf(move: string): MoveParts {
  const [verb, card = '', cell] = move.split(' ');
  return verb === 'pick' ? { verb, card } : { verb: 'place', card, cell: Number(cell) };
}
