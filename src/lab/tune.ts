import { refuse } from '../engine/errors.ts';
import type { Rules } from '../engine/options.ts';
import { count, printable } from '../engine/words.ts';
import { pairingOf, verdictOn } from './compare.ts';
import { armWith, labelled, trialWith, type TuneExperiment } from './experiment.ts';
import type { GoalOutcome, Tuning } from './findings.ts';
import { checkGoals, goalSentence, goalsOf, isOpen, outcomeOf } from './goals.ts';
import { adviceOn } from './other-options.ts';
import { Search } from './search.ts';
import { seatNames } from './seat-names.ts';
import { spoilersOf } from './spoilers.ts';
import { summaryOf, type Summary } from './summary.ts';
import type { Tally } from './tally.ts';
import type { Trial } from './trial.ts';
import { gamesText, rulesText } from './wording.ts';

/** While a goal is open the fresh games double, up to the lesser of these. */
const MOST_TIMES_OVER = 8;
const MOST_GAMES_TO_SETTLE = 4000;

/** The starting rules beside the answer, on a seed that no heat of the search used. */
export function confirmingTrial(experiment: TuneExperiment, changes: Rules): Trial {
  const trial = trialWith(experiment, [
    { ...armWith(experiment, '', {}), ...labelled('Before', experiment.name) },
    armWith(experiment, 'Tuned', changes),
  ]);
  return { ...trial, counts: 'usage' };
}

export function searchFor(experiment: TuneExperiment): Search {
  const names = experiment.vary.map(({ option }) => option);
  if (names.length === 0) refuse('bad-argument', 'Tuning needs an option to vary.');
  const twice = names.find((name, place) => names.indexOf(name) < place);
  const search = new Search(experiment);
  if (twice !== undefined) refuse('bad-argument', `${twice} is varied twice.`);
  checkGoals(confirmingTrial(experiment, search.best), goalsOf(experiment));
  return search;
}

function outcomesIn(experiment: TuneExperiment, summary: Summary): GoalOutcome[] {
  return goalsOf(experiment).flatMap((goal) => outcomeOf(goal, summary) ?? []);
}

/** How many more fresh games to play. None once every goal is settled. */
export function gamesToSettle(experiment: TuneExperiment, trial: Trial, tally: Tally): number {
  const outcomes = outcomesIn(experiment, summaryOf(trial, tally, 1));
  if (!outcomes.some(isOpen)) return 0;
  const played = tally.rounds + tally.failed;
  const most = Math.min(experiment.games * MOST_TIMES_OVER, MOST_GAMES_TO_SETTLE);
  return Math.max(Math.min(played, most - played), 0);
}

/** What a search came to. */
export interface Proposal {
  readonly changes: Rules;
  readonly tried: number;
  /** Whether the games are fresh, and not the search's own. */
  readonly confirmed: boolean;
}

export function tuningOf(
  experiment: TuneExperiment,
  proposal: Proposal,
  trial: Trial,
  tally: Tally,
): Tuning {
  const { changes, tried, confirmed } = proposal;
  const pairing = pairingOf(trial, tally);
  // The games that chose a winner cannot also vouch for it.
  const goals = outcomesIn(experiment, pairing.variant).map((goal): GoalOutcome =>
    goal.verdict === 'met' && !confirmed ? { ...goal, verdict: 'unsure' } : goal,
  );
  const unchanged = Object.keys(changes).length === 0;
  const aims = goals.map(({ id }) => id);
  const warnings = unchanged ? [] : spoilersOf(trial, tally, pairing, aims);
  const isDone = !confirmed || goals.every(({ verdict }) => verdict === 'met');
  const advice = isDone ? { alsoVary: [], sentences: [] } : adviceOn(experiment, trial, goals);

  const field = `Of ${count(tried, 'set')} of rules tried${confirmed ? '' : ' so far'}`;
  const answer = rulesText(trial.game, changes, seatNames(trial).map(printable));
  const games = gamesText(tally.rounds);
  const verdict = unchanged || tally.rounds === 0 ? [] : verdictOn(trial, tally, pairing);
  const sentences = [
    unchanged
      ? `${field}, none did better than the ones you started with.`
      : `${field}, this came closest. ${answer}.`,
    ...(warnings.length > 0 ? [`Warning: this spoils the game. ${warnings.join(' ')}`] : []),
    ...goals.map(goalSentence),
    confirmed
      ? `It was checked on ${games} that the search had not seen.`
      : `It was stopped before any check on fresh games, so these ${games} may flatter it.`,
    ...advice.sentences,
    ...verdict.filter((sentence) => !warnings.includes(sentence)),
  ];
  const { alsoVary } = advice;
  return { kind: 'tune', ...proposal, goals, warnings, alsoVary, ...pairing, sentences };
}
