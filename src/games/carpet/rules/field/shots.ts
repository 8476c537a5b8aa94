// What furniture does to a shot.

import { distance, grazes, type Hex } from '../hex.ts';
import type { Field, Furnished } from './field.ts';
import { COVER, FURNITURE } from './furniture.ts';

/** The furniture that stops a shot between two hexes, if any does. */
export function screenBetween({ screens }: Field, from: Hex, to: Hex): Furnished | undefined {
  for (const screen of screens) {
    for (const hex of screen.hexes) if (grazes(hex, from, to)) return screen;
  }
  return undefined;
}

/** The furniture that shelters a figure on `target`. None does against a figure that it touches. */
export function shelterFrom({ shelters }: Field, from: Hex, target: Hex): Furnished | undefined {
  if (shelters.length === 0 || distance(from, target) <= 1) return undefined;
  return shelters.find(({ kind, hexes }) =>
    FURNITURE[kind].cover === 'on'
      ? hexes.includes(target)
      : hexes.some((hex) => distance(hex, target) === 1 && grazes(hex, from, target)),
  );
}

export function coverFrom(field: Field, from: Hex, target: Hex): number {
  return shelterFrom(field, from, target) ? COVER : 0;
}
