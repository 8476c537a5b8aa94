import { stringify } from 'safe-stable-stringify';
import { HomebrawlError } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import type { Rules } from '../engine/options.ts';
import { resolveRules } from '../engine/rules.ts';
import { teamSettingOf } from '../engine/teams.ts';
import { count } from '../engine/words.ts';
import type { SimulateExperiment } from '../lab/experiment.ts';
import type { SeatSettings } from '../lab/trial.ts';
import type { Playtest } from './playtest.ts';

/** Quick, and still more games than most tables play. It gives a score to within 10 points. */
export const BOT_GAMES = 100;
export const BOT_SEED = 'playtests';

/** People's games of one game, under one set of rules, at one size of table. */
export interface PlaytestSet {
  readonly key: string;
  readonly game: Game;
  readonly rules: Rules;
  /** How many players each side has, largest first. */
  readonly sides: readonly number[];
  readonly playtests: Playtest[];
}

/** In the order that they are first met. A game or rules that cannot be played here make no set. */
export function setsOf(games: readonly Game[], playtests: readonly Playtest[]): PlaytestSet[] {
  const sets = new Map<string, PlaytestSet>();
  const resolved = new Map<string, { rules: Rules; text: string } | undefined>();
  for (const playtest of playtests) {
    const game = games.find(({ id }) => id === playtest.game);
    if (!game) continue;
    const written = JSON.stringify([game.id, playtest.rules]);
    if (!resolved.has(written)) {
      const rules = rulesOfPlaytest(game, playtest);
      resolved.set(written, rules && { rules, text: stringify(rules) });
    }
    const found = resolved.get(written);
    if (!found) continue;

    const sides = sidesOf(game, playtest);
    const key = [game.id, sides, found.text].join(' ');
    const set = sets.get(key) ?? { key, game, rules: found.rules, sides, playtests: [] };
    set.playtests.push(playtest);
    sets.set(key, set);
  }
  return [...sets.values()];
}

/** Undefined when they cannot be read, as when they come from a newer release. */
export function rulesOfPlaytest(game: Game, { rules }: Playtest): Rules | undefined {
  try {
    return resolveRules(game, undefined, rules);
  } catch (error) {
    if (error instanceof HomebrawlError) return undefined;
    throw error;
  }
}

/** Where nobody named the teams, several winners were one team, and the rest another. */
function sidesOf(game: Game, { players, teams, winners, draw }: Playtest): number[] {
  const hadTeams = !draw && winners.length > 1 && winners.length < players.length;
  const sides = players.map((_, seat) => (hadTeams ? Number(winners.includes(seat)) : seat));
  return sizesOf(teamSettingOf(game) ? (teams ?? sides) : [...players.keys()]);
}

/** The sides that a lab run's seats make. */
export function sidesOfSeats(game: Game, seats: readonly SeatSettings[]): number[] {
  const setting = teamSettingOf(game) ?? '';
  return sizesOf(seats.map((seat) => seat[setting] ?? Symbol()));
}

function sizesOf(teams: readonly unknown[]): number[] {
  const sizes = [...new Set(teams)].map((team) => teams.filter((one) => one === team).length);
  return sizes.sort((one, other) => other - one);
}

export function playersIn({ sides }: Pick<PlaytestSet, 'sides'>): number {
  return sides.reduce((sum, size) => sum + size, 0);
}

/** "3 players", or "2 against 2". */
export function sidesText({ sides }: Pick<PlaytestSet, 'sides'>): string {
  return sides[0] === 1 ? count(sides.length, 'player') : sides.join(' against ');
}

/** Normal bots at the same size of table, with team-mates apart and the starter toys. */
export function botsExperiment(
  set: PlaytestSet,
  games = BOT_GAMES,
  seed = BOT_SEED,
): SimulateExperiment {
  const { game, rules, sides } = set;
  const setting = sides[0] === 1 ? undefined : teamSettingOf(game);
  const rounds = Array.from({ length: sides[0] ?? 0 }, (_, round) =>
    sides.flatMap((size, team) => (round < size ? team : [])),
  );
  const seats = rounds.flat().map((team) => (setting ? { [setting]: team } : {}));
  return { kind: 'simulate', game, rules, bots: seats.map(() => 'normal'), seats, games, seed };
}
