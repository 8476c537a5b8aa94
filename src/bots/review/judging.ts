import { RandomChance } from '../../engine/chance.ts';
import { must } from '../../engine/errors.ts';
import type { Move } from '../../engine/game.ts';
import { createRandom, type Random } from '../../engine/random.ts';
import type { Referee } from '../../engine/referee.ts';
import { hintOf, type Hint } from '../hints.ts';
import { chooseMove } from '../levels.ts';
import type { RatedMove } from '../playbook.ts';
import { playbookOf } from '../playbooks.ts';
import { hidesFrom } from '../secrets.ts';
import { meanOf } from './figures.ts';
import { after, playedAt, playOn, scoresIn } from './playouts.ts';

/** A smaller gap between two moves is within the search's own error. */
export const LEAST_COST = 0.06;
const MOST_PAIRS = 200;

/** The mover's chances after the move that was played, and after another. */
export interface Pair {
  readonly played: number;
  readonly other: number;
}

export interface Verdict {
  readonly seq: number;
  /** Null for a sound move. It rests on the mover's view alone. */
  readonly fault: { readonly better: Hint; readonly cost: number } | null;
  /**
   * Where cards were hidden from the mover: short playouts with those cards as they lay, and with
   * them guessed. The other move is the better one, or else that of `normal`.
   */
  readonly contrast: { readonly asLay: Pair; readonly asSeen: Pair } | null;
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
  const faultOf = (better: RatedMove, gap: number): Verdict['fault'] => ({
    better: hintOf(game, referee.view(seat, seq - 1), better, names),
    cost: gap,
  });

  if (solved) {
    const move = perfectMove(referee, seq, rated, solved.other);
    const better = move === undefined ? null : { move, chance: solved.other };
    return { seq, fault: better && faultOf(better, solved.other - solved.played), contrast: null };
  }

  const better = cost >= LEAST_COST ? must(rated[0]) : null;
  const hides = hidesFrom(game, referee.moment(seq - 1).state, seat);
  return {
    seq,
    fault: better && faultOf(better, cost),
    contrast: hides ? contrastOf(referee, seq, better?.move, moves) : null,
  };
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

/** All four playouts of a try have the same luck, so that their differences stand out. */
function contrastOf(
  referee: Referee,
  seq: number,
  better: Move | undefined,
  moves: number,
): Verdict['contrast'] {
  const { game } = referee;
  const playbook = playbookOf(game);
  const { state: truth } = referee.moment(seq - 1);
  const seat = must(game.toMove(truth));
  const view = game.view(truth, seat);
  const played = playedAt(referee, seq);
  const mind = createRandom(seq, 'contrast');

  let spent = 0;
  const tries: number[][] = [];
  const scoreAfter = (state: object, move: Move): number => {
    const random = createRandom(tries.length, `contrast ${seq}`);
    const next = after(game, state, move, new RandomChance(random));
    const { soon, work } = playOn(playbook, next, random, false);
    spent += work;
    return must(soon[seat]);
  };
  do {
    const other = better ?? chooseMove(playbook, 'normal', view, mind);
    const states = [truth, game.deal(view, mind)];
    tries.push(states.flatMap((state) => [scoreAfter(state, played), scoreAfter(state, other)]));
  } while (spent < moves && tries.length < MOST_PAIRS);

  const means = meanOf(tries);
  const pairAt = (at: number): Pair => ({ played: must(means[at]), other: must(means[at + 1]) });
  return { asLay: pairAt(0), asSeen: pairAt(2) };
}
