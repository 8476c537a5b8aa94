import type { Game, GameTypes } from '../engine/game.ts';
import { copyOf, deepFreeze, isObject } from '../engine/input.ts';
import { findGame, GAMES, type GameId } from '../games/catalogue.ts';
import type * as list from '../games/index.ts';
import { summaryOf, type GameSummary } from '../games/summary.ts';

type TypesIn<G> = G extends Game<infer T> ? T : never;

/** An id that is only known to be a string gets the types that all games share. */
export type TypesOf<Id extends string> = Id extends GameId ? TypesIn<(typeof list)[Id]> : GameTypes;

export const games: readonly GameSummary[] = deepFreeze(copyOf(GAMES.map(summaryOf)));

/** A `game` option: a game itself, or the id of a built-in one. */
export function readGame(given: unknown): Game {
  return isGame(given) ? given : findGame(given);
}

function isGame(given: unknown): given is Game {
  return isObject(given) && typeof given.id === 'string' && typeof given.apply === 'function';
}
