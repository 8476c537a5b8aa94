import type { Command } from 'commander';
import { GAME_ARGUMENT, gameFromArgument } from '../game-argument.ts';
import { examples } from '../help.ts';
import { runAndReport } from '../lab/run-and-report.ts';
import { addLabFlags, termsFrom, type LabFlags } from '../lab/flags.ts';

export function define(command: Command): void {
  command.argument(...GAME_ARGUMENT);
  addLabFlags(command, 1000, 'how many games to play');
  command
    .addHelpText(
      'after',
      examples({
        'simulate colosseum': 'See how long it takes, and whether going first matters',
        'simulate challenge --bots normal,easy,easy': 'Three seats, with one better player',
        'simulate sky-ace --seat 0.hero=slaymaster --report hero.html': 'Test a hero, with charts',
        'simulate triad --seed 7 --record 12 > game.json': 'Keep game 12 of a run, to replay',
      }),
    )
    .action(async (id: string, flags: LabFlags) =>
      runAndReport(
        { kind: 'simulate', ...(await termsFrom(await gameFromArgument(id), flags)) },
        flags,
      ),
    );
}
