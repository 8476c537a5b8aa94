import { RandomChance } from '../../engine/chance.ts';
import { must } from '../../engine/errors.ts';
import type { Move } from '../../engine/game.ts';
import { createRandom, type Random } from '../../engine/random.ts';
import type { Referee } from '../../engine/referee.ts';
import { hintOf, type Hint } from '../hints.ts';
import type { RatedMove } from '../playbook.ts';
import { playbookOf } from '../playbooks.ts';
import { contrastOf, type Contrast, type Pair } from './contrast.ts';
import { after, playedAt, scoresIn } from './playouts.ts';

/** A smaller gap between two moves is within the search's own error. */
export const LEAST_COST = 0.06;

export interface Verdict {
  readonly seq: number;
  /** How far a search from the mover's view put the move below its best. 0 if it was sound. */
  readonly cost: number;
  /** That best move, or else what `normal` would most likely have played instead. */
  readonly other: Omit<Hint, 'chance'> | null;
  /** Null in a solved position. */
  readonly contrast: Contrast | null;
}

export interface JudgingTask {
  readonly seq: number;
  /** In a solved position, what perfect play gave the mover before this move, and after it. */
  readonly solved: Pair | null;
  /** The share of `hard`'s budget for the search. */
  readonly effort: number;
  /** For the contrast. */
  readonly moves: number;
}

export function judge(referee: Referee, { seq, solved, effort, moves }: JudgingTask): Verdict {
  const { game, names } = referee;
  const { seat } = must(referee.moment(seq).played);
  const { rated, cost } = shortfallOf(referee, seq, effort, createRandom(seq, 'judging'));
  const hintFor = (move: Move | undefined): Hint | null =>
    move === undefined
      ? null
      : hintOf(game, referee.view(seat, seq - 1), { move, chance: 0 }, names);

  if (solved) {
    const other = hintFor(perfectMove(referee, seq, rated, solved.other));
    return { seq, cost: solved.other - solved.played, other, contrast: null };
  }

  const better = cost >= LEAST_COST ? must(rated[0]).move : undefined;
  const { other, ...contrast } = contrastOf(referee, seq, better, moves);
  return { seq, cost: better === undefined ? 0 : cost, other: hintFor(other), contrast };
}

/** A search from the mover's view, with a share of `hard`'s budget. */
export function shortfallOf(
  referee: Referee,
  seq: number,
  effort: number,
  random: Random,
): { rated: RatedMove[]; cost: number } {
  const playbook = playbookOf(referee.game);
  const view = referee.view(must(referee.moment(seq).played).seat, seq - 1);
  const include = playedAt(referee, seq);
  const budget = Math.ceil(playbook.budget * effort);
  const rated = playbook.rate(view, { budget, random, include });
  const { chance } = must(rated.find(({ move }) => move === include));
  return { rated, cost: must(rated[0]).chance - chance };
}

/** The best-rated move that keeps what perfect play gives. */
function perfectMove(
  referee: Referee,
  seq: number,
  rated: readonly RatedMove[],
  worth: number,
): Move | undefined {
  const { game } = referee;
  const playbook = playbookOf(game);
  const { state } = referee.moment(seq - 1);
  const seat = must(game.toMove(state));
  const chance = new RandomChance(createRandom(seq, 'perfect'));
  const moves = new Set([...rated.map(({ move }) => move), ...game.legalMoves(state)]);
  return [...moves].find((move) => {
    const next = after(game, state, move, chance);
    return (scoresIn(game, next) ?? playbook.solve?.(next))?.[seat] === worth;
  });
}
