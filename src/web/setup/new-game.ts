import type { Game } from '../../engine/game.ts';
import type { Referee } from '../../engine/referee.ts';
import { startGame, type StartRequest } from '../../engine/start.ts';
import { newId } from '../storage/ids.ts';
import { savedGames, type TableManners } from '../storage/saved-games.ts';

/** Saves a game under a new id, and gives the id. */
export async function shelveGame(referee: Referee, manners: TableManners = {}): Promise<string> {
  const id = newId();
  const { openHands, realDice } = manners;
  const record = referee.record();
  await savedGames.put(id, {
    format: 1,
    identity: id,
    playedAt: Date.now(),
    record,
    openHands,
    realDice,
  });
  return id;
}

/** Gives the new game's route. */
export async function beginGame(
  game: Game,
  request: StartRequest,
  manners?: TableManners,
): Promise<string> {
  return `/play/${await shelveGame(startGame(game, request), manners)}`;
}
