// The bots' estimate was fitted to other games than a run's. House rules, a head start or unusual
// toys can put it far out, so it is corrected by how the run's own games have ended.

import { log } from '../bots/arithmetic.ts';
import { fitLogistic } from '../bots/fitting/logistic.ts';
import { chanceOf, logOddsOf } from '../bots/odds.ts';
import { must } from '../engine/errors.ts';
import type { Result, Seat } from '../engine/game.ts';
import { scoreOf } from '../engine/results.ts';

/** The start of one turn. */
export interface Look {
  readonly turn: Seat;
  /** By seat. */
  readonly estimate: readonly number[];
}

export interface Followed {
  readonly looks: readonly Look[];
  readonly result: Result;
}

/** Gives each seat's chances at each look of a game. */
export type Calibration = (looks: readonly Look[]) => (readonly number[])[];

export const UNCORRECTED: Calibration = (looks) => looks.map(({ estimate }) => estimate);

/** The turns of one game share its result, so more of them would add little. */
const LOOKS_A_GAME = 5;
/** The variance of a weight, before any game is seen. */
const WEIGHT_VARIANCE = 4;
/** More than chance alone usually gives. */
const EVIDENCE_A_WEIGHT = 0.55;
const SUREST = 0.995;

type Features = Record<string, number>;

/** The correction is applied only as far as the games prove it, so that it adds little noise. */
export function calibrate(games: readonly Followed[]): Calibration {
  const length = games.reduce((sum, { looks }) => sum + looks.length, 0) / games.length;
  const stride = Math.ceil(length / LOOKS_A_GAME);
  const examples = games.flatMap(({ looks, result }, number) =>
    looks.flatMap(({ estimate }, at) =>
      (at + number) % stride !== 0
        ? []
        : estimate.map((_, seat) => ({
            features: featuresOf(looks, at, seat, length),
            score: scoreOf(result, seat),
          })),
    ),
  );
  if (examples.length === 0) return UNCORRECTED;

  const weights = Object.entries(fitLogistic(examples, 1 / (WEIGHT_VARIANCE * games.length)));
  const fitted = (features: Features): number =>
    weights.reduce((sum, [name, weight]) => sum + weight * must(features[name]), 0);
  const gain = examples.reduce(
    (sum, { features, score }) =>
      sum + lossOf(must(features.lead), score) - lossOf(fitted(features), score),
    0,
  );

  // A likelihood ratio that counts games, not looks.
  const evidence = (2 * gain * games.length) / examples.length;
  const byChance = weights.length * EVIDENCE_A_WEIGHT;
  if (!(evidence > byChance)) return UNCORRECTED;
  const belief = 1 - byChance / evidence;

  return (looks) =>
    looks.map(({ estimate }, at) =>
      estimate.map((_, seat) => {
        const features = featuresOf(looks, at, seat, length);
        return chanceOf(belief * fitted(features) + (1 - belief) * must(features.lead));
      }),
    );
}

function featuresOf(looks: readonly Look[], at: number, seat: Seat, length: number): Features {
  const { turn, estimate } = must(looks[at]);
  const chance = must(estimate[seat]);
  const lead = leadOf(chance);
  // An edge that the estimate cannot see is worth most while the whole game is still to come.
  const earliness = length / (length + 3 * at);
  const features: Features = {
    lead,
    earlyLead: lead * earliness,
    lastLead: leadOf(looks[at - 1]?.estimate[seat] ?? chance),
    certainty: Number(chance === 1) - Number(chance === 0),
    onTurn: Number(turn === seat) - 1 / estimate.length,
  };
  for (const other of estimate.keys()) {
    features[`seat${other}`] = Number(other === seat);
    features[`earlySeat${other}`] = Number(other === seat) * earliness;
  }
  return features;
}

function leadOf(chance: number): number {
  return logOddsOf(Math.min(SUREST, Math.max(1 - SUREST, chance)));
}

function lossOf(logOdds: number, score: number): number {
  return -score * log(chanceOf(logOdds)) - (1 - score) * log(chanceOf(-logOdds));
}
