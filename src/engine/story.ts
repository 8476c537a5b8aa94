import type { Seat } from './game.ts';

export interface BaseEvent {
  readonly type: string;
}

interface Telling<E> {
  readonly open: E;
  readonly secret?: { readonly seats: readonly (Seat | null)[]; readonly event: E };
}

/**
 * The events of one move. Rules call `story?.tell(…)`, so that search, which passes no story,
 * does not even build them.
 */
export class Story<E extends BaseEvent> {
  readonly #tellings: Telling<E>[] = [];

  tell(event: E): void {
    this.#tellings.push({ open: event });
  }

  /** One seat, or several, get `secret`. The rest get `open`, which must name no hidden card. */
  confide(to: Seat | readonly Seat[], secret: E, open: E): void {
    const seats = typeof to === 'number' ? [to] : to;
    this.#tellings.push({ open, secret: { seats, event: secret } });
  }

  /** For one seat, or for a spectator. */
  seenBy(seat: Seat | null): E[] {
    return this.#tellings.map(({ open, secret }) =>
      secret?.seats.includes(seat) ? secret.event : open,
    );
  }

  /** Every event in its private form: for replays with all cards up. */
  inFull(): E[] {
    return this.#tellings.map(({ open, secret }) => secret?.event ?? open);
  }
}
