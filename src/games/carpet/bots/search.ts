import { successiveHalving } from '../../../bots/halving.ts';
import type { RatedMove, Thinking } from '../../../bots/playbook.ts';
import type { Chance } from '../../../engine/chance.ts';
import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import type { Random } from '../../../engine/random.ts';
import { scoreOf } from '../../../engine/results.ts';
import { apply } from '../rules/apply.ts';
import { legalMoves } from '../rules/legal.ts';
import { END_TURN, verbIn } from '../rules/moves.ts';
import { clone, figuresOf, inPlay, otherSeat, type CarpetState } from '../rules/state.ts';
import { freshActions } from '../rules/turn.ts';
import { estimate } from './estimate.ts';
import { plansFor, type Breadth, type Plan } from './plans.ts';
import { chore, normal, patience } from './policy.ts';
import { nextStep } from './steps.ts';
import { Survey } from './survey.ts';

/** A way to begin the rest of the turn, and how it has fared. */
interface Candidate {
  readonly move: Move;
  /** Followed to its end before the rules of thumb take over. */
  readonly plan: Plan | null;
  /** The benefit of the doubt. */
  readonly favour: number;
  total: number;
  trials: number;
}

const WIDE: Breadth = { ideas: 14, hexes: 60, kept: 2 };
const MOST_CANDIDATES = 24;
const MOST_GIVES = 3;
const WORK_FOR_A_CANDIDATE = 150;
const TURNS_AHEAD = 2;
/** Against a last figure, a threat is rated above its odds, so the search must see it carried out. */
const TURNS_AHEAD_AT_LAST = 4;
/** The chance of winning by which a candidate must beat `normal`'s move: always, and more at last. */
const TRUST = 0.004;
const LATE_TRUST = 0.15;

/** The team size and action points that the budget is meant for; more of either costs more. */
const USUAL_FIGURES = 7;
const USUAL_POINTS = 6;

/**
 * Plays each candidate through the rest of this turn and the enemy's answer, many times, dropping
 * the worse half after each round. A unit of work is one move played.
 */
export function search(state: CarpetState, { budget, random, include }: Thinking): RatedMove[] {
  const figures = Math.max(1, state.kit.roles.length / USUAL_FIGURES);
  const points = Math.max(1, freshActions(state, state.turn) / USUAL_POINTS);
  const work = budget / (figures * figures * points);

  const room = Math.min(MOST_CANDIDATES, 1 + Math.floor(work / WORK_FOR_A_CANDIDATE));
  const candidates = candidatesIn(state).slice(0, room);
  if (include !== undefined && !candidates.some(({ move }) => move === include)) {
    candidates.push(candidate(include));
  }

  const dice = new EvenDice(random);
  const ranked = successiveHalving(candidates, {
    play(running, rounds) {
      for (let done = 0; done < work / rounds; dice.nextTrial()) {
        for (const runner of running) done += runTrial(state, runner, dice);
      }
    },
    compare: (one, other) => meritOf(other) - meritOf(one),
    isAskedAbout: ({ move }) => move === include,
  });
  return ratings(ranked);
}

function candidate(move: Move, plan: Plan | null = null, favour = 0): Candidate {
  return { move, plan, favour, total: 0, trials: 0 };
}

function meritOf({ total, trials, favour }: Candidate): number {
  return total / trials + favour;
}

/** Most promising first. */
function candidatesIn(state: CarpetState): Candidate[] {
  // A short search sees no harm in waiting, so `normal` gets more say as the game drags on.
  const usual = candidate(normal(state), null, TRUST + LATE_TRUST * (1 - patience(state)) ** 2);
  if (state.turnNumber === 0) return [usual];

  const plans = plansFor(new Survey(state, patience(state)), WIDE);
  const firsts = plans.filter(
    (plan, index) =>
      plans.findIndex(({ figure, enemy }) => figure === plan.figure && enemy === plan.enemy) ===
      index,
  );
  const planned = [...new Set([...firsts, ...plans])].flatMap((plan) => {
    const move = nextStep(state, plan);
    const isRepeat = move === usual.move && verbIn(move) === 'attack';
    return move === null || isRepeat ? [] : [candidate(move, plan)];
  });

  const gives = legalMoves(state).filter((move) => verbIn(move) === 'give');
  // Passing a whole turn only puts the same choice off until beyond the search's sight.
  const stops = state.actions < freshActions(state, state.turn) ? [END_TURN] : [];
  const others = [...gives.slice(0, MOST_GIVES), ...stops].filter((move) => move !== usual.move);
  planned.splice(firsts.length, 0, ...others.map((move) => candidate(move)));
  return [usual, ...planned];
}

/** Gives the work done. */
function runTrial(start: CarpetState, runner: Candidate, dice: EvenDice): number {
  const state = clone(start);
  const enemies = figuresOf(start, otherSeat(start.turn)).filter(inPlay);
  const turns = enemies.length === 1 ? TURNS_AHEAD_AT_LAST : TURNS_AHEAD;
  let { plan } = runner;
  let move = runner.move;
  let work = 1;

  for (dice.startTurn(0); ; work++) {
    apply(state, move, dice);
    const turnsPlayed = state.turnNumber - start.turnNumber;
    if (state.result || turnsPlayed >= turns) break;
    if (move === END_TURN) dice.startTurn(turnsPlayed);
    if (move === END_TURN || verbIn(move) === 'attack') plan = null;

    const planned = plan && (chore(state) ?? nextStep(state, plan));
    if (planned === null) plan = null;
    move = planned ?? normal(state);
  }

  const { result } = state;
  runner.total += result ? scoreOf(result, start.turn) : must(estimate(state)[start.turn]);
  runner.trials++;
  return work;
}

/** Each move once. One that was dropped early is never rated above those that outlasted it. */
function ratings(ranked: readonly Candidate[]): RatedMove[] {
  const chances = new Map<Move, number>();
  let ceiling = 1;
  for (const { move, total, trials } of ranked) {
    if (chances.has(move)) continue;
    ceiling = Math.min(ceiling, total / trials);
    chances.set(move, ceiling);
  }
  return [...chances].map(([move, chance]) => ({ move, chance }));
}

/** One for each roll of a trial. The roots of primes never fall into step with each other. */
const STRIDES = [
  2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89,
].map(Math.sqrt);
const ROLLS_IN_A_TURN = 6;

/**
 * Every candidate meets the same luck in a trial, and from trial to trial each roll steps evenly
 * round its die. Far fewer trials then tell two candidates apart.
 */
class EvenDice implements Chance {
  readonly #starts: readonly number[];
  #trial = 0;
  #roll = 0;

  constructor(random: Random) {
    this.#starts = STRIDES.map(() => random.fraction());
  }

  nextTrial(): void {
    this.#trial++;
  }

  startTurn(turnsPlayed: number): void {
    this.#roll = turnsPlayed * ROLLS_IN_A_TURN;
  }

  pick(bag: readonly unknown[]): number {
    const roll = this.#roll++ % STRIDES.length;
    const luck = (must(this.#starts[roll]) + this.#trial * must(STRIDES[roll])) % 1;
    return Math.floor(luck * bag.length);
  }
}
