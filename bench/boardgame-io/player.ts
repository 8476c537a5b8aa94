import { STARTER_CHARACTERS } from '../../src/collection/starter.ts';
import { must } from '../../src/engine/errors.ts';
import { createRandom } from '../../src/engine/random.ts';
import { Referee } from '../../src/engine/referee.ts';
import { startGame } from '../../src/engine/start.ts';
import { findGame } from '../../src/games/catalogue.ts';
import type { Library, ListedMove, State } from './library.ts';
import { createTriad, enumerate, type G } from './triad.ts';

/** Drives boardgame.io's reducer directly, as its own bots do: no client, store or transport. */
export class Player {
  readonly #library: Library;
  readonly #game: object;
  readonly #reduce: (state: State<G>, action: object) => State<G>;
  readonly #random = createRandom('bench', 'boardgame.io');

  constructor(library: Library) {
    this.#library = library;
    this.#game = library.ProcessGameConfig(createTriad(library.INVALID_MOVE));
    this.#reduce = library.CreateGameReducer<G>({ game: this.#game });
  }

  start(): State<G> {
    return this.#library.InitializeGame<G>({ game: this.#game, numPlayers: 2 });
  }

  playRandomly(start: State<G>, onMove: (move: ListedMove) => void): State<G> {
    let state = start;
    while (state.ctx.gameover === undefined) {
      const chosen = this.#random.pick(enumerate(state.G, state.ctx));
      const payload = { type: chosen.move, args: chosen.args, playerID: state.ctx.currentPlayer };
      state = this.#reduce(state, { type: 'MAKE_MOVE', payload });
      onMove(chosen);
    }
    return state;
  }

  /** The search is over by the time `play` returns, though it answers with a promise. */
  search(state: State<G>, iterations: number): void {
    const bot = new this.#library.MCTSBot({ game: this.#game, enumerate, iterations });
    void bot.play(state, state.ctx.currentPlayer);
  }

  /** Throws unless Homebrawl, given the same deals and moves, ends with the same owners and winner. */
  checkAgainstOurs(games: number): void {
    const triad = findGame('triad');
    const { terms } = startGame(triad, {});
    const idOf = (card: number | undefined): string => must(STARTER_CHARACTERS[must(card)]).id;

    for (let game = 0; game < games; game++) {
      const start = this.start();
      const ours = new Referee(triad, terms, [...start.G.hands.flat().map(idOf), start.G.first]);
      const end = this.playRandomly(start, ({ args: [card, cell] }) => {
        ours.play(`place ${idOf(card)} ${must(cell) + 1}`);
      });

      const { draw, winners } = must(ours.result);
      const { board } = ours.position() as { board: ({ owner: number } | null)[] };
      const here = [...board.map((cell) => cell?.owner), draw ? undefined : winners];
      const there = [...end.G.board.map((cell) => cell?.owner), end.ctx.gameover?.winner];
      if (here.join() !== there.join()) {
        throw new Error(`The two Triads disagree on this game: ${JSON.stringify(ours.record())}`);
      }
    }
  }
}
