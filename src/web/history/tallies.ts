import { HomebrawlError, must } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import type { Rules } from '../../engine/options.ts';
import { recordedRules } from '../../engine/resume.ts';
import { BOT_LEVELS, type BotLevel } from '../../engine/seats.ts';
import { allGames } from '../../games/catalogue.ts';
import type { Playtest } from '../../playtests/playtest.ts';
import { setsOf } from '../../playtests/sets.ts';
import { rulesKey } from '../house-rules/same-rules.ts';
import type { Fun, ListedGame } from '../storage/saved-games.ts';

export interface Tally {
  readonly game: Game;
  readonly level: BotLevel;
  won: number;
  drawn: number;
  lost: number;
}

/**
 * Finished games of one person against bots, each under its strongest rival's level. A second try
 * does not count: its player chose where to begin, and had seen every card.
 */
export function tallyResults(games: readonly ListedGame[]): Tally[] {
  const tallies = allGames().flatMap((game) =>
    BOT_LEVELS.map((level): Tally => ({ game, level, won: 0, drawn: 0, lost: 0 })),
  );
  for (const { game, players, saved } of games) {
    const { result } = saved.record;
    const people = players.flatMap((player, seat) => (player.bot ? [] : [seat]));
    if (!result || people.length !== 1 || saved.watched || saved.triedFrom !== undefined) continue;

    const level = BOT_LEVELS.findLast((each) => players.some((player) => player.bot === each));
    const tally = must(tallies.find((each) => each.game === game && each.level === level));
    if (!result.winners.includes(must(people[0]))) tally.lost++;
    else if (result.draw) tally.drawn++;
    else tally.won++;
  }
  return tallies.filter(({ won, drawn, lost }) => won + drawn + lost > 0);
}

export interface FunTally {
  readonly game: Game;
  readonly rules: Rules;
  readonly answers: Record<Fun, number>;
  /** The latest of its games on this screen. */
  readonly latest?: ListedGame;
}

/** The answers to "Was it fun?", for each set of rules that has any. */
export function tallyFun(
  games: readonly ListedGame[],
  playtests: readonly Playtest[] = [],
): FunTally[] {
  const tallies = new Map<string, FunTally>();
  const add = (game: Game, rules: Rules, fun: Fun, latest?: ListedGame): void => {
    const key = rulesKey(game, rules);
    const tally = tallies.get(key) ?? {
      game,
      rules,
      latest,
      answers: { yes: 0, 'so-so': 0, no: 0 },
    };
    tally.answers[fun]++;
    tallies.set(key, tally);
  };
  for (const listed of games) {
    const { game, saved } = listed;
    const rules = rulesOf(listed);
    if (saved.fun && rules && !saved.watched) add(game, rules, saved.fun, listed);
  }
  for (const set of setsOf(allGames(), playtests)) {
    for (const { fun } of set.playtests) if (fun) add(set.game, set.rules, fun);
  }
  return [...tallies.values()];
}

/** Null when they cannot be read, as when they come from a newer release. */
export function rulesOf({ game, saved }: ListedGame): Rules | null {
  try {
    return recordedRules(game, saved.record);
  } catch (error) {
    if (error instanceof HomebrawlError) return null;
    throw error;
  }
}
