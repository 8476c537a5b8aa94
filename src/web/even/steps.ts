import type { Game } from '../../engine/game.ts';
import { withoutHeadStart, type HeadStart, type Starred } from '../../engine/head-start.ts';
import type { Rules } from '../../engine/options.ts';
import { isSameData } from '../../collection/fingerprint.ts';

export type Settings = Readonly<Record<string, unknown>>;

export function starsOf({ stars = 0 }: Starred): number {
  return stars;
}

/** The step above the one that a seat has. */
export function stepUp(game: Game, rules: Rules, seat: Settings): HeadStart | undefined {
  return game.headStarts?.(rules, seat).find(({ settings }) => starsOf(settings) > starsOf(seat));
}

/** The step below, or null for no head start. */
export function stepDown(game: Game, rules: Rules, seat: Settings): HeadStart | null {
  const ladder = game.headStarts?.(rules, seat) ?? [];
  return ladder.findLast(({ settings }) => starsOf(settings) < starsOf(seat)) ?? null;
}

/** A seat with this head start in place of its own. It is the same object if nothing changes. */
export function withHeadStart(seat: Settings, headStart: HeadStart | null): Settings {
  const changed = { ...withoutHeadStart(seat), ...headStart?.settings };
  const isSame = headStart ? isSameData(changed, seat) : starsOf(seat) === 0;
  return isSame ? seat : changed;
}
