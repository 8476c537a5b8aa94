import type { Game } from '../../engine/game.ts';
import { listed } from '../../engine/words.ts';
import { GAMES } from '../../games/catalogue.ts';

type Brought = NonNullable<Game['brings']>;

/** The names of the games that use toys in any of these ways. */
export function gamesUsing(...ways: readonly Brought[]): string[] {
  return ways.flatMap((way) =>
    GAMES.filter(({ brings }) => brings === way).map(({ name }) => name),
  );
}

/** "Stats, for Challenge". */
export function labelForGames(label: string, way: Brought): string {
  const games = gamesUsing(way);
  return games.length === 0 ? label : `${label}, for ${listed(games)}`;
}
