import { chanceOf } from './odds.ts';

/** What bears on one side's chances, by name. */
export type Prospects<Name extends string> = Readonly<Record<Name, number>>;

/** For each feature, what it adds to each unit. */
export type Layer<Name extends string> = Readonly<Record<Name, readonly number[]>>;

/**
 * A small neural network that judges a game of two sides as a turn begins. Its first unit counts
 * whatever its sign, and the others only when they are above 0.
 */
export interface Network<Name extends string> {
  readonly mover: Layer<Name>;
  readonly waiter: Layer<Name>;
  readonly bias: readonly number[];
  /** The log-odds that each unit brings the mover. */
  readonly output: readonly number[];
}

/** The mover's expected score. */
export function forecastBy<Name extends string>(
  network: Network<Name>,
  mover: Prospects<Name>,
  waiter: Prospects<Name>,
): number {
  const units = network.bias.slice();
  addInputs(units, network.mover, mover);
  addInputs(units, network.waiter, waiter);
  return chanceFrom(units, network.output);
}

function addInputs<Name extends string>(
  units: number[],
  layer: Layer<Name>,
  prospects: Prospects<Name>,
): void {
  for (const name in prospects) {
    const value = prospects[name];
    if (value === 0) continue;
    const weights = layer[name];
    for (let unit = 0; unit < units.length; unit++) {
      units[unit] = (units[unit] as number) + value * (weights[unit] as number);
    }
  }
}

export function isLit(unit: number, value: number): boolean {
  return unit === 0 || value > 0;
}

export function chanceFrom(units: ArrayLike<number>, output: ArrayLike<number>): number {
  let logOdds = 0;
  for (let unit = 0; unit < units.length; unit++) {
    const value = units[unit] as number;
    if (isLit(unit, value)) logOdds += value * (output[unit] as number);
  }
  return chanceOf(logOdds);
}
