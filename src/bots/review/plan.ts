import { must } from '../../engine/errors.ts';
import type { Referee } from '../../engine/referee.ts';
import { scoreOf } from '../../engine/results.ts';
import { playbookOf } from '../playbooks.ts';
import { judgingTasks, samplingTasks, weightsByDoubt, weightsByInterest } from './allotment.ts';
import { Chart } from './chart.ts';
import { costlyChoicesOf } from './choices.ts';
import { range, within } from './figures.ts';
import { round, type Plan } from './jobs.ts';
import type { Verdict } from './judging.ts';
import { scoresIn } from './playouts.ts';
import type { Sample } from './sampling.ts';
import { courseOf } from './spots.ts';
import { summariesOf } from './summaries.ts';
import type { Glance } from './survey.ts';
import { turningPointsOf } from './turning-points.ts';
import type { BySeat, Review } from './types.ts';

const USUAL_REVIEW_MOVES = 150_000;

/** Each round's share of the moves, and how much of the review's time has gone by its end. */
const ROUNDS = {
  solving: { doneBy: 0.02 },
  survey: { moves: 0.1, doneBy: 0.12 },
  first: { moves: 0.3, doneBy: 0.35 },
  second: { moves: 0.4, doneBy: 0.65 },
  judging: { moves: 0.1, doneBy: 0.85 },
  checking: { moves: 0.2, doneBy: 1 },
};

const SOLVED_AT_ONCE = 10;
const SURVEY_JOBS = 16;
const TRIES = { least: 1, most: 12 };
/** Small searches, as shares of `hard`'s budget: all of them together, and the limits for one. */
const SEARCHES = { all: 4, least: 0.004, most: 0.08 };
const CLOSE_SEARCH = 0.5;

/** A whole review as rounds of jobs. `effort` scales its playouts and searches. */
export function* planReview(referee: Referee, effort: number): Plan<Review> {
  const { game } = referee;
  const moves = effort * (playbookOf(game).reviewMoves ?? USUAL_REVIEW_MOVES);
  const solved = yield* solveFromEnd(referee);
  const glances = yield* surveyAll(referee, solved, moves * ROUNDS.survey.moves, effort);
  const course = courseOf(glances, solved, scoresIn(game, referee.moment().state));

  let samples: Sample[] = [];
  let chart = new Chart(course, samples);
  function* playOut(name: 'first' | 'second' | 'checking', weights: number[]): Plan<void> {
    const tasks = samplingTasks(chart, weights, moves * ROUNDS[name].moves, name);
    samples = samples.concat(...(yield* round('sample', tasks, ROUNDS[name].doneBy)));
    chart = new Chart(course, samples);
  }

  yield* playOut('first', weightsByDoubt(chart));
  yield* playOut('second', weightsByDoubt(chart));
  const suspects = judgingTasks(referee, chart, glances, {
    moves: moves * ROUNDS.judging.moves,
    effort: effort * CLOSE_SEARCH,
  });
  const verdicts = yield* round('judge', suspects, ROUNDS.judging.doneBy);
  const faulted = verdicts.flatMap(({ seq, cost }) => (cost > 0 ? seq : []));
  yield* playOut('checking', weightsByInterest(chart, faulted));
  return reviewOf(referee, chart, glances, verdicts);
}

/** By `seq`. It works back from the end, for as long as most positions can be solved. */
function* solveFromEnd(referee: Referee): Plan<(BySeat | null)[]> {
  const solved = range(0, referee.seq).map((): BySeat | null => null);
  if (!playbookOf(referee.game).solve) return solved;

  for (let last = referee.seq; last >= 0; last -= SOLVED_AT_ONCE) {
    const seqs = range(Math.max(0, last - SOLVED_AT_ONCE + 1), last);
    const answers = yield* round('solve', seqs, ROUNDS.solving.doneBy);
    solved.splice(must(seqs[0]), seqs.length, ...answers);
    if (answers.filter((answer) => answer !== null).length < SOLVED_AT_ONCE / 2) break;
  }
  return solved;
}

function* surveyAll(
  referee: Referee,
  solved: (BySeat | null)[],
  moves: number,
  effort: number,
): Plan<Glance[]> {
  const seqs = range(0, referee.seq);
  const tries = within(TRIES.least, TRIES.most, Math.floor(moves / seqs.length));
  const share = effort * Math.min(SEARCHES.most, SEARCHES.all / seqs.length);
  const size = Math.ceil(seqs.length / SURVEY_JOBS);
  const tasks = range(0, Math.ceil(seqs.length / size) - 1).map((job) => {
    const own = seqs.slice(job * size, (job + 1) * size);
    const isNeedless = own.every((seq) => solved[seq - 1]);
    return { seqs: own, tries, effort: isNeedless || share < SEARCHES.least ? 0 : share };
  });
  return (yield* round('survey', tasks, ROUNDS.survey.doneBy)).flat();
}

function reviewOf(
  referee: Referee,
  chart: Chart,
  glances: readonly Glance[],
  verdicts: readonly Verdict[],
): Review {
  const earlier = range(0, referee.seq - 1);
  const result = referee.terms.seats.map((_, seat) => scoreOf(must(referee.result), seat));
  const wasStopped = !referee.game.result(referee.moment().state);
  const costlyChoices = costlyChoicesOf(referee, chart, verdicts);
  return {
    chances: [...earlier.map((seq) => chart.after(seq)), result],
    exact: [...earlier.map((seq) => chart.isExact(seq)), true],
    beforeDeal: chart.chosen(0),
    whenStopped: wasStopped ? chart.after(referee.seq) : null,
    turningPoints: turningPointsOf(referee, chart, costlyChoices, verdicts),
    costlyChoices,
    seats: summariesOf(referee, chart, glances, costlyChoices),
  };
}
