import { must } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import { createRandom } from '../../engine/random.ts';
import type { Layer, Network, Prospects } from '../network.ts';
import type { Effort } from '../training.ts';
import { Descent } from './descent.ts';
import { inHindsight } from './returns.ts';

export type Look<Name extends string> = (
  seat: Seat,
  mover: Prospects<Name>,
  waiter: Prospects<Name>,
) => void;

export interface Forecasting<Name extends string> extends Effort {
  readonly units: number;
  /** Plays a game of two seats, with a `look` as each turn begins. Gives the first seat's score. */
  play(seed: string, look: Look<Name>): number;
}

interface Turn {
  readonly seat: Seat;
  /** The mover's prospects, the waiter's, and a 1. */
  readonly inputs: Float32Array;
  target: number;
}

const PASSES = 8;
const BATCH = 128;
const FIRST_PACE = 0.004;
const PATIENCE = 0.75;

/** Fits a `Network` to self-play, by temporal differences: each pass learns from the last's hindsight. */
export function fitNetwork<Name extends string>(forecasting: Forecasting<Name>): Network<Name> {
  const random = createRandom(forecasting.seed, 'network');
  let names: Name[] = [];
  const games = Array.from({ length: forecasting.games }, (_, game) => {
    const turns: Turn[] = [];
    const score = forecasting.play(`${forecasting.seed} ${game}`, (seat, mover, waiter) => {
      if (names.length === 0) names = Object.keys(mover) as Name[];
      const values = Object.values<number>(mover).concat(Object.values<number>(waiter), 1);
      turns.push({ seat, inputs: new Float32Array(values), target: 0 });
    });
    return { turns, score };
  });

  const allTurns = games.flatMap(({ turns }) => turns);
  const scales = standardise(allTurns, 2 * names.length);
  const descent = new Descent(scales.length + 1, forecasting.units, random);

  for (let pass = 0; pass < PASSES; pass++) {
    for (const { turns, score } of games) aim(turns, score, descent, pass === 0 ? 1 : PATIENCE);
    for (const [index, { inputs, target }] of random.shuffle(allTurns).entries()) {
      descent.study(inputs, target);
      const done = (pass + index / allTurns.length) / PASSES;
      if ((index + 1) % BATCH === 0) descent.step(FIRST_PACE * (1 - done));
    }
  }
  return networkFrom(descent, names, scales);
}

function aim(turns: readonly Turn[], score: number, descent: Descent, patience: number): void {
  const swap = (seat: Seat, chance: number): number => (seat === 0 ? chance : 1 - chance);
  const chances = turns.map(({ seat, inputs }) => swap(seat, descent.forecast(inputs)));
  const targets = inHindsight([...chances, score], patience);
  for (const [at, turn] of turns.entries()) turn.target = swap(turn.seat, must(targets[at]));
}

interface Scale {
  readonly mean: number;
  readonly spread: number;
}

/** Gives each input a mean of 0 and a spread of 1, and says what they were. */
function standardise(turns: readonly Turn[], size: number): Scale[] {
  return Array.from({ length: size }, (_, at) => {
    let sum = 0;
    let squares = 0;
    for (const { inputs } of turns) {
      const value = inputs[at] as number;
      sum += value;
      squares += value * value;
    }
    const mean = sum / turns.length;
    const variance = squares / turns.length - mean * mean;
    // An input that never varied has taught nothing, so its weights must come out as 0.
    const spread = variance > 1e-9 ? Math.sqrt(variance) : Infinity;
    for (const { inputs } of turns) inputs[at] = ((inputs[at] as number) - mean) / spread;
    return { mean, spread };
  });
}

/** For inputs as they come, not standardised. */
function networkFrom<Name extends string>(
  descent: Descent,
  names: readonly Name[],
  scales: readonly Scale[],
): Network<Name> {
  const rows = descent.rows.slice(0, -1);
  const weightOf = (row: Float64Array, at: number): number =>
    must(row[at]) / must(scales[at]).spread;
  const layerFrom = (first: number): Layer<Name> =>
    Object.fromEntries<readonly number[]>(
      names.map((name, at) => [name, rows.map((row) => weightOf(row, first + at))]),
    ) as Layer<Name>;

  return {
    mover: layerFrom(0),
    waiter: layerFrom(names.length),
    bias: rows.map((row) =>
      scales.reduce((bias, { mean }, at) => bias - mean * weightOf(row, at), must(row.at(-1))),
    ),
    output: [...descent.output],
  };
}
