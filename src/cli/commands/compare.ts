import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { refuse } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { presetId } from '../../engine/options.ts';
import { printable } from '../../engine/words.ts';
import { repeated } from '../flags.ts';
import { GAME_ARGUMENT, gameFromArgument } from '../game-argument.ts';
import { examples } from '../help.ts';
import { runAndReport } from '../lab/run-and-report.ts';
import { addLabFlags, termsFrom, type LabFlags } from '../lab/flags.ts';
import { sideFrom, type Side } from '../lab/side-flags.ts';

export function define(command: Command): void {
  command
    .argument(...GAME_ARGUMENT)
    .option(
      '--against <rules>',
      'the baseline: a preset, a rules file or name=value; may be repeated (default: the usual rules)',
      repeated,
    )
    .option('--against-invention <id-or-file>', 'add a made-up rule to the baseline', repeated)
    .option('--against-name <text>', "what to call the baseline (default: its file's name)");
  addLabFlags(command, 1000, 'how many games to play under each set of rules');
  command
    .addHelpText(
      'after',
      examples({
        'compare colosseum --rule prizes=3': 'Is it better with three prizes?',
        'compare colosseum --rule 1.prizes=6': 'How much does a handicap hurt one seat?',
        'compare triad --invention reverse': 'What does an invention change?',
        'compare sky-ace --preset second-thoughts --against lunchtime': 'Compare two presets',
        'compare carpet --rules ours.json --games 400 --report ours.html': 'Test your house rules',
      }),
    )
    .action(compare);
}

async function compare(id: string, flags: LabFlags): Promise<void> {
  const game = await gameFromArgument(id);
  const baseline = baselineFrom(game, flags);
  const variant = sideFrom(game, flags);
  const terms = await termsFrom(game, flags, { ...variant, seatChanges: {} });
  const setting = flags.seat?.find((text) => !text.includes('.name='));
  const changes = [
    flags.preset,
    flags.rules,
    flags.rule,
    flags.invention,
    flags.against,
    flags.againstInvention,
  ];
  if (setting !== undefined && changes.every((given) => given === undefined)) {
    console.error(`--seat holds on both sides. To test it, use --rule ${printable(setting)}.`);
  }
  const sides = {
    seatChanges: variant.seatChanges,
    against: baseline.rules,
    againstName: baseline.name,
    againstSeatChanges: baseline.seatChanges,
  };
  return runAndReport({ kind: 'compare', ...terms, ...sides }, flags);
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
  { against: texts = [], againstInvention: invention, againstName: name }: LabFlags,
): Side {
  const meant = (flag: string): string[] => texts.filter((text) => flagMeant(game, text) === flag);
  const [presets, files] = [meant('preset'), meant('rules')];
  if (presets.length > 1 || files.length > 1) {
    refuse('bad-argument', '--against takes at most one preset and one file.');
  }
  return sideFrom(game, {
    preset: presets[0],
    rules: files[0],
    rule: meant('rule'),
    invention,
    name,
  });
}
