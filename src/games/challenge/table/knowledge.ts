import type { Stat } from '../../../collection/toy.ts';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import type { ChallengeView } from '../rules/view.ts';
import { isInBattle } from './acting.ts';
import type { ChallengeTableState } from './table-context.ts';

/** The card that a seat has in the middle of the table, if the viewer knows of one. */
export function laidBy({ view, allViews }: ChallengeTableState, seat: Seat): string | null {
  const { battle, cleared, challenge } = view;
  if (battle) {
    const side = [battle.challenger, battle.defender].find((fighter) => fighter.seat === seat);
    return side && !cleared?.includes(seat) ? side.card.id : null;
  }
  if (!challenge || !isInBattle(view)) return null;
  if (challenge.target === seat) return view.answer ?? view.fight?.answer.card ?? null;
  if (challenge.challenger !== seat) return null;
  return challenge.card ?? allViews?.[seat]?.challenge?.card ?? null;
}

export interface Holding {
  readonly known: readonly string[];
  readonly unknown: number;
}

/** A seat's deck as the viewer knows it. A face-down card stays in it, since it may be any. */
export function holdingOf(table: ChallengeTableState, seat: Seat): Holding {
  const { deck, shown, deckCount } = must(table.view.seats[seat]);
  const laid = laidBy(table, seat);
  const seen = deck ?? withAllCardsUp(table, seat) ?? shown;
  // Under inventions a deck may hold two copies, of which only one is laid.
  const known = seen.filter((id, place) => id !== laid || seen.indexOf(id) < place);
  return { known, unknown: Math.max(0, deckCount - known.length - (laid === null ? 0 : 1)) };
}

/** In a replay. Its views may be a step apart from the one that is being acted. */
function withAllCardsUp({ view, allViews }: ChallengeTableState, seat: Seat): string[] | undefined {
  const whole = allViews?.[seat]?.seats[seat]?.deck;
  if (!whole) return undefined;
  const { shown, resting, deckCount } = must(view.seats[seat]);
  const awake = whole.filter((id) => !resting.includes(id) || shown.includes(id));
  return [...awake, ...shown.filter((id) => !whole.includes(id))].slice(0, deckCount);
}

/** Each copy's piece, as inventions name it: first the seat's own, and then those that it took. */
export function piecesOf(
  view: ChallengeView,
  seat: Seat,
  ids: readonly string[],
  resting: boolean,
): string[] {
  const taken = (view.taken ?? []).filter((away) => away.seat === seat && away.resting === resting);
  const pieces = ids.toReversed().map((id) => {
    const place = taken.findLastIndex(({ card }) => card === id);
    return `${place < 0 ? seat : must(taken.splice(place, 1)[0]).from}:${id}`;
  });
  return pieces.reverse();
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
