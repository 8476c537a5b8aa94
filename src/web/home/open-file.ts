import { gameOfHouseRules } from '../../engine/house-rules.ts';
import { findGame } from '../../games/catalogue.ts';
import { dataOfRulesFile, namedRulesIn } from '../house-rules/rules-file.ts';
import { linkOf } from '../house-rules/rules-link.ts';
import { workshopRoute } from '../inventions/routes.ts';
import { openGameFile } from '../play/game-file.ts';
import { takeInFile } from '../playtests/take-in.ts';
import { kindOfFile, readIfInPlace } from '../storage/file-kinds.ts';
import { openInventionFile } from '../workshop/files.ts';
import { workshopNews } from '../workshop/news.ts';

/** Opens a game, house rules, inventions or playtests, and gives the route that shows them. */
export async function openFile(file: File): Promise<string> {
  const kind = await kindOfFile(file);
  const isSpreadsheet = /\.(?:[ct]sv|xlsx)$/i.test(file.name);
  if (kind === 'results' || kind === 'score-sheet' || (!kind && isSpreadsheet)) {
    return takeInFile(file);
  }
  if (kind === 'house-rules') {
    const data = await dataOfRulesFile(file);
    const game = findGame(gameOfHouseRules(data));
    return `/new/${game.id}/${linkOf(game, namedRulesIn(game, data))}`;
  }
  if (kind === 'inventions') {
    const { game, text } = await openInventionFile(undefined, file);
    workshopNews.set({ text });
    return workshopRoute(game);
  }
  return readIfInPlace(file, 'game', openGameFile);
}
