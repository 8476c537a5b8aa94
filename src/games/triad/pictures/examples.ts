// Positions of starter toys on the board's top two rows. The rules say what each move takes.

import { isSameData } from '../../../collection/fingerprint.ts';
import { must } from '../../../engine/errors.ts';
import { inventionsIn, withInventions, type Invention } from '../../../engine/invention.ts';
import { STARTER_POOL, type TriadCard } from '../rules/cards.ts';
import { CELL_COUNT, CELLS } from '../rules/grid.ts';
import { triad } from '../rules/index.ts';
import { REVERSE } from '../rules/inventions/shipped.ts';
import type { TriadRules } from '../rules/options.ts';
import { previewOf, type Preview } from '../rules/stakes.ts';

/** Cells run from 1, and cards are starter toys' ids. */
interface Move {
  readonly card: string;
  readonly cell: number;
  /** The rival's cards, by cell. */
  readonly rivals: Readonly<Record<number, string>>;
  /** Of the cell that is played on. */
  readonly element?: string;
}

export interface Example extends Preview, Omit<Move, 'card' | 'rivals'> {
  readonly card: TriadCard;
  readonly rivals: ReadonlyMap<number, TriadCard>;
}

export const MOVES = {
  plain: { card: 'foxglow', cell: 5, rivals: { 2: 'tin-tom', 4: 'hootle', 6: 'mossback' } },
  same: { card: 'puff', cell: 5, rivals: { 2: 'tin-tom', 4: 'twinkle' } },
  plus: { card: 'puff', cell: 5, rivals: { 2: 'wick', 4: 'twirl' } },
  wall: { card: 'flitter', cell: 2, rivals: { 1: 'snapdragon' } },
  ownElement: { card: 'foxglow', cell: 5, rivals: { 4: 'rollo' }, element: 'fire' },
  otherElement: { card: 'lanty', cell: 5, rivals: { 4: 'galewing' }, element: 'fire' },
} satisfies Record<string, Move>;

/** The same move, with a weak card in the corner for a Combo to reach. */
export function withCorner(move: Move): Move {
  return { ...move, rivals: { ...move.rivals, 1: 'nipper' } };
}

/** To fill the hands, and in none of the moves. */
const SPARES = ['inky', 'waddles', 'lottie', 'bleep', 'whirr'];

/** Reverse, under any name, is the one invention that is drawn: it turns every example round. */
function reversalIn(rules: TriadRules): Invention[] {
  const found = inventionsIn(rules).find(
    ({ holder, heldBy, clauses }) =>
      holder === REVERSE.holder && !heldBy && isSameData(clauses, REVERSE.clauses),
  );
  return found ? [found] : [];
}

export function strongerRank(rules: TriadRules): 'higher' | 'lower' {
  return reversalIn(rules).length > 0 ? 'lower' : 'higher';
}

export function exampleOf(rules: TriadRules, move: Move): Example {
  const empty = CELL_COUNT - Object.keys(move.rivals).length;
  const position = {
    cards: STARTER_POOL,
    board: CELLS.map((cell) => {
      const card = move.rivals[cell + 1];
      return card ? { card, owner: 1 } : null;
    }),
    elements: CELLS.map((cell) => (cell + 1 === move.cell ? (move.element ?? null) : null)),
    seats: [
      { hand: [move.card, ...SPARES.slice(0, Math.floor(empty / 2))] },
      { hand: SPARES.slice(0, Math.ceil(empty / 2)) },
    ],
  };
  const setup = {
    revision: triad.revision,
    rules: withInventions(rules, reversalIn(rules)),
    seats: [{}, {}],
  };
  const view = triad.view(triad.fromPosition(setup, position), 0);
  const rivals = Object.entries(move.rivals).map(
    ([cell, id]) => [Number(cell), must(view.cards[id])] as const,
  );
  return {
    ...move,
    ...previewOf(view, move.card, move.cell),
    card: must(view.cards[move.card]),
    rivals: new Map(rivals),
  };
}
