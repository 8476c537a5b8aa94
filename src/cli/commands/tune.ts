import type { Command } from 'commander';
import type { Goal } from '../../lab/index.ts';
import { assignment, repeated } from '../flags.ts';
import { GAME_ARGUMENT, gameFromArgument } from '../game-argument.ts';
import { examples } from '../help.ts';
import { runAndReport } from '../lab/run-and-report.ts';
import { addLabFlags, termsFrom, type LabFlags } from '../lab/flags.ts';
import { variationFrom } from '../lab/vary-flag.ts';

interface Flags extends LabFlags {
  readonly vary: readonly string[];
  readonly goal: readonly string[];
}

export function define(command: Command): void {
  command
    .argument(...GAME_ARGUMENT)
    .requiredOption(
      '--vary <option>',
      'as name, name=low..high or name=a,b,c; may be repeated',
      repeated,
    )
    .requiredOption(
      '--goal <goal>',
      'fair, even, or a figure as in turns=20; may be repeated',
      repeated,
    );
  addLabFlags(command, 1000, 'how many fresh games check the answer');
  command
    .addHelpText(
      'after',
      examples({
        'tune colosseum --vary prizes --goal turns=20': 'Aim for about 20 turns',
        'tune sky-ace --vary life --vary damage --goal fair --goal turns=20': 'And a fair start',
        'tune colosseum --seat 0.prizes=3 --vary 1.prizes --goal even': 'Even out two seats',
        'tune triad --vary same --vary plus --goal draws=10%': 'Aim for one draw in ten games',
      }),
    )
    .action(async (id: string, flags: Flags) => {
      const game = await gameFromArgument(id);
      const vary = flags.vary.map((text) => variationFrom(game, text));
      const goals = flags.goal.map(goalFrom);
      return runAndReport({ kind: 'tune', ...(await termsFrom(game, flags)), vary, goals }, flags);
    });
}

/** A target that is no number is left for the lab to refuse, since it knows the range. */
function goalFrom(text: string): Goal {
  if (text === 'fair') return { figure: 'firstMover' };
  if (/^(even|seat\d+)$/.test(text)) return { figure: text };
  const [figure, written] = assignment('--goal', text, 'turns=20, or as --goal fair or even');
  const [, digits, percent] = /^(\d*\.?\d+)(%?)$/.exec(written) ?? [];
  return { figure, target: Number(digits) / (percent ? 100 : 1) };
}
