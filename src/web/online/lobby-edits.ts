import type { Seat } from '../../engine/game.ts';
import type { Lobby, LobbySeat } from '../../protocol/lobby.ts';
import { Signal } from '../storage/signal.ts';

type Settings = LobbySeat['settings'];

interface Edit {
  readonly seat: Seat;
  /** Undefined clears a setting. */
  readonly changes: Settings;
  /** The first lobby that has it, once the server has said. */
  version?: number;
}

/**
 * This device's requests to a lobby, sent in the order that they were made. New settings show at
 * once, so that the next tap builds on them however slow the line is.
 */
export class LobbyEdits {
  readonly #unconfirmed = new Signal<readonly Edit[]>([]);
  readonly subscribe = this.#unconfirmed.subscribe;
  /** The terms that came of this device's own edits, and so are no surprise to it. */
  readonly #ownTerms = new Set<number>();
  #last: Promise<unknown> = Promise.resolve();

  /** The lobby as it will be once the server has caught up. */
  shownOver(lobby: Lobby): Lobby {
    const edits = this.#unconfirmed
      .get()
      .filter(({ version = Infinity }) => version > lobby.version);
    const seats = lobby.seats.map((sitter, seat) => {
      const changes = edits.flatMap((edit) =>
        edit.seat === seat ? Object.entries(edit.changes) : [],
      );
      if (changes.length === 0) return sitter;
      const merged = Object.entries({ ...sitter.settings, ...Object.fromEntries(changes) });
      const settings = Object.fromEntries(merged.filter(([, value]) => value !== undefined));
      return { ...sitter, settings };
    });
    return { ...lobby, seats };
  }

  /** `send` gets the changes with null for undefined, which JSON would drop. */
  edit(seat: Seat, changes: Settings, send: (body: Settings) => Promise<Lobby>): Promise<void> {
    const edit: Edit = { seat, changes };
    this.#unconfirmed.set([...this.#unconfirmed.get(), edit]);
    const body = Object.entries(changes).map(([name, value]) => [name, value ?? null] as const);

    return this.inTurn(async () => {
      try {
        const { version, terms } = await send(Object.fromEntries(body));
        edit.version = version;
        this.#ownTerms.add(terms);
      } finally {
        edit.version ??= 0;
        this.#unconfirmed.set([...this.#unconfirmed.get()]);
      }
    });
  }

  /** For a request that agrees to the terms on the screen: `seen`, and this device's edits since. */
  agree<V>(seen: number, send: (terms: number) => Promise<V>): Promise<V> {
    return this.inTurn(() => {
      let terms = seen;
      while (this.#ownTerms.has(terms + 1)) terms++;
      return send(terms);
    });
  }

  inTurn<V>(send: () => Promise<V>): Promise<V> {
    const sent = this.#last.then(send);
    this.#last = sent.catch(() => undefined);
    return sent;
  }
}
