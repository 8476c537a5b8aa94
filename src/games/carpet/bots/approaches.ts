// How far it is to a hex from which a weapon reaches its target, on a floor with furniture.

import type { Field } from '../rules/field/field.ts';
import { isSolid, UNREACHABLE } from '../rules/field/paths.ts';
import { coverFrom, screenBetween } from '../rules/field/shots.ts';
import { distance, hexAt, hexesOf, inLine, neighboursOf, type Hex } from '../rules/hex.ts';
import type { CarpetState } from '../rules/state.ts';
import { remembered } from './remembered.ts';

const MOST_REMEMBERED = 24;

/** For one sort of weapon on one field. Figures are taken to be in nobody's way. */
export class Approaches {
  readonly #field: Field;
  readonly #reach: number;
  readonly #needsLine: boolean;
  readonly #open: readonly Hex[];
  readonly #neighbours: (readonly Hex[])[] = [];
  /** By target and then by hex: twice the steps to go, plus 1 if the shot then meets cover. */
  readonly #maps: (Uint16Array | undefined)[];

  constructor(field: Field, reach: number, needsLine: boolean) {
    this.#field = field;
    this.#reach = reach;
    this.#needsLine = needsLine;
    this.#open = hexesOf(field).filter((hex) => !isSolid(field, hex));
    for (const hex of this.#open) {
      this.#neighbours[hex] = neighboursOf(field, hex).filter((next) => !isSolid(field, next));
    }
    this.#maps = Array<undefined>(hexAt(0, field.rows)).fill(undefined);
  }

  steps(from: Hex, target: Hex): number {
    return this.#entry(from, target) >> 1;
  }

  /** Whether the target has cover from every one of the nearest hexes that reach it. */
  meetsCover(from: Hex, target: Hex): boolean {
    return (this.#entry(from, target) & 1) === 1;
  }

  #entry(from: Hex, target: Hex): number {
    return (this.#maps[target] ??= this.#mapTo(target))[from] as number;
  }

  #mapTo(target: Hex): Uint16Array {
    const field = this.#field;
    const map = new Uint16Array(this.#maps.length).fill(UNREACHABLE);
    const reached = this.#open.filter((hex) => this.#reaches(hex, target));
    for (const hex of reached) map[hex] = coverFrom(field, hex, target) > 0 ? 1 : 0;

    for (const hex of reached) {
      const further = (map[hex] as number) + 2;
      for (const next of this.#neighbours[hex] as readonly Hex[]) {
        if (map[next] === UNREACHABLE) reached.push(next);
        if (further < (map[next] as number)) map[next] = further;
      }
    }
    return map;
  }

  #reaches(from: Hex, target: Hex): boolean {
    if (distance(from, target) > this.#reach) return false;
    if (this.#needsLine && !inLine(from, target)) return false;
    return !screenBetween(this.#field, from, target);
  }
}

// Each match has a field of its own, so they are known by what they are made from.
const known = new Map<string, Approaches>();

/** Null on a bare floor, where a sum gives the answer. */
export function approachesOf(
  { field, rules }: CarpetState,
  reach: number,
  needsLine: boolean,
): Approaches | null {
  if (field.furniture.length === 0) return null;
  if (known.size > MOST_REMEMBERED) known.clear();
  const key = [rules.battlefield, rules.columns, rules.rows, field.sides, reach, needsLine].join();
  return remembered(known, key, () => new Approaches(field, reach, needsLine));
}
