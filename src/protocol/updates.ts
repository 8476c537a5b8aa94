// A snapshot holds a whole view twice, and most of a view stays the same from move to move.
import { must } from '../engine/errors.ts';
import type { BaseView } from '../engine/game.ts';
import type { BaseEvent } from '../engine/story.ts';
import type { Snapshot } from './play.ts';

/** One move, for a viewer who has the view before it. */
export interface Update extends Pick<Snapshot, 'seq' | 'legalMoves' | 'msLeft' | 'msUntilClock'> {
  readonly events: readonly BaseEvent[];
  /** The view's members that differ, each whole. */
  readonly changed: Partial<BaseView>;
}

/** What each viewer would have been sent as a snapshot, but with nothing in its log. */
export function applyUpdates(last: readonly Snapshot[], updates: readonly Update[]): Snapshot[] {
  return updates.map(({ events, changed, ...rest }, index) => {
    const view = { ...must(last[index]?.view), ...changed };
    const { seat, toMove, result } = view;
    const steps = [{ seq: rest.seq, events, view }];
    return { ...rest, seat, toMove, result, view, steps, log: [] };
  });
}
