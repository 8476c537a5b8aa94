// "Is it fair?": how much one invention helps a side, and which number would balance it.

import { must } from '../../engine/errors.ts';
import type { Invention } from '../../engine/invention.ts';
import { vocabularyOf } from '../../inventions/inventive-game.ts';
import { ruleInWords } from '../../inventions/sentence.ts';
import { rulesBeside } from '../beside.ts';
import { lengthAndFirstMove, pairingOf } from '../compare.ts';
import type { Difference } from '../differences.ts';
import { botsFor, trialWith } from '../experiment.ts';
import type { BatchRunner, Schedule } from '../schedule.ts';
import type { Estimate } from '../statistics.ts';
import { armWith, bareTrial, playBare, type Table } from './duel.ts';
import { basisSentences, scoreWith, searchSentence, verdictLine } from './sentences.ts';
import { searchForRemedy, type Remedy, type Search } from './suggestion.ts';
import { verdictOf, type Evidence, type Verdict } from './verdict.ts';
import { duelOfPeers, isTableRule, weigh } from './weighing.ts';

export const USUAL_GAMES = 800;
/** The share of the games for each side of the comparison that a table rule gets. */
const TABLE_SHARE = 1 / 4;

export interface FairnessQuestion extends Pick<Table, 'game'>, Partial<Omit<Table, 'game'>> {
  /** A shipped id, or a whole definition. Its `heldBy` is put aside. */
  readonly invention: string | Invention;
}

export interface Suggestion {
  readonly invention: Invention;
  /** As in "a cost of 2 in place of 1". */
  readonly change: string;
  /** Its whole rule, in words. */
  readonly rule: string;
  readonly score: Estimate;
  readonly games: number;
}

/** Plain data. The same question gives the same answer on any runner, unless it is stopped. */
export interface Fairness {
  readonly id: string;
  readonly verdict: Verdict;
  /** The answer, in one sentence. */
  readonly line: string;
  /** What else there is to say. */
  readonly sentences: readonly string[];
  /** Of a side that has it, against one that has not; and the same for the game's own. */
  readonly score: Estimate;
  readonly ownScore: Estimate | null;
  readonly games: number;
  readonly offered: number;
  readonly used: number;
  /** For a table rule: what it does to the game's length and to the first mover's score. */
  readonly differences: readonly Difference[];
  readonly suggestion: Suggestion | null;
  /** False while it runs, and after it was stopped. */
  readonly complete: boolean;
}

export interface FairnessRun extends Pick<Schedule, 'runner' | 'signal'> {
  /** The answer so far. With any verdict but `unsure`, a better number may be still to come. */
  readonly onAnswer?: (answer: Fairness) => void;
  /** How many games have been played in all. */
  readonly onPlayed?: (games: number) => void;
}

/** Bad input is refused before any game starts. When stopped, it answers from the games so far. */
export async function judgeFairness(
  question: FairnessQuestion,
  run: FairnessRun,
): Promise<Fairness> {
  const { table, invention } = tableFor(question);
  const schedule = { runner: counting(run), signal: run.signal };
  const peers = duelOfPeers(table, invention);
  const report = (evidence: Evidence): Fairness => {
    const answer = answerOf(table, invention, evidence);
    run.onAnswer?.(answer);
    return answer;
  };

  let answer = report(await weigh(table, invention, peers, schedule, report));
  if (isTableRule(invention) && !run.signal?.aborted) {
    answer = await withTableEffects(answer, table, invention, schedule);
    run.onAnswer?.(answer);
  }
  const way = { 'too-strong': -1, 'never-worth-using': 1, 'about-right': 0, unsure: 0 };
  if (way[answer.verdict] !== 0 && !run.signal?.aborted) {
    const search = await searchForRemedy(table, invention, way[answer.verdict], peers, schedule);
    if (search.remedy || !run.signal?.aborted) answer = withSearch(answer, table, search);
  }
  return { ...answer, complete: !run.signal?.aborted };
}

/** Refuses whatever `judgeFairness` would, without playing. */
export function tableFor(question: FairnessQuestion): { table: Table; invention: Invention } {
  const { game, botFiles, bots = ['normal'], games = USUAL_GAMES, seed = 'fair' } = question;
  const { invention, rules } = rulesBeside(game, question.invention, question.rules);
  const seated = botsFor(
    { game, bots, botFiles },
    question.seats?.length ?? Math.max(game.seats.min, 2),
  );
  const seats = question.seats ?? seated.map(() => ({}));
  const table = { game, rules, bots: seated, botFiles, seats, games, seed };
  trialWith(table, [armWith(table, invention, 0)]);
  return { table, invention };
}

function counting({ runner, onPlayed }: FairnessRun): BatchRunner {
  let played = 0;
  return {
    get workers() {
      return runner.workers;
    },
    batchMilliseconds: runner.batchMilliseconds,
    async run(batch) {
      const result = await runner.run(batch);
      played += result.tally.rounds * batch.trial.arms.length;
      onPlayed?.(played);
      return result;
    },
  };
}

function answerOf(table: Table, invention: Invention, evidence: Evidence): Fairness {
  return {
    ...evidence.usage,
    verdict: verdictOf(evidence),
    line: verdictLine(table, invention, evidence),
    sentences: basisSentences(evidence),
    score: scoreWith(table, evidence.edge),
    ownScore: evidence.par && scoreWith(table, evidence.par),
    games: evidence.games,
    differences: [],
    suggestion: null,
    complete: false,
  };
}

async function withTableEffects(
  answer: Fairness,
  table: Table,
  invention: Invention,
  schedule: Schedule,
): Promise<Fairness> {
  const arms = [{ label: 'Before', rules: table.rules }, armWith(table, invention)];
  const trial = bareTrial({ ...table, seed: `${table.seed}/table` }, arms);
  const tally = await playBare(trial, Math.ceil(table.games * TABLE_SHARE), schedule);
  if (tally.rounds === 0) return answer;
  const { differences, sentences } = lengthAndFirstMove(pairingOf(trial, tally));
  return { ...answer, differences, sentences: [...answer.sentences, ...sentences] };
}

function withSearch(answer: Fairness, table: Table, search: Search): Fairness {
  return {
    ...answer,
    sentences: [searchSentence(table, search), ...answer.sentences],
    suggestion: search.remedy && suggestionOf(table, search.remedy),
  };
}

function suggestionOf(table: Table, { invention, change, evidence }: Remedy): Suggestion {
  const rule = ruleInWords(must(vocabularyOf(table.game)), invention);
  return { invention, change, rule, score: scoreWith(table, evidence.edge), games: evidence.games };
}
