// Under inventions, nothing that is known of ranks can be trusted, so these bots only count cards.

import { exp } from '../../../bots/arithmetic.ts';
import { tryingPlaybook } from '../../../bots/inventions/trying-playbook.ts';
import type { Playbook, RatedMove, Thinking } from '../../../bots/playbook.ts';
import { RandomChance } from '../../../engine/chance.ts';
import { must } from '../../../engine/errors.ts';
import type { Move, Seat } from '../../../engine/game.ts';
import { createRandom, type Random } from '../../../engine/random.ts';
import { scoreOf } from '../../../engine/results.ts';
import { triad, type TriadTypes } from '../rules/index.ts';
import { cardCount, isPicking, type TriadState } from '../rules/state.ts';
import type { TriadView } from '../rules/view.ts';
import { bestOf, byChance } from './best.ts';
import { turnsLeft } from './judgement.ts';

/** A move tried here costs about as much as this many in the solver. */
const WORK_OF_A_MOVE = 40;
const GUESSES = 6;
/** `normal` looks at one reply, and plays out this many last cells. */
const PLAYED_OUT = 3;
/** Questions may make a board take more moves than it has cells. */
const DEEPEST = 12;
const WHIM = 0.001;

/** Alpha-beta search of one guessed deal, with one run of luck. */
class Search {
  work = 0;
  limit = Infinity;
  readonly #seat: Seat;
  readonly #chance: RandomChance;

  constructor(seat: Seat, random: Random) {
    this.#seat = seat;
    this.#chance = new RandomChance(random);
  }

  after(state: TriadState, move: Move, depth: number, least = 0, most = 1): number {
    this.work++;
    const next = triad.clone(state);
    triad.apply(next, move, this.#chance);
    return this.score(next, depth - 1, least, most);
  }

  score(state: TriadState, depth: number, least = 0, most = 1): number {
    if (state.result) return scoreOf(state.result, this.#seat);
    if (depth <= 0 || this.work > this.limit) return leadOf(state, this.#seat);

    const isMine = triad.toMove(state) === this.#seat;
    for (const move of triad.legalMoves(state)) {
      const score = this.after(state, move, depth, least, most);
      if (isMine) least = Math.max(least, score);
      else most = Math.min(most, score);
      if (least >= most) break;
    }
    return isMine ? least : most;
  }
}

/** The seat to move is about to take something, so it is a little better off than it looks. */
function leadOf(state: TriadState, seat: Seat): number {
  const lead = cardCount(state, seat) - 5 + (state.turn === seat ? 0.3 : -0.3);
  return 1 / (1 + exp(-lead * (1.6 - turnsLeft(state) / 8)));
}

function glanceDepth(state: TriadState): number {
  return turnsLeft(state) <= PLAYED_OUT ? PLAYED_OUT + 1 : 2;
}

function normal(guess: TriadState, random: Random, moves = triad.legalMoves(guess)): Move {
  const search = new Search(must(triad.toMove(guess)), random);
  let best = 0;
  return bestOf(random.shuffle(moves), (move) => {
    const score = search.after(guess, move, glanceDepth(guess), best - WHIM);
    best = Math.max(best, score);
    return score;
  });
}

/** Looks deeper and deeper in each guess, and keeps the last look that the budget let it finish. */
function rate(view: TriadView, { budget, random }: Thinking): RatedMove[] {
  const moves = triad.legalMoves(triad.deal(view, random));
  const guesses = view.seats.some(({ hidden }) => hidden > 0) ? GUESSES : 1;
  const looks = Array.from({ length: guesses }, () => {
    const guess = triad.deal(view, random);
    const search = new Search(must(view.toMove), random);
    let scores = moves.map((move) => search.after(guess, move, 1));
    search.limit = budget / WORK_OF_A_MOVE / guesses;
    for (let depth = 2; depth <= DEEPEST; depth++) {
      const deeper = moves.map((move) => search.after(guess, move, depth));
      if (search.work > search.limit) break;
      scores = deeper;
    }
    return scores;
  });
  const meanOf = (place: number): number =>
    looks.reduce((sum, scores) => sum + must(scores[place]), 0) / guesses;
  return moves.map((move, place) => ({ move, chance: meanOf(place) })).sort(byChance);
}

function worth(state: TriadState, seat: Seat): number {
  if (isPicking(state)) return 0.5;
  return new Search(seat, createRandom(0, 'worth')).score(state, glanceDepth(state));
}

export function inventedPlaybook(plain: Playbook<TriadTypes>): Playbook<TriadTypes> {
  const pickOrPlace = (guess: TriadState, random: Random): Move =>
    isPicking(guess) ? plain.normal(guess, random) : normal(guess, random);
  const trying = { game: triad, habit: pickOrPlace, worth, turns: 0, guesses: 1, trials: 0 };
  const rateAny: typeof rate = (view, thinking) =>
    view.turnNumber === 0 ? plain.rate(view, thinking) : rate(view, thinking);

  return {
    ...tryingPlaybook(plain, trying),
    easy: (guess, random) => (isPicking(guess) ? plain.easy(guess, random) : easy(guess, random)),
    normal: pickOrPlace,
    among: (guess, moves, random) =>
      isPicking(guess) ? undefined : normal(guess, random, [...moves]),
    rate: rateAny,
    hard: (view, thinking) => must(rateAny(view, thinking)[0]).move,
  };
}

/** Grabs the most among the moves that it notices. */
function easy(guess: TriadState, random: Random): Move {
  const search = new Search(must(triad.toMove(guess)), random);
  const moves = random.shuffle(triad.legalMoves(guess));
  const noticed = moves.slice(0, Math.ceil(moves.length / 2));
  return bestOf(noticed, (move) => search.after(guess, move, 1));
}
