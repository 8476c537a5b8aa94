// What going to a hex is good for, in words that follow "Moves Rollo".

import { bestOf } from '../../../bots/best-of.ts';
import { must } from '../../../engine/errors.ts';
import type { Names } from '../../../engine/names.ts';
import { count } from '../../../engine/words.ts';
import { walkingDistance } from '../rules/field/paths.ts';
import { distance, NOWHERE, type Hex } from '../rules/hex.ts';
import { figureName, itemName } from '../rules/move-words.ts';
import { reaches, takeRange } from '../rules/reach.ts';
import { areRivals } from '../rules/sides.ts';
import { figuresOf, hasRoom, inPlay, type CarpetState, type Figure } from '../rules/state.ts';
import type { Fighter } from './fighter.ts';
import { WORTH_A_TRIP } from './ideas.ts';
import { Survey } from './survey.ts';
import { meetsCover, passGain } from './traits.ts';
import { volleysAt } from './volley.ts';

export interface Journey {
  readonly figure: Figure;
  readonly to: Hex;
  readonly cost: number;
}

/** As a seat would say it: "Boss", "the enemy Boss", or "Ana's Boss" where there are more sides. */
export function nameFor(
  state: CarpetState,
  figure: Figure,
  names: Names,
  seat = state.turn,
): string {
  if (figure.seat === seat) return figureName(figure);
  return `${state.teams.length > 2 ? names.whose(figure.seat) : 'the enemy'} ${figureName(figure)}`;
}

/** For one of the mover's own. */
export function purposeOf(state: CarpetState, { figure, to, cost }: Journey, names: Names): string {
  const survey = new Survey(state, 1);
  const friend = must(survey.friends.find((fighter) => fighter.figure === figure));
  const wanted = state.floor
    .flatMap((lies, item) => (lies === NOWHERE || !hasRoom(state, figure) ? [] : [{ lies, item }]))
    .filter(({ item }) => friend.itemWorth(item) >= WORTH_A_TRIP)
    .sort((one, other) => friend.itemWorth(other.item) - friend.itemWorth(one.item));

  const prize = wanted.find(({ lies }) => distance(to, lies) <= takeRange(state, figure));
  if (prize) return `to where it can pick up ${itemName(state, prize.item)}`;

  const partner = survey.friends.find(
    (other) =>
      distance(to, other.figure.at) === 1 &&
      distance(figure.at, other.figure.at) > 1 &&
      Math.max(passGain(friend, other), passGain(other, friend)) >= WORTH_A_TRIP,
  );
  if (partner) return `beside ${figureName(partner.figure)}, so that an item can change hands`;

  const harm = (enemy: Fighter): number =>
    friend.harm(enemy, volleysAt(state, { ...figure, at: to }, enemy.figure), cost);
  const quarry = bestOf(
    survey.enemies.filter(
      (enemy) => harm(enemy) > 0 && reaches(state, figure, to, enemy.figure.at),
    ),
    harm,
  );
  if (quarry) {
    const attacks = count(friend.attacksAfter(cost), 'attack');
    return `within reach of ${nameFor(state, quarry.figure, names)}, with ${attacks} left`;
  }
  if (survey.risk(friend, to) < survey.risk(friend, figure.at)) {
    return hasCoverOn(survey, to) ? 'into cover' : 'to a safer hex';
  }

  const stepsFromThere = ({ at }: { at: Hex }): number => walkingDistance(state.field, at, to);
  const goals = [
    ...wanted.map(({ lies, item }) => ({ at: lies, name: itemName(state, item) })),
    ...survey.enemies.map(({ figure: enemy }) => ({
      at: enemy.at,
      name: nameFor(state, enemy, names),
    })),
  ].filter((goal) => stepsFromThere(goal) < friend.stepsTo(goal.at));
  const goal = bestOf(goals, (nearer) => -stepsFromThere(nearer));
  if (!goal) return 'no nearer to the enemy';
  const isRoundabout = friend.stepsTo(goal.at) > distance(figure.at, goal.at);
  return `${isRoundabout ? 'round the furniture, ' : ''}toward ${goal.name}`;
}

/** From a shooter that is near enough to matter. */
function hasCoverOn({ enemies }: Survey, hex: Hex): boolean {
  return enemies.some(
    (enemy) =>
      enemy.attacksAfter(enemy.travelCost(enemy.gapTo(hex))) > 0 &&
      meetsCover(enemy.traits, enemy.figure.at, hex),
  );
}

/** For another side's figure, which a portal moves. */
export function purposeOfSending(state: CarpetState, { figure, to }: Journey): string {
  const friends = figuresOf(state, state.turn).filter(inPlay);
  const hosts = friends.filter((friend) => reaches(state, friend, friend.at, to));
  const host = bestOf(hosts, (friend) => (distance(friend.at, to) === 1 ? friend.role.die : 0));
  const gapFrom = (hex: Hex): number => Math.min(...friends.map(({ at }) => distance(at, hex)));
  if (gapFrom(to) > gapFrom(figure.at)) return 'further from your figures';
  const isEnemy = areRivals(state, state.turn, figure.seat);
  if (host && isEnemy) return `to where ${figureName(host)} can attack it`;
  return `to ${count(gapFrom(to), 'hex', 'hexes')} from your nearest figure`;
}
