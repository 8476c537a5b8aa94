import type { Command } from 'commander';
import { USUAL_CHECKUP_GAMES } from '../../lab/checkup/plan.ts';
import { GAME_ARGUMENT, gameFromArgument } from '../game-argument.ts';
import { examples } from '../help.ts';
import { addLabFlags, termsFrom, type LabFlags } from '../lab/flags.ts';
import { runAndReport } from '../lab/run-and-report.ts';

export function define(command: Command): void {
  command.argument(...GAME_ARGUMENT);
  const counted = 'the most games for one question; all its work grows with it';
  addLabFlags(command, USUAL_CHECKUP_GAMES, counted, { hasRows: false });
  command
    .addHelpText(
      'after',
      examples({
        'checkup carpet': 'What is wrong with these rules, and what would help?',
        'checkup colosseum --invention mine.json --report checkup.html': 'Try an invention out',
        'checkup carpet --seed 7 --record 1 > game.json': 'Keep a game that it names, to replay',
      }),
    )
    .action(async (id: string, flags: LabFlags) =>
      runAndReport(
        { kind: 'checkup', ...(await termsFrom(await gameFromArgument(id), flags)) },
        flags,
      ),
    );
}
