import { RandomChance } from '../../../engine/chance.ts';
import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import type { Random } from '../../../engine/random.ts';
import type { CardIndex } from '../rules/cards.ts';
import { challenge } from '../rules/index.ts';
import { unpicked } from '../rules/moves.ts';
import type { ChallengeState } from '../rules/state.ts';
import { cardIn, pickMove, verbIn } from './moves.ts';
import { rankedMoves } from './normal.ts';
import { favourites } from './picking.ts';

/** What a seat does before it learns anything new: a whole deck, or a switch and its answer. */
export interface Plan {
  readonly moves: readonly Move[];
  /** How `normal` scores it. */
  readonly score: number;
}

const ANSWERS_AFTER_SWITCH = 4;
const RESERVES = 5;
/** What `normal` is taken to think of a deck with one of its favourites swapped out. */
const SWAP_SCORE = -0.1;

/** The plans worth trying, the most promising first. */
export function plansFor(guess: ChallengeState, random: Random): Plan[] {
  if (guess.turnNumber === 0) return deckPlans(guess);
  return rankedMoves(guess)
    .flatMap(({ move, score }) => plansAfter(guess, move, score, random))
    .sort((one, other) => other.score - one.score);
}

/** The most promising plan that begins with a given move. */
export function planFrom(guess: ChallengeState, move: Move, random: Random): Plan {
  if (guess.turnNumber === 0) return deckPlanFrom(guess, move);
  const score = rankedMoves(guess).find((ranked) => ranked.move === move)?.score ?? -1;
  return must(plansAfter(guess, move, score, random)[0]);
}

export function deckPlanFrom(guess: ChallengeState, move: Move): Plan {
  const { deck, pool, wanted } = pickingOf(guess);
  const card = cardIn(move);
  const others = pool.filter((other) => other !== card);
  return deckPlan([card, ...favourites(guess, others, wanted - 1, [...deck, card])], SWAP_SCORE);
}

function plansAfter(guess: ChallengeState, move: Move, score: number, random: Random): Plan[] {
  if (verbIn(move) !== 'switch') return [{ moves: [move], score }];

  const switched = guess.clone();
  challenge.apply(switched, move, new RandomChance(random));
  const answers = rankedMoves(switched).slice(0, ANSWERS_AFTER_SWITCH);
  const best = must(answers[0]).score;
  return answers.map((answer) => ({
    moves: [move, answer.move],
    score: score + answer.score - best,
  }));
}

/** The favourite deck, and each that differs from it by one card. The last picks are swapped first. */
export function deckPlans(guess: ChallengeState): Plan[] {
  const { deck, pool, wanted } = pickingOf(guess);
  const ranked = favourites(guess, pool, wanted + RESERVES, deck);
  const chosen = ranked.slice(0, wanted);

  const swaps = chosen.toReversed().flatMap((dropped) => {
    const kept = chosen.filter((card) => card !== dropped);
    return ranked.slice(wanted).map((reserve) => deckPlan([...kept, reserve], SWAP_SCORE));
  });
  return [deckPlan(chosen, 0), ...swaps];
}

function deckPlan(cards: readonly CardIndex[], score: number): Plan {
  return { moves: cards.map((card) => pickMove(card)), score };
}

function pickingOf(guess: ChallengeState): {
  deck: readonly CardIndex[];
  pool: CardIndex[];
  wanted: number;
} {
  const seat = guess.mover;
  const { deck, deckSize } = guess.seat(seat);
  return { deck, pool: unpicked(guess), wanted: deckSize - deck.length };
}
