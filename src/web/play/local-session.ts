import type { Outcome } from '../../engine/chance.ts';
import { must } from '../../engine/errors.ts';
import type { Game, Seat } from '../../engine/game.ts';
import type { Names } from '../../engine/names.ts';
import type { UncheckedRecord } from '../../engine/record.ts';
import type { Moment, Referee, Step } from '../../engine/referee.ts';
import { takeBackPoint } from '../../engine/take-back.ts';
import { openRecord } from '../../games/catalogue.ts';
import { messageOf } from '../parts/error-message.ts';
import { sharedMoves } from '../storage/same-game.ts';
import type { GameNotes, SavedGame } from '../storage/saved-games.ts';
import { Signal } from '../storage/signal.ts';
import { askBots } from './bot-worker.ts';
import { GameSaver } from './game-saver.ts';
import { throwByHand, type AwaitedThrow, type Throw } from './real-dice.ts';
import type { Progress, Session } from './session.ts';

/** After another tab's move, its bot has this long to answer before this tab's does. */
const PATIENCE_WITH_OTHER_TAB = 5000;
/** Storage that hangs must not stop the game. */
const PATIENCE_WITH_STORAGE = 1000;

/** A game refereed in this page. It runs the bots, and saves itself after every move. */
export class LocalSession implements Session {
  readonly referee: Referee;
  readonly game: Game;
  readonly names: Names;
  readonly ownSeats: readonly Seat[];
  readonly hasCompany: boolean;
  readonly progress: Signal<Progress>;
  readonly saved: Signal<SavedGame>;
  readonly awaitedThrow = new Signal<AwaitedThrow | null>(null);
  readonly botTrouble = new Signal<string | null>(null);

  readonly #saver: GameSaver;
  /** The moves that were played for a person, which a take-back passes over. */
  readonly #unchosen = new Set<number>();
  /** The latest move whose only luck was thrown by hand, in sight of all: a wrong face can be undone. */
  #mistypable: Moment | null = null;
  #running = false;

  /** With no id, it is not saved. */
  constructor(id: string | null, saved: SavedGame) {
    this.#saver = new GameSaver(id, saved, (record) => this.#follow(record));
    this.saved = this.#saver.saved;
    this.referee = openRecord(saved.record);
    this.game = this.referee.game;
    this.names = this.referee.names;
    this.ownSeats = this.referee.terms.seats.flatMap((player, seat) => (player.bot ? [] : [seat]));
    this.hasCompany = this.ownSeats.length > 1;
    this.progress = new Signal({ seq: this.referee.seq, era: 0 });
  }

  get openHands(): boolean {
    return this.saved.get().openHands ?? false;
  }

  /** Lets the bots play, and follows other tabs, until the function that it gives is called. */
  run(): () => void {
    this.#running = true;
    void this.#wakeBot();
    const stopWatching = this.#saver.watch();
    return () => {
      stopWatching();
      this.#running = false;
    };
  }

  step(seat: Seat | null, seq: number): Step {
    return this.referee.step(seat, seq);
  }

  log(seat: Seat | null, seq: number): string[] {
    return this.referee.foldedLog(seat, seq);
  }

  async play(move: string, chosen: boolean): Promise<void> {
    const luck = this.saved.get().realDice
      ? await throwByHand(this.referee, move, (wanted) => this.#askForThrow(wanted))
      : undefined;
    if (luck === null) return;

    this.referee.play(move, luck?.outcomes);
    const moment = this.referee.moment();
    const revealing = moment.story.inFull().some((event) => this.game.reveals(event));
    if (luck?.allByHand && !revealing) this.#mistypable = moment;
    if (chosen) this.#unchosen.delete(this.referee.seq);
    else this.#unchosen.add(this.referee.seq);
    await this.#moved(chosen);
  }

  canTakeBack(): boolean {
    return this.#takeBackPoint() !== null;
  }

  takeBack(): void {
    const seq = this.#takeBackPoint();
    if (seq === null) return;
    this.referee.rewind(seq);
    void this.#saver.saveMoves(this.referee.record(), true);
    this.#show(this.progress.get().era + 1);
  }

  save(notes: GameNotes): void {
    this.#saver.saveNotes(notes);
  }

  #takeBackPoint(): number | null {
    if (this.#mistypable === this.referee.moment()) return this.referee.seq - 1;
    const hadChoice = (seq: number): boolean =>
      this.game.legalMoves(this.referee.moment(seq - 1).state).length > 1;
    // Between people a sole move is made by hand, and so can be taken back by itself.
    return takeBackPoint(
      this.referee,
      (seq) => !this.#unchosen.has(seq) && (this.hasCompany || hadChoice(seq)),
    );
  }

  /** A move is stored before it is shown, so that a reload neither loses it nor deals again. */
  async #moved(chosen: boolean): Promise<void> {
    const moment = this.referee.moment();
    await Promise.race([
      this.#saver.saveMoves(this.referee.record(), chosen),
      new Promise((resolve) => setTimeout(resolve, PATIENCE_WITH_STORAGE)),
    ]);
    // Otherwise a take-back or another tab has come between, and has shown its own position.
    if (this.referee.moment() === moment) this.#show(this.progress.get().era);
  }

  #show(era: number): void {
    this.progress.set({ seq: this.referee.seq, era });
    void this.#wakeBot();
  }

  /** Catches up with the moves that another tab has stored. */
  #follow({ moves, result }: UncheckedRecord): void {
    const { referee } = this;
    const shared = sharedMoves(referee.record().moves, moves);
    const era = this.progress.get().era + (shared < referee.seq ? 1 : 0);
    this.awaitedThrow.get()?.answer(null);
    referee.rewind(shared);
    for (const seq of this.#unchosen) if (seq > shared) this.#unchosen.delete(seq);
    for (const { move, chance = [] } of moves.slice(shared)) referee.replay(move, chance);
    if (result && !referee.result) referee.stop(result);

    const followed = { seq: referee.seq, era };
    this.progress.set(followed);
    setTimeout(() => {
      if (this.progress.get() === followed) void this.#wakeBot();
    }, PATIENCE_WITH_OTHER_TAB);
  }

  async #wakeBot(): Promise<void> {
    const seat = this.referee.toMove;
    const level = seat === null ? undefined : must(this.referee.terms.seats[seat]).bot;
    if (level === undefined || !this.#running) return;

    const asked = this.referee.moment();
    try {
      const move = await askBots((bots) => bots.choose(level, this.referee.view(seat)));
      if (!this.#running || this.referee.moment() !== asked) return;
      this.referee.play(move);
      await this.#moved(false);
    } catch (error) {
      this.botTrouble.set(messageOf(error));
    }
  }

  #askForThrow(wanted: Throw): Promise<Outcome | null> {
    return new Promise((resolve) => {
      const answer = (face: Outcome | null): void => {
        this.awaitedThrow.set(null);
        resolve(face);
      };
      this.awaitedThrow.set({ ...wanted, answer });
    });
  }
}
