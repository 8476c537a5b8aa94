import type { GameTypes } from '../engine/game.ts';
import type { Random } from '../engine/random.ts';

export interface Effort {
  readonly games: number;
  readonly seed: string;
}

/** What `npm run fit` and `npm run ladder` need of a game. The product never loads it. */
export interface Training<T extends GameTypes = GameTypes> {
  /** Two seats with unequal toys, heroes or head starts, by a varied margin. */
  lopsided(random: Random): T['seat'][];
  /**
   * Plays games against itself, and gives the weights to paste into the bots. A game with several
   * sets of weights fits the one that `part` names.
   */
  fit(effort: Effort, part?: string): object;
  /** Measurements that only this game has, each giving the lines to print. */
  readonly checks?: Readonly<Record<string, (effort: Effort) => string[]>>;
}
