import { matchingPreset } from '../../engine/rules.ts';
import { count } from '../../engine/words.ts';
import type { SimulateExperiment } from '../../lab/experiment.ts';
import { commandOf, type Findings } from '../../lab/index.ts';
import { changesText, gamesText } from '../../lab/wording.ts';
import {
  botOutcomesOf,
  comparedRows,
  peopleFiguresOf,
  verdictOf,
} from '../../playtests/figures.ts';
import type { Cell, ComparedRow, PeopleFigures, Verdict } from '../../playtests/figures.ts';
import { FUNS } from '../../playtests/playtest.ts';
import { problemText } from '../../playtests/reading.ts';
import { playersIn, sidesText, type PlaytestSet } from '../../playtests/sets.ts';
import { columns, wrapped } from '../../terminal/layout.ts';
import { findingsJson } from '../lab/outputs.ts';
import { paint } from '../output.ts';
import type { FileProblem } from './gather.ts';

export interface PlayedSet {
  readonly set: PlaytestSet;
  readonly bots?: { readonly experiment: SimulateExperiment; readonly findings: Findings };
  /** Why the bots could not play it. */
  readonly refusal?: string;
}

interface Compared extends Verdict {
  readonly people: PeopleFigures;
  readonly rows: readonly ComparedRow[];
}

function compared({ set, bots, refusal }: PlayedSet): Compared {
  const people = peopleFiguresOf(set.playtests);
  const summary = bots?.findings.kind === 'simulate' ? bots.findings : undefined;
  const outcomes = summary && botOutcomesOf(summary.figures, summary.games);
  const { verdict, sentence } = verdictOf(people, outcomes);
  return {
    people,
    rows: comparedRows(people, outcomes, summary?.turns.mean),
    verdict,
    sentence: refusal ? `The bots cannot play these rules. ${refusal}` : sentence,
  };
}

export function setJson(played: PlayedSet): object {
  const { set, bots } = played;
  const { people, verdict, sentence } = compared(played);
  const { value, interval, games } = people.firstMover;
  const origin = bots && { seed: bots.experiment.seed, command: commandOf(bots.experiment) };
  return {
    game: set.game.id,
    rules: set.rules,
    players: playersIn(set),
    games: people.games,
    firstMover: { score: games > 0 ? value : null, interval },
    minutes: people.minutes,
    fun: people.fun,
    verdict,
    sentence,
    bots: bots && origin ? findingsJson(bots.findings, origin) : null,
  };
}

/** The problems come first, so that the answer is what is left on the screen. */
export function playtestLines(
  sets: readonly PlayedSet[],
  problems: readonly FileProblem[],
  repeats: number,
): string[] {
  const games = sets.reduce((sum, { set }) => sum + set.playtests.length, 0);
  const leftOut = problems.filter(({ counted }) => !counted).length;
  const totals = [
    `${gamesText(games)} between people, under ${count(sets.length, 'set')} of rules.`,
    repeats > 0 && `Met again, and counted once: ${repeats}.`,
    leftOut > 0 && `Left out, as listed at the top: ${leftOut}.`,
  ];
  const blocks = [
    problems.flatMap((problem) => wrapped(problemText(problem), '- ')),
    ...sets.map(setLines),
    wrapped(totals.filter(Boolean).join(' ')),
  ];
  return blocks.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])).slice(1);
}

function setLines(played: PlayedSet): string[] {
  const { game, rules } = played.set;
  const { people, rows, sentence } = compared(played);
  const name = matchingPreset(game, rules)?.name ?? changesText(game, rules);
  const text = ([figure, detail]: Cell): string => (detail ? `${figure} (${detail})` : figure);
  const answers = FUNS.map((answer) => `${answer} ${people.fun[answer]}`);
  return [
    ...wrapped(`${game.name}, ${sidesText(played.set)}: ${name}`).map((line) => paint.bold(line)),
    ...columns([
      ['', 'People', 'Normal bots'].map((cell) => paint.dim(cell)),
      ...rows.map((row) => [row.label, text(row.people), text(row.bots)]),
    ]),
    `Was it fun? ${answers.join(', ')}`,
    ...wrapped(sentence),
  ];
}
