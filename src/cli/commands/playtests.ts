import type { Command } from 'commander';
import { HomebrawlError, refuse } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { allGames } from '../../games/catalogue.ts';
import { MOST_GAMES } from '../../lab/experiment.ts';
import { runExperiment, type Findings } from '../../lab/index.ts';
import { BOT_GAMES, BOT_SEED, botsExperiment, setsOf } from '../../playtests/sets.ts';
import type { PlaytestSet } from '../../playtests/sets.ts';
import { EXIT_CODES } from '../exit-codes.ts';
import { addJsonFlag, addSeedFlag, wholeNumber, type JsonFlag, type SeedFlag } from '../flags.ts';
import { addGameFlag, loadGames, type GameFlag } from '../game-argument.ts';
import { examples } from '../help.ts';
import { stopGently } from '../interruptions.ts';
import { ProgressBar } from '../lab/progress-bar.ts';
import { addWorkersFlag, poolFrom, type RunnerFlags } from '../lab/runners.ts';
import { print, printJson } from '../output.ts';
import { gatherPlaytests } from '../playtests/gather.ts';
import { playtestLines, setJson, type PlayedSet } from '../playtests/report.ts';

interface Flags extends GameFlag, JsonFlag, SeedFlag, RunnerFlags {
  readonly games: string;
}

const MOST_SETS = 100;

export function define(command: Command): void {
  command
    .argument('<file...>', 'spreadsheets, results files, backups or saved games')
    .option('--games <number>', 'games by bots for each set of rules, or 0', String(BOT_GAMES));
  addSeedFlag(command);
  addWorkersFlag(command);
  addGameFlag(command, "a game's file, if it is not a built-in game");
  addJsonFlag(command);
  command
    .addHelpText(
      'after',
      examples({
        'playtests games.csv': 'Columns: Date, Game, Rules, First, Winner, Minutes, Fun',
        'playtests ana.json backup.json --json': 'A game that is in both counts once',
      }),
    )
    .action(playtests);
}

async function playtests(paths: readonly string[], flags: Flags): Promise<void> {
  const games = wholeNumber('--games', flags.games, 0, MOST_GAMES);
  const ownGames = await loadGames(flags);
  const { found, problems, repeats } = await gatherPlaytests(paths);
  const sets = setsOf(allGames(), found);
  if (games > 0 && sets.length > MOST_SETS) {
    refuse(
      'too-large',
      `These files hold ${sets.length} sets of rules, and the bots play at most ${MOST_SETS}. ` +
        "Add --games 0 for people's figures alone.",
    );
  }

  const played =
    games === 0 ? sets.map((set) => ({ set })) : await withBots(sets, games, ownGames, flags);
  if (flags.json) printJson({ sets: played.map(setJson), problems, repeats });
  else print(playtestLines(played, problems, repeats));
}

async function withBots(
  sets: readonly PlaytestSet[],
  games: number,
  ownGames: readonly Game[],
  flags: Flags,
): Promise<PlayedSet[]> {
  const runner = poolFrom(flags, ownGames);
  const bar = new ProgressBar();
  const { signal } = stopGently();
  const played: PlayedSet[] = [];
  try {
    for (const set of sets) {
      const experiment = botsExperiment(set, games, flags.seed ?? BOT_SEED);
      const onProgress = (progress: { played: number }): void =>
        bar.show(played.length * games + progress.played, sets.length * games);
      try {
        const findings = await runExperiment(experiment, { runner, signal, onProgress });
        noteEnding(findings);
        played.push({ set, ...(findings.games > 0 && { bots: { experiment, findings } }) });
      } catch (error) {
        // Some rules need toys or seats that only the people had.
        if (!(error instanceof HomebrawlError)) throw error;
        played.push({ set, refusal: error.message });
      }
    }
  } finally {
    bar.clear();
    await runner.close();
  }
  return played;
}

function noteEnding({ complete, failed }: Findings): void {
  if (!complete) process.exitCode = EXIT_CODES.interrupted;
  else if (failed > 0) process.exitCode = EXIT_CODES.gameFailed;
}
