import type { Game, Seat } from '../../engine/game.ts';
import type { Names } from '../../engine/names.ts';
import type { Step } from '../../engine/referee.ts';
import type { Signal } from '../storage/signal.ts';

export interface Progress {
  /** How many moves have been played. */
  readonly seq: number;
  /** Changes when the past does, as after a take-back, so that the table jumps and does not act. */
  readonly era: number;
}

/** A game in progress, wherever its referee is: in this page, on a server, or a lesson's script. */
export interface Session {
  readonly game: Game;
  readonly names: Names;
  /** The seats that people at this screen play. A spectator has none. */
  readonly ownSeats: readonly Seat[];
  /** Whether the people at this screen may see each other's hands. */
  readonly openHands: boolean;
  /** Whether another person is playing, at this screen or elsewhere. */
  readonly hasCompany: boolean;
  /** In a lesson, nothing is played for the person. */
  readonly scripted?: boolean;
  readonly progress: Signal<Progress>;

  /** For an own seat or a spectator, from the move at which this era was first seen. */
  step(seat: Seat | null, seq: number): Step;
  /** Every line up to and including that step. */
  log(seat: Seat | null, seq: number): readonly string[];
  /** Rejects with a HomebrawlError. `chosen` is false for a move that was played for the person. */
  play(move: string, chosen: boolean): Promise<void>;

  /** When, by `Date.now()`, a clock here starts. The table must have caught up by then. */
  actUntil?(): number;
  canTakeBack?(): boolean;
  takeBack?(): void;
}
