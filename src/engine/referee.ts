import { RecordedChance, type Outcome } from './chance.ts';
import { GameFault, must, refuse } from './errors.ts';
import { EMPTY_LOG, extendLog } from './folded-log.ts';
import type { Game, GameTypes, Result, Seat, Setup } from './game.ts';
import { copyOf, deepFreeze } from './input.ts';
import { legalTexts, readMove } from './moves.ts';
import { Names, sentence } from './names.ts';
import { checkUnmarked, markOf, type PositionMark } from './position.ts';
import { createRandom, type Random, type Seed } from './random.ts';
import { gameNamed, recordFormatOf, type GameRecord, type RecordedMove } from './record.ts';
import { headlineOf, reasonOf } from './results.ts';
import type { Seated } from './seats.ts';
import { Story } from './story.ts';

/** Checked terms of play. */
export interface Terms<T extends GameTypes> extends Setup<T> {
  readonly seats: readonly Seated<T>[];
  readonly position?: unknown;
  readonly seed?: Seed;
  /** A state that was dealt from a view, to go on from. Such a game has no record. */
  readonly guess?: T['state'];
}

/** What drives a table: one move as one seat saw it. Step 0 is the set-up. */
export interface Step<T extends GameTypes = GameTypes> {
  readonly seq: number;
  readonly events: readonly T['event'][];
  readonly view: T['view'];
}

/** The set-up, or one move, with the state that it left. */
export interface Moment<T extends GameTypes = GameTypes> {
  /** Null for the set-up. */
  readonly played: { readonly seat: Seat; readonly move: string } | null;
  readonly chance: readonly Outcome[];
  readonly story: Story<T['event']>;
  /** Never changed once stored: clone it before applying a move. */
  readonly state: T['state'];
}

/** A moment whose state may have been let go. */
type KeptMoment<T extends GameTypes> = Omit<Moment<T>, 'state'> & { state: T['state'] | null };

/** One state in this many is always kept, so that no other is far to rebuild. */
const LANDMARK_EVERY = 64;

/** Runs one game: checks moves, keeps the history, and shows each seat its own share of it. */
export class Referee<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly terms: Terms<T>;
  readonly names: Names;
  readonly #history: KeptMoment<T>[];
  /** Before this step, only landmarks have their states. */
  #shedUpTo = 0;
  #stopped: Result | null = null;
  /** The seats for whose sake the rules' own result was overruled. */
  #resigned: readonly Seat[] | null = null;
  /** The last move tried, if the game's own code failed in it. */
  #failed: RecordedMove | null = null;

  /** The set-up must use exactly the outcomes of `past`, or else is that of the game to copy. */
  constructor(game: Game<T>, terms: Terms<T>, past?: readonly Outcome[] | Referee<T>) {
    this.game = game;
    this.terms = terms;
    this.names = new Names(terms.seats.map((seat) => seat.name));
    this.#history = past instanceof Referee ? past.#history.slice() : [this.#setUp(past)];
  }

  /** The same game so far, to play on apart. With the same seed it has the same luck to come. */
  clone(seed = this.terms.seed): Referee<T> {
    const copy = new Referee(this.game, { ...this.terms, seed }, this);
    copy.#stopped = this.#stopped;
    copy.#resigned = this.#resigned;
    return copy;
  }

  /** How many moves have been played. */
  get seq(): number {
    return this.#history.length - 1;
  }

  get result(): Result | null {
    return this.#stopped ?? this.game.result(this.moment().state);
  }

  get toMove(): Seat | null {
    return this.#stopped ? null : this.game.toMove(this.moment().state);
  }

  /** Holds every seat's secrets. */
  moment(seq = this.seq): Moment<T> {
    const kept = must(this.#history[seq]);
    if (kept.state === null) {
      const chance = new RecordedChance(kept.chance, null);
      kept.state = this.#after(this.moment(seq - 1).state, must(kept.played).move, chance).state;
      this.#shedUpTo = Math.min(this.#shedUpTo, seq);
    }
    return kept as Moment<T>;
  }

  /** Saves memory by letting go of most states but the last two. They are rebuilt when needed. */
  shedStates(): void {
    for (; this.#shedUpTo < this.seq - 1; this.#shedUpTo++) {
      if (this.#shedUpTo % LANDMARK_EVERY !== 0) must(this.#history[this.#shedUpTo]).state = null;
    }
  }

  legalMoves(): string[] {
    return this.result ? [] : legalTexts(this.game, this.moment().state);
  }

  /** Outcomes beyond the forced ones are random. A refusal changes nothing. */
  play(text: unknown, forced: readonly Outcome[] = []): void {
    this.#apply(text, new RecordedChance(forced, this.#randomFor(this.seq + 1)));
  }

  /** Plays a recorded move, which must use exactly these outcomes. */
  replay(text: string, outcomes: readonly Outcome[]): void {
    this.#apply(text, new RecordedChance(outcomes, null));
  }

  /** Ends the game for a reason outside its rules, such as a resignation. */
  stop(result: Result): void {
    this.#checkUnfinished();
    this.#stopped = deepFreeze(copyOf(result));
  }

  /** Replaces a finished game's result, which names as a winner a seat that had resigned. */
  overrule(result: Result, resigned: readonly Seat[]): void {
    this.#stopped = deepFreeze(copyOf(result));
    this.#resigned = resigned;
  }

  /** Forgets everything after the first `seq` moves. */
  rewind(seq: number): void {
    this.#history.length = Math.min(seq, this.seq) + 1;
    this.#stopped = null;
    this.#resigned = null;
  }

  view(seat: Seat | null, seq = this.seq): T['view'] {
    const view = this.game.view(this.moment(seq).state, seat);
    const stopped = seq === this.seq ? this.#stopped : null;
    return stopped ? { ...view, toMove: null, result: stopped } : view;
  }

  step(seat: Seat | null, seq = this.seq): Step<T> {
    return { seq, events: this.moment(seq).story.seenBy(seat), view: this.view(seat, seq) };
  }

  /** The sentences of steps `from` to `to`, and the result's if the game ended there. */
  log(seat: Seat | null, from = 0, to = this.seq): string[] {
    if (from > to) return [];
    return [...this.#told(this.#eventsSeen(seat, from, to)), ...this.#resultLines(to)];
  }

  /** The whole log for a screen. Unlike `log`, its last line may change with the next move. */
  foldedLog(seat: Seat | null, to = this.seq): string[] {
    const { lines } = extendLog(this.game, this.names, EMPTY_LOG, this.#eventsSeen(seat, 0, to));
    return [...lines, ...this.#resultLines(to)];
  }

  /** One step's sentences with every card named: for a finished game's review. */
  openLog(seq: number): string[] {
    return this.#told(this.moment(seq).story.inFull());
  }

  position(): T['position'] {
    return this.game.toPosition(this.moment().state);
  }

  /** For users, who may try to load it. */
  markedPosition(): T['position'] & PositionMark {
    return { ...this.position(), ...markOf(this.game, this.moment().state) };
  }

  record(): GameRecord<T> {
    return copyOf(this.sharedRecord());
  }

  /** After a `GameFault`: the record with the move that met it, so that replaying meets it again. */
  recordOfFailure(): GameRecord<T> {
    const record = this.record();
    return this.#failed ? { ...record, moves: [...record.moves, this.#failed] } : record;
  }

  /** It holds the game's own data, so it is only for turning into text. */
  sharedRecord(): GameRecord<T> {
    const { revision, rules, seats, position, guess } = this.terms;
    if (guess) refuse('bad-record', 'A guessed match has no record, since its past is not known.');
    const start = this.moment(0);
    const moves = this.#history.slice(1).map(({ played, chance }) => ({
      move: must(played).move,
      ...(chance.length > 0 && { chance }),
    }));
    return {
      format: recordFormatOf(this.game, this.terms),
      ...gameNamed(this.game),
      revision,
      rules,
      seats,
      ...(position !== undefined && { position: this.game.toPosition(start.state) }),
      opening: start.chance,
      moves,
      ...(this.#resigned && { resigned: this.#resigned }),
      result: this.result,
    };
  }

  #setUp(opening: readonly Outcome[] | undefined): Moment<T> {
    const { game, terms } = this;
    checkUnmarked(terms.position);
    const chance = new RecordedChance(opening ?? [], opening ? null : this.#randomFor(0));
    const story = new Story<T['event']>();
    const state =
      terms.position === undefined
        ? (terms.guess ?? game.start(terms, chance, story))
        : game.fromPosition(terms, terms.position);
    chance.finish();
    return { played: null, chance: chance.outcomes, story, state };
  }

  #apply(text: unknown, chance: RecordedChance): void {
    this.#checkUnfinished();
    this.#failed = null;
    try {
      this.#history.push(this.#after(this.moment().state, text, chance));
    } catch (error) {
      if (error instanceof GameFault)
        this.#failed = { move: String(text), chance: chance.outcomes };
      throw error;
    }
  }

  #after(before: T['state'], text: unknown, chance: RecordedChance): Moment<T> {
    const move = readMove(this.game, before, text);
    const seat = must(this.game.toMove(before));
    const played = { seat, move: this.game.formatMove(before, move) };

    const state = this.game.clone(before);
    const story = new Story<T['event']>();
    this.game.apply(state, move, chance, story);
    chance.finish();
    return { played, chance: chance.outcomes, story, state };
  }

  #eventsSeen(seat: Seat | null, from: number, to: number): T['event'][] {
    // Here and below, `flatMap` would cost a server more than the move itself does.
    const events: T['event'][] = [];
    for (const { story } of this.#history.slice(from, to + 1)) events.push(...story.seenBy(seat));
    return events;
  }

  #resultLines(seq: number): string[] {
    const result = seq === this.seq ? this.result : null;
    if (!result) return [];
    return [`${headlineOf(result, this.names)} ${reasonOf(this.game, result, this.names)}`];
  }

  #told(events: readonly T['event'][]): string[] {
    const lines = events.map((event) => this.game.describe(event, this.names));
    return lines.filter((line) => typeof line === 'string').map(sentence);
  }

  #checkUnfinished(): void {
    if (this.result) refuse('game-over', 'The game is over, so there are no more moves.');
  }

  /** A stream for each move, so that a refused move or a take-back leaves later luck alone. */
  #randomFor(seq: number): Random {
    return createRandom(this.terms.seed, `move ${seq}`);
  }
}
