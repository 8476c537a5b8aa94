import { has, lowest, only, sizeOf, withoutLowest } from '../../../engine/bits.ts';
import type { Seat } from '../../../engine/game.ts';
import { scoreOf } from '../../../engine/results.ts';
import { capturesAt } from '../rules/captures.ts';
import { HAND_SIZE, type Card } from '../rules/cards.ts';
import {
  ALL_CELLS,
  CELL_COUNT,
  sideToward,
  touching,
  type Cell,
  type Cells,
} from '../rules/grid.ts';
import { emptyCells, rivalOf, type TriadState } from '../rules/state.ts';
import { TranspositionTable } from './transposition-table.ts';

/** A set of places in the solver's list of cards, one bit each. */
type Slots = number;

const CARDS = HAND_SIZE * 2;
const TO_DRAW = HAND_SIZE;
const TO_WIN = HAND_SIZE + 1;
/** With fewer empty cells, sorting moves and looking positions up cost more than they save. */
const WORTH_CARE = 4;
const MOST_MOVES = CARDS * CELL_COUNT;
const CELL_CODES = CARDS + 2;

/**
 * Plays one board out perfectly, with all cards up. A level board counts as a draw, even under
 * Sudden Death. Work is counted in cards tried, and each extra rule makes a try dearer.
 */
export class Solver {
  work = 0;
  /** A search gives up when `work` passes this. */
  limit = Infinity;

  readonly #state: TriadState;
  readonly #cards: readonly Card[];
  readonly #firstSlots: readonly number[];
  readonly #wasEmpty: Cells;
  readonly #chains: boolean;
  readonly #workOfTry: number;
  readonly #proved: TranspositionTable;
  /** A sorted list of moves for each number of empty cells. */
  readonly #queues: Int32Array;

  constructor(root: TriadState) {
    const { combo, same, plus, elemental } = root.rules;
    this.#workOfTry = 1 + [same, plus, elemental].filter(Boolean).length / 2;
    this.#state = root.clone();
    this.#cards = [...root.seat(0).hand, ...root.seat(1).hand];
    this.#firstSlots = [0, root.seat(0).hand.length];
    this.#wasEmpty = emptyCells(root);
    this.#chains = combo && (same || plus);
    this.#queues = new Int32Array((CELL_COUNT + 1) * MOST_MOVES);
    this.#proved = new TranspositionTable(sizeOf(this.#wasEmpty));
  }

  /**
   * What `seat` scores from the root, or from a later state of the same board: 1, ½ or 0.
   * Null if the work ran out.
   */
  score(state: TriadState, seat: Seat): number | null {
    if (state.result) return scoreOf(state.result, seat);
    const empty = sizeOf(emptyCells(state));
    const lastTurn = this.#state.turnNumber + sizeOf(this.#wasEmpty) - 1;
    if (state.turnNumber > lastTurn || state.turnNumber + empty - 1 > state.rules.turnLimit) {
      return 0.5;
    }

    const mover = state.turn;
    const rival = rivalOf(mover);
    const [mine, theirs] = [state.seat(mover).cells, state.seat(rival).cells];
    const [hand, rivalHand] = [this.#slotsOf(state, mover), this.#slotsOf(state, rival)];
    state.board.forEach((card, cell) => (this.#state.board[cell] = card));

    let score = 1;
    if (!this.#reaches(TO_WIN, mine, theirs, hand, rivalHand)) {
      score = this.#reaches(TO_DRAW, mine, theirs, hand, rivalHand) ? 0.5 : 0;
    }
    if (this.work > this.limit) return null;
    return seat === mover ? score : 1 - score;
  }

  #slotsOf(state: TriadState, seat: Seat): Slots {
    let slots = 0;
    let slot = this.#firstSlots[seat] as number;
    for (const card of state.seat(seat).hand) {
      slot = this.#cards.indexOf(card, slot);
      slots |= 1 << slot++;
    }
    return slots;
  }

  /** Whether the mover can be sure of owning `need` cards at the end. */
  #reaches(need: number, mine: Cells, theirs: Cells, hand: Slots, rivalHand: Slots): boolean {
    const empty = ALL_CELLS & ~mine & ~theirs;
    const turns = sizeOf(empty);
    // Whoever owns the spare card or places the last one keeps it.
    const kept = sizeOf(hand) - ((turns + 1) >> 1) + (turns & 1);
    const inDoubt = this.#chains ? ALL_CELLS : touching(empty);
    if (sizeOf(mine & ~inDoubt) + kept >= need) return true;
    if (CARDS - sizeOf(theirs & ~inDoubt) - (2 - kept) < need) return false;

    if (turns < WORTH_CARE) return this.#triesAll(need, mine, theirs, hand, rivalHand);
    if (this.work > this.limit) return false;

    const key = this.#keyOf(mine, theirs, hand | rivalHand, inDoubt);
    const settled = sizeOf(mine & ~inDoubt);
    const known = this.#proved.reaches(key, need - settled);
    if (known !== undefined) return known;
    const reached = this.#triesBestFirst(need, mine, theirs, hand, rivalHand);
    if (this.work <= this.limit) this.#proved.note(key, need - settled, reached);
    return reached;
  }

  #triesAll(need: number, mine: Cells, theirs: Cells, hand: Slots, rivalHand: Slots): boolean {
    for (let cells = ALL_CELLS & ~mine & ~theirs; cells !== 0; cells = withoutLowest(cells)) {
      for (let slots = hand; slots !== 0; slots = withoutLowest(slots)) {
        if (this.#works(lowest(slots), lowest(cells), need, mine, theirs, hand, rivalHand)) {
          return true;
        }
      }
    }
    return false;
  }

  #triesBestFirst(need: number, mine: Cells, theirs: Cells, hand: Slots, rival: Slots): boolean {
    const empty = ALL_CELLS & ~mine & ~theirs;
    const queue = this.#queues;
    const first = sizeOf(empty) * MOST_MOVES;
    let end = first;

    for (let cells = empty; cells !== 0; cells = withoutLowest(cells)) {
      for (let slots = hand; slots !== 0; slots = withoutLowest(slots)) {
        const slot = lowest(slots);
        const cell = lowest(cells);
        const entry = (this.#promiseOf(slot, cell, mine, theirs) << 8) | (slot << 4) | cell;
        let place = end++;
        for (; place > first && (queue[place - 1] as number) < entry; place--) {
          queue[place] = queue[place - 1] as number;
        }
        queue[place] = entry;
      }
    }

    for (let place = first; place < end; place++) {
      const entry = queue[place] as number;
      if (this.#works((entry >> 4) & 15, entry & 15, need, mine, theirs, hand, rival)) return true;
    }
    return false;
  }

  /** A quick guess at a move's worth: take much, and show high ranks to the empty cells. */
  #promiseOf(slot: number, cell: Cell, mine: Cells, theirs: Cells): number {
    const card = this.#cards[slot] as Card;
    let promise = 16 * sizeOf(this.#takes(card, cell, mine, theirs));
    for (
      let open = touching(only(cell)) & ~mine & ~theirs;
      open !== 0;
      open = withoutLowest(open)
    ) {
      promise += this.#state.catalogue.figure(card, sideToward(cell, lowest(open))) - 10;
    }
    return promise;
  }

  #works(
    slot: number,
    cell: Cell,
    need: number,
    mine: Cells,
    theirs: Cells,
    hand: Slots,
    rivalHand: Slots,
  ): boolean {
    const taken = this.#takes(this.#cards[slot] as Card, cell, mine, theirs);
    const owned = mine | taken | only(cell);
    const held = hand & ~(1 << slot);
    if ((owned | theirs) === ALL_CELLS) return sizeOf(owned) + sizeOf(held) >= need;
    return !this.#reaches(CARDS + 1 - need, theirs & ~taken, owned, rivalHand, held);
  }

  #takes(card: Card, cell: Cell, mine: Cells, theirs: Cells): Cells {
    this.work += this.#workOfTry;
    this.#state.board[cell] = card;
    return capturesAt(this.#state, cell, mine, theirs);
  }

  /** Equal for positions that play out alike: a cell out of all danger may hold any card. */
  #keyOf(mine: Cells, theirs: Cells, held: Slots, inDoubt: Cells): number {
    let key = held * (ALL_CELLS + 1) + (mine & inDoubt);
    for (let cells = this.#wasEmpty; cells !== 0; cells = withoutLowest(cells)) {
      const cell = lowest(cells);
      key *= CELL_CODES;
      if (!has(mine | theirs, cell)) continue;
      key += has(inDoubt, cell) ? 2 + this.#cards.indexOf(this.#state.board[cell] as Card) : 1;
    }
    return key;
  }
}
