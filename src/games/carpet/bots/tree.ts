import { log } from '../../../bots/arithmetic.ts';
import { bestOf } from '../../../bots/best-of.ts';
import { must } from '../../../engine/errors.ts';
import type { Move, Seat } from '../../../engine/game.ts';
import { END_TURN } from '../rules/moves.ts';
import { areRivals } from '../rules/sides.ts';
import { clone, type CarpetState } from '../rules/state.ts';
import { choicesAmong, meritOf, usesIn, type Choice } from './choices.ts';
import { ideasIn } from './ideas.ts';
import type { Judge } from './judge.ts';
import { plansFor } from './plans.ts';
import { playOn } from './play-on.ts';
import { GLANCE, plainMove, surveyOf } from './policy.ts';
import { rivalTeams } from './teams.ts';

/** A choice that is being looked into. Its chance is that of the seat that makes it. */
export interface Branch {
  readonly move: Move;
  readonly favour: number;
  readonly twigs: readonly Twig[];
  chance: number;
  visits: number;
}

/** One outcome of a choice. Its chance is that of the seat that made the choice. */
interface Twig {
  readonly odds: number;
  readonly state: CarpetState;
  /** The judge's own rating, before any search. */
  readonly glance: number;
  chance: number;
  visits: number;
  fork: Fork | null;
}

/** A position in which a seat has a choice. */
export interface Fork {
  readonly seat: Seat;
  readonly branches: readonly Branch[];
  visits: number;
}

/** The log-odds by which an untried choice may be misjudged. */
const DOUBT = 0.25;

export function forkOf(seat: Seat, choices: readonly Choice[]): Fork {
  const branches = choices.map(({ move, favour, chance, outcomes }) => ({
    move,
    favour,
    chance,
    visits: 0,
    twigs: outcomes.map(({ odds, state, chance: glance }) => ({
      odds,
      state,
      glance,
      chance: glance,
      visits: 0,
      fork: null,
    })),
  }));
  return { seat, branches, visits: 0 };
}

function doubtAbout({ visits }: Branch): number {
  return DOUBT / Math.sqrt(1 + visits);
}

/** The branch that is best, once the less tried are given the benefit of the doubt. */
export function mostPromising({ branches, visits }: Fork): Branch {
  const curiosity = Math.sqrt(log(2 + visits));
  return must(bestOf(branches, (branch) => meritOf(branch) + curiosity * doubtAbout(branch)));
}

/** Best first, with the doubt held against them. */
export function mostProven({ branches }: Fork): Branch[] {
  const proven = (branch: Branch): number => meritOf(branch) - doubtAbout(branch);
  return branches.toSorted((one, other) => proven(other) - proven(one));
}

/** Looks one choice further down a branch, and corrects the chances on the way back. */
export function grow(fork: Fork, branch: Branch, judge: Judge): void {
  const twig = must(bestOf(branch.twigs, ({ odds, visits }) => odds / (1 + visits)));
  fork.visits++;
  branch.visits++;
  twig.visits++;

  if (twig.fork) grow(twig.fork, mostPromising(twig.fork), judge);
  else if (twig.visits === 1) twig.fork = nextFork(twig.state, branch.move === END_TURN, judge);

  if (twig.fork) {
    const ahead = chanceAt(twig.fork);
    const ours = areRivals(twig.state, twig.fork.seat, fork.seat) ? 1 - ahead : ahead;
    // The first glance keeps a fading say, which evens out the judge's errors.
    twig.chance = ours + (twig.glance - ours) / (2 + twig.visits);
  }
  branch.chance = branch.twigs.reduce((sum, { odds, chance }) => sum + odds * chance, 0);
}

/** A mean that leans to the most tried, since the highest of several rough ratings is too high. */
function chanceAt({ branches }: Fork): number {
  const best = bestOf(branches, meritOf);
  let total = 0;
  let weights = 0;
  for (const branch of branches) {
    const say = branch.visits + (branch === best ? 1 : 0);
    const weight = say * say;
    total += weight * branch.chance;
    weights += weight;
  }
  return total / weights;
}

/**
 * Plays on, as `normal` would, to the next real choice. Null if the game ends first, or the turn
 * does while three teams are left, since one rival's gain need not then be the mover's loss.
 */
function nextFork(from: CarpetState, stops: boolean, judge: Judge): Fork | null {
  if (from.result) return null;
  const state = clone(from);
  if (stops) playOn(state, END_TURN);
  const mayPassTurn = rivalTeams(from, from.turn).length === 1;
  while (!state.result && (mayPassTurn || state.turn === from.turn)) {
    const plain = plainMove(state, judge);
    if (plain === null) {
      const survey = surveyOf(state);
      const plans = plansFor(survey, ideasIn(survey), GLANCE);
      return forkOf(state.turn, [...choicesAmong(survey, plans, judge), ...usesIn(state, judge)]);
    }
    playOn(state, plain);
  }
  return null;
}
