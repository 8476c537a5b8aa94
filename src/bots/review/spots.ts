import { must } from '../../engine/errors.ts';
import type { Glance } from './survey.ts';
import type { BySeat } from './types.ts';

/** Where playouts start: after a step, or after its choice with its luck still to fall. */
export interface Start {
  readonly seq: number;
  readonly isBeforeLuck: boolean;
}

/**
 * Positions in a row that have the same chances, since only usual moves without luck join them.
 * They share their playouts, which start from the last of them.
 */
export interface Spot {
  start: Start;
  estimate: BySeat;
  /** The result, or what perfect play gives. Such a spot needs no playouts. */
  known: BySeat | null;
  /** How many positions it stands for. */
  length: number;
}

export interface Course {
  readonly spots: readonly Spot[];
  /** By `seq`: the spot once the move was chosen, and the spot after its luck. */
  readonly steps: readonly { readonly chosen: number; readonly after: number }[];
  /** By `seq`: solved, or over. Usual moves that lead to the result need not be perfect ones. */
  readonly exact: readonly boolean[];
}

/** `solved` is by `seq`. `ending` is the result, unless the game was stopped short of one. */
export function courseOf(
  glances: readonly Glance[],
  solved: readonly (BySeat | null)[],
  ending: BySeat | null,
): Course {
  const spots: Spot[] = [];
  const add = (spot: Omit<Spot, 'length'>, isJoined: boolean): number => {
    const length = isJoined ? must(spots.pop()).length + 1 : 1;
    return spots.push({ ...spot, length }) - 1;
  };

  const knowns = solved.map(
    (chances, seq) => (seq === solved.length - 1 ? ending : null) ?? chances,
  );
  const steps = glances.map(({ estimate, beforeLuck, isUsual }, seq) => {
    const known = knowns[seq] ?? null;
    const position = { start: { seq, isBeforeLuck: false }, estimate, known };
    // What perfect play gives says nothing of what `normal` scores a move earlier or later.
    const isJoined = seq > 0 && isUsual && !solved[seq - 1] && !solved[seq];
    if (!beforeLuck) {
      const after = add(position, isJoined);
      return { chosen: after, after };
    }
    const start = { seq, isBeforeLuck: true };
    const chosen = add({ start, estimate: beforeLuck, known: null }, isJoined);
    return { chosen, after: add(position, false) };
  });
  return { spots, steps, exact: knowns.map((known) => known !== null) };
}
