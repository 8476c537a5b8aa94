import { must } from '../../../engine/errors.ts';
import type { Field } from '../rules/field/field.ts';
import { FURNITURE } from '../rules/field/furniture.ts';
import { stepsFrom } from '../rules/field/paths.ts';
import { grazes, hexName, hexNamed, neighboursOf, squaredSpan, type Hex } from '../rules/hex.ts';

/** Every hex of a shortest walk, with both its ends. Of equal steps it takes the most direct. */
function shortestWalk(field: Field, from: Hex, to: Hex): Hex[] {
  const steps = stepsFrom(field, to);
  const walk = [from];
  for (let hex = from; hex !== to; walk.push(hex)) {
    const left = must(steps[hex]);
    const onward = neighboursOf(field, hex).filter((next) => must(steps[next]) < left);
    hex = must(onward.sort((one, other) => squaredSpan(one, to) - squaredSpan(other, to))[0]);
  }
  return walk;
}

/** Where a walk starts, each hex where it turns to get round furniture, and where it ends. */
export function cornersOfWalk(field: Field, from: string, to: string): string[] {
  const solid = field.furniture.flatMap(({ kind, hexes }) =>
    FURNITURE[kind].blocksMoving ? hexes : [],
  );
  const isClear = (start: Hex, end: Hex): boolean => !solid.some((hex) => grazes(hex, start, end));
  const [start, end] = [hexNamed(from), hexNamed(to)];
  if (isClear(start, end)) return [from, to];

  const walk = shortestWalk(field, start, end);
  const corners = [start];
  for (let corner = start; corner !== end; corners.push(corner)) {
    const last = corner;
    corner = must(walk.findLast((hex) => isClear(last, hex)));
  }
  return corners.map(hexName);
}
