// Inventions as files. The reader is large, so it loads only when it is needed.

import { must, refuse } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import type { Invention } from '../../engine/invention.ts';
import { count, listed } from '../../engine/words.ts';
import { findGame } from '../../games/catalogue.ts';
import { download } from '../parts/download.ts';
import { textOf } from '../storage/file-text.ts';
import { shelve } from './shelving.ts';

const NO_GAME = 'An invention in this file names no game. Open it in the workshop, under its game.';

export async function downloadInvention(invention: Invention): Promise<void> {
  const { inventionFileText } = await import('../../collection/invention-file.ts');
  download(`${invention.game}-${invention.id}.json`, inventionFileText([invention]));
}

/** Shelves all that a file holds, or none. Gives the game to show, and what to say. */
export async function openInventionFile(
  shown: Game | undefined,
  file: Blob,
): Promise<{ game: Game; text: string }> {
  const reader = await import('../../collection/invention-file.ts');
  reader.checkInventionFileSize(file.size);
  const inventions = reader.readInventionFile(await textOf(file), (id) =>
    findGame(id ?? shown?.id ?? refuse('bad-file', NO_GAME)),
  );

  const news: string[] = [];
  for (const invention of inventions) news.push(await shelve(findGame(invention.game), invention));
  const games = [...new Set(inventions.map(({ game }) => findGame(game)))];
  const all = `${count(inventions.length, 'invention')} for ${listed(games.map(({ name }) => name))}`;
  return {
    game: games.find((game) => game === shown) ?? must(games[0]),
    text: news.length === 1 ? news.join('') : `The workshop has the file’s ${all}.`,
  };
}
