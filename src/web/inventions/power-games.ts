import type { ToyKind } from '../../collection/toy.ts';
import type { Game } from '../../engine/game.ts';
import { allGames } from '../../games/catalogue.ts';
import { vocabularyOf } from '../../inventions/inventive-game.ts';

/** The games that have words for inventions. */
export function inventiveGames(): Game[] {
  return allGames().filter((game) => vocabularyOf(game) !== undefined);
}

/** The games in which a toy of this kind, or a hero, can have a power. An item is never a figure. */
export function gamesWithPowers(bearer: ToyKind | 'hero'): Game[] {
  return allGames().filter((game) => {
    if (bearer === 'item' && game.brings === 'figures') return false;
    const holders = Object.values(vocabularyOf(game)?.holders ?? {});
    const isBrought = game.brings && (game.brings === 'hero') === (bearer === 'hero');
    return isBrought && holders.some(({ isPower }) => isPower);
  });
}
