// A few playouts from one position say little, but the error of a guess changes slowly through a
// game. So that error, in log-odds, is taken as a random walk and found by a Kalman smoother.
// How far to trust the guess, and how fast its error drifts, are read from the playouts themselves.

import { must } from '../../engine/errors.ts';
import { log } from '../arithmetic.ts';
import { chanceOf, logOddsOf } from '../odds.ts';
import { sum, within } from './figures.ts';

export interface Point {
  readonly guess: number;
  /** What each playout from here scored. There may be none. */
  readonly scores: readonly number[];
}

interface Model {
  /** The truth's log-odds move by this many times those of the guess. */
  readonly trust: number;
  /** The variance of the error's step from one point to the next. */
  readonly drift: number;
  /** The variance of an error that belongs to one point alone. */
  readonly jitter: number;
}

const MODELS = [0, 0.5, 0.8, 1, 1.25].flatMap((trust) =>
  [0.001, 0.004, 0.016, 0.06, 0.25, 1].flatMap((drift) =>
    [0, 0.04, 0.2].map((jitter): Model => ({ trust, drift, jitter })),
  ),
);

/** How much more the error drifts where the guess itself leaps. */
const LEAP = 4;
const FIRST_VARIANCE = 0.5;
/** Scant playouts leave the guess trusted: this is the spread of `trust` expected beforehand. */
const TRUST_VARIANCE = 0.1;
const LITTLE_JITTER = 0.01;
/** A point's own spread of scores is believed as much as the whole game's at this many. */
const ENOUGH_FOR_SPREAD = 30;
/** At the outset, a guess counts for this many playouts. */
const GUESS_WEIGHT = 4;
const SUREST_GUESS = 0.99;
const LARGEST_ODDS = 6;
const LARGEST_STEP = 2;
const NEARLY = 0.02;
const PASSES = 4;

/** A point as the smoother sees it: log-odds, seen through noise. */
interface Reading {
  readonly guess: number;
  readonly seen: number;
  /** A variance. Infinite where there are no playouts. */
  readonly noise: number;
}

/** The expected score at each point. */
export function smooth(points: readonly Point[]): number[] {
  const tallies = points.map(tallyOf);
  let odds = tallies.map(({ guess, count, mean }) =>
    logOddsOf((count * mean + GUESS_WEIGHT * (0.1 + 0.8 * guess)) / (count + GUESS_WEIGHT)),
  );

  // Log-odds are not linear in scores, so each pass straightens them about the last one's answer.
  let model: Model | undefined;
  for (let pass = 0; pass < PASSES; pass++) {
    const readings = readingsOf(tallies, odds);
    // Trying every model is most of the work.
    if (!model || pass === PASSES / 2) model = likeliestModel(readings);
    odds = smoothed(readings, model).map((fitted, at) => {
      const step = within(-LARGEST_STEP, LARGEST_STEP, fitted - must(odds[at]));
      return within(-LARGEST_ODDS, LARGEST_ODDS, must(odds[at]) + step);
    });
  }

  return tallies.map(({ guess, count, mean }, at) => {
    const chance = chanceOf(must(odds[at]));
    // Log-odds never reach certainty, which a seat that is out, or sure to win, does have.
    const found = count === 0 ? guess : mean;
    const isAgreed = found === guess || Math.abs(found - chance) < NEARLY;
    return (found === 0 || found === 1) && isAgreed ? found : chance;
  });
}

interface Tally {
  readonly guess: number;
  readonly count: number;
  readonly mean: number;
  /** Squared distances from the mean, added up. */
  readonly scatter: number;
}

function tallyOf({ guess, scores }: Point): Tally {
  const mean = sum(scores) / Math.max(1, scores.length);
  const scatter = sum(scores.map((score) => (score - mean) * (score - mean)));
  return { guess, count: scores.length, mean, scatter };
}

function readingsOf(tallies: readonly Tally[], odds: readonly number[]): Reading[] {
  const chances = odds.map(chanceOf);
  const slopes = chances.map((chance) => chance * (1 - chance));
  // Draws and short playouts scatter less than plain wins and losses would.
  const widest = sum(tallies.map(({ count }, at) => Math.max(0, count - 1) * must(slopes[at])));
  const spread = (sum(tallies.map(({ scatter }) => scatter)) + 1) / (widest + 1);

  return tallies.map(({ guess, count, mean, scatter }, at) => {
    const slope = must(slopes[at]);
    const variance =
      (scatter + ENOUGH_FOR_SPREAD * spread * slope) / (count - 1 + ENOUGH_FOR_SPREAD);
    return {
      guess: logOddsOf(within(1 - SUREST_GUESS, SUREST_GUESS, guess)),
      seen: must(odds[at]) + (mean - must(chances[at])) / slope,
      noise: variance / (count * slope * slope),
    };
  });
}

function likeliestModel(readings: readonly Reading[]): Model {
  const surprises = MODELS.map((model) => filtered(readings, model).surprise + oddnessOf(model));
  return must(MODELS[surprises.indexOf(Math.min(...surprises))]);
}

/** On the scale of `surprise`: a restless or mistrustful model must earn its place. */
function oddnessOf({ trust, drift, jitter }: Model): number {
  const distrust = trust - 1;
  const restlessness = log(drift) / 2 + log(1 + jitter / LITTLE_JITTER);
  return (distrust * distrust) / TRUST_VARIANCE + restlessness;
}

/** What is believed of the error at a point, from the readings up to there. */
interface Belief {
  readonly error: number;
  readonly variance: number;
  /** The variance of the step that led here. */
  readonly stride: number;
}

/** `surprise` is twice the negative log-likelihood, but for a constant. */
function filtered(
  readings: readonly Reading[],
  { trust, drift, jitter }: Model,
): { beliefs: Belief[]; surprise: number } {
  let [error, variance, surprise] = [0, FIRST_VARIANCE, 0];
  const beliefs = readings.map(({ guess, seen, noise }, at) => {
    const leap = guess - (readings[at - 1]?.guess ?? guess);
    const stride = drift * (1 + LEAP * leap * leap);
    variance += stride;
    if (noise < Infinity) {
      const miss = seen - trust * guess - error;
      const expected = variance + jitter + noise;
      surprise += log(expected) + (miss * miss) / expected;
      error += (miss * variance) / expected;
      variance *= 1 - variance / expected;
    }
    return { error, variance, stride };
  });
  return { beliefs, surprise };
}

/** The log-odds at each point, from all the readings. */
function smoothed(readings: readonly Reading[], model: Model): number[] {
  const { beliefs } = filtered(readings, model);
  const errors = beliefs.map(({ error }) => error);
  for (let at = beliefs.length - 2; at >= 0; at--) {
    const { error, variance } = must(beliefs[at]);
    const pull = variance / (variance + must(beliefs[at + 1]).stride);
    errors[at] = error + pull * (must(errors[at + 1]) - error);
  }
  return readings.map(({ guess, seen, noise }, at) => {
    const line = model.trust * guess + must(errors[at]);
    return line + ((seen - line) * model.jitter) / (model.jitter + noise);
  });
}
