// For a table's `beat` and `advance`, with which the stage acts a move out one event at a time.
import type { BaseView, Seat } from '../../engine/game.ts';
import type { BaseEvent } from '../../engine/story.ts';
import type { Beat } from './table.ts';

/** A `beat` that goes by the event's type. Types that are left out are not acted out. */
export function beatByType<E extends BaseEvent>(
  beats: Readonly<Partial<Record<E['type'], Beat>>>,
): (event: E) => Beat {
  return (event) => beats[event.type as E['type']] ?? { ms: 0 };
}

type SeatOf<V extends BaseView> = V['seats'][number] & object;

export function withEachSeat<V extends BaseView>(
  view: V,
  change: (old: SeatOf<V>, seat: Seat) => Partial<SeatOf<V>>,
): V {
  const seats = view.seats as readonly SeatOf<V>[];
  return { ...view, seats: seats.map((old, seat) => ({ ...old, ...change(old, seat) })) };
}

export function withSeat<V extends BaseView>(
  view: V,
  seat: Seat,
  change: (old: SeatOf<V>) => Partial<SeatOf<V>>,
): V {
  return withEachSeat(view, (old, each) => (each === seat ? change(old) : {}));
}

export function without<M>(list: readonly M[], gone: readonly M[]): M[] {
  return list.filter((member) => !gone.includes(member));
}

/** Whether a seat's pieces should celebrate. */
export function hasWon({ result }: BaseView, seat: Seat): boolean {
  return result !== null && !result.draw && result.winners.includes(seat);
}
