import type { Command } from 'commander';
import { allGames } from '../../games/catalogue.ts';
import { studyOf } from '../../lab/index.ts';
import { GAME_ARGUMENT, gameFromArgument } from '../game-argument.ts';
import { examples } from '../help.ts';
import { runAndReport } from '../lab/run-and-report.ts';
import { addLabFlags, termsFrom, type LabFlags } from '../lab/flags.ts';
import { columns } from '../../terminal/layout.ts';

export function define(command: Command): void {
  command.argument(...GAME_ARGUMENT).argument('[what]', "what to rank (default: the game's first)");
  addLabFlags(command, 4000, 'how many games to play');
  const subjects = allGames().flatMap((game) => {
    const ids = studyOf(game).subjects.map(({ id }) => id);
    return ids.length > 0 ? [[game.id, ids.join(', ')]] : [];
  });
  command
    .addHelpText('after', ['', 'What can be ranked:', ...columns(subjects, '  ')].join('\n'))
    .addHelpText(
      'after',
      examples({
        'rank triad --collection toys.csv': 'Which of your toys wins the most?',
        'rank carpet items --games 2000': 'Is any item overpowered?',
        'rank sky-ace defences --preset lunchtime': 'Which order of defences is best?',
      }),
    )
    .action(async (id: string, subject: string | undefined, flags: LabFlags) =>
      runAndReport(
        { kind: 'rank', ...(await termsFrom(await gameFromArgument(id), flags)), subject },
        flags,
      ),
    );
}
