import { successiveHalving } from '../../../bots/halving.ts';
import type { RatedMove, Thinking } from '../../../bots/playbook.ts';
import type { Chance } from '../../../engine/chance.ts';
import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import type { Random } from '../../../engine/random.ts';
import { dealerFor } from '../rules/deal.ts';
import { clone, type State } from '../rules/state.ts';
import { apply } from '../rules/turn.ts';
import type { SkyAceView } from '../rules/view.ts';
import { choicesIn, type Choice } from './choices.ts';
import { forecast, playUntil } from './estimate.ts';

const MOST_MOVES = 8;
/** Far enough for every hero to answer, and the mover to strike again, unless there is a crowd. */
const FEWEST_TURNS = 3;
const MOST_TURNS = 5;

interface Trial extends Choice {
  /** The mover's score in each deal so far. */
  readonly scores: number[];
  total: number;
}

/**
 * Tries each promising move in the same guessed deals, with the same cards to come, so that luck
 * cancels out between them. After each round the worse half drop out.
 */
export function rate(view: SkyAceView, { budget, random, include }: Thinking): RatedMove[] {
  const deal = dealerFor(view);
  const seat = must(view.seat);
  const standing = view.seats.filter(({ life }) => life > 0).length;
  const turns = Math.max(FEWEST_TURNS, Math.min(standing + 1, MOST_TURNS));
  // A crowded turn takes longer to judge.
  const playouts = Math.ceil((budget * 2) / (turns * standing));
  const trials = shortlist(deal(random), Math.min(MOST_MOVES, Math.ceil(playouts / 3)), include);

  const ranked = successiveHalving(trials, {
    play(running, rounds) {
      const deals = Math.ceil(playouts / rounds / running.length);
      for (let dealt = 0; dealt < deals; dealt++) {
        const guess = deal(random);
        for (const { deck } of guess.piles) random.shuffle(deck);
        for (const trial of running) {
          const score = must(playOn(clone(guess), trial.move, turns, random)[seat]);
          trial.scores.push(score);
          trial.total += score;
        }
      }
    },
    compare: (one, other) => promise(other) - promise(one),
  });
  return ranked.map((trial) => ({ move: trial.move, chance: chanceOf(trial, must(ranked[0])) }));
}

function shortlist(guess: State, most: number, include: Move | undefined): Trial[] {
  const choices = choicesIn(guess).sort((one, other) => other.worth - one.worth);
  const kept = choices.slice(0, most);
  if (include !== undefined && !kept.some(({ move }) => move === include)) {
    kept.push({ move: include, worth: must(kept.at(-1)).worth });
  }
  return kept.map((choice) => ({ ...choice, scores: [], total: 0 }));
}

/** A point of life in the judge's opinion counts as one won deal, which steadies a small search. */
function promise({ total, worth }: Trial): number {
  return total + worth;
}

/** Measured against the best move, in the deals that both were tried in. */
function chanceOf({ scores, total }: Trial, best: Trial): number {
  const bestTotal = best.scores.slice(0, scores.length).reduce((sum, score) => sum + score);
  const chance = best.total / best.scores.length + (total - bestTotal) / scores.length;
  return Math.min(1, Math.max(0, chance));
}

/** Plays the move and a few turns more, and gives each seat's prospects. */
function playOn(state: State, move: Move, turns: number, random: Random): number[] {
  const shuffled: readonly unknown[] = state.piles.map(({ deck }) => deck);
  const chance: Chance = {
    pick: (bag) => (shuffled.includes(bag) ? bag.length - 1 : random.below(bag.length)),
  };
  const stop = Math.max(1, state.turnNumber) + turns;
  apply(state, move, chance);
  playUntil(state, stop, chance);
  return forecast(state);
}
