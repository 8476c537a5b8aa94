// Plans played out by `normal`: all that three or more seats allow, and a second opinion in a duel.

import { RandomChance } from '../../../engine/chance.ts';
import { must } from '../../../engine/errors.ts';
import type { Move, Seat } from '../../../engine/game.ts';
import type { Random } from '../../../engine/random.ts';
import { scoreOf } from '../../../engine/results.ts';
import { challenge } from '../rules/index.ts';
import type { ChallengeState } from '../rules/state.ts';
import type { ChallengeView } from '../rules/view.ts';
import { verbIn } from './moves.ts';
import { exp } from '../../../bots/arithmetic.ts';
import { halvings, successiveHalving } from '../../../bots/halving.ts';
import type { RatedMove, Thinking } from '../../../bots/playbook.ts';
import { drawWeighted } from './ballot.ts';
import { normal } from './normal.ts';
import { planFrom, plansFor, type Plan } from './plans.ts';
import { playoutCost } from './work.ts';
import { guessWorlds } from './worlds.ts';

const MOST_PLANS = 32;
const FINALISTS = 4;
const MOST_WORLDS = 400;
/** A plan is not worth entering unless it can have about this many playouts. */
const FEWEST_PLAYOUTS = 24;
/** The wins that a card's worth of `normal`'s opinion counts as. It matters while they are few. */
const OPINION = 3;
/** A finalist whose chance is lower by this much is played e times less often. */
const MIXING = 0.012;
/** What a card's worth of `normal`'s opinion adds to that chance, so that a lost game is fought on. */
const GOOD_SENSE = 0.015;

interface Entry {
  readonly plan: Plan;
  /** The sum of its playouts' scores. */
  wins: number;
  playouts: number;
  /** How far it trailed the leader, in the worlds that both played. That cancels most of the luck. */
  deficit: number;
}

interface RatedPlan extends Plan {
  readonly chance: number;
}

/** Each move has the chance of the best plan that it can begin. */
export function rateByPlayouts(view: ChallengeView, thinking: Thinking): RatedMove[] {
  const chances = new Map<Move, number>();
  for (const { moves, chance } of ratePlans(view, thinking)) {
    // A deck can be picked in any order.
    const openers = moves.filter((move, place) => place === 0 || verbIn(move) === 'pick');
    for (const move of openers) if (!chances.has(move)) chances.set(move, chance);
  }
  return Array.from(chances, ([move, chance]) => ({ move, chance }));
}

/** Draws lots among the best few plans, so that what it does never proves what it holds. */
export function chooseByPlayouts(view: ChallengeView, thinking: Thinking): Move {
  const finalists = ratePlans(view, thinking).slice(0, FINALISTS);
  const merits = finalists.map(({ chance, score }) => chance + GOOD_SENSE * score);
  const best = Math.max(...merits);
  const odds = merits.map((merit) => exp((merit - best) / MIXING));
  // An answer is shown at once and has nothing to hide.
  const chosen = view.challenge ? 0 : drawWeighted(odds, thinking.random);
  return must(finalists[chosen]?.moves[0]);
}

/**
 * Successive halving: every plan is played out in the same guessed worlds, and the worse half is
 * dropped after each round. A tree would be no help, since nearly every move turns up new cards.
 */
function ratePlans(view: ChallengeView, { budget, random, include }: Thinking): RatedPlan[] {
  const seat = must(view.seat);
  const guess = challenge.deal(view, random);
  const playouts = Math.ceil(budget / playoutCost(guess));
  const places = Math.min(MOST_PLANS, Math.ceil(playouts / FEWEST_PLAYOUTS));
  const plans = plansFor(guess, random).slice(0, places);

  const asked = include === undefined ? undefined : enterPlanFrom(plans, guess, include, random);
  const rounds = 1 + halvings(plans.length / FINALISTS);
  const worlds = guessWorlds(view, Math.min(MOST_WORLDS, Math.ceil(playouts / 4)), random);

  const entries = plans.map((plan): Entry => ({ plan, wins: 0, playouts: 0, deficit: 0 }));
  const compare = (one: Entry, other: Entry): number => standing(other) - standing(one);
  let played = 0;
  const ranked = successiveHalving(entries, {
    rounds,
    play(running) {
      const until = played + Math.ceil(playouts / rounds / running.length);
      for (; played < until; played++) {
        const world = must(worlds[played % worlds.length]);
        for (const entry of running) entry.wins += playOut(world, entry.plan, seat, random);
      }
      const leader = must(running.toSorted(compare)[0]);
      for (const entry of running) {
        entry.playouts = played;
        entry.deficit = (leader.wins - entry.wins) / played;
      }
    },
    compare,
    places: (running, round) =>
      round === rounds ? running : Math.max(FINALISTS, Math.ceil(running / 2)),
    isAskedAbout: ({ plan }) => plan === asked,
  });

  const best = must(ranked[0]).wins / played;
  const chanceOf = (entry: Entry): number =>
    entry.playouts === played
      ? entry.wins / played
      : Math.max(0, best - Math.max(0, entry.deficit));
  return ranked.map((entry) => ({ ...entry.plan, chance: chanceOf(entry) }));
}

/** The plan that begins with `move`, which is added if there is none. */
function enterPlanFrom(plans: Plan[], guess: ChallengeState, move: Move, random: Random): Plan {
  const plan = plans.find(({ moves }) => moves[0] === move) ?? planFrom(guess, move, random);
  if (!plans.includes(plan)) plans.push(plan);
  return plan;
}

function standing({ plan, wins }: Entry): number {
  return wins + OPINION * plan.score;
}

function playOut(world: ChallengeState, plan: Plan, seat: Seat, random: Random): number {
  const state = world.clone();
  const chance = new RandomChance(random);
  for (const move of plan.moves) challenge.apply(state, move, chance);
  while (!state.result) {
    if (state.seat(seat).out) return 0;
    challenge.apply(state, normal(state, random), chance);
  }
  return scoreOf(state.result, seat);
}
