import type { Stat } from '../../../collection/toy.ts';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import type { ChallengeView } from '../rules/view.ts';
import type { ChallengeTableState } from './table-context.ts';

/** The card that a seat has in the middle of the table, if the viewer knows of one. */
export function laidBy({ view, allViews }: ChallengeTableState, seat: Seat): string | null {
  const { battle, cleared, challenge } = view;
  if (battle) {
    const side = [battle.challenger, battle.defender].find((fighter) => fighter.seat === seat);
    return side && !cleared?.includes(seat) ? side.card.id : null;
  }
  if (challenge?.challenger !== seat) return null;
  return challenge.card ?? allViews?.[seat]?.challenge?.card ?? null;
}

export interface Holding {
  readonly known: readonly string[];
  readonly unknown: number;
}

/** A seat's deck as the viewer knows it. A face-down card stays in it, since it may be any. */
export function holdingOf(table: ChallengeTableState, seat: Seat): Holding {
  const { deck, shown, resting, deckCount } = must(table.view.seats[seat]);
  const laid = laidBy(table, seat);
  const seen = new Set(deck ?? [...(table.allViews?.[seat]?.seats[seat]?.deck ?? []), ...shown]);
  const known = [...seen].filter((id) => id !== laid && !resting.includes(id));
  return { known, unknown: Math.max(0, deckCount - known.length - (laid === null ? 0 : 1)) };
}

/** A seat's cards that have fought and still stand, the newest first; then any others in sight. */
export function survivorsOf({ seats }: ChallengeView, seat: Seat): string[] {
  const { shown, deck } = must(seats[seat]);
  return [...new Set([...shown.toReversed(), ...(deck ?? [])])];
}

/** The stat that is being fought over, or that the viewer is thinking of calling. */
export function statInPlay({ view, choosing }: ChallengeTableState): Stat | null {
  return view.challenge?.stat ?? choosing.selection.stat ?? null;
}
