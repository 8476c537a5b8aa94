// A game at a real table: its entries so far, the one that is being tapped in, and the screen.

import { must, refuse } from '../../../engine/errors.ts';
import type { Result, Seat } from '../../../engine/game.ts';
import { sentence } from '../../../engine/names.ts';
import { createRandom } from '../../../engine/random.ts';
import type { Referee } from '../../../engine/referee.ts';
import { headlineOf } from '../../../engine/results.ts';
import { quote } from '../../../engine/words.ts';
import { hasInventions } from '../../../inventions/inventive-game.ts';
import type { Choice, Companion, Dial, Side, Tile } from './companion.ts';
import { throwsOf } from './dice.ts';
import { Entry, Unanswered, type Question } from './entry.ts';
import { inventionDials } from './inventions.ts';
import { standingReminders } from './unseen.ts';

/** The first taps of the entries that every companion has. */
const DICE = 'dice';
const CORRECT = 'correct';

export type Taps = readonly string[];

/** Answers a question that is left to luck. */
export type Luck = (question: Question) => Choice;

const fairLuck: Luck = ({ choices }) => createRandom(undefined, 'companion').pick(choices);

interface News {
  readonly sum: string | undefined;
  readonly lines: readonly string[];
  readonly reminders: readonly string[];
  readonly fighting: readonly Seat[];
}

/** Where an entry left things, or where it stopped to ask. */
interface Point extends News {
  readonly state: object;
  readonly first: Seat | null;
  readonly question?: Question;
}

export interface Screen extends Omit<News, 'fighting'> {
  readonly sides: readonly Side[];
  readonly board: readonly Tile[] | undefined;
  /** Null until people have said who goes first. */
  readonly turn: Seat | null;
  readonly question: Question;
  /** As far as the phone can tell. People have the last word. */
  readonly result: Result | null;
  /** Part of an entry has been tapped in. */
  readonly isPartWay: boolean;
  /** Its taps so far. */
  readonly tapped: Taps;
}

export class Scorer {
  readonly #companion: Companion;
  readonly #referee: Referee;
  readonly #luck: Luck;
  readonly #entries: Taps[] = [];
  readonly #points: Point[];
  #draft: Taps = [];

  /** Only the referee's set-up is read. */
  constructor(companion: Companion, referee: Referee, entries: readonly Taps[], luck = fairLuck) {
    this.#companion = companion;
    this.#referee = referee;
    this.#luck = luck;
    const state = companion.start(referee.game.clone(referee.moment(0).state));
    this.#points = [{ state, first: null, sum: undefined, lines: [], reminders: [], fighting: [] }];
    for (const taps of entries) {
      const point = this.#run(taps);
      if (point.question) refuse('bad-file', 'Part of this game’s score is missing.');
      this.#keep(taps, point);
    }
  }

  get entries(): readonly Taps[] {
    return [...this.#entries];
  }

  get first(): Seat | null {
    return this.#last.first;
  }

  get #last(): Point {
    return must(this.#points.at(-1));
  }

  get screen(): Screen {
    const companion = this.#companion;
    const { names } = this.#referee;
    const now = this.#run(this.#draft);
    const { state } = now;
    const isPartWay = this.#draft.length > 0;
    const news = isPartWay ? now : this.#last;
    const { turn, result } = companion.progress(state);
    const active = [...new Set([turn, ...news.fighting])];
    const standing = hasInventions(state)
      ? standingReminders(state, companion.unseen, names.seats, active)
      : (companion.reminders ?? []);
    return {
      sides: companion.sides(state),
      board: companion.board?.(state),
      turn: now.first === null ? null : turn,
      question: must(now.question),
      result,
      isPartWay,
      tapped: this.#draft,
      sum: news.sum,
      lines: news.lines,
      reminders: [...new Set([...news.reminders, ...standing])],
    };
  }

  /** None before the first turn, or once the game is over: Undo leads back from there. */
  get dials(): Dial[] {
    const { state, first } = this.#last;
    const isOn = first !== null && this.#companion.progress(state).result === null;
    return isOn ? this.#dialsOf(this.#entryOf([])) : [];
  }

  tap(id: string): void {
    this.#enter([...this.#draft, id]);
  }

  /** Has the phone throw the die or the coin that is asked for. */
  leaveToLuck(): void {
    this.tap(this.#luck(this.screen.question).id);
  }

  openDice(): void {
    this.#enter([DICE]);
  }

  correct(dial: string, value: number): void {
    this.#enter([CORRECT, dial, String(value)]);
  }

  /** Drops the entry that is being tapped in, or else the last whole one. */
  undo(): void {
    if (this.#draft.length === 0 && this.#entries.pop()) this.#points.pop();
    this.#draft = [];
  }

  #enter(taps: Taps): void {
    const point = this.#run(taps);
    if (!point.question) this.#keep(taps, point);
    else if (point.question.luck === 'phone') this.#enter([...taps, this.#luck(point.question).id]);
    else this.#draft = taps;
  }

  #keep(taps: Taps, point: Point): void {
    this.#entries.push(taps);
    this.#points.push(point);
    this.#draft = [];
  }

  #entryOf(taps: Taps): Entry {
    const { game, names } = this.#referee;
    return new Entry(game, names, this.#companion.clone(this.#last.state), taps);
  }

  /** Works an entry out on a copy, so a tap that is refused changes nothing. */
  #run(taps: Taps): Point {
    const companion = this.#companion;
    const [kind, ...rest] = taps;
    const entry = this.#entryOf(answersIn(taps));
    const { result } = companion.progress(entry.state);
    let { first } = this.#last;
    let question: Question | undefined;
    try {
      if (kind === DICE) entry.offer('The phone throws it.', throwsOf(entry));
      else if (kind === CORRECT) this.#setDial(entry, rest);
      else if (result) entry.offer(headlineOf(result, entry.names), []);
      else if (first !== null) companion.play(entry);
      else {
        first = askWhoStarts(entry);
        companion.begin(entry, first);
      }
    } catch (error) {
      if (!(error instanceof Unanswered)) throw error;
      question = error.question;
    }
    return { state: entry.state, first, question, ...newsOf(companion, entry) };
  }

  #dialsOf(entry: Entry): Dial[] {
    const companion = this.#companion;
    const { state, names } = entry;
    const turn: Dial = {
      id: 'turn',
      group: 'The turn',
      label: 'Whose turn',
      value: companion.progress(state).turn,
      takes: names.seats.map((seat) => names.label(seat)),
      set: (seat) => companion.setTurn(state, seat),
    };
    const invented = hasInventions(state) ? inventionDials(entry as Entry<typeof state>) : [];
    return [turn, ...companion.dials(entry), ...invented];
  }

  #setDial(entry: Entry, [id, text]: Taps): void {
    const dial = this.#dialsOf(entry).find((one) => one.id === id);
    const value = Number(text);
    if (!dial || !fits(dial, value)) {
      refuse('bad-file', `${quote(id)} cannot be corrected to ${quote(text)}.`);
    }
    dial.set(value);
    const { state } = entry;
    if (hasInventions(state)) state.invented.compiled.vocabulary.refresh?.(state);
  }
}

/** A correction names its dial and its value before any questions that it leads to. */
function answersIn(taps: Taps): Taps {
  if (taps[0] === CORRECT) return taps.slice(3);
  return taps[0] === DICE ? taps.slice(1) : taps;
}

function fits({ takes }: Dial, value: number): boolean {
  if (takes === 'switch') return value === 0 || value === 1;
  if (!('max' in takes)) return takes[value] !== undefined;
  return Number.isInteger(value) && value >= takes.min && value <= takes.max;
}

function askWhoStarts(entry: Entry): Seat {
  const { names } = entry;
  const seats = names.seats.map((seat) => ({
    id: `first ${seat}`,
    label: names.label(seat),
    seat,
  }));
  return entry.ask('Who goes first?', seats, { luck: 'either' }).seat;
}

function newsOf(companion: Companion, entry: Entry): News {
  const { game, names, story, reminders, fighting } = entry;
  const events = story.seenBy(null);
  const sums = events.flatMap((event) => companion.sumOf?.(event) ?? []);
  const lines = events.flatMap((event) => {
    const own = companion.reword?.(event, names);
    return (own === undefined ? game.describe(event, names) : own) ?? [];
  });
  return { sum: entry.sum ?? sums.at(-1), lines: lines.map(sentence), reminders, fighting };
}
