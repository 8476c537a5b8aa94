// Loads the games of `serve --game`, in a page or a worker.

import { must } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { addGame, allGames } from '../../games/catalogue.ts';
import { runGameFile, type GameModule, type ModuleCode } from '../../games/from-file.ts';
import type { OwnGame } from '../../protocol/lobby.ts';

/** `page` is the page's address, which a worker does not know. Known games are passed over. */
export async function addGames(listed: readonly OwnGame[], page: string): Promise<void> {
  const isNew = ({ hash }: OwnGame): boolean => !allGames().some(({ file }) => file?.hash === hash);
  const games = await Promise.all(listed.filter(isNew).map((one) => fetchGame(one, page)));
  for (const game of games) addGame(game);
}

async function fetchGame({ hash, modules: listed }: OwnGame, page: string): Promise<Game> {
  const modules: GameModule[] = await Promise.all(
    listed.map(async ({ name, path, imports }) => {
      const location = new URL(`.${path}`, page).href;
      const script = (await import(/* @vite-ignore */ location)) as { default: ModuleCode };
      const imported = (specifier: string): GameModule => must(modules[must(imports[specifier])]);
      return { name, location, run: script.default, imported };
    }),
  );
  const entry = must(modules[0]);
  return { ...runGameFile(entry), file: { path: entry.name, hash } };
}
