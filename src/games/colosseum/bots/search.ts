import { successiveHalving } from '../../../bots/halving.ts';
import type { RatedMove, Thinking } from '../../../bots/playbook.ts';
import type { Chance } from '../../../engine/chance.ts';
import { must } from '../../../engine/errors.ts';
import type { Move, Seat } from '../../../engine/game.ts';
import { rankOf } from '../../../engine/playing-cards.ts';
import type { Random } from '../../../engine/random.ts';
import { scoreOf } from '../../../engine/results.ts';
import { apply } from '../rules/apply.ts';
import { deal } from '../rules/deal.ts';
import { legalMoves } from '../rules/legal.ts';
import { cardIn, targetIn, verbIn } from '../rules/moves.ts';
import { clone, type State } from '../rules/state.ts';
import type { ColosseumView } from '../rules/types.ts';
import { estimate } from './estimate.ts';
import { bestByRule, prioritiesIn } from './priorities.ts';

const TURNS_AHEAD = 4;
const MOST_CANDIDATES = 12;
/** The head start of the rule of thumb's move, in playouts won. */
const TRUST = 0.3;

interface Candidate {
  readonly move: Move;
  /** Its score in each guessed deal so far. */
  readonly scores: number[];
}

/**
 * Tries each candidate in the same guessed deals with the same luck, plays on for a few turns by
 * rule of thumb, and drops the worse half after each round. A unit of budget is one such playout.
 */
export function rateMoves(view: ColosseumView, { budget, random, include }: Thinking): RatedMove[] {
  const seat = must(view.toMove);
  const candidates = candidatesIn(deal(view, random), include).map((move): Candidate => ({
    move,
    scores: [],
  }));
  const byRule = must(candidates[0]);
  // The rule of thumb's move stands unless another beats it by more than noise would.
  const standing = (candidate: Candidate): number =>
    mean(candidate.scores) + (candidate === byRule ? TRUST / candidate.scores.length : 0);

  const [best] = successiveHalving(candidates, {
    play(running, rounds) {
      const tried = candidates.filter((candidate) => running.includes(candidate));
      const deals = Math.ceil(budget / rounds / tried.length);
      for (let index = 0; index < deals; index++) {
        const guess = deal(view, random);
        const luck = new SharedLuck(random);
        for (const { move, scores } of tried) scores.push(playOut(guess, move, seat, luck));
      }
    },
    // The rule of thumb breaks ties.
    compare: (one, other) =>
      standing(other) - standing(one) || candidates.indexOf(one) - candidates.indexOf(other),
    // The move asked about does not widen the field.
    places: (_running, round) => Math.ceil(candidates.length / 2 ** round),
    isAskedAbout: ({ move }) => move === include,
  });
  return ratingsOf(candidates, must(best));
}

/** Rates each move by its gap to the best in the deals that both played, which cancels their luck. */
function ratingsOf(candidates: readonly Candidate[], best: Candidate): RatedMove[] {
  const top = mean(best.scores);
  const others = candidates
    .filter((candidate) => candidate !== best)
    .map(({ move, scores }) => {
      const gap = mean(best.scores.slice(0, scores.length)) - mean(scores);
      return { move, chance: Math.max(0, top - Math.max(0, gap)) };
    });
  return [
    { move: best.move, chance: top },
    ...others.sort((one, other) => other.chance - one.chance),
  ];
}

function mean(scores: readonly number[]): number {
  return scores.reduce((sum, score) => sum + score, 0) / scores.length;
}

/** The rule of thumb's favourites first, with only one suit of each Trainer. */
function candidatesIn(state: State, include: Move | undefined): Move[] {
  const priorityOf = prioritiesIn(state);
  const byKind = new Map<string, Move>();
  for (const move of legalMoves(state).sort((one, other) => priorityOf(other) - priorityOf(one))) {
    const kind = verbIn(move) === 'play' ? `${rankOf(cardIn(move))} ${targetIn(move)}` : `${move}`;
    if (!byKind.has(kind)) byKind.set(kind, move);
  }
  const moves = [...byKind.values()].slice(0, MOST_CANDIDATES);
  return include === undefined || moves.includes(include) ? moves : [...moves, include];
}

function playOut(guess: State, move: Move, seat: Seat, luck: SharedLuck): number {
  const state = clone(guess);
  const chance = luck.chanceFor(state);
  const horizon = state.turnNumber + TURNS_AHEAD;

  apply(state, move, chance);
  while (!state.result && state.turnNumber < horizon) apply(state, bestByRule(state), chance);
  return state.result ? scoreOf(state.result, seat) : must(estimate(state)[seat]);
}

/** Luck that several playouts can each use from the start, so that only their moves differ. */
class SharedLuck {
  readonly #random: Random;
  // Kept apart, so that one more coin or prize does not change the order of the deck.
  readonly #draws: number[] = [];
  readonly #others: number[] = [];

  constructor(random: Random) {
    this.#random = random;
  }

  chanceFor(state: State): Chance {
    let draws = 0;
    let others = 0;
    return {
      pick: (bag: readonly unknown[]) => {
        const fraction =
          bag === state.deck
            ? (this.#draws[draws++] ??= this.#random.fraction())
            : (this.#others[others++] ??= this.#random.fraction());
        return Math.floor(fraction * bag.length);
      },
    };
  }
}
