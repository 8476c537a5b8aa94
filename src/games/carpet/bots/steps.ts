import { bestOf } from '../../../bots/best-of.ts';
import { has, lowest, membersOf, sizeOf } from '../../../engine/bits.ts';
import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import { allows } from '../rules/allows.ts';
import { walkingDistance } from '../rules/field/paths.ts';
import { distance, NOWHERE, type Hex } from '../rules/hex.ts';
import { mayPass, mayTake, mayTeleport } from '../rules/conditions.ts';
import { code, travellerIndex } from '../rules/moves.ts';
import { groupOf, reaches, vehicleOf } from '../rules/reach.ts';
import {
  addFreeHexes,
  walkableHexes,
  capacityOf,
  figureAt,
  figuresOf,
  friendAt,
  hasRoom,
  inPlay,
  isFree,
  isRationed,
  isStanding,
  type CarpetState,
} from '../rules/state.ts';
import { armouryOf } from './armoury.ts';
import { Fighter, fightersOf } from './fighter.ts';
import type { Plan } from './plan.ts';
import { pullOn } from './pull.ts';
import type { Survey } from './survey.ts';
import { WEIGHTS } from './weights.ts';
import { itemWorth } from './worth.ts';

/** The next move of a plan, or null when it is done or can no longer be done. */
export function nextStep(state: CarpetState, plan: Plan): Move | null {
  return ifAllowed(state, usualStep(state, plan));
}

/** Inventions may forbid what the rules of thumb take for granted. */
export function ifAllowed(state: CarpetState, move: Move | null): Move | null {
  if (move === null || state.invented.compiled.isPlain) return move;
  return allows(state, move, () => undefined) ? move : null;
}

function usualStep(state: CarpetState, plan: Plan): Move | null {
  const figure = friendAt(state, plan.figure);
  if (!inPlay(figure)) return null;
  if (plan.sending) {
    const { piece, to } = plan.sending;
    const sent = figureAt(state, piece);
    const maySend = inPlay(sent) && isFree(state, to) && mayTeleport(state, sent);
    if (maySend) return code.teleport(travellerIndex(state, sent), to);
  }
  const fighter = new Fighter(state, figure, state.actions);
  if (figure.prone) return fighter.points < 0 ? null : code.stand(plan.figure);
  if (figure.at !== plan.to) return stepToward(fighter, plan.to);
  if (plan.enemy === null || fighter.attacksAfter(0) === 0) return null;

  const enemy = figureAt(state, plan.enemy);
  if (!inPlay(enemy) || !reaches(state, figure, figure.at, enemy.at)) return null;
  return code.attack(plan.figure, plan.enemy);
}

function stepToward(fighter: Fighter, to: Hex): Move | null {
  const { state, figure } = fighter;
  const { index } = figure.role;
  const hexes = fighter.stepsTo(to);
  if (!isFree(state, to) || fighter.travelCost(hexes) > fighter.points) return null;

  if (fighter.teleportCost < fighter.walkCost(hexes)) return code.teleport(index, to);
  if (hexes <= fighter.firstRange) return code.move(index, to);

  const stops = walkableHexes(state, figure.at, fighter.firstRange);
  const stop = bestOf(stops, (hex) => -walkingDistance(state.field, to, hex));
  if (stop === undefined) return null;
  const canDrive = !state.drive && vehicleOf(state, figure) !== undefined;
  return canDrive ? code.drive(index) : code.move(index, stop);
}

/** A figure keeps its last hand free of anything worth less than this share of the best item. */
const TRINKET = 0.05;

/** A side that may take only one item waits for the best in reach, or for this share of it. */
const RATION = 0.5;

/** The worth of the best item that the mover could fetch in this turn. */
function bestWithinReach(state: CarpetState): number {
  const worths = fightersOf(state, state.turn).flatMap((friend) =>
    state.floor.map((lies, item) => {
      if (lies === NOWHERE || !friend.traits.hasRoom) return 0;
      const gap = Math.max(0, friend.stepsTo(lies) - friend.traits.takeRange);
      return friend.travelCost(gap) <= friend.points ? friend.itemWorth(item) : 0;
    }),
  );
  return Math.max(0, ...worths);
}

/** The most useful item that anybody can pick up. */
export function bestTake(state: CarpetState, trinket = TRINKET): Move | null {
  let best: Move | null = null;
  let most = trinket > 0 && isRationed(state) ? RATION * bestWithinReach(state) : 0;
  for (const figure of figuresOf(state, state.turn)) {
    if (!isStanding(figure) || !mayTake(state, figure)) continue;
    const { takeRange, itemWorths, bestItem } = armouryOf(state).traitsOf(state, figure);
    const least = sizeOf(figure.items) + 1 === capacityOf(state, figure) ? trinket * bestItem : 0;
    for (let item = 0; item < state.floor.length; item++) {
      const lies = state.floor[item] as Hex;
      if (lies === NOWHERE || distance(figure.at, lies) > takeRange) continue;
      const worth = itemWorths[item] as number;
      if (worth <= most || worth < least) continue;
      best = code.take(figure.role.index, item);
      most = worth;
    }
  }
  return best;
}

export interface Give {
  readonly move: Move;
  /** How much more the item is worth in its new hands. */
  readonly gain: number;
}

/** Every pass that can be made, best first. */
export function givesIn(state: CarpetState): Give[] {
  const friends = figuresOf(state, state.turn);
  const gives: Give[] = [];
  for (const carrier of friends) {
    if (carrier.items === 0) continue;
    const group = groupOf(state, carrier);
    if (sizeOf(group) === 1) continue;
    for (const friend of friends) {
      if (friend === carrier || !has(group, friend.role.index) || !hasRoom(state, friend)) continue;
      for (const item of membersOf(carrier.items)) {
        if (!mayPass(state, item)) continue;
        const gain = itemWorth(state, item, friend) - itemWorth(state, item, carrier);
        gives.push({ move: code.give(item, friend.role.index), gain });
      }
    }
  }
  return gives.sort((one, other) => other.gain - one.gain);
}

export function escortsAreWaiting(state: CarpetState): boolean {
  return figuresOf(state, state.turn).some((figure) => figure.leaders !== 0);
}

/**
 * An escort's best hex beside its leader, unless every escort is better off where it is. The
 * survey may be of a few moves before.
 */
export function bestFollow(survey: Survey, state = survey.state): Move | null {
  for (const friend of survey.friends) {
    const { leaders, at, role } = friendAt(state, friend.figure.role.index);
    if (leaders === 0) continue;
    const pull = pullOn(survey, friend);
    const leader = friendAt(state, lowest(leaders));
    const merit = (hex: Hex): number =>
      pull.from(hex) +
      survey.loot(friend, hex) -
      survey.risk(friend, hex) +
      (distance(hex, leader.at) === 1 ? WEIGHTS.company : 0);
    const hex = must(bestOf(addFreeHexes(state, leader.at, 1, [at]), merit));
    if (hex !== at) return code.follow(role.index, hex);
  }
  return null;
}
