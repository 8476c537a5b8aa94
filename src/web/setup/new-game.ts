import type { Game } from '../../engine/game.ts';
import type { Referee } from '../../engine/referee.ts';
import { startGame, type StartRequest } from '../../engine/start.ts';
import { newId } from '../storage/ids.ts';
import { savedGames, type LocalPlayOptions } from '../storage/saved-games.ts';
import { scoreShelf } from '../storage/scores.ts';

/** Saves a game under a new id, and gives the id. */
export async function saveNewGame(
  referee: Referee,
  options: LocalPlayOptions = {},
  triedFrom?: number,
): Promise<string> {
  const id = newId();
  const { openHands, realDice } = options;
  const record = referee.record();
  await savedGames.put(id, {
    format: 1,
    identity: id,
    playedAt: Date.now(),
    record,
    openHands,
    realDice,
    triedFrom,
  });
  return id;
}

/** For a game at a real table. Gives the route of its companion. */
export async function beginScore(game: Game, request: StartRequest): Promise<string> {
  const id = newId();
  const record = startGame(game, request).record();
  await scoreShelf.put(id, {
    format: 1,
    record,
    entries: [],
    changes: 0,
    playedAt: Date.now(),
    playedFor: 0,
  });
  return `/score/${id}`;
}

/** Gives the new game's route. */
export async function beginGame(
  game: Game,
  request: StartRequest,
  options?: LocalPlayOptions,
): Promise<string> {
  return `/play/${await saveNewGame(startGame(game, request), options)}`;
}
