import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import { triad } from '../rules/index.ts';
import { isPicking, rivalOf, type TriadState } from '../rules/state.ts';
import type { TriadView } from '../rules/view.ts';
import type { RatedMove, Thinking } from '../../../bots/playbook.ts';
import { byChance } from './best.ts';
import { after, isCutShort, judge, turnsLeft } from './judgement.ts';
import { ratePicks } from './picks.ts';
import { glanceAt } from './quick.ts';
import { prospectsOf } from './replies.ts';
import { Solver } from './solver.ts';

/** With this few empty cells, every move is solved whatever the budget. */
export const ALWAYS_SOLVED = 6;
/** The share of the budget for solving moves. The rest is for telling equal ones apart. */
const SOLVING_SHARE = 0.6;
/** How often a rival plays what looks best instead of what is. Under ½, so a loss stays below a draw. */
const FALLIBILITY = 0.4;
/** Against a closed hand, an early move is judged at a glance: solving it costs too many guesses. */
const SOLVED_WHEN_GUESSING = 7;
const MOVES_SOLVED_WHEN_GUESSING = 12;
const GLANCE_WORK = 100;
const MOST_GUESSES = 300;

export function rate(view: TriadView, thinking: Thinking): RatedMove[] {
  const guess = triad.deal(view, thinking.random);
  if (isPicking(guess)) return ratePicks(guess, thinking.include);
  if (isCutShort(guess)) return glanceAt(guess).map(({ move }) => ({ move, chance: 0.5 }));
  const { hidden } = must(view.seats[rivalOf(guess.turn)]);
  return hidden === 0 ? rateExactly(guess, thinking) : rateByGuessing(view, guess, thinking);
}

/** Solves the most promising moves first, as far as the budget goes. */
function rateExactly(state: TriadState, { budget, include }: Thinking): RatedMove[] {
  const glanced = glanceAt(state);
  const solver = new Solver(state);
  if (turnsLeft(state) > ALWAYS_SOLVED) solver.limit = budget * SOLVING_SHARE;

  const solved: RatedMove[] = [];
  const asked = glanced.filter(({ move }) => move === include);
  for (const { move } of new Set([...asked, ...glanced])) {
    const chance = solver.score(after(state, move), state.turn);
    if (chance === null) break;
    solved.push({ move, chance });
  }
  if (solved.length <= asked.length && solved.length < glanced.length) return glanced;

  solver.limit = budget;
  const rated = solved.sort(byChance).map(({ move, chance }) => {
    const hoped = chance === 1 ? 1 : prospectsOf(solver, state, move)?.score;
    return { move, chance: chance + FALLIBILITY * ((hoped ?? chance) - chance) };
  });
  rated.sort(byChance);
  if (must(solved[0]).chance > 0) return rated;

  // A move that there was no time to solve is better than one that is known to lose.
  const unsolved = glanced.filter(({ move }) => !solved.some((other) => other.move === move));
  const floor = must(rated[0]).chance;
  const doubted = unsolved.map(({ move, chance }) => ({
    move,
    chance: Math.max(chance / 2, floor),
  }));
  return [...doubted, ...rated];
}

/** Averages over guesses at a closed hand: first at a glance, then by solving the best moves. */
function rateByGuessing(view: TriadView, first: TriadState, thinking: Thinking): RatedMove[] {
  const seat = first.turn;
  const moves = triad.legalMoves(first);
  const glanced = averageOverGuesses(view, moves, thinking, 0.2, (guess) => ({
    chances: moves.map((move) => judge(after(guess, move), seat)),
    work: moves.length * GLANCE_WORK,
  }));
  if (turnsLeft(first) > SOLVED_WHEN_GUESSING) return glanced;

  const best = glanced
    .filter(({ move }, place) => place < MOVES_SOLVED_WHEN_GUESSING || move === thinking.include)
    .map(({ move }) => move);
  return averageOverGuesses(view, best, thinking, 0.8, (guess) => {
    const solver = new Solver(guess);
    const chances = best.map((move) => must(solver.score(after(guess, move), seat)));
    return { chances, work: solver.work };
  });
}

function averageOverGuesses(
  view: TriadView,
  moves: readonly Move[],
  { budget, random }: Thinking,
  share: number,
  rateIn: (guess: TriadState) => { chances: number[]; work: number },
): RatedMove[] {
  let totals = moves.map(() => 0);
  let guesses = 0;
  for (let spent = 0; spent < budget * share && guesses < MOST_GUESSES; guesses++) {
    const { chances, work } = rateIn(triad.deal(view, random));
    totals = totals.map((total, index) => total + must(chances[index]));
    spent += work;
  }
  return moves
    .map((move, index) => ({ move, chance: must(totals[index]) / guesses }))
    .sort(byChance);
}
