import { createRandom } from '../../engine/random.ts';
import type { Effort } from '../training.ts';

type Weights<Name extends string> = Readonly<Record<Name, number>>;

export interface Tuning<Name extends string> extends Effort {
  readonly start: Weights<Name>;
  /** For each weight to tune, a change that is big enough to show in play. */
  readonly spread: Partial<Weights<Name>>;
  /** The part of its spread that a weight moves for a clear win, at first. It falls to nothing. */
  readonly pace?: number;
  /** Plays one deal from both seats, and gives the mean score of `one`. */
  duel(one: Weights<Name>, other: Weights<Name>, seed: string): number;
}

/** SPSA: nudges every weight both ways at once, plays one against the other, and follows the winner. */
export function tuneByPlay<Name extends string>(tuning: Tuning<Name>): Record<Name, number> {
  const random = createRandom(tuning.seed, 'tuning');
  const spreads = Object.entries(tuning.spread) as [Name, number][];
  const duels = Math.ceil(tuning.games / 2);

  let weights: Record<Name, number> = { ...tuning.start };
  for (let duel = 0; duel < duels; duel++) {
    const nudges = spreads.map(([name, spread]) => ({
      name,
      by: spread * random.pick([-1, 1]),
    }));
    const nudged = (times: number): Record<Name, number> => {
      const moved = { ...weights };
      for (const { name, by } of nudges) moved[name] += times * by;
      return moved;
    };

    const lead = 2 * tuning.duel(nudged(1), nudged(-1), `${tuning.seed} ${duel}`) - 1;
    weights = nudged(lead * (tuning.pace ?? 0.04) * (1 - duel / duels));
  }
  return weights;
}
