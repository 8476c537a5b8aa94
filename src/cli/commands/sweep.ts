import type { Command } from 'commander';
import { must, refuse } from '../../engine/errors.ts';
import { repeated } from '../flags.ts';
import { GAME_ARGUMENT, gameFromArgument } from '../game-argument.ts';
import { examples } from '../help.ts';
import { runAndReport } from '../lab/run-and-report.ts';
import { addLabFlags, termsFrom, type LabFlags } from '../lab/flags.ts';
import { variationFrom } from '../lab/vary-flag.ts';

interface Flags extends LabFlags {
  readonly vary: readonly string[];
}

export function define(command: Command): void {
  command
    .argument(...GAME_ARGUMENT)
    .requiredOption('--vary <option>', 'as name, name=low..high or name=a,b,c', repeated);
  addLabFlags(command, 500, 'how many games to play at each value');
  command
    .addHelpText(
      'after',
      examples({
        'sweep colosseum --vary prizes': 'Try every number of prizes',
        'sweep sky-ace --vary life=3..8 --report life.html': 'Try a range, with charts',
        'sweep colosseum --vary 1.prizes': "Try one seat's own setting",
        'sweep challenge --vary allInBonus=0,10,30': 'Try these values',
      }),
    )
    .action(async (id: string, flags: Flags) => {
      const game = await gameFromArgument(id);
      if (flags.vary.length > 1) {
        refuse('bad-argument', 'A sweep varies one option. To search among several, use tune.');
      }
      const vary = variationFrom(game, must(flags.vary[0]));
      return runAndReport({ kind: 'sweep', ...(await termsFrom(game, flags)), vary }, flags);
    });
}
