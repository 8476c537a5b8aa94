import { gamesText, wholeText } from '../../lab/wording.ts';
import { wrapped } from '../../terminal/layout.ts';
import { print } from '../output.ts';

const CLEAR_LINE = '\r\u001b[K';
const BAR_WIDTH = 20;
const REDRAW_MILLISECONDS = 100;
/** A log gets a line now and then instead. */
const LOG_MILLISECONDS = 5000;

function durationText(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 120 ? `${minutes} min` : `${Math.round(minutes / 60)} h`;
}

export function progressText(played: number, total: number, seconds: number): string {
  const filled = Math.floor((played / total) * BAR_WIDTH);
  const bar = '█'.repeat(filled) + '░'.repeat(BAR_WIDTH - filled);
  const left = played > 0 ? `, ${durationText((seconds * (total - played)) / played)} left` : '';
  return `${bar} ${wholeText(played)} of ${wholeText(total)} games${left}`;
}

/** Clack's bar would take over Ctrl-C and exit, and a stopped run still has a report to make. */
export class ProgressBar {
  readonly #stream = process.stderr;
  #first: { readonly at: number; readonly played: number } | null = null;
  #drawnAt = Date.now();

  show(played: number, total: number): void {
    const now = Date.now();
    // Timed from the first batch, since starting up says nothing of the pace.
    const first = (this.#first ??= { at: now, played });
    if (!this.#isDue() || played === first.played) return;
    const seconds = ((now - first.at) / 1000) * (played / (played - first.played));
    this.#draw(progressText(played, total, seconds));
  }

  /** For a run that cannot know how many games it will need. */
  count(played: number): void {
    if (this.#isDue()) this.#draw(`${gamesText(played)} played`);
  }

  #isDue(): boolean {
    const wait = this.#stream.isTTY ? REDRAW_MILLISECONDS : LOG_MILLISECONDS;
    return Date.now() - this.#drawnAt >= wait;
  }

  #draw(text: string): void {
    this.#drawnAt = Date.now();
    this.#stream.write(this.#stream.isTTY ? CLEAR_LINE + text : `${text}\n`);
  }

  say(sentence: string): void {
    this.clear();
    print(wrapped(sentence), this.#stream);
  }

  clear(): void {
    if (this.#stream.isTTY) this.#stream.write(CLEAR_LINE);
  }
}
