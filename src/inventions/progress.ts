// What inventions have done so far in one game. It is replaced and never changed, and holds no secret.

import type { Seat } from '../engine/game.ts';
import type { Compiled, CompiledClause } from './compiled.ts';
import type { InventiveState, Scene, Thing } from './scene.ts';

/** Whatever its limit, no clause acts more often than this in a turn for one piece or side. */
export const MOST_ACTS_A_TURN = 30;
/** Later than any turn. */
export const FOR_EVER = 1_000_000;

export interface Use {
  readonly clause: CompiledClause;
  /** A piece or a side, as the clause counts them. */
  readonly by: Thing;
  /** The turn in which it last acted, and how often it did then. */
  readonly turn: number;
  readonly inTurn: number;
  readonly inAll: number;
}

export interface Mark {
  readonly invention: number;
  readonly on: Thing;
  readonly isOnSide: boolean;
  /** The number or ability that it changes, or null for the invention's own status. */
  readonly trait: string | null;
  readonly amount: number;
  readonly until: number;
}

/** A clause that has not finished. */
export interface Job {
  readonly clause: CompiledClause;
  readonly seat: Seat;
  readonly it: Thing;
  readonly other: Thing;
  readonly amount: number;
  /** Its next instruction. */
  readonly at: number;
  /** What has been chosen for that one. */
  readonly answers: readonly Thing[];
  readonly chain: readonly number[];
}

/** A string names one of the game's `resumes`. */
export type Pending = Job | string;

export interface Invented {
  readonly compiled: Compiled;
  readonly uses: readonly Use[];
  readonly marks: readonly Mark[];
  readonly queue: readonly Pending[];
}

export function setQueue(state: InventiveState, queue: readonly Pending[]): void {
  const { compiled, uses, marks } = state.invented;
  state.invented = { compiled, uses, marks, queue };
}

function setMarks(state: InventiveState, marks: readonly Mark[]): void {
  const { compiled, uses, queue } = state.invented;
  state.invented = { compiled, uses, marks, queue };
}

function userOf({ clause, it, seat }: Scene): Thing {
  if (clause.countedBy === 'game') return 0;
  return clause.countedBy === 'piece' ? it : seat;
}

function findUse(scene: Scene): Use | undefined {
  const by = userOf(scene);
  for (const use of scene.state.invented.uses) {
    if (use.clause === scene.clause && use.by === by) return use;
  }
  return undefined;
}

export function isSpent(scene: Scene): boolean {
  const use = findUse(scene);
  if (!use) return false;
  const { limit } = scene.clause;
  const inTurn = use.turn === scene.state.turnNumber ? use.inTurn : 0;
  if (inTurn >= MOST_ACTS_A_TURN) return true;
  return limit !== undefined && (limit.per === 'turn' ? inTurn : use.inAll) >= limit.times;
}

export function countUse(scene: Scene): void {
  const { state, clause } = scene;
  const { compiled, marks, queue } = state.invented;
  const turn = state.turnNumber;
  const last = findUse(scene);
  const uses = state.invented.uses.filter((use) => use !== last && stillCounts(state, use));
  uses.push({
    clause,
    by: userOf(scene),
    turn,
    inTurn: last?.turn === turn ? last.inTurn + 1 : 1,
    inAll: clause.limit?.per === 'game' ? (last?.inAll ?? 0) + 1 : 0,
  });
  state.invented = { compiled, uses, marks, queue };
}

export function stillCounts(state: InventiveState, use: Use): boolean {
  return use.inAll > 0 || use.turn === state.turnNumber;
}

export function stillLasts(state: InventiveState, mark: Mark): boolean {
  return mark.until >= state.turnNumber;
}

/** Like marks add up, so that there are never many. */
export function addMark(state: InventiveState, mark: Mark): void {
  const isLike = (other: Mark): boolean =>
    other.invention === mark.invention &&
    other.on === mark.on &&
    other.trait === mark.trait &&
    other.until === mark.until;
  const { marks } = state.invented;
  const amount = mark.amount + (marks.find(isLike)?.amount ?? 0);
  const others = marks.filter((other) => !isLike(other) && stillLasts(state, other));
  setMarks(state, [...others, { ...mark, amount }]);
}

function isStatusOn(state: InventiveState, mark: Mark, piece: Thing): boolean {
  return mark.on === piece && mark.trait === null && stillLasts(state, mark);
}

/** With no invention named, whether any has marked it. */
export function isMarked(state: InventiveState, piece: Thing, invention?: number): boolean {
  for (const mark of state.invented.marks) {
    if (isStatusOn(state, mark, piece) && (invention ?? mark.invention) === mark.invention) {
      return true;
    }
  }
  return false;
}

/** Ends one invention's status on a piece, or all of them, and gives the places of those it ended. */
export function unmark(state: InventiveState, piece: Thing, invention?: number): number[] {
  const { marks } = state.invented;
  const ends = (mark: Mark): boolean =>
    isStatusOn(state, mark, piece) && (invention ?? mark.invention) === mark.invention;
  const ended = marks.filter(ends).map((mark) => mark.invention);
  if (ended.length > 0) {
    setMarks(
      state,
      marks.filter((mark) => !ends(mark)),
    );
  }
  return [...new Set(ended)];
}

/** For a piece that leaves play, and has used what it has used if it comes back. */
export function wipeMarks(state: InventiveState, piece: Thing): void {
  const { marks } = state.invented;
  if (marks.length === 0) return;
  const others = marks.filter(({ isOnSide, on }) => isOnSide || on !== piece);
  setMarks(state, others);
}

/** For a piece that has left the game, or that will be another when it comes back. */
export function forget(state: InventiveState, piece: Thing): void {
  wipeMarks(state, piece);
  const { compiled, uses, marks, queue } = state.invented;
  if (uses.length === 0) return;
  const kept = uses.filter(({ clause, by }) => clause.countedBy !== 'piece' || by !== piece);
  state.invented = { compiled, uses: kept, marks, queue };
}

/** For a game whose pieces are places, when what stands on two of them changes over. */
export function swapPieces(scene: Scene, one: Thing, other: Thing): void {
  const { state } = scene;
  const { compiled, uses, marks, queue } = state.invented;
  const moved = (piece: Thing): Thing =>
    piece === one || piece === other ? one + other - piece : piece;
  const follow = ({ clause, it, other: second }: Job | Scene): Pick<Job, 'it' | 'other'> => ({
    it: moved(it),
    other: clause.moment.other?.kind === undefined ? moved(second) : second,
  });

  Object.assign(scene, follow(scene));
  state.invented = {
    compiled,
    uses: uses.map((use) =>
      use.clause.countedBy === 'piece' ? { ...use, by: moved(use.by) } : use,
    ),
    marks: marks.map((mark) => (mark.isOnSide ? mark : { ...mark, on: moved(mark.on) })),
    queue: queue.map((job) => (typeof job === 'string' ? job : { ...job, ...follow(job) })),
  };
}
