import type { Game } from '../../engine/game.ts';
import type { Player } from '../../engine/seats.ts';
import type { PastGame } from '../../lab/even/people.ts';
import type { ListedGame } from '../storage/saved-games.ts';
import { rulesOf } from './tallies.ts';

/** Older ones say little about how people play today. */
const MOST_GAMES = 12;

interface KeptGame extends PastGame {
  readonly id: string;
}

/**
 * The finished games of just these players, in any seats, latest first. A person is known by
 * name, and a bot by its level. Second tries and set positions do not count.
 */
export function gamesTogether(
  game: Game,
  players: readonly Player[],
  games: readonly ListedGame[],
): KeptGame[] {
  const past: KeptGame[] = [];
  for (const listed of games) {
    const { record, watched, triedFrom } = listed.saved;
    const isWhole = !watched && triedFrom === undefined && record.position === undefined;
    if (listed.game.id !== game.id || !record.result || !isWhole) continue;
    const seated = placesAmong(players, listed.players);
    const rules = seated && rulesOf(listed);
    if (!rules) continue;

    const seats = (record.seats as readonly Player[]).map(settingsOf);
    past.push({ id: listed.id, rules, seats, players: seated, result: record.result });
    if (past.length === MOST_GAMES) break;
  }
  return past;
}

export function settingsOf(seat: Player): Record<string, unknown> {
  const { name: _name, bot: _bot, botFile: _botFile, ...settings } = seat;
  return settings;
}

/** Which of `players` each of `seated` is, or null if they are not the same company. */
function placesAmong(players: readonly Player[], seated: readonly Player[]): number[] | null {
  if (players.length !== seated.length) return null;
  const unseated: (string | null)[] = players.map(identityOf);
  const places = seated.map((player) => {
    const place = unseated.indexOf(identityOf(player));
    if (place >= 0) unseated[place] = null;
    return place;
  });
  return places.includes(-1) ? null : places;
}

function identityOf({ name, bot }: Player): string {
  return bot ? `bot ${bot}` : `person ${name.trim().normalize().toLowerCase()}`;
}
