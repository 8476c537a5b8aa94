import { createRandom } from '../../src/engine/random.ts';
import type { Ctx, Library, ListedMove, State } from './library.ts';

/** One of our games, written for boardgame.io. */
export interface Version<G> {
  create(invalidMove: string): object;
  readonly enumerate: (G: G, ctx: Ctx) => ListedMove[];
}

/** Drives boardgame.io's reducer directly, as its own bots do: no client, store or transport. */
export class Player<G> {
  readonly #library: Library;
  readonly #game: object;
  readonly #enumerate: Version<G>['enumerate'];
  readonly #reduce: (state: State<G>, action: object) => State<G>;
  readonly #random = createRandom('bench', 'boardgame.io');

  constructor(library: Library, version: Version<G>) {
    this.#enumerate = version.enumerate;
    this.#library = library;
    this.#game = library.ProcessGameConfig(version.create(library.INVALID_MOVE));
    this.#reduce = library.CreateGameReducer<G>({ game: this.#game });
  }

  start(): State<G> {
    return this.#library.InitializeGame<G>({ game: this.#game, numPlayers: 2 });
  }

  playRandomly(start: State<G>, onMove: (move: ListedMove) => void): State<G> {
    let state = start;
    while (state.ctx.gameover === undefined) {
      const chosen = this.#random.pick(this.#enumerate(state.G, state.ctx));
      const payload = { type: chosen.move, args: chosen.args, playerID: state.ctx.currentPlayer };
      state = this.#reduce(state, { type: 'MAKE_MOVE', payload });
      onMove(chosen);
    }
    return state;
  }

  /** The search is over by the time `play` returns, though it answers with a promise. */
  search(state: State<G>, iterations: number): void {
    const bot = new this.#library.MCTSBot({
      game: this.#game,
      enumerate: this.#enumerate,
      iterations,
    });
    void bot.play(state, state.ctx.currentPlayer);
  }
}
