import { basename } from 'node:path';
import type { Game } from '../../engine/game.ts';
import { printable, quote } from '../../engine/words.ts';
import { allGames, findGame } from '../../games/catalogue.ts';
import { decline } from '../problem.ts';
import type { Opening } from './entries.ts';

export function gameOf(opening: Opening): Game {
  checkVersion(opening);
  return findGame(opening.game);
}

/** A room of a game from a file opens only while that very version of the file is served. */
export function checkVersion({ game: id, gameHash }: Opening): void {
  if (gameHash === undefined) return;
  const file = allGames().find((game) => game.id === id)?.file;
  if (!file) {
    const help = 'It opens again when the server is started with --game and that file.';
    decline('game-changed', `This room is for ${quote(id)}, a game from a file. ${help}`);
  }
  if (file.hash !== gameHash) {
    const name = printable(basename(file.path));
    const help = 'Make a new room, or put the file back as it was.';
    decline('game-changed', `This room was made with another version of ${name}. ${help}`);
  }
}
