import type { Command } from 'commander';
import { must, refuse } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { BOT_LEVELS } from '../../engine/seats.ts';
import { listed, printable } from '../../engine/words.ts';
import { playArena } from '../../lab/arena.ts';
import { shellLine, termFlags } from '../../lab/command-line.ts';
import { MOST_GAMES, readBot, trialWith } from '../../lab/experiment.ts';
import type { Standings } from '../../lab/standings.ts';
import type { Trial } from '../../lab/trial.ts';
import { botNamed, loadBots, type LoadedBots } from '../bot-files.ts';
import { collectionArguments, withCollection } from '../collection-flag.ts';
import { EXIT_CODES } from '../exit-codes.ts';
import { addJsonFlag, wholeNumber } from '../flags.ts';
import { GAME_ARGUMENT, gameFromArgument } from '../game-argument.ts';
import { examples } from '../help.ts';
import { stopGently } from '../interruptions.ts';
import { checkBearers } from '../invention-flag.ts';
import { addRunFlags, seedFrom, type LabFlags } from '../lab/flags.ts';
import { ProgressBar } from '../lab/progress-bar.ts';
import { poolFrom } from '../lab/runners.ts';
import { standingsLines } from '../lab/standings-lines.ts';
import { print, printJson } from '../output.ts';
import { withRecordKept } from '../record-file.ts';
import { rulesFrom } from '../rule-flags.ts';
import { seatsFrom } from '../seat-flags.ts';

const MOST_BOTS = 32;

export function define(command: Command): void {
  command
    .argument(...GAME_ARGUMENT)
    .argument('<bots...>', `two or more, each a bot's file, ${listed(BOT_LEVELS, 'or')}`)
    .option('--games <number>', 'how many games each pair plays', '100');
  addRunFlags(command);
  addJsonFlag(command);
  command
    .addHelpText(
      'after',
      [
        '',
        "A bot's file is one function, which returns one of legalMoves:",
        '  export default ({ view, legalMoves, guess, random }) => legalMoves[0];',
        examples({
          'arena triad mine.ts easy normal': 'See where your bot stands',
          'arena challenge new.ts old.ts --games 2000': 'Is the new version better?',
        }),
      ].join('\n'),
    )
    .action(arena);
}

async function arena(id: string, written: string[], flags: LabFlags): Promise<void> {
  if (written.length < 2 || written.length > MOST_BOTS) {
    refuse('bad-argument', `An arena needs from 2 to ${MOST_BOTS} bots, not ${written.length}.`);
  }
  const game = await gameFromArgument(id);
  const bots = written.map((text) => botNamed(text, BOT_LEVELS));
  const loaded = await loadBots(bots, flags);
  for (const bot of bots) readBot(bot, loaded.botFiles);

  const rules = rulesFrom(game, flags);
  const seed = seedFrom(flags);
  const games = wholeNumber('--games', flags.games, 1, MOST_GAMES);
  const asked = seatsFrom(smallestTable(game), flags);
  const seats = await withCollection(game, rules, asked, { ...flags, seed });
  checkBearers(game, rules, seats);
  const table = trialWith({ game, bots: ['random'], seats, games, seed }, [{ label: '', rules }]);
  const trial = { ...table, bots };

  const standings = await withRecordKept(game, () => play(trial, games, loaded, flags));
  const played = must(standings.pairs[0]).games;
  if (played < games) {
    console.error('Stopped early. This is what the games so far show.');
    process.exitCode = EXIT_CODES.interrupted;
  }

  const terms = termFlags({ game, rules, seats: asked, games: played || games, seed });
  const words = ['homebrawl', 'arena', id, ...bots, ...terms, ...collectionArguments(flags)];
  const repeat = ['To repeat it:', printable(shellLine(words))];
  if (!flags.json) return print([...standingsLines(trial, standings), '', ...repeat]);
  printJson(standings);
  if (flags.seed === undefined) print(repeat, process.stderr);
}

function smallestTable(game: Game): Record<string, never>[] {
  if (game.seats.max < 2)
    refuse('bad-seats', `${game.name} is for one player, so bots cannot meet.`);
  return Array.from({ length: Math.max(game.seats.min, 2) }, () => ({}));
}

async function play(
  trial: Trial,
  games: number,
  { botSources }: LoadedBots,
  flags: LabFlags,
): Promise<Standings> {
  const pool = poolFrom(flags, [trial.game], botSources);
  const bar = new ProgressBar();
  try {
    return await playArena(trial, games, {
      runner: pool.arena,
      signal: stopGently().signal,
      onProgress: (played, total) => bar.show(played, total),
    });
  } finally {
    bar.clear();
    await pool.close();
  }
}
