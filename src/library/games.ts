import type { BaseView, Game, GameTypes } from '../engine/game.ts';
import { copyOf, deepFreeze, isObject } from '../engine/input.ts';
import { findGame, GAMES, type GameId } from '../games/catalogue.ts';
import type * as list from '../games/index.ts';
import { summaryOf, type GameSummary } from '../games/summary.ts';

export type TypesIn<G> = G extends Game<infer T> ? T : never;

/** A view of any built-in game. Testing its `game` narrows it to that game's. */
export type View = TypesIn<(typeof list)[GameId]>['view'] & BaseView;

/** For a built-in game that is known only when the program runs. */
export interface AnyTypes extends GameTypes {
  readonly view: View;
}

export type TypesOf<Id extends string> = Id extends GameId ? TypesIn<(typeof list)[Id]> : AnyTypes;

export const games: readonly GameSummary[] = deepFreeze(copyOf(GAMES.map(summaryOf)));

/** A `game` option: a game itself, or the id of a built-in one. */
export function readGame(given: unknown): Game {
  return isGame(given) ? given : findGame(given);
}

function isGame(given: unknown): given is Game {
  return isObject(given) && typeof given.id === 'string' && typeof given.apply === 'function';
}
