import { must } from '../../engine/errors.ts';
import { EMPTY_LOG, extendLog, type FoldedLog } from '../../engine/folded-log.ts';
import type { Game } from '../../engine/game.ts';
import type { Names } from '../../engine/names.ts';
import type { Step } from '../../engine/referee.ts';
import { headlineOf, reasonOf } from '../../engine/results.ts';
import type { Note } from '../../protocol/lobby.ts';
import type { Snapshot } from '../../protocol/play.ts';

interface Told {
  readonly step: Step;
  /** How long the log was after it, leaving out the result. */
  readonly length: number;
  /** Its last line then, into which a later event may have been folded. */
  readonly last: readonly string[];
}

/** All that the server has shown one viewer since the page joined the game. */
export class Feed {
  readonly #game: Game;
  readonly #names: Names;
  readonly #told = new Map<number, Told>();
  #log: FoldedLog = EMPTY_LOG;
  #seq = -1;
  #notes: readonly Note[] = [];
  /** So many of the notes came among the server's own lines. */
  #notesInLines = 0;

  constructor(game: Game, names: Names) {
    this.#game = game;
    this.#names = names;
  }

  step(seq: number): Step {
    return must(this.#told.get(seq)).step;
  }

  log(seq: number): string[] {
    const { step, length, last } = must(this.#told.get(seq));
    const { result } = step.view;
    const earlier = this.#log.lines.slice(0, length - last.length);
    const story = [...earlier, ...last, ...this.#notesAfter(seq)];
    if (!result) return story;
    const names = this.#names;
    return [...story, `${headlineOf(result, names)} ${reasonOf(this.#game, result, names)}`];
  }

  /**
   * Says whether the table must jump, because the news cannot be acted out move by move. `notes`
   * are all that the room has.
   */
  take({ seq, view, steps, log, result }: Snapshot, notes: readonly Note[]): boolean {
    this.#notes = notes;
    const latest = this.#told.get(this.#seq)?.step;
    if (latest?.view.result || seq < this.#seq) return false;
    if (seq === this.#seq && !result) return false;

    const unbroken = steps?.[0]?.seq === this.#seq + 1;
    if (unbroken) {
      for (const step of steps) this.#tell(step);
    } else if (steps?.length !== 0) {
      if (!steps) this.#log = EMPTY_LOG;
      this.#append(result ? log.slice(0, -1) : log);
      this.#notesInLines = notes.length;
    }

    // A resignation changes the last view without a move.
    const events = unbroken ? this.step(seq).events : [];
    this.#keep({ seq, events, view: must(view) });
    return !unbroken;
  }

  #tell(step: Step): void {
    this.#append(this.#notesAfter(step.seq - 1));
    this.#log = extendLog(this.#game, this.#names, this.#log, step.events);
    this.#keep(step);
  }

  #append(lines: readonly string[]): void {
    if (lines.length > 0) this.#log = { lines: [...this.#log.lines, ...lines], lastEvents: [] };
  }

  #keep(step: Step): void {
    const { lines } = this.#log;
    this.#told.set(step.seq, { step, length: lines.length, last: lines.slice(-1) });
    this.#seq = step.seq;
  }

  #notesAfter(seq: number): string[] {
    const unwritten = this.#notes.slice(this.#notesInLines);
    return unwritten.filter((note) => note.seq === seq).map(({ text }) => text);
  }
}
