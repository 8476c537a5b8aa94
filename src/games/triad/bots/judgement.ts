import { HIGHEST_RANK, SIDES } from '../../../collection/toy.ts';
import { lowest, only, sizeOf, withoutLowest } from '../../../engine/bits.ts';
import { must } from '../../../engine/errors.ts';
import type { Move, Seat } from '../../../engine/game.ts';
import { scoreOf } from '../../../engine/results.ts';
import { capturesAt, rankToward } from '../rules/captures.ts';
import type { Card, Catalogue } from '../rules/cards.ts';
import { CELL_COUNT, touching, type Cells } from '../rules/grid.ts';
import { cardCount, emptyCells, NO_CARD, rivalOf, type TriadState } from '../rules/state.ts';
import { place } from '../rules/turn.ts';
import { cardOf, cellOf } from './moves.ts';
import { exp } from '../../../bots/arithmetic.ts';

export function turnsLeft(state: TriadState): number {
  return sizeOf(emptyCells(state));
}

/** Whether the turn limit will fall before the board is full. */
export function isCutShort(state: TriadState): boolean {
  return Math.max(state.turnNumber, 1) + turnsLeft(state) - 1 > state.rules.turnLimit;
}

/** How often Sudden Death has restarted the game. */
export function levelBoards({ rules, turnNumber }: TriadState): number {
  return rules.suddenDeath ? Math.floor((turnNumber - 1) / CELL_COUNT) : 0;
}

export function after(state: TriadState, move: Move): TriadState {
  const next = state.clone();
  place(next, cardOf(move), cellOf(move));
  return next;
}

/** High ranks count for more than their sum, and most of all with a card for each corner. */
export function strengthOf(catalogue: Catalogue, hand: readonly Card[]): number {
  let strength = 0;
  for (let side = 0; side < SIDES.length; side++) {
    let bestCorner = 0;
    for (const card of hand) {
      const rank = catalogue.figure(card, side);
      const beside = catalogue.figure(card, (side + 1) % SIDES.length);
      strength += rank * rank;
      bestCorner = Math.max(bestCorner, rank * beside);
    }
    strength += bestCorner;
  }
  return strength / HIGHEST_RANK ** 2;
}

export interface Threats {
  /** The most cards that one move would take. */
  readonly most: number;
  /** Every cell that some move would take. */
  readonly cells: Cells;
}

/** What a seat could take if it moved now. */
export function threatsOf(state: TriadState, seat: Seat): Threats {
  const { board } = state;
  const { hand, cells: friends } = state.seat(seat);
  const enemies = state.seat(rivalOf(seat)).cells;
  let most = 0;
  let cells = 0;
  for (let open = touching(enemies) & emptyCells(state); open !== 0; open = withoutLowest(open)) {
    const cell = lowest(open);
    for (const card of hand) {
      board[cell] = card;
      const taken = capturesAt(state, cell, friends, enemies);
      most = Math.max(most, sizeOf(taken));
      cells |= taken;
    }
    board[cell] = NO_CARD;
  }
  return { most, cells };
}

/** How low the ranks are that a seat shows to empty cells, whatever its rival holds. */
export function weaknessOf(state: TriadState, seat: Seat): number {
  const empty = emptyCells(state);
  let weakness = 0;
  for (let cells = state.seat(seat).cells; cells !== 0; cells = withoutLowest(cells)) {
    const cell = lowest(cells);
    let weakest = HIGHEST_RANK;
    for (let open = touching(only(cell)) & empty; open !== 0; open = withoutLowest(open)) {
      weakest = Math.min(weakest, rankToward(state, cell, lowest(open)));
    }
    weakness += 1 - weakest / HIGHEST_RANK;
  }
  return weakness;
}

/** What matters in a position, for the seat on turn, in the order of a row of WEIGHTS. */
export function featuresOf(state: TriadState): number[] {
  const { catalogue, turn: mover } = state;
  const rival = rivalOf(mover);
  const mine = threatsOf(state, mover);
  const theirs = threatsOf(state, rival);
  return [
    1,
    cardCount(state, mover) - cardCount(state, rival),
    mine.most,
    sizeOf(mine.cells),
    sizeOf(theirs.cells),
    weaknessOf(state, mover),
    weaknessOf(state, rival),
    strengthOf(catalogue, state.seat(mover).hand) - strengthOf(catalogue, state.seat(rival).hand),
  ];
}

/** With this few empty cells, it is quicker and surer to play the board out than to judge it. */
export const PLAYED_OUT = 4;

/**
 * Log-odds, a row for each number of empty cells from PLAYED_OUT. They are fitted to games between
 * `normal` bots, by `npm run fit -- triad --games 8000`.
 */
export const WEIGHTS: readonly (readonly number[])[] = [
  [-1.28, 1.42, 0.633, 0.704, -0.558, -0.263, 0.539, 0.588],
  [-0.464, 1.42, 0.32, 0.938, -0.524, -0.366, 0.611, 0.588],
  [-1.11, 1.44, 0.28, 0.893, -0.66, -0.602, 0.596, 0.573],
  [0.199, 1.59, -0.0968, 1.12, -0.569, -1.67, 0.497, 0.583],
  [-1.42, 0, 0.728, 0.728, 0, 0, 0.049, 0.619],
  [-0.517, 0, 0, 0, 0, 0, 0, 0.721],
];

/** A seat's expected score at a glance, once play has begun. */
export function judge(state: TriadState, seat: Seat): number {
  if (state.result) return scoreOf(state.result, seat);
  const weights = must(WEIGHTS[Math.max(turnsLeft(state) - PLAYED_OUT, 0)]);
  let odds = 0;
  featuresOf(state).forEach((feature, index) => (odds += feature * (weights[index] as number)));
  return 1 / (1 + exp(seat === state.turn ? -odds : odds));
}
