import { RandomChance } from '../engine/chance.ts';
import { must } from '../engine/errors.ts';
import type { Game, GameTypes, Move, Seat } from '../engine/game.ts';
import type { Random } from '../engine/random.ts';
import { scoreOf } from '../engine/results.ts';
import { log } from './arithmetic.ts';
import type { RatedMove, Thinking } from './playbook.ts';
import { isSecret } from './secrets.ts';

interface Node {
  readonly move: Move;
  /** Who made the move: chance can bring different seats to one place in the tree. */
  readonly seat: Seat;
  visits: number;
  /** The guessed deals in which the move was legal. A rare move is not a neglected one. */
  available: number;
  score: number;
  /** Whether other seats are not told the move. It is looked up on the second visit. */
  isSecret: boolean;
  children: Map<number, Node> | null;
}

const MOST_SEATS = 8;
/** How much doubt counts against a good record. */
const EXPLORATION = 0.7;
/** A unit of budget is one playout of up to this many moves. Longer ones cost more. */
const USUAL_PLAYOUT = 50;
/** A playout that has not ended by now counts as a draw. */
const LONGEST_PLAYOUT = 5000;

/**
 * Information-set Monte Carlo tree search. Each iteration deals a fresh guess from the view, walks
 * one shared tree by the moves that are legal in that guess, and scores one random playout.
 */
export function treeSearch<T extends GameTypes>(
  game: Game<T>,
  view: T['view'],
  { budget, random, include }: Thinking,
  only?: readonly Move[],
): RatedMove[] {
  const chance = new RandomChance(random);
  const root = createNode(-1, -1);
  // Shuffled, since a small budget may not reach them all.
  const rootMoves = random.shuffle(only ? [...only] : game.legalMoves(game.deal(view, random)));
  if (include !== undefined)
    rootMoves.sort((one, other) => +(other === include) - +(one === include));

  for (let spent = 0; spent < budget;) {
    const state = game.deal(view, random);
    const path: Node[] = [];

    let node = root;
    for (let seat = game.toMove(state); seat !== null; seat = game.toMove(state)) {
      node = descend(node, seat, node === root ? rootMoves : game.legalMoves(state));
      if (node.visits === 1) node.isSecret = isSecret(game, state, node.move);
      path.push(node);
      game.apply(state, node.move, chance);
      // Below a secret move, the tree would let rivals answer what they cannot have seen.
      if (node.visits === 0 || node.isSecret) break;
    }

    const moves = playRandomly(game, state, random);
    spent += Math.max(1, moves / USUAL_PLAYOUT);
    const result = game.result(state);
    for (const passed of path) {
      passed.visits++;
      passed.score += result ? scoreOf(result, passed.seat) : 1 / view.seats.length;
    }
  }

  return [...must(root.children).values()]
    .sort((one, other) => other.visits - one.visits || other.score - one.score)
    .map(({ move, score, visits }) => ({ move, chance: score / visits }));
}

function createNode(move: Move, seat: Seat): Node {
  return { move, seat, visits: 0, available: 1, score: 0, isSecret: false, children: null };
}

/** The first untried move, or else the one with the best upper confidence bound. */
function descend(parent: Node, seat: Seat, moves: readonly Move[]): Node {
  const children = (parent.children ??= new Map<number, Node>());
  let untried: Move | undefined;
  let best: Node | undefined;
  let bestBound = -Infinity;

  for (const move of moves) {
    const child = children.get(move * MOST_SEATS + seat);
    if (!child) {
      untried ??= move;
      continue;
    }
    child.available++;
    if (untried !== undefined) continue;
    const doubt = Math.sqrt(logOfCount(child.available) / child.visits);
    const bound = child.score / child.visits + EXPLORATION * doubt;
    if (bound > bestBound) {
      best = child;
      bestBound = bound;
    }
  }

  if (untried === undefined) return must(best);
  const child = createNode(untried, seat);
  children.set(untried * MOST_SEATS + seat, child);
  return child;
}

const LOGS = new Float64Array(1 << 15);

function logOfCount(count: number): number {
  return count < LOGS.length ? (LOGS[count] ||= log(count)) : log(count);
}

/** Plays a state on towards its end, and says how many moves that took. */
export function playRandomly<T extends GameTypes>(
  game: Game<T>,
  state: T['state'],
  random: Random,
): number {
  const chance = new RandomChance(random);
  let moves = 0;
  for (; moves < LONGEST_PLAYOUT && game.result(state) === null; moves++) {
    game.apply(state, random.pick(game.legalMoves(state)), chance);
  }
  return moves;
}
