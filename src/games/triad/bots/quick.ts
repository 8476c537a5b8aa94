import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import type { Random } from '../../../engine/random.ts';
import { triad } from '../rules/index.ts';
import { cardCount, isPicking, type TriadState } from '../rules/state.ts';
import type { RatedMove } from '../../../bots/playbook.ts';
import { bestOf, byChance } from './best.ts';
import {
  after,
  isCutShort,
  judge,
  levelBoards,
  PLAYED_OUT,
  turnsLeft,
  weaknessOf,
} from './judgement.ts';
import { easyPick, judgePicks, normalPick } from './picks.ts';
import { Solver } from './solver.ts';

/** The share of its moves that `easy` looks at. */
const NOTICED = 0.6;
/** How little `easy` cares for a weak side left open, beside a card taken. */
const CAUTION = 0.5;
/** Enough to vary play among equal moves, and too little to outweigh anything. */
const WHIM = 0.001;
/** Added for each level board so far, since safe play with the same cards tends to repeat it. */
const DARING = 0.15;
const GUESSES = 3;
/** The share of a lead that players who cannot see each other's hands hold on to. */
const KEPT_WHEN_CLOSED = 0.75;

/** Grabs what it notices, and never looks at the rival's hand. */
export function easy(guess: TriadState, random: Random): Move {
  if (isPicking(guess)) return easyPick(guess, random);
  const seat = guess.turn;
  const moves = random.shuffle(triad.legalMoves(guess));
  return bestOf(moves.slice(0, Math.ceil(moves.length * NOTICED)), (move) => {
    const next = after(guess, move);
    return cardCount(next, seat) - CAUTION * weaknessOf(next, seat) + random.fraction() / 2;
  });
}

/** Weighs each move against the replies that it allows, and plays the last few cells out. */
export function normal(guess: TriadState, random: Random): Move {
  if (isPicking(guess)) return normalPick(guess, random);
  return bestPlace(guess, triad.legalMoves(guess), random);
}

export function bestPlace(guess: TriadState, moves: readonly Move[], random: Random): Move {
  const scales = guessesLike(guess, random).map(scaleFor);
  const whim = WHIM + (turnsLeft(guess) > PLAYED_OUT ? DARING * levelBoards(guess) : 0);
  return bestOf(moves, (move) => {
    const worth = scales.reduce((sum, weigh) => sum + weigh(move), 0) / scales.length;
    return worth + whim * random.fraction();
  });
}

/** One guess at a closed hand is too easily wrong, so the mover's view is dealt again. */
function guessesLike(guess: TriadState, random: Random): TriadState[] {
  if (guess.rules.open) return [guess];
  const seen = triad.view(guess, guess.turn);
  return Array.from({ length: GUESSES }, () => triad.deal(seen, random));
}

function scaleFor(state: TriadState): (move: Move) => number {
  const seat = state.turn;
  if (turnsLeft(state) > PLAYED_OUT) return (move) => judge(after(state, move), seat);

  const solver = new Solver(state);
  return (move) => {
    const next = after(state, move);
    const safety = cardCount(next, seat) - weaknessOf(next, seat);
    return must(solver.score(next, seat)) + safety / 100;
  };
}

/** Every legal move at a glance, best first. */
export function glanceAt(state: TriadState): RatedMove[] {
  return triad
    .legalMoves(state)
    .map((move) => ({ move, chance: judge(after(state, move), state.turn) }))
    .sort(byChance);
}

export function estimate(state: TriadState): number[] {
  const kept = state.rules.open || turnsLeft(state) <= 2 ? 1 : KEPT_WHEN_CLOSED;
  const lead = kept * (chanceOfFirstSeat(state) - 0.5);
  return [0.5 + lead, 0.5 - lead];
}

function chanceOfFirstSeat(state: TriadState): number {
  if (isPicking(state)) return judgePicks(state, 0);
  if (turnsLeft(state) <= PLAYED_OUT) return must(new Solver(state).score(state, 0));
  return isCutShort(state) ? 0.5 : judge(state, 0);
}
