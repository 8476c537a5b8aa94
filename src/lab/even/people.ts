// How far apart some players are, by their games together.

import { exp } from '../../bots/arithmetic.ts';
import { must } from '../../engine/errors.ts';
import type { Game, Result } from '../../engine/game.ts';
import type { Rules } from '../../engine/options.ts';
import { scoreOf } from '../../engine/results.ts';
import type { Schedule } from '../schedule.ts';
import type { SeatSettings } from '../trial.ts';
import { Bench } from './bench.ts';

export interface PastGame {
  readonly rules: Rules;
  /** With the toys and head starts that they had, but no names or bots. */
  readonly seats: readonly SeatSettings[];
  /** By seat: which of today's players sat there. */
  readonly players: readonly number[];
  readonly result: Result;
}

/** A past game, and what equal players would have scored from each seat of it. */
export interface WeighedGame extends Pick<PastGame, 'players' | 'result'> {
  readonly chances: readonly number[];
}

/** How far from the average a player is likely to be, in log-odds. It keeps few games from saying much. */
const SPREAD = 1;
/** Children improve, so each game counts for this much of the one after it. */
const FADING = 0.92;
const PASSES = 200;
const SECONDS = 5;
const GAMES_FOR_EACH = { least: 8, most: 100 };

/** Has equal bots play each set-up again, so that a win with a head start counts for less. */
export async function weighGames(
  game: Game,
  past: readonly PastGame[],
  schedule: Schedule,
): Promise<WeighedGame[]> {
  const bench = new Bench(SECONDS);
  const keyOf = ({ rules, seats }: PastGame): string => JSON.stringify([rules, seats]);
  const setUps = new Map(past.map((one) => [keyOf(one), one]));
  const chances = new Map<string, number[]>();

  for (const [key, { rules, seats }] of setUps) {
    const table = { game, rules, seats, bots: seats.map(() => 'normal'), seed: 'past' };
    const first = await bench.play(table, GAMES_FOR_EACH.least, schedule);
    const affordable = bench.gamesUntil((chances.size + 1) / setUps.size);
    const more = await bench.play(table, Math.min(affordable, GAMES_FOR_EACH.most), schedule);
    // Half a win each, so that no seat is thought to have had no chance.
    const winsOf = (seat: number): number =>
      [first, more].reduce((sum, { games, bySeat }) => sum + games * must(bySeat[seat]), 0.5);
    chances.set(
      key,
      seats.map((_, seat) => winsOf(seat) / (first.games + more.games + 1)),
    );
  }
  return past.map((one) => ({ ...one, chances: must(chances.get(keyOf(one))) }));
}

/** Each player's likeliest strength in log-odds, about 0. `games` are latest first. */
export function strengthsFrom(games: readonly WeighedGame[], players: number): number[] {
  let strengths = Array.from({ length: players }, () => 0);
  // Small enough that no pass overshoots.
  const pace = 1 / (1 / SPREAD ** 2 + games.length);
  for (let pass = 0; pass < PASSES; pass++) {
    const slopes = strengths.map((strength) => -strength / SPREAD ** 2);
    for (const [age, game] of games.entries()) {
      for (const [seat, surprise] of surprisesIn(game, strengths).entries()) {
        const player = must(game.players[seat]);
        slopes[player] = must(slopes[player]) + surprise * FADING ** age;
      }
    }
    strengths = strengths.map((strength, player) => strength + pace * must(slopes[player]));
  }
  return strengths;
}

/** By seat: its share of the result, less the share that these strengths expect. */
function surprisesIn({ players, result, chances }: WeighedGame, strengths: number[]): number[] {
  const expected = sharesOf(
    players.map((player, seat) => must(chances[seat]) * exp(must(strengths[player]))),
  );
  const scored = sharesOf(players.map((_, seat) => scoreOf(result, seat)));
  return scored.map((share, seat) => share - must(expected[seat]));
}

function sharesOf(amounts: readonly number[]): number[] {
  const total = amounts.reduce((sum, amount) => sum + amount);
  return amounts.map((amount) => (total > 0 ? amount / total : 1 / amounts.length));
}
