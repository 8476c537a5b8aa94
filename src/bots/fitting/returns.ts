import { must } from '../../engine/errors.ts';

/**
 * What each forecast of a game should have said, in hindsight (the λ-return). The last entry is the
 * result. Each later forecast counts `patience` times as much as the one before it, so that little
 * of the luck still to come gets in.
 */
export function inHindsight(chances: readonly number[], patience: number): number[] {
  const targets = [...chances];
  for (let at = chances.length - 2; at >= 0; at--) {
    targets[at] = (1 - patience) * must(chances[at + 1]) + patience * must(targets[at + 1]);
  }
  return targets;
}
