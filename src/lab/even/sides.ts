import { must } from '../../engine/errors.ts';
import type { Game, Seat } from '../../engine/game.ts';
import type { HeadStart } from '../../engine/head-start.ts';
import type { Rules } from '../../engine/options.ts';
import { startGame } from '../../engine/start.ts';
import type { SeatSettings } from '../trial.ts';
import type { Steps } from './probe.ts';

/** A team, or a seat that plays alone. */
export interface Side {
  readonly seats: readonly Seat[];
  /** Each step raises one of its seats to the next head start on that seat's own ladder. */
  readonly ladder: readonly { readonly seat: Seat; readonly headStart: HeadStart }[];
}

/** The seats that win together. Seat 0's come first. */
export function teamsOf(game: Game, rules: Rules, seats: readonly object[]): Seat[][] {
  const { state } = startGame(game, { rules, seats, seed: 'teams' }).moment();
  return seats.flatMap((_, seat) => {
    const team = game.teamOf?.(state, seat) ?? [seat];
    return Math.min(...team) === seat ? [team] : [];
  });
}

/** Team-mates are helped in turn, in the order given, which makes a team's steps finer. */
export function sideOf(seats: readonly Seat[], ladders: readonly (readonly HeadStart[])[]): Side {
  const longest = Math.max(...ladders.map(({ length }) => length));
  const rounds = Array.from({ length: longest }, (_, step) =>
    seats.flatMap((seat) => {
      const headStart = ladders[seat]?.[step];
      return headStart ? [{ seat, headStart }] : [];
    }),
  );
  return { seats, ladder: rounds.flat() };
}

/** By seat. */
export function headStartsAt(sides: readonly Side[], steps: Steps): (HeadStart | null)[] {
  const given = sides.flatMap(({ ladder }, side) => ladder.slice(0, must(steps[side])));
  return sides
    .flatMap(({ seats }) => seats)
    .map((_, seat) => given.findLast((step) => step.seat === seat)?.headStart ?? null);
}

export function withHeadStarts(
  seats: readonly SeatSettings[],
  headStarts: readonly (HeadStart | null)[],
): SeatSettings[] {
  return seats.map((seat, place) => ({ ...seat, ...headStarts[place]?.settings }));
}

/** The average of a number that each seat has. */
export function meanOver(seats: readonly Seat[], bySeat: readonly number[]): number {
  return seats.reduce((sum, seat) => sum + (bySeat[seat] ?? 0), 0) / seats.length;
}
