import type { Command } from 'commander';
import { must } from '../../engine/errors.ts';
import { headStartOf } from '../../engine/head-start.ts';
import { printable } from '../../engine/words.ts';
import { setUpFlags, shellLine, termFlags } from '../../lab/command-line.ts';
import { bareSeats, evenOut, tableFor, USUAL_GAMES, USUAL_SECONDS } from '../../lab/even/index.ts';
import type { Evening } from '../../lab/even/index.ts';
import { giftSentences, scoreSentences, verdictSentence } from '../../lab/even/sentences.ts';
import { withHeadStarts } from '../../lab/even/sides.ts';
import { wrapped } from '../../terminal/layout.ts';
import { collectionArguments, withCollection } from '../collection-flag.ts';
import { EXIT_CODES } from '../exit-codes.ts';
import { addJsonFlag, wholeNumber } from '../flags.ts';
import { GAME_ARGUMENT, gameFromArgument } from '../game-argument.ts';
import { examples } from '../help.ts';
import { stopGently } from '../interruptions.ts';
import { checkBearers } from '../invention-flag.ts';
import { addPlayFlags, termsFrom, type LabFlags, type Terms } from '../lab/flags.ts';
import { withRunner } from '../lab/run-and-report.ts';
import { paint, print, printJson } from '../output.ts';
import { named, seatOf } from '../play/players.ts';

interface Flags extends LabFlags {
  readonly seconds: string;
}

const MOST_SECONDS = 86_400;
/** When the clock ends the search and the run, as shares of --seconds. */
const LAST_STOPS = { search: 0.62, run: 0.93 };

export function define(command: Command): void {
  command.argument(...GAME_ARGUMENT);
  addPlayFlags(command, USUAL_GAMES, 'the most fresh games that confirm the answer');
  command.option('--seconds <number>', 'the longest that it may take', String(USUAL_SECONDS));
  addJsonFlag(command);
  command
    .addHelpText(
      'after',
      examples({
        'even colosseum --bots easy,normal': 'What head start gives easy even chances?',
        'even carpet --bots easy,normal,normal': 'Three sides',
        'even triad --collection ana.csv --collection bo.csv': 'Equal players, with their own toys',
        'even triad --bots normal,hard --seconds 300': 'Take longer over a slow bot',
      }),
    )
    .action(even);
}

async function even(id: string, flags: Flags): Promise<void> {
  const game = await gameFromArgument(id);
  const seconds = wholeNumber('--seconds', flags.seconds, 1, MOST_SECONDS);
  const terms = await termsFrom(game, flags);
  const { rules, seed, bots } = terms;
  const seats = await withCollection(game, rules, terms.seats, { ...flags, seed });
  const question = { ...terms, seats, seconds };
  tableFor(question);
  checkBearers(game, rules, seats);

  await withRunner(terms, flags, async (runner, bar) => {
    const interrupted = stopGently().signal;
    // One thread is given twice as long, so that it finds what two would.
    const limit = seconds * (flags.workers !== undefined && runner.workers === 1 ? 2 : 1);
    const [hurry, signal] = [LAST_STOPS.search, LAST_STOPS.run].map((share) =>
      AbortSignal.any([interrupted, afterSeconds(limit * share)]),
    );
    const onProgress = (games: number): void => bar.count(games);
    const evening = await evenOut(question, { runner, signal, hurry, onProgress }).finally(() =>
      bar.clear(),
    );
    if (interrupted.aborted) process.exitCode = EXIT_CODES.interrupted;

    const sentences = [
      ...answerOf(evening, terms),
      ...caveatsOf(evening, terms, interrupted.aborted),
    ].map(printable);
    const play = playCommand(id, evening, terms, flags);
    const command = repeatingCommand(id, terms, flags);
    if (flags.json) {
      return printJson({ game: game.id, seed, command, play, bots, ...evening, sentences });
    }
    const lead = evening.headStarts.filter(Boolean).length + 1;
    print([
      ...sentences.slice(0, lead).flatMap((sentence) => wrapped(paint.bold(sentence))),
      ...sentences.slice(lead).flatMap((sentence) => wrapped(sentence, '- ')),
      '',
      'To play it, with "you" in the place of any bot:',
      printable(play),
      '',
      'To repeat it:',
      printable(command),
    ]);
  });
}

/** Counted from the start of the process. */
function afterSeconds(seconds: number): AbortSignal {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), Math.max(seconds - process.uptime(), 0) * 1000).unref();
  return controller.signal;
}

function answerOf(evening: Evening, { bots, seats }: Terms): string[] {
  const players = named(seats.map((seat, place) => ({ ...seat, ...seatOf(must(bots[place])) })));
  const names = players.map(({ name }, seat) => `${String(name)} in seat ${seat}`);
  return [
    ...giftSentences(evening, names),
    verdictSentence(evening),
    ...scoreSentences(evening, names),
  ];
}

function caveatsOf(evening: Evening, { game, rules, seats }: Terms, wasStopped: boolean): string[] {
  const caveats: string[] = [];
  if (seats.some((seat) => headStartOf(game, rules, seat))) {
    caveats.push('The head starts that --seat gave were taken off first.');
  }
  if (wasStopped) {
    caveats.push('Stopped early. This is what the games so far show.');
  } else if (!evening.complete) {
    caveats.push('The clock cut it short, so the same seed may give another answer.');
  }
  if (evening.verdict === 'unsure' && !wasStopped) {
    caveats.push('For a surer answer, raise --seconds or --games.');
  }
  return caveats;
}

function playCommand(id: string, evening: Evening, terms: Terms, flags: Flags): string {
  const { game, rules, bots, seed } = terms;
  const seats = withHeadStarts(bareSeats(game, terms.seats), evening.headStarts);
  return shellLine([
    'homebrawl',
    'play',
    id,
    '--seats',
    bots.join(),
    ...setUpFlags({ game, rules, seats }),
    ...collectionArguments(flags),
    // The seed chooses which of a collection's toys are brought.
    ...(flags.collection ? ['--seed', seed] : []),
  ]);
}

function repeatingCommand(id: string, terms: Terms, flags: Flags): string {
  const own = flags.seconds === String(USUAL_SECONDS) ? [] : ['--seconds', flags.seconds];
  const words = [...termFlags(terms, own, flags.bots), ...collectionArguments(flags)];
  return shellLine(['homebrawl', 'even', id, ...words]);
}
