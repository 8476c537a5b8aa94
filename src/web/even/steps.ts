import type { Game } from '../../engine/game.ts';
import { withoutHeadStart, type HeadStart, type Starred } from '../../engine/head-start.ts';
import type { Rules } from '../../engine/options.ts';
import { isSameData } from '../../collection/fingerprint.ts';

export type Settings = Readonly<Record<string, unknown>>;

export function starsOf({ stars = 0 }: Starred): number {
  return stars;
}

/** The head start so many steps above a seat's own, or the last if there are fewer. */
export function stepUp(game: Game, rules: Rules, seat: Settings, steps = 1): HeadStart | undefined {
  const ladder = game.headStarts?.(rules, seat) ?? [];
  const above = ladder.filter(({ settings }) => starsOf(settings) > starsOf(seat));
  return above[steps - 1] ?? above.at(-1);
}

/** The head start so many steps below, or null for none. */
export function stepDown(game: Game, rules: Rules, seat: Settings, steps = 1): HeadStart | null {
  const ladder = game.headStarts?.(rules, seat) ?? [];
  return ladder.filter(({ settings }) => starsOf(settings) < starsOf(seat)).at(-steps) ?? null;
}

/** A seat with this head start in place of its own. It is the same object if nothing changes. */
export function withHeadStart(seat: Settings, headStart: HeadStart | null): Settings {
  const changed = { ...withoutHeadStart(seat), ...headStart?.settings };
  const isSame = headStart ? isSameData(changed, seat) : starsOf(seat) === 0;
  return isSame ? seat : changed;
}
