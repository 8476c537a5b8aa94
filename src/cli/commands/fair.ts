import { setMaxListeners } from 'node:events';
import type { Command } from 'commander';
import { refuse } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import type { Invention } from '../../engine/invention.ts';
import { printable } from '../../engine/words.ts';
import { inventionArgument, shellLine, termFlags } from '../../lab/command-line.ts';
import { judgeFairness, tableFor, USUAL_GAMES, type Fairness } from '../../lab/fairness/index.ts';
import { inventionLines } from '../../terminal/inventions.ts';
import { wrapped } from '../../terminal/layout.ts';
import { collectionArguments, withCollection } from '../collection-flag.ts';
import { EXIT_CODES } from '../exit-codes.ts';
import { addJsonFlag } from '../flags.ts';
import { GAME_ARGUMENT, gameFromArgument } from '../game-argument.ts';
import { examples } from '../help.ts';
import { stopGently } from '../interruptions.ts';
import { inventionsFrom } from '../invention-flag.ts';
import { addPlayFlags, termsFrom, type LabFlags } from '../lab/flags.ts';
import { withRunner } from '../lab/run-and-report.ts';
import { paint, print, printJson } from '../output.ts';

export function define(command: Command): void {
  command
    .argument(...GAME_ARGUMENT)
    .argument('[invention]', 'a shipped id or a file (default: the last --invention)');
  addPlayFlags(command, USUAL_GAMES, 'the most games for each thing that it measures');
  addJsonFlag(command);
  command
    .addHelpText(
      'after',
      examples({
        'fair triad stubborn': 'Is it too strong, never worth using, or about right?',
        'fair colosseum mine.yaml --games 3000': 'Take longer over a close one',
      }),
    )
    .action(fair);
}

async function fair(id: string, named: string | undefined, flags: LabFlags): Promise<void> {
  const game = await gameFromArgument(id);
  const invention = onlyInvention(game, named ?? flags.invention?.at(-1));
  const terms = await termsFrom(game, flags);
  const { seed } = terms;
  const seats = await withCollection(game, terms.rules, terms.seats, { ...flags, seed });
  const question = { ...terms, seats, invention };
  const { rules } = tableFor(question).table;

  await withRunner(terms, flags, async (runner, bar) => {
    const { signal } = stopGently();
    // Several measurements run at once, and each listens.
    setMaxListeners(0, signal);
    const onPlayed = (games: number): void => bar.count(games);
    const answer = await judgeFairness(question, { runner, signal, onPlayed }).finally(() =>
      bar.clear(),
    );
    if (!answer.complete) {
      bar.say('Stopped early. This is what the games so far show.');
      process.exitCode = EXIT_CODES.interrupted;
    }

    const command = shellLine([
      'homebrawl',
      'fair',
      id,
      inventionArgument(game, invention),
      ...termFlags({ ...terms, rules }, [], flags.bots),
      ...collectionArguments(flags),
    ]);
    if (flags.json) return printJson({ game: game.id, seed, command, ...answer });
    print([...answerLines(game, invention, answer), '', 'To repeat it:', printable(command)]);
  });
}

function onlyInvention(game: Game, source: string | undefined): Invention {
  if (source === undefined) {
    refuse('bad-argument', `Name an invention: a file, or one that "homebrawl rules" lists.`);
  }
  const [invention, ...others] = inventionsFrom(game, [source]);
  if (invention && others.length === 0) return invention;
  const found = `${printable(source)} holds ${others.length + 1} inventions`;
  return refuse('bad-argument', `${found}. Put the one to judge in a file of its own.`);
}

function answerLines(game: Game, invention: Invention, answer: Fairness): string[] {
  const { line, sentences, suggestion } = answer;
  return [
    ...inventionLines(game, { ...invention, heldBy: undefined }),
    '',
    ...wrapped(paint.bold(line)),
    ...sentences.flatMap((sentence) => wrapped(sentence, '- ')),
    ...(suggestion ? ['', ...wrapped(`With that change it reads: ${suggestion.rule}`)] : []),
  ];
}
