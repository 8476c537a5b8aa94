import { extendLog, type FoldedLog } from '../../engine/folded-log.ts';
import type { BaseView, GameTypes, Seat } from '../../engine/game.ts';
import { isInventionEvent, type InventionEvent } from '../../engine/invention.ts';
import { isInventionText } from '../../inventions/moves.ts';
import { playSound } from '../sound/sounds.ts';
import { Signal } from '../storage/signal.ts';
import { paced, pause } from '../tables/pace.ts';
import type { Happening, WebTable } from '../tables/table.ts';
import { areOnlyChanges, beatOf } from './inventions/beats.ts';
import { commits, legalMovesIn } from './legality.ts';
import { hasSecrets } from './secrets.ts';
import type { Session } from './session.ts';

const PAUSE_BEFORE_SOLE_MOVE = 650;
const PAUSE_BEFORE_FOLLOW_UP = 150;
const UNSETTLED = { settled: false, legalMoves: [], curtain: null };

/** The invention's event that is being acted out. Meanwhile the table holds still. */
export interface Deed {
  readonly key: number;
  readonly event: InventionEvent;
}

/** What the screen shows at one instant. */
export interface Scene {
  readonly seq: number;
  readonly view: BaseView;
  readonly log: readonly string[];
  readonly happening: Happening<GameTypes> | null;
  readonly deed: Deed | null;
  /** Nothing is being acted out, and the view is the latest. */
  readonly settled: boolean;
  readonly legalMoves: readonly string[];
  /** The seat that must lift the curtain. Meanwhile the view is a spectator's. */
  readonly curtain: Seat | null;
  /** The seat to draw nearest. It stays put while hands are hidden. */
  readonly near: Seat;
  /** The view before the move that is being acted out, which says whose move that is. */
  readonly before: BaseView;
  /** How often the screen has been handed on in play. */
  readonly handovers: number;
}

/** Acts a session's steps out at a pace that people can follow, and decides whose eyes to use. */
export class Stage {
  readonly scene: Signal<Scene>;
  readonly #session: Session;
  readonly #table: WebTable;
  readonly #openedAt: number;
  #viewer: Seat | null;
  #near: Seat;
  #era: number;
  #happenings = 0;
  #handovers = 0;
  #lastMove: string | null = null;
  #lastEvents: FoldedLog['lastEvents'] = [];
  #sending = false;
  /** Stands for the present run of acting. Replacing it calls that run off. */
  #act: object | null = null;

  constructor(session: Session, table: WebTable) {
    this.#session = session;
    this.#table = table;
    const [first = null] = session.ownSeats;
    this.#viewer = session.ownSeats.length === 1 ? first : null;
    this.#near = first ?? 0;
    const { seq, era } = session.progress.get();
    this.#era = era;
    this.#openedAt = seq;
    this.scene = new Signal(this.#still(seq));
  }

  /** Follows the session, until the function that it gives is called. */
  run(): () => void {
    const unsubscribe = this.#session.progress.subscribe(() => this.#follow());
    this.#follow();
    return () => {
      unsubscribe();
      this.#act = null;
      // A new scene also calls off a move that was about to play itself.
      this.scene.set({ ...this.scene.get() });
    };
  }

  liftCurtain(): void {
    this.#viewer = this.scene.get().curtain;
    this.#settle();
  }

  /** Rejects with the first refusal. All but the first move count as played for the person. */
  async play(moves: readonly string[], chosen = true): Promise<void> {
    if (this.#sending) return;
    this.#sending = true;
    // A server may take a moment to answer, and meanwhile nothing should look playable.
    this.scene.set({ ...this.scene.get(), legalMoves: [] });
    let allPlayed = false;
    try {
      for (const [index, move] of moves.entries()) {
        const before = this.#session.progress.get();
        await this.#session.play(move, chosen && index === 0);
        const after = this.#session.progress.get();
        // After a jump, the rest were chosen for a position that has gone.
        if (after === before || after.era !== before.era) return;
        this.#lastMove = move;
      }
      allPlayed = true;
    } finally {
      this.#sending = false;
      if (!this.#act) this.#settle(allPlayed);
    }
  }

  #follow(): void {
    const { seq, era } = this.#session.progress.get();
    if (era !== this.#era) {
      this.#era = era;
      this.#act = null;
      this.#lastMove = null;
      this.#lastEvents = [];
      this.scene.set(this.#still(seq));
      // Playing a sole move again would undo a take-back.
      this.#settle(false);
    } else if (!this.#act) {
      void this.#catchUp();
    }
  }

  async #catchUp(): Promise<void> {
    const act = (this.#act = {});
    while (this.scene.get().seq < this.#session.progress.get().seq) {
      const seq = this.scene.get().seq + 1;
      await this.#actOut(seq, act);
      if (this.#act !== act) return;
      this.scene.set(this.#still(seq));
      if (this.scene.get().view.result) playSound('win');
    }
    this.#act = null;
    this.#settle();
  }

  async #actOut(seq: number, act: object): Promise<void> {
    const { game, names } = this.#session;
    if (this.#hidesHands(seq)) {
      this.#viewer = null;
      this.scene.set(this.#still(seq - 1));
    }
    const step = this.#session.step(this.#viewer, seq);
    let { view, log } = this.scene.get();
    const own = step.events.filter((event) => !isInventionEvent(event));

    for (const [place, event] of step.events.entries()) {
      if (!isInventionEvent(event))
        view = this.#table.advance?.(view, event, step.view, own) ?? step.view;
      const earlier = log;
      const extended = extendLog(game, names, { lines: log, lastEvents: this.#lastEvents }, [
        event,
      ]);
      log = extended.lines;
      this.#lastEvents = extended.lastEvents;

      const beat = beatOf(this.#table, event);
      const timeToSpare = (this.#session.actUntil?.() ?? Infinity) - Date.now();
      if (paced(beat.ms) === 0 || paced(beat.ms) > timeToSpare) continue;
      if (beat.sound) playSound(beat.sound);
      const key = ++this.#happenings;
      const outcome = areOnlyChanges(step.events.slice(place)) && {
        view: step.view,
        happening: null,
      };
      const shown = isInventionEvent(event)
        ? { ...outcome, deed: { key, event } }
        : { view, happening: { key, event }, deed: null };
      const told = beat.suspense ? earlier : log;
      this.scene.set({ ...this.scene.get(), ...UNSETTLED, ...shown, log: told });
      await pause(beat.ms);
      if (this.#act !== act) return;
    }
  }

  /** Round one screen: for a move that all should watch, or that calls on another person. */
  #hidesHands(seq: number): boolean {
    const session = this.#session;
    if (session.ownSeats.length < 2 || session.openHands) return false;
    const { events, view } = session.step(null, seq);
    const next = this.#personToMove(view);
    if (next !== null && next !== this.#viewer && this.#hasSecrets(view, seq)) return true;
    return events.some((event) => beatOf(this.#table, event).forAll);
  }

  #hasSecrets(view: BaseView, seq: number): boolean {
    return hasSecrets(this.#session, this.#table, view, seq);
  }

  #personToMove({ toMove }: BaseView): Seat | null {
    return toMove !== null && this.#session.ownSeats.includes(toMove) ? toMove : null;
  }

  #still(seq: number): Scene {
    const { view } = this.#session.step(this.#viewer, seq);
    const log = this.#session.log(this.#viewer, seq);
    const seating = { near: this.#near, handovers: this.#handovers };
    return { ...UNSETTLED, ...seating, seq, view, before: view, log, happening: null, deed: null };
  }

  /** Hands the table to whoever must move. */
  #settle(mayAutoplay = true): void {
    const session = this.#session;
    const { seq, view } = this.scene.get();
    const mover = this.#personToMove(view);
    this.#near = mover ?? this.#near;

    if (mover !== null && mover !== this.#viewer) {
      if (seq !== this.#openedAt) this.#handovers++;
      this.#lastMove = null;
      if (!session.openHands && this.#hasSecrets(view, seq)) {
        this.#viewer = null;
        this.scene.set({ ...this.#still(seq), settled: true, curtain: mover });
        return;
      }
      this.#viewer = mover;
    }

    const still = this.#still(seq);
    const legalMoves = this.#sending ? [] : legalMovesIn(session.game, still.view);
    this.scene.set({ ...still, settled: true, legalMoves });
    if (mayAutoplay && legalMoves.length > 0) void this.#autoplay(this.scene.get());
  }

  async #autoplay(scene: Scene): Promise<void> {
    if (this.#session.scripted) return;
    const followUp = this.#followUp(scene);
    const move = followUp || this.#harmlessSoleMove(scene);
    if (!move) return;

    const waiting = { ...scene, legalMoves: [] };
    this.scene.set(waiting);
    await pause(followUp ? PAUSE_BEFORE_FOLLOW_UP : PAUSE_BEFORE_SOLE_MOVE);
    // If it is refused, the table settles again and the person is asked.
    if (this.scene.get() === waiting) await this.play([move], false).catch(() => undefined);
  }

  #followUp({ view, legalMoves }: Scene): string | null {
    const last = this.#lastMove;
    const own = legalMoves.filter((move) => !isInventionText(view, move));
    if (last === null || isInventionText(view, last) || own.length === 0) return null;
    return this.#table.followUp?.(view, own, last) ?? null;
  }

  /** Between people, playing it at once could give away a secret, or the chance to take back. */
  #harmlessSoleMove({ seq, view, legalMoves }: Scene): string | null {
    const session = this.#session;
    const [move] = legalMoves;
    if (move === undefined || legalMoves.length > 1) return null;
    if (!session.hasCompany) return move;
    if (!session.openHands && this.#hasSecrets(view, seq)) return null;
    return session.canTakeBack?.() && commits(session.game, view, move) ? null : move;
  }
}
