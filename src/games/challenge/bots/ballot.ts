import type { Move } from '../../../engine/game.ts';
import type { Random } from '../../../engine/random.ts';

/** Hears each move's score in turn, so that a playout need not build a list. */
export interface Ballot {
  offer(move: Move, score: number): void;
}

export interface ScoredMove {
  readonly move: Move;
  readonly score: number;
}

/** Keeps the best move, after adding up to `whim` to each, so that close calls go either way. */
export class BestMove implements Ballot {
  move: Move = -1;
  #score = -Infinity;
  readonly #random: Random;
  readonly #whim: number;

  constructor(random: Random, whim: number) {
    this.#random = random;
    this.#whim = whim;
  }

  offer(move: Move, score: number): void {
    if (score + this.#whim <= this.#score) return;
    const swayed = score + this.#whim * this.#random.fraction();
    if (swayed <= this.#score) return;
    this.move = move;
    this.#score = swayed;
  }
}

export class AllMoves implements Ballot {
  readonly moves: ScoredMove[] = [];

  offer(move: Move, score: number): void {
    this.moves.push({ move, score });
  }

  bestFirst(): ScoredMove[] {
    return this.moves.sort((one, other) => other.score - one.score);
  }
}

/** An index into `weights`, with odds in proportion to them. */
export function drawWeighted(weights: readonly number[], random: Random): number {
  let left = random.fraction() * sum(weights);
  const index = weights.findIndex((weight) => (left -= weight) < 0);
  // Rounding can leave a crumb.
  return index < 0 ? weights.findLastIndex((weight) => weight > 0) : index;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The same proportions, adding up to 1. */
export function sharesOf(weights: readonly number[]): number[] {
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}
