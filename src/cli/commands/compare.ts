import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { refuse } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { presetId, type Rules } from '../../engine/options.ts';
import { repeated } from '../flags.ts';
import { GAME_ARGUMENT, gameFromArgument } from '../game-argument.ts';
import { examples } from '../help.ts';
import { runAndReport } from '../lab/run-and-report.ts';
import { addLabFlags, termsFrom, type LabFlags } from '../lab/flags.ts';
import { rulesFrom } from '../rule-flags.ts';

export function define(command: Command): void {
  command
    .argument(...GAME_ARGUMENT)
    .option(
      '--against <rules>',
      'the baseline: a preset, a rules file or name=value; may be repeated (default: the usual rules)',
      repeated,
    )
    .option('--against-invention <id-or-file>', 'add a made-up rule to the baseline', repeated);
  addLabFlags(command, 1000, 'how many games to play under each set of rules');
  command
    .addHelpText(
      'after',
      examples({
        'compare colosseum --rule prizes=3': 'Is it better with three prizes?',
        'compare triad --invention reverse': 'What does an invention change?',
        'compare sky-ace --preset second-thoughts --against lunchtime': 'Compare two presets',
        'compare carpet --rules ours.json --games 400 --report ours.html': 'Test your house rules',
      }),
    )
    .action(async (id: string, flags: LabFlags) => {
      const game = await gameFromArgument(id);
      const against = baselineFrom(game, flags);
      return runAndReport({ kind: 'compare', ...(await termsFrom(game, flags)), against }, flags);
    });
}

/** A word that fits nothing is taken for a preset, so that the refusal lists the real ones. */
function flagMeant(game: Game, text: string): 'preset' | 'rules' | 'rule' {
  if (game.presets.some((preset) => presetId(preset) === text)) return 'preset';
  if (existsSync(text)) return 'rules';
  if (text.includes('=')) return 'rule';
  return /[./\\]/.test(text) ? 'rules' : 'preset';
}

function baselineFrom(
  game: Game,
  { against: texts = [], againstInvention: invention }: LabFlags,
): Rules {
  const meant = (flag: string): string[] => texts.filter((text) => flagMeant(game, text) === flag);
  const [presets, files] = [meant('preset'), meant('rules')];
  if (presets.length > 1 || files.length > 1) {
    refuse('bad-argument', '--against takes at most one preset and one file.');
  }
  return rulesFrom(game, { preset: presets[0], rules: files[0], rule: meant('rule'), invention });
}
