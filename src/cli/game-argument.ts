import type { Command } from 'commander';
import { refuse } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { printable, quote } from '../engine/words.ts';
import type { Disk } from '../game-files/load.ts';
import { addGame, findGame, GAMES } from '../games/catalogue.ts';
import { diskFor, fileMeant, isCodeFile } from './code-files.ts';
import { withFile } from './files.ts';
import { repeated } from './flags.ts';

export const GAME_HELP = "a game's id, from homebrawl games, or a game's file";
export const GAME_ARGUMENT = ['<game>', GAME_HELP] as const;

export interface GameFlag {
  readonly game?: readonly string[];
}

export function addGameFlag(command: Command, help: string): void {
  command.option('--game <file>', help, repeated);
}

/** An id has no dot or slash. A file's game is added to the catalogue. */
export async function gameFromArgument(text: string): Promise<Game> {
  if (GAMES.some(({ id }) => id === text)) return findGame(text);
  if (!/[./\\]/.test(text) && fileMeant(text) === undefined) return findGame(text);
  const game = await readGameFile(text);
  enterGame(game, []);
  return game;
}

/** Adds the games that `--game` names to the catalogue. */
export async function loadGames({ game: paths = [] }: GameFlag): Promise<Game[]> {
  const games: Game[] = [];
  for (const path of paths) {
    const game = await readGameFile(path);
    enterGame(game, games);
    games.push(game);
  }
  return games;
}

/** Adds a game to the catalogue, unless a built-in game or one of the `others` has its id. */
export function enterGame(game: Game, others: readonly Game[]): void {
  withFile(game.file?.path ?? game.id, 'load', () => {
    const twin = others.find(({ id }) => id === game.id)?.file;
    if (twin) refuse('bad-file', `${printable(twin.path)} has the id ${quote(game.id)} too.`);
    addGame(game);
  });
}

export async function readGameFile(path: string, onNeed?: Disk['onNeed']): Promise<Game> {
  if (!isCodeFile(path)) {
    const meant = fileMeant(path);
    const help = meant === undefined ? '' : ` Did you mean ${printable(meant)}?`;
    const rule = "A game's file ends in .ts, .js or .mjs";
    refuse('unknown-game', `There is no game ${quote(path)}. ${rule}.${help}`);
  }
  // Loaded here, so that the built-in games start quickly.
  const { loadGameFile } = await import('../game-files/load.ts');
  return loadGameFile(path, { ...diskFor('a game'), onNeed });
}
