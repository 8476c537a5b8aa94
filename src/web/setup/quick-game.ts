import { BOT_NAMES } from '../../bots/names.ts';
import type { Game } from '../../engine/game.ts';
import { resolveRules } from '../../engine/rules.ts';
import type { BotLevel } from '../../engine/seats.ts';
import { capitalised } from '../../engine/words.ts';
import { tallyResults } from '../history/tallies.ts';
import { listGames, savedGames } from '../storage/saved-games.ts';
import { loadTable } from '../tables/index.ts';
import { beginGame } from './new-game.ts';
import { ownSides } from './own-sides.ts';
import { isPhone } from './phone.ts';

/** The bot stays easy until it has lost this often, and more often than it has won. */
const WINS_TO_MOVE_UP = 3;
const BELOW_EASY: readonly BotLevel[] = ['random', 'gentle'];

/** Starts a game against a bot with no questions asked, and gives its route. */
export async function beginQuickGame(game: Game, { beginner = false } = {}): Promise<string> {
  const { quickPresets } = await loadTable(game);
  const rules = resolveRules(game, quickPresets?.[isPhone() ? 'phone' : 'wide']);
  // Storage that cannot be read has its own notice, and need not keep anybody from playing.
  const [level, sides] = await Promise.allSettled([
    levelFor(game, beginner),
    ownSides(game, rules),
  ]);
  const bot = level.status === 'fulfilled' ? level.value : 'easy';
  const [mine, theirs] = (sides.status === 'fulfilled' && sides.value) || [{}, {}];

  // Its name shows its level on every table.
  const name = `${capitalised(bot)} ${BOT_NAMES[0]}`;
  const seats = [
    { ...mine, name: 'You' },
    { ...theirs, name, bot },
  ];
  return beginGame(game, { rules, seats });
}

async function levelFor(game: Game, beginner: boolean): Promise<BotLevel> {
  const games = listGames([game], await savedGames.all());
  // A small child should not need a grown-up to set up every game.
  const lastBots = games.find(({ players }) => players.some(({ bot }) => bot))?.players;
  if (lastBots?.some(({ bot }) => bot === 'gentle')) return 'gentle';

  const hasOutgrownEasy = tallyResults(games).some(
    ({ level, won, lost }) => !BELOW_EASY.includes(level) && won >= WINS_TO_MOVE_UP && won > lost,
  );
  return hasOutgrownEasy && !beginner ? 'normal' : 'easy';
}
