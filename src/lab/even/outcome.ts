import { exp } from '../../bots/arithmetic.ts';
import { must } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import { excludes, wilson } from '../statistics.ts';
import type { Score } from '../summary.ts';
import { gamesIn, type Probe } from './probe.ts';
import type { Found } from './search.ts';
import type { Side } from './sides.ts';

/**
 * `short`: a side is behind even with all the help that there is. `uneven`: the closest steps
 * found still favour a side. `unsure`: there were too few games to tell.
 */
export type Verdict = 'even' | 'short' | 'uneven' | 'unsure';

export interface SideScore extends Score {
  readonly seats: readonly Seat[];
}

/** A score is off if it is this far from an even share, and surely over `CLEARLY` from it. */
const NEAR = 0.05;
const CLEARLY = 0.02;
/** An interval wider than this cannot show that it is not. */
const WIDEST = 0.16;

/** Each side's share of the wins, as its players would have it, and not their stand-ins. */
export function sideScores(
  sides: readonly Side[],
  probes: readonly Probe[],
  edges: readonly number[],
): SideScore[] {
  const games = gamesIn(probes);
  const wins = sides.map((_, side) =>
    probes.reduce((sum, probe) => sum + must(probe.wins[side]), 0),
  );
  return sides.map(({ seats }, side) => {
    const measured = games === 0 ? 0 : Math.min(must(wins[side]) / games, 1);
    const odds = oddsFactor(side, wins, edges);
    const adjusted = (score: number): number => (score * odds) / (1 + score * (odds - 1));
    const [low, high] = wilson(measured, games);
    return { seats, score: adjusted(measured), interval: [adjusted(low), adjusted(high)] };
  });
}

/** What the edges multiply a side's odds by. */
function oddsFactor(side: number, wins: readonly number[], edges: readonly number[]): number {
  let [plain, weighted] = [0, 0];
  wins.forEach((won, rival) => {
    if (rival === side) return;
    // Rivals who never won still count for something.
    plain += won + 1;
    weighted += (won + 1) * exp(must(edges[rival]) - must(edges[side]));
  });
  return plain / weighted;
}

export function verdictOf(
  sides: readonly Side[],
  { steps, isConfirmed }: Found,
  scores: readonly Score[],
  isBurden: boolean,
): Verdict {
  const share = 1 / sides.length;
  const isOff = ({ score, interval: [low, high] }: Score): boolean =>
    Math.abs(score - share) > NEAR && excludes([low - CLEARLY, high + CLEARLY], share);
  const isShort = (score: Score, side: number): boolean =>
    isOff(score) &&
    (isBurden ? score.score > share : score.score < share) &&
    steps[side] === must(sides[side]).ladder.length;

  if (scores.some(isShort)) return 'short';
  if (!isConfirmed || scores.some(({ interval: [low, high] }) => high - low > WIDEST)) {
    return 'unsure';
  }
  return scores.some(isOff) ? 'uneven' : 'even';
}
