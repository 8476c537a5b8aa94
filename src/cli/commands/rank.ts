import type { Command } from 'commander';
import { toySettingOf } from '../../collection/seating.ts';
import { allGames } from '../../games/catalogue.ts';
import { studyOf } from '../../lab/index.ts';
import { findSubject } from '../../lab/studies.ts';
import { playableToysIn } from '../collection-flag.ts';
import { jsonOrText, repeated } from '../flags.ts';
import { GAME_ARGUMENT, gameFromArgument } from '../game-argument.ts';
import { examples } from '../help.ts';
import { runAndReport } from '../lab/run-and-report.ts';
import { addLabFlags, termsFrom, type LabFlags } from '../lab/flags.ts';
import { columns } from '../../terminal/layout.ts';

interface RankFlags extends LabFlags {
  readonly among?: readonly string[];
  readonly withStarters?: boolean;
}

export function define(command: Command): void {
  command.argument(...GAME_ARGUMENT).argument('[what]', "what to rank (default: the game's first)");
  command
    .option('--among <id or JSON>', 'a hero or toy to rank; may be repeated', repeated)
    .option('--with-starters', 'rank your own toys or heroes among the starters');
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
    .action(rank);
}

async function rank(id: string, subject: string | undefined, flags: RankFlags): Promise<void> {
  const game = await gameFromArgument(id);
  // Toys that the ranking hands out itself do not go to the seats.
  const handsOutToys = findSubject(game, subject).brought && toySettingOf(game) !== undefined;
  const among = (flags.among ?? []).map((text) => jsonOrText('--among', text));
  for (const path of handsOutToys ? (flags.collection ?? []) : []) {
    among.push(...(await playableToysIn(path, game)).filter(({ kind }) => kind !== 'item'));
  }
  const own = { ...(among.length > 0 && { among }), withStarters: flags.withStarters };
  await runAndReport(
    { kind: 'rank', ...(await termsFrom(game, flags)), subject, ...own },
    handsOutToys ? { ...flags, collection: undefined } : flags,
  );
}
