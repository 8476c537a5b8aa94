// The games of `serve --game`, each loaded again whenever one of its files changes.

import { watchFile } from 'node:fs';
import { GameFault, HomebrawlError, must } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import type { Referee } from '../engine/referee.ts';
import { printable } from '../engine/words.ts';
import { removeGame } from '../games/catalogue.ts';
import type { ServedGame } from '../server/own-games.ts';
import { enterGame, readGameFile } from './game-argument.ts';
import { keepFailure } from './record-file.ts';

/** Polled, since editors save by replacing a file, and `fs.watch` follows the old one. */
const WATCHING = { interval: 250, persistent: false };

export async function watchGames(paths: readonly string[]): Promise<ServedGame[]> {
  const all: WatchedGame[] = [];
  for (const path of paths) {
    const watched = new WatchedGame(path, all);
    await watched.load();
    all.push(watched);
  }
  return all;
}

class WatchedGame implements ServedGame {
  problem: string | undefined;
  readonly #path: string;
  readonly #all: readonly WatchedGame[];
  readonly #files = new Set<string>();
  #game: Game | undefined;

  constructor(path: string, all: readonly WatchedGame[]) {
    this.#path = path;
    this.#all = all;
  }

  get game(): Game {
    return must(this.#game);
  }

  async load(): Promise<void> {
    const game = await readGameFile(this.#path, (file) => this.#watch(file));
    const others = this.#all.filter((other) => other !== this).map((other) => other.game);
    enterGame(game, others);
    if (this.#game && this.#game.id !== game.id) removeGame(this.#game);
    this.#game = game;
  }

  #watch(file: string): void {
    if (this.#files.has(file)) return;
    this.#files.add(file);
    watchFile(file, WATCHING, () => void this.#reload());
  }

  async #reload(): Promise<void> {
    const [hash, problem] = [this.#game?.file?.hash, this.problem];
    try {
      await this.load();
      this.problem = undefined;
      if (problem || this.game.file?.hash !== hash) {
        console.error(`Loaded ${printable(this.#path)} again.`);
      }
    } catch (error) {
      if (!(error instanceof GameFault || error instanceof HomebrawlError)) throw error;
      this.problem = error.message;
      if (this.problem !== problem) console.error(`${this.problem}\nThe last good version stays.`);
    }
  }
}

/** Tells of each mistake once in a row, however often people and bots try the move again. */
export function faultReporter(): (message: string, referee: Referee | null) => void {
  let last = '';
  return (message, referee) => {
    const fault = `${referee?.game.file?.hash} ${message}`;
    if (fault === last) return;
    last = fault;
    console.error(message);
    if (referee) console.error(keepFailure(referee.recordOfFailure(), referee.game));
  };
}
