import type { Game, GameTypes, Move } from '../engine/game.ts';
import type { Names } from '../engine/names.ts';
import type { Random } from '../engine/random.ts';

export interface RatedMove {
  readonly move: Move;
  /** The mover's expected score after it, from 0 to 1: a win counts 1 and a draw is split. */
  readonly chance: number;
}

export interface Thinking {
  /** Units of work, never time, so that a seed gives the same move on any machine. */
  readonly budget: number;
  readonly random: Random;
  /** A legal move that must be rated too, however poor: a review asks about the one played. */
  readonly include?: Move;
}

/** What the other levels would do, for `gentle` to start from. */
export interface Offer {
  /** The move of `normal`. */
  readonly keenest: Move;
  /** A few moves of `easy`. */
  readonly ideas: readonly Move[];
  readonly random: Random;
}

/**
 * Roughly the microseconds that a game takes for each choice in it, by level, so that games can be
 * rationed without a clock. `invented` is for `normal` with inventions in play.
 */
export type ChoiceCost = Readonly<Record<'normal' | 'gentle' | 'hard' | 'invented', number>>;

/**
 * One game's playing knowledge. A `guess` is a state dealt from the mover's view, so whatever it
 * holds of other seats' secrets is only a guess. It is the playbook's own, to change or keep.
 */
export interface Playbook<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  /** The work that `hard` does for one move. */
  readonly budget: number;
  readonly choiceCost: ChoiceCost;

  /** Sensible, but with a child's mistakes. */
  easy(guess: T['state'], random: Random): Move;
  /** Competent, and quick enough to play thousands of games. */
  normal(guess: T['state'], random: Random): Move;
  /** What `normal` would play if only these moves were legal, unless it would think of none of them. */
  among?(guess: T['state'], moves: readonly Move[], random: Random): Move | undefined;
  /** How `gentle` may ease off, without looking silly or slowing the game. Left out, by any idea. */
  mildMoves?(guess: T['state'], offer: Offer): readonly Move[];
  /**
   * The chances that `gentle` steers for, as a part of an even share. Estimates expect a rival as
   * good as `normal`, so where skill counts for much, a child needs it to aim under 1.
   */
  readonly gentleAim?: number;
  /** Searches, and gives the moves worth a look, best first. Hints and reviews show these. */
  rate(view: T['view'], thinking: Thinking): RatedMove[];
  /** For games where always playing the best-rated move could be read, or is wasteful. */
  hard?(view: T['view'], thinking: Thinking): Move;

  /**
   * Each seat's expected score in an unfinished game between good players, all cards up. One that
   * works by sampling takes `care` times as many samples.
   */
  estimate(state: T['state'], care?: number): number[];
  /** What perfect play gives each seat in an unfinished game, or null if that is out of reach. */
  solve?(state: T['state']): number[] | null;
  /** The moves that a review may play with `normal`: as many as take it about five seconds. */
  readonly reviewMoves?: number;
  /** What a legal move achieves, in one plain sentence: "Knocks out the King of Hearts." */
  reason(view: T['view'], move: Move, names: Names): string;
}
