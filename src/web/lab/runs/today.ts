// What can still be done with a kept run, given the games and the bots as they are today.

import { HomebrawlError, refuse } from '../../../engine/errors.ts';
import type { Game } from '../../../engine/game.ts';
import type { Rules } from '../../../engine/options.ts';
import { resolveRules } from '../../../engine/rules.ts';
import { quote } from '../../../engine/words.ts';
import { allGames, findGame } from '../../../games/catalogue.ts';
import type { Trial } from '../../../lab/index.ts';
import { listedArms, type SeatSettings } from '../../../lab/trial.ts';
import type { PlayedRules, Results } from '../../storage/runs/results.ts';
import type { KeptRun, PlayedWith } from '../../storage/runs/shelf.ts';

export function playedWith({ file }: Game): PlayedWith {
  return { code: import.meta.env.PLAY_CODE ?? '', ...(file && { gameHash: file.hash }) };
}

/** Undefined for a game file that is not being served. */
export function gameOfRun({ experiment }: KeptRun): Game | undefined {
  return allGames().find(({ id }) => id === experiment.game);
}

/** Why the same seed might give other games today, if it might. */
export function whatHasChanged(game: Game, then: PlayedWith): string | undefined {
  const { code, gameHash } = playedWith(game);
  if (then.gameHash !== gameHash) return 'The game’s file has changed since this run.';
  if (then.code !== code)
    return 'Another release of Homebrawl made this run, and its bots may play differently.';
  return undefined;
}

export function whyNoReplays(run: KeptRun): string | undefined {
  const game = gameOfRun(run);
  if (game) return whatHasChanged(game, run);
  return `This run is of ${quote(run.experiment.game)}, which this Homebrawl has not been given.`;
}

/** Refuses unless playing it would give the very games that were counted. */
export function trialOfRun(run: KeptRun, { trial }: Results): Trial {
  const why = whyNoReplays(run);
  if (why) refuse('bad-argument', `${why} So its games cannot be played again as they went.`);
  return { ...trial, game: findGame(trial.game) };
}

/** Games count through the sets of rules. A check-up has only those that its findings name. */
export function lastGameOf({ games, failed, trial, problems }: Results): number {
  return problems ? 0 : (games + failed) * listedArms(trial);
}

export function rulesIfPlayable(game: Game, rules: Rules): Rules | undefined {
  try {
    return resolveRules(game, undefined, rules);
  } catch (error) {
    if (error instanceof HomebrawlError) return undefined;
    throw error;
  }
}

/** Rules, and the seats that they were played with. */
export interface RulesAndSeats {
  readonly rules: Rules;
  readonly seats: readonly SeatSettings[];
}

export type RuleSet = PlayedRules & RulesAndSeats;

/** Those that the game can still play. */
export function ruleSetsOf(game: Game, { sets, trial }: Results): RuleSet[] {
  return sets.flatMap((set) => {
    const arm = trial.arms[set.arm];
    const rules = arm && rulesIfPlayable(game, arm.rules);
    return rules ? { ...set, rules, seats: arm.seats ?? trial.seats } : [];
  });
}
