// Walking round furniture. Figures are never in the way: a toy is lifted over them.

import { has, type Bits } from '../../../../engine/bits.ts';
import { columnOf, distance, hexAt, neighboursOf, rowOf } from '../hex.ts';
import type { FloorSize, Hex } from '../hex.ts';

export const UNREACHABLE = 0xffff;

/** Private, because copies of a game share it and it is no part of their state. */
class KnownSteps {
  readonly #byHex = new Map<Hex, Uint16Array>();

  from(hex: Hex): Uint16Array | undefined {
    return this.#byHex.get(hex);
  }

  keep(hex: Hex, steps: Uint16Array): void {
    this.#byHex.set(hex, steps);
  }
}

export interface Terrain extends FloorSize {
  /** For each row, the columns that no figure may stand on. */
  readonly solid: readonly Bits[];
  /** What `stepsFrom` has worked out so far, by hex. Null if nothing is solid. */
  readonly known: KnownSteps | null;
}

export function terrainOf({ columns, rows }: FloorSize, solidHexes: readonly Hex[]): Terrain {
  const solid = Array<Bits>(rows).fill(0);
  for (const hex of solidHexes)
    solid[rowOf(hex)] = (solid[rowOf(hex)] as Bits) | (1 << columnOf(hex));
  const known = solidHexes.length > 0 ? new KnownSteps() : null;
  return { columns, rows, solid, known };
}

export function isSolid({ solid }: Terrain, hex: Hex): boolean {
  return has(solid[rowOf(hex)] as Bits, columnOf(hex));
}

/** By hex, the fewest steps to it. */
export function stepsFrom(terrain: Terrain, from: Hex): Uint16Array {
  const known = terrain.known?.from(from);
  if (known) return known;

  const steps = new Uint16Array(hexAt(0, terrain.rows)).fill(UNREACHABLE);
  steps[from] = 0;
  const reached = [from];
  for (const hex of reached) {
    for (const next of neighboursOf(terrain, hex)) {
      if (steps[next] !== UNREACHABLE || isSolid(terrain, next)) continue;
      steps[next] = (steps[hex] as number) + 1;
      reached.push(next);
    }
  }
  terrain.known?.keep(from, steps);
  return steps;
}

export function walkingDistance(terrain: Terrain, from: Hex, to: Hex): number {
  return terrain.known ? (stepsFrom(terrain, from)[to] as number) : distance(from, to);
}
