import type { Command } from 'commander';
import { usualHabitGames } from '../../lab/habits/index.ts';
import { GAME_ARGUMENT, gameFromArgument } from '../game-argument.ts';
import { examples } from '../help.ts';
import { addLabFlags, termsFrom, type LabFlags } from '../lab/flags.ts';
import { runAndReport } from '../lab/run-and-report.ts';

export function define(command: Command): void {
  command
    .argument(...GAME_ARGUMENT)
    .argument('[kinds...]', 'the ids of the kinds of move to try (default: all)');
  addLabFlags(command, 400, 'games for each habit; a slow game gets 60');
  command
    .addHelpText(
      'after',
      examples({
        'habits challenge': 'Which choices matter, and which are traps?',
        'habits challenge all-in --games 4000': 'Does going all-in pay?',
        'habits carpet teleport follow --games 100': 'Try only a few kinds, in a slow game',
      }),
    )
    .action(async (id: string, only: string[], given: LabFlags) => {
      const game = await gameFromArgument(id);
      const isUsual = command.getOptionValueSource('games') === 'default';
      const flags = isUsual ? { ...given, games: String(usualHabitGames(game)) } : given;
      await runAndReport({ kind: 'habits', ...(await termsFrom(game, flags)), only }, flags);
    });
}
