import { randomBytes } from 'node:crypto';
import type { BaseView, Game } from '../engine/game.ts';
import type { BotLevel } from '../engine/seats.ts';
import { gameFromSource, type GameSource } from '../game-files/source.ts';
import { createBot } from '../library/bots.ts';

export interface BotRequest {
  readonly level: BotLevel;
  readonly view: BaseView;
  /** For a game from a file, which may have changed since this thread last met it. */
  readonly source?: GameSource | undefined;
}

/** By path, the latest version of each. */
const loaded = new Map<string, Game>();

function gameFrom(source: GameSource): Game {
  const known = loaded.get(source.path);
  const game = known?.file?.hash === source.hash ? known : gameFromSource(source);
  loaded.set(source.path, game);
  return game;
}

/** Each move has a seed of its own that is never kept, so nobody can work out what a bot holds. */
export default function answer({ level, view, source }: BotRequest): string {
  const seed = randomBytes(24).toString('hex');
  return createBot(level, { seed, game: source && gameFrom(source) }).choose(view);
}
