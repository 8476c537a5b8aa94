import type { RatedMove, Thinking } from '../../../bots/playbook.ts';
import { ratingsOf, winnerOf, type Race, type Runner } from '../../../bots/race.ts';
import { SharedLuck } from '../../../bots/shared-luck.ts';
import type { Chance } from '../../../engine/chance.ts';
import type { Move } from '../../../engine/game.ts';
import { apply } from '../rules/apply.ts';
import { deal } from '../rules/deal.ts';
import { legalMoves } from '../rules/legal.ts';
import { cardIn, END, verbIn } from '../rules/moves.ts';
import { clone, type State } from '../rules/state.ts';
import type { ColosseumView } from '../rules/types.ts';
import { forecast, playUntil } from './estimate.ts';
import { likelyDeal } from './guess.ts';
import { bestByRule, gainsIn, stepsOf } from './priorities.ts';

/** How much the forecast counts after each turn. An early one has less luck in it, and knows less. */
const TURN_WEIGHTS = [0.3, 0.2, 0.5];
const MOST_LINES = 16;
/** The expected score that a point of the rule of thumb's gain is worth, and how far that is out. */
const SCORE_A_POINT = 0.0003;
const DOUBT = 0.025;
const SCATTER = 0.01;
/** Beyond this, the rule of thumb is no surer for saying so more loudly. */
const WORST_HUNCH = -0.06;
/** In points, for making a move before its usual place in the turn. */
const OUT_OF_ORDER = 40;

/** A move, and how the turn goes on from it. */
interface Line extends Runner {
  /** A move that is then left unplayed, so that keeping its card can be tried. */
  readonly forgone?: Move;
}

export function rateMoves(view: ColosseumView, thinking: Thinking): RatedMove[] {
  return ratingsOf(raceFor(view, thinking), thinking.include);
}

export function bestBySearch(view: ColosseumView, thinking: Thinking): Move {
  return winnerOf(raceFor(view, thinking));
}

/** Each line is played on for a few turns by rule of thumb. A unit of budget is one such playout. */
function raceFor(view: ColosseumView, { budget, random, include }: Thinking): Race<Line> {
  const lines = linesIn(deal(view, random));
  const isWanted = ({ move, forgone }: Line, place: number): boolean =>
    place < MOST_LINES || (move === include && forgone === undefined);

  return {
    runners: lines.filter(isWanted),
    playouts: budget,
    doubt: DOUBT,
    scatter: SCATTER,
    heat() {
      const guess = likelyDeal(view, random);
      const luck = new SharedLuck(random);
      return (line) => {
        const score = playOut(clone(guess), line, luck.chance());
        return view.toMove === 0 ? score : 1 - score;
      };
    },
  };
}

/** The rule of thumb's move first, and then every other, the likeliest to be better first. */
function linesIn(state: State): Line[] {
  const legal = legalMoves(state);
  const usual = bestByRule(state, legal);
  const gainOf = gainsIn(state);
  const steps = state.phase === 'main' ? stepsOf(state, legal) : [legal];
  const stepOf = (move: Move): number =>
    move === END ? steps.length : steps.findIndex((step) => step.includes(move));

  const pointsLost = (move: Move): number => {
    // Ending the turn gives up the attack, and whatever else there was to do.
    if (move === END) return Infinity;
    const lateness = stepOf(move) - stepOf(usual);
    if (lateness === 0) return gainOf(usual) - gainOf(move);
    return Math.max(0, -gainOf(move)) + (lateness > 0 ? OUT_OF_ORDER : 0);
  };
  const others = legal
    .filter((move) => move !== usual)
    .map((move): Line => ({ move, hunch: hunchFor(pointsLost(move)) }));

  if (state.phase === 'main' && usual !== END) {
    const move = bestWithout(state, usual);
    others.push({ move, hunch: hunchFor(gainOf(usual)), forgone: usual });
  }
  return [{ move: usual, hunch: 0 }, ...others.sort((one, other) => other.hunch - one.hunch)];
}

function hunchFor(pointsLost: number): number {
  // Nears the worst but never quite gets there, so that the order of the lines is kept.
  return WORST_HUNCH * (1 - 1 / (1 + (Math.max(0, pointsLost) * SCORE_A_POINT) / -WORST_HUNCH));
}

/** The rule of thumb's move, if the card of `forgone` may not be used in that way. */
function bestWithout(state: State, forgone: Move): Move {
  const isAllowed = (move: Move): boolean =>
    verbIn(move) !== verbIn(forgone) || cardIn(move) !== cardIn(forgone);
  return bestByRule(state, legalMoves(state).filter(isAllowed));
}

function playOut(state: State, { move, forgone }: Line, chance: Chance): number {
  const { turnNumber } = state;
  apply(state, move, chance);
  if (forgone !== undefined) {
    while (!state.result && state.turnNumber === turnNumber) {
      apply(state, bestWithout(state, forgone), chance);
    }
  }
  let score = 0;
  for (const [turn, weight] of TURN_WEIGHTS.entries()) {
    playUntil(state, turnNumber + turn + 1, chance);
    score += weight * forecast(state);
  }
  return score;
}
