import type { SeatNumber } from './options.ts';

/** One step of help for a weaker player. */
export interface HeadStart<Settings = object> {
  /** What to lay over the seat's own settings. It includes the help of the steps before. */
  readonly settings: Settings;
  /** What the player gets, for a child to hear: "2 more cards and 1 more life". */
  readonly words: string;
}

/** A head start is a number of stars, so that it never touches a seat's other settings. */
export interface Starred {
  readonly stars?: number;
}

export const MOST_STARS = 40;

/** The seat setting `stars`. `effect` says what they do in this game, in whole sentences. */
export function starsOption(effect: string, most = MOST_STARS): SeatNumber {
  return { type: 'number', min: 0, max: most, label: 'Stars', help: `A head start. ${effect}` };
}

/** For a rule book. */
export function starsRule(effect: string): string {
  return `For a head start, give a player stars. ${effect}`;
}

/** A step for each number of stars. */
export function starLadder(
  words: (stars: number) => string,
  most = MOST_STARS,
): HeadStart<Starred>[] {
  return Array.from({ length: most }, (_, index) => ({
    settings: { stars: index + 1 },
    words: words(index + 1),
  }));
}

interface HasLadder<R, S> {
  headStarts?(rules: R, seat: S): readonly HeadStart<S>[];
}

/** The step that a seat's stars give it, if it has any. */
export function headStartOf<R, S extends object>(
  game: HasLadder<R, S>,
  rules: R,
  seat: S,
): HeadStart<S> | undefined {
  const { stars }: Starred = seat;
  if (!stars) return undefined;
  return game
    .headStarts?.(rules, seat)
    .find(({ settings }) => (settings as Starred).stars === stars);
}

export function withoutHeadStart<S extends object>(seat: S): S {
  const { stars: _stars, ...own }: Starred = seat;
  return own as S;
}
