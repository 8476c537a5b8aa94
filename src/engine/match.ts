import type { Outcome } from './chance.ts';
import { refuse } from './errors.ts';
import type { GameTypes, Result, Seat } from './game.ts';
import { checkOptions, copyOf } from './input.ts';
import type { PositionMark } from './position.ts';
import type { Seed } from './random.ts';
import type { GameRecord } from './record.ts';
import type { Referee } from './referee.ts';
import { readSeed } from './start.ts';
import { quote } from './words.ts';

/** One game in play. */
export interface Match<T extends GameTypes = GameTypes> {
  /** The seat that must move, or null once the game is over. */
  readonly toMove: Seat | null;
  readonly result: Result | null;
  legalMoves(): string[];
  /**
   * Plays a move. `forced` fixes its first chance outcomes; any others are random.
   * A refusal throws HomebrawlError and changes nothing.
   */
  play(move: string, forced?: readonly Outcome[]): void;
  /** What one seat can see and remember; null for a spectator. */
  view(seat: Seat | null): T['view'];
  /** The game so far in sentences, as one seat saw it; null for a spectator. */
  log(seat: Seat | null): string[];
  /** The same as data. */
  events(seat: Seat | null): T['event'][];
  /** Everything, secrets included: for the referee. */
  position(): T['position'] & PositionMark;
  /** JSON for `loadMatch`, secrets included. */
  record(): GameRecord<T>;
  /** A copy to play on. A seeded match's copy has the same luck to come, unless given a `seed`. */
  clone(options?: { readonly seed?: Seed }): Match<T>;
}

/** The library's face on a referee: it checks its arguments and exposes nothing else. */
export function matchOf<T extends GameTypes>(referee: Referee<T>): Match<T> {
  const seats = referee.terms.seats.length;
  const readViewer = (seat: unknown): Seat | null => {
    if (seat === null) return null;
    if (typeof seat === 'number' && Number.isInteger(seat) && seat >= 0 && seat < seats)
      return seat;
    const help = `Use 0 to ${seats - 1}, or null for a spectator.`;
    return refuse('bad-argument', `There is no seat ${quote(seat)}. ${help}`);
  };

  return {
    get toMove() {
      return referee.toMove;
    },
    get result() {
      return copyOf(referee.result);
    },
    legalMoves: () => referee.legalMoves(),
    play: (move, forced) => referee.play(move, readForced(forced ?? [])),
    view: (seat) => referee.view(readViewer(seat)),
    log: (seat) => referee.log(readViewer(seat)),
    events(seat) {
      const viewer = readViewer(seat);
      const moments = Array.from({ length: referee.seq + 1 }, (_, seq) => referee.moment(seq));
      return copyOf(moments.flatMap((moment) => moment.story.seenBy(viewer)));
    },
    position: () => copyOf(referee.markedPosition()),
    record: () => referee.record(),
    clone(options = {}) {
      checkOptions('clone', options, ['seed']);
      return matchOf(referee.clone(readSeed(options.seed)));
    },
  };
}

function readForced(forced: unknown): Outcome[] {
  const isOutcome = (value: unknown): value is Outcome =>
    typeof value === 'string' || typeof value === 'number';
  if (Array.isArray(forced) && forced.every(isOutcome)) return forced;
  return refuse('bad-chance', 'Forced outcomes must be a list, such as ["heads", "4D"] or [6].');
}
