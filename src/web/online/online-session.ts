import { must } from '../../engine/errors.ts';
import type { Game, Seat } from '../../engine/game.ts';
import { Names } from '../../engine/names.ts';
import type { Step } from '../../engine/referee.ts';
import { findGame } from '../../games/catalogue.ts';
import type { Lobby } from '../../protocol/lobby.ts';
import type { MoveRequest, Snapshot } from '../../protocol/play.ts';
import type { Progress, Session } from '../play/session.ts';
import { Signal } from '../storage/signal.ts';
import { Feed } from './feed.ts';

/** A push that is this late after its move was accepted is not coming on this socket. */
const LONGEST_WAIT_FOR_PUSH = 4000;

export interface RoomConnection {
  send(seat: Seat, request: MoveRequest): Promise<unknown>;
  reconnect(): void;
}

export interface Turn {
  /** Whether a person at this screen must move. */
  readonly asked: boolean;
  /** When the mover's clock starts, by `Date.now()`, and what is on it then. */
  readonly clock: { readonly startsAt: number; readonly ms: number } | null;
}

/** A game refereed by the server. It moves on only by what the server pushes. */
export class OnlineSession implements Session {
  readonly game: Game;
  readonly names: Names;
  readonly ownSeats: readonly Seat[];
  readonly openHands = false;
  readonly hasCompany: boolean;
  readonly progress = new Signal<Progress>({ seq: 0, era: 0 });
  /** As the server has it, which may be ahead of the table. */
  readonly turn = new Signal<Turn>({ asked: false, clock: null });

  readonly #connection: RoomConnection;
  readonly #feeds: ReadonlyMap<Seat | null, Feed>;
  #notesTold = 0;

  /** `first` has a whole snapshot for each viewer. */
  constructor(lobby: Lobby, first: readonly Snapshot[], connection: RoomConnection) {
    this.game = findGame(lobby.game);
    this.names = new Names(lobby.seats.map((seat) => must(seat.name)));
    this.ownSeats = first.flatMap(({ seat }) => seat ?? []);
    this.hasCompany = lobby.seats.filter(({ bot, left }) => !bot || left).length > 1;
    this.#connection = connection;
    this.#feeds = new Map(first.map(({ seat }) => [seat, new Feed(this.game, this.names)]));
    this.take(lobby, first);
  }

  take({ notes }: Lobby, snapshots: readonly Snapshot[]): void {
    const jumps = snapshots.map((snapshot) => this.#feedOf(snapshot.seat).take(snapshot, notes));
    const { seq, msLeft, msUntilClock = 0 } = must(snapshots[0]);
    this.turn.set({
      asked: snapshots.some(({ legalMoves }) => legalMoves.length > 0),
      clock: msLeft === null ? null : { startsAt: Date.now() + msUntilClock, ms: msLeft },
    });

    const before = this.progress.get();
    const isNews = seq > before.seq || notes.length > this.#notesTold;
    this.#notesTold = notes.length;
    if (jumps.includes(true)) this.progress.set({ seq, era: before.era + 1 });
    else if (isNews) this.progress.set({ ...before, seq: Math.max(seq, before.seq) });
  }

  actUntil(): number {
    const { asked, clock } = this.turn.get();
    return asked && clock ? clock.startsAt : Infinity;
  }

  step(seat: Seat | null, seq: number): Step {
    return this.#feedOf(seat).step(seq);
  }

  log(seat: Seat | null, seq: number): string[] {
    return this.#feedOf(seat).log(seq);
  }

  async play(move: string): Promise<void> {
    const asked = this.progress.get();
    const { toMove } = this.step(must(this.ownSeats[0]), asked.seq).view;
    if (toMove === null || !this.ownSeats.includes(toMove)) return;

    await this.#connection.send(toMove, { seq: asked.seq, move });
    // A note for the log is news too, but is not the move.
    while (this.#isStillAt(asked)) await this.#nextPush();
  }

  #isStillAt({ seq, era }: Progress): boolean {
    const now = this.progress.get();
    return now.seq === seq && now.era === era;
  }

  #nextPush(): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.#connection.reconnect(), LONGEST_WAIT_FOR_PUSH);
      const unsubscribe = this.progress.subscribe(() => {
        clearTimeout(timer);
        unsubscribe();
        resolve();
      });
    });
  }

  #feedOf(seat: Seat | null): Feed {
    return must(this.#feeds.get(seat));
  }
}
