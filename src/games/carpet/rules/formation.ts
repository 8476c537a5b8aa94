import { membersOf } from '../../../engine/bits.ts';
import type { Chance } from '../../../engine/chance.ts';
import { must } from '../../../engine/errors.ts';
import type { Move, Seat } from '../../../engine/game.ts';
import { mayHappen } from '../../../inventions/run.ts';
import { apply } from './apply.ts';
import { stateOf } from './deal.ts';
import { middleOf } from './field/layout.ts';
import {
  carried,
  centreOf,
  distance,
  hexName,
  NOWHERE,
  rowOf,
  squaredSpan,
  type Hex,
} from './hex.ts';
import { code, formatMove, parseMove } from './moves.ts';
import {
  addFreeHexes,
  figuresOf,
  friendAt,
  inPlay,
  isFree,
  nextToDeploy,
  place,
  type CarpetState,
  type Figure,
} from './state.ts';
import type { CarpetView } from './view.ts';

const NO_CHANCE: Chance = {
  pick() {
    throw new Error('Following rolls no dice.');
  },
};

/** A good hex for a figure that is still to deploy: central, forward, and touching a leader. */
function homeFor(state: CarpetState, figure: Figure): Hex {
  const { field } = state;
  const friends = figuresOf(state, figure.seat).filter(inPlay);
  const leaders = friends.filter((friend) => friend.role.escorts === figure.role.rank);
  const escortCount = (leader: Figure): number =>
    friends.filter(
      (friend) => friend.role.rank === figure.role.rank && distance(friend.at, leader.at) === 1,
    ).length;

  const merit = (hex: Hex): number => {
    const touched = leaders.filter((leader) => distance(leader.at, hex) === 1);
    const company = Math.max(0, ...touched.map((leader) => 20 - 2 * escortCount(leader)));
    if (figure.facing) return company - 2 * Math.sqrt(squaredSpan(hex, middleOf(field)));
    const fromMiddle = Math.abs(rowOf(hex) - (field.rows - 1) / 2);
    return company - 2 * fromMiddle - Math.abs(centreOf(hex).x - field.columns / 2);
  };
  const free = must(field.homes[figure.seat]).filter((hex) => isFree(state, hex));
  const merits = free.map(merit);
  return must(free[merits.indexOf(Math.max(...merits))]);
}

/** The next `deploy` of a good line-up. */
export function nextDeployment(state: CarpetState): Move {
  const figure = must(nextToDeploy(state, state.turn));
  return code.deploy(figure.role.index, homeFor(state, figure));
}

/** During set-up: the `deploy` moves that finish a good line-up for a seat, in order. */
export function defaultLineUp(view: CarpetView, seat: Seat = view.turn): string[] {
  if (view.turnNumber > 0) return [];
  const state = stateOf(view);
  return figuresOf(state, seat)
    .filter((figure) => !inPlay(figure))
    .map((figure) => {
      place(state, figure, homeFor(state, figure));
      return `deploy ${figure.role.id} ${hexName(figure.at)}`;
    });
}

/**
 * The next `follow` that keeps the group's shape, or null when the escorts are all with their
 * leaders. Those who can keep their exact places go first, so that nobody takes another's.
 */
export function nextFollow(state: CarpetState): Move | null {
  let best: Move | null = null;
  let leastError = Infinity;

  for (const escort of figuresOf(state, state.turn)) {
    for (const index of membersOf(escort.leaders)) {
      const leader = friendAt(state, index);
      const exact = carried(state.field, escort.at, leader.cameFrom, leader.at);
      const stillTouches = distance(escort.at, leader.at) === 1;

      for (const hex of addFreeHexes(state, leader.at, 1)) {
        if (stillTouches && hex !== exact) continue;
        const error = distance(hex, exact === NOWHERE ? escort.at : exact);
        if (error >= leastError) continue;
        leastError = error;
        best = code.follow(escort.role.index, hex);
      }
    }
  }
  return best;
}

/**
 * The `follow` moves that bring every escort along, in order: straight after a move, or after
 * `first`, a legal `move` or `follow` that is still to be played.
 */
export function defaultFollows(view: CarpetView, first?: string): string[] {
  const state = stateOf(view);
  // Nobody can tell beforehand what an invention will make of the move.
  if (first !== undefined && mayHappen(state, 'moved')) return [];
  if (first !== undefined) apply(state, parseMove(state, first.split(' ')), NO_CHANCE);
  const follows: string[] = [];
  for (let move = nextFollow(state); move !== null; move = nextFollow(state)) {
    follows.push(formatMove(state, move));
    apply(state, move, NO_CHANCE);
  }
  return follows;
}
