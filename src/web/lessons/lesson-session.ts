import { must, refuse } from '../../engine/errors.ts';
import type { Game, Seat } from '../../engine/game.ts';
import { Names } from '../../engine/names.ts';
import { Referee, type Step } from '../../engine/referee.ts';
import { startGame } from '../../engine/start.ts';
import type { Progress, Session } from '../play/session.ts';
import { Signal } from '../storage/signal.ts';
import type { Lesson } from '../tables/lesson.ts';

const LEARNER = 0;
const SEAT_NAMES = ['You', 'Coach'];

export interface LessonPlace {
  readonly step: number;
  /** The learner's next move; null once the step has been played. */
  readonly move: string | null;
}

/** Plays a lesson's script: it waits for each of the learner's moves, and makes the coach's. */
export class LessonSession implements Session {
  readonly game: Game;
  readonly names = new Names(SEAT_NAMES);
  readonly ownSeats = [LEARNER];
  readonly openHands = false;
  readonly hasCompany = false;
  readonly scripted = true;
  readonly progress = new Signal<Progress>({ seq: 0, era: 0 });
  readonly place = new Signal<LessonPlace>({ step: 0, move: null });

  readonly #lesson: Lesson;
  #referee: Referee | undefined;
  #played = 0;

  constructor(game: Game, lesson: Lesson) {
    this.game = game;
    this.#lesson = lesson;
    this.begin(0);
  }

  begin(step: number): void {
    const { rules, seats, steps } = this.#lesson;
    const { position, opening } = must(steps[step]);
    if (position || opening) {
      const named = SEAT_NAMES.map((name, seat) => ({ ...seats?.[seat], name }));
      const { terms } = startGame(this.game, { rules, seats: named, position, seed: 'lesson' });
      this.#referee = new Referee(this.game, terms, opening);
      this.progress.set({ seq: 0, era: this.progress.get().era + 1 });
    }
    this.#played = 0;
    this.#playOn(step);
  }

  step(seat: Seat | null, seq: number): Step {
    return must(this.#referee).step(seat, seq);
  }

  log(seat: Seat | null, seq: number): string[] {
    return must(this.#referee).foldedLog(seat, seq);
  }

  async play(move: string): Promise<void> {
    const { step, move: wanted } = this.place.get();
    if (move !== wanted) refuse('illegal-move', 'Not just yet. Do what the coach says first.');
    this.#playNext(step);
    this.#playOn(step);
  }

  #playNext(step: number): void {
    const { move, chance } = must(this.#lesson.steps[step]?.moves[this.#played++]);
    must(this.#referee).play(move, chance);
  }

  #playOn(step: number): void {
    const referee = must(this.#referee);
    const { moves } = must(this.#lesson.steps[step]);
    while (this.#played < moves.length && referee.toMove !== LEARNER) this.#playNext(step);
    this.place.set({ step, move: moves[this.#played]?.move ?? null });
    this.progress.set({ ...this.progress.get(), seq: referee.seq });
  }
}
