import { playbookOf } from '../../src/bots/playbooks.ts';
import { sum } from '../../src/bots/review/figures.ts';
import { RandomChance, type Chance } from '../../src/engine/chance.ts';
import { must } from '../../src/engine/errors.ts';
import type { Game, Move, Seat } from '../../src/engine/game.ts';
import { createRandom } from '../../src/engine/random.ts';
import { scoreOf } from '../../src/engine/results.ts';

/**
 * Adds up a game's luck: how much better each throw left a seat than rerolls of it would have.
 * Luck averages 0 however poor the estimate, so a score less its luck has the same mean.
 */
export class LuckMeter {
  readonly #game: Game;
  readonly #rerolls: number;
  readonly #otherThrows: Chance;
  /** By seat. */
  readonly luck: number[];

  constructor(game: Game, seats: number, rerolls: number, seed: string) {
    this.#game = game;
    this.#rerolls = rerolls;
    this.#otherThrows = new RandomChance(createRandom(seed, 'rerolls'));
    this.luck = Array.from({ length: seats }, () => 0);
  }

  /** Plays a move as `game.apply` does, and notes its luck. */
  apply(state: object, move: Move, chance: Chance): void {
    const game = this.#game;
    const before = game.clone(state);
    let throws = 0;
    game.apply(state, move, {
      pick(...bag) {
        throws++;
        return chance.pick(...bag);
      },
    });
    if (throws === 0) return;

    const others = Array.from({ length: this.#rerolls }, () => {
      const other = game.clone(before);
      game.apply(other, move, this.#otherThrows);
      return this.#chances(other);
    });
    this.#chances(state).forEach((thrown, seat) => {
      const usual = sum(others.map((other) => must(other[seat]))) / others.length;
      this.luck[seat] = must(this.luck[seat]) + thrown - usual;
    });
  }

  #chances(state: object): number[] {
    const result = this.#game.result(state);
    if (result) return this.luck.map((_, seat: Seat) => scoreOf(result, seat));
    return playbookOf(this.#game).estimate(state);
  }
}
