import { has, lowest, membersOf } from '../../../engine/bits.ts';
import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import { distance, NOWHERE, type Hex } from '../rules/hex.ts';
import { mayPass } from '../rules/conditions.ts';
import { code } from '../rules/moves.ts';
import { groupOf, reaches, takeRange } from '../rules/reach.ts';
import {
  addFreeHexes,
  enemyAt,
  figuresOf,
  friendAt,
  hasRoom,
  inPlay,
  isFree,
  isStanding,
  ready,
  type CarpetState,
} from '../rules/state.ts';
import { Fighter } from './fighter.ts';
import type { Plan } from './plans.ts';
import { pullOn } from './pull.ts';
import type { Survey } from './survey.ts';
import { WEIGHTS } from './weights.ts';
import { itemWorth } from './worth.ts';

/** The next move of a plan, or null when it is done or can no longer be done. */
export function nextStep(state: CarpetState, plan: Plan): Move | null {
  const figure = friendAt(state, plan.figure);
  const fighter = new Fighter(state, figure, state.actions);
  if (figure.prone) return fighter.points < 0 ? null : code.stand(plan.figure);
  if (figure.at !== plan.to) return stepToward(fighter, plan.to);
  if (plan.enemy === null || fighter.attacksAfter(0) === 0) return null;

  const enemy = enemyAt(state, plan.enemy);
  if (!inPlay(enemy) || !reaches(state, figure, figure.at, enemy.at)) return null;
  return code.attack(plan.figure, plan.enemy);
}

function stepToward(fighter: Fighter, to: Hex): Move | null {
  const { state, figure } = fighter;
  const { index } = figure.role;
  const hexes = distance(figure.at, to);
  if (!isFree(state, to) || fighter.travelCost(hexes) > fighter.points) return null;

  if (fighter.teleportCost < fighter.walkCost(hexes)) return code.teleport(index, to);
  if (hexes <= fighter.firstRange) return code.move(index, to);

  const stops = addFreeHexes(state, figure.at, fighter.firstRange);
  const stop = bestOf(stops, (hex) => -distance(hex, to));
  if (stop === undefined) return null;
  const canDrive = !state.drive && ready(state, figure, state.kit.copies.vehicle) !== 0;
  return canDrive ? code.drive(index) : code.move(index, stop);
}

function bestOf<T>(choices: readonly T[], merit: (choice: T) => number): T | undefined {
  let best: T | undefined;
  let most = -Infinity;
  for (const choice of choices) {
    const found = merit(choice);
    if (found <= most) continue;
    best = choice;
    most = found;
  }
  return best;
}

/** The most useful item that anybody can pick up. */
export function bestTake(state: CarpetState): Move | null {
  let best: Move | null = null;
  let most = 0;
  for (let item = 0; item < state.floor.length; item++) {
    const lies = must(state.floor[item]);
    if (lies === NOWHERE) continue;
    for (const figure of figuresOf(state, state.turn)) {
      if (!isStanding(figure) || !hasRoom(figure)) continue;
      if (distance(figure.at, lies) > takeRange(state, figure)) continue;
      const worth = itemWorth(state, item, figure);
      if (worth <= most) continue;
      best = code.take(figure.role.index, item);
      most = worth;
    }
  }
  return best;
}

/** The pass that puts an item in the best hands, if any would be better. */
export function bestGive(state: CarpetState): Move | null {
  const friends = figuresOf(state, state.turn);
  let best: Move | null = null;
  let most = 0;
  for (const carrier of friends) {
    if (carrier.items === 0) continue;
    const group = groupOf(state, carrier);
    for (const friend of friends) {
      if (friend === carrier || !has(group, friend.role.index) || !hasRoom(friend)) continue;
      for (const item of membersOf(carrier.items)) {
        const gain = itemWorth(state, item, friend) - itemWorth(state, item, carrier);
        if (gain <= most || !mayPass(state, item)) continue;
        best = code.give(item, friend.role.index);
        most = gain;
      }
    }
  }
  return best;
}

export function escortsAreWaiting(state: CarpetState): boolean {
  return figuresOf(state, state.turn).some((figure) => figure.leaders !== 0);
}

/** An escort's best hex beside its leader, unless every escort is better off where it is. */
export function bestFollow(survey: Survey): Move | null {
  const { state } = survey;
  for (const friend of survey.friends) {
    const { leaders, at, role } = friend.figure;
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
