import { HomebrawlError } from '../../../engine/errors.ts';
import type { Game } from '../../../engine/game.ts';
import type { Rules } from '../../../engine/options.ts';
import { startGame } from '../../../engine/start.ts';

/** Whether the rules take these seats, with the toys that they bring. */
export function canStart(game: Game, rules: Rules, seats: readonly object[]): boolean {
  try {
    startGame(game, { rules, seats });
    return true;
  } catch (error) {
    if (error instanceof HomebrawlError) return false;
    throw error;
  }
}
