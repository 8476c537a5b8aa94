// The games that this process, thread or page can play. Only the edges look one up by its id:
// arguments, routes, records and messages. Everything further in is handed the game.

import { refuse } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import type { Seed } from '../engine/random.ts';
import { readRecord } from '../engine/record.ts';
import type { Referee } from '../engine/referee.ts';
import { resumeGame } from '../engine/resume.ts';
import { didYouMean, listed, quote } from '../engine/words.ts';
import * as list from './index.ts';
import type { Parts } from './parts.ts';

export type GameId = keyof typeof list;

/** The built-in games, in the order that lists show them. */
export const GAMES: readonly Game[] = Object.values<Game>(list).sort(
  (one, other) => orderOf(one) - orderOf(other),
);

function orderOf(game: Game & Parts): number {
  return game.order ?? Number.MAX_SAFE_INTEGER;
}

const byId = new Map(GAMES.map((game) => [game.id, game]));

/** The built-in games, and then those that were added. */
export function allGames(): Game[] {
  return [...byId.values()];
}

/** Lets a game be found here by its id. It takes the place of an added game with the same id. */
export function addGame(game: Game): void {
  if (GAMES.some(({ id }) => id === game.id)) {
    refuse('bad-argument', `The id ${quote(game.id)} belongs to a built-in game. Choose another.`);
  }
  byId.set(game.id, game);
}

/** For an added game whose file now gives it another id. */
export function removeGame({ id }: Game): void {
  byId.delete(id);
}

export function findGame(id: unknown): Game {
  const game = typeof id === 'string' && byId.get(id);
  if (game) return game;
  const ids = [...byId.keys()];
  const help = `${didYouMean(id, ids)} The games are ${listed(ids)}.`;
  return refuse('unknown-game', `There is no game ${quote(id)}.${help}`);
}

/** Replays an untrusted record. `seed` is for the play that follows. */
export function openRecord(input: unknown, seed?: Seed): Referee {
  const record = readRecord(input);
  if (record.gameHash !== undefined && !byId.has(record.game)) {
    const help = 'Start Homebrawl with --game and the name of that file.';
    refuse('unknown-game', `${quote(record.game)} is a game from somebody's own file. ${help}`);
  }
  return resumeGame(findGame(record.game), record, seed);
}
