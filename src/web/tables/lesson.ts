import type { GameTypes } from '../../engine/game.ts';
import type { GameRecord, RecordedMove } from '../../engine/record.ts';

export interface LessonStep<T extends GameTypes = GameTypes> {
  /** One thing to do, in words that a seven-year-old can read. */
  readonly say: string;
  /** Sets the table afresh. The first step must have this, or else `opening`. */
  readonly position?: T['positionInput'];
  /** Starts afresh from the game's own set-up, which draws exactly these outcomes. */
  readonly opening?: GameRecord['opening'];
  /** In order, with forced chance. Seat 0's are the learner's to make; the rest play themselves. */
  readonly moves: readonly RecordedMove[];
}

/** Five to eight steps on the real table. */
export interface Lesson<T extends GameTypes = GameTypes> {
  readonly rules?: Partial<T['rules']>;
  /** The settings of the learner's seat and the coach's. */
  readonly seats?: readonly [T['seat'], T['seat']];
  readonly steps: readonly LessonStep<T>[];
  /** What is left to know, said at the end. */
  readonly farewell: string;
}
