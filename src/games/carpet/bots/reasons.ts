import { sizeOf } from '../../../engine/bits.ts';
import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import { capitalised, count, percent } from '../../../engine/words.ts';
import { stateOf } from '../rules/deal.ts';
import { distance, NOWHERE, rowOf, type Hex } from '../rules/hex.ts';
import { itemPower } from '../rules/item-powers.ts';
import type { Item } from '../rules/kit.ts';
import { figureName, itemName } from '../rules/move-words.ts';
import { figureIn, targetIn, verbIn } from '../rules/moves.ts';
import { escortsOf, leaderAt, moveCost, portalOf, reaches, takeRange } from '../rules/reach.ts';
import {
  figureAt,
  figuresOf,
  friendAt,
  hasRoom,
  inPlay,
  type CarpetState,
  type Figure,
} from '../rules/state.ts';
import type { CarpetView } from '../rules/view.ts';
import { Fighter } from './fighter.ts';
import { WORTH_A_TRIP } from './ideas.ts';
import { Survey } from './survey.ts';
import { passGain } from './traits.ts';
import { volleyOf, volleysAt } from './volley.ts';

const power = ({ kit, rules }: CarpetState, item: Item): string =>
  itemPower(must(kit.kinds[item]), rules).brief;

export function reason(view: CarpetView, move: Move): string {
  const state = stateOf(view);
  const figure = friendAt(state, figureIn(move));
  const target = targetIn(move);
  const name = figureName(figure);

  switch (verbIn(move)) {
    case 'deploy':
      return deployReason(state, figure, target);
    case 'move': {
      const escorts = sizeOf(escortsOf(state, figure));
      const company = escorts > 0 ? `; ${count(escorts, 'escort')} may follow` : '';
      return `Moves ${name} ${purpose(state, figure, target, moveCost(state, figure))}${company}.`;
    }
    case 'follow': {
      const leader = figureName(must(leaderAt(state, figure, target)));
      return `Brings ${name} along with ${leader} for free, ${purpose(state, figure, target, 0)}.`;
    }
    case 'teleport':
      return `Teleports ${name} ${purpose(state, figure, target, portalOf(state, figure)?.size ?? 0)}.`;
    case 'attack':
      return attackReason(state, figure, figureAt(state, target));
    case 'stand':
      return state.rules.woundsStay
        ? `Gets ${name} back into the fight.`
        : `Gets ${name} up, so that one hit no longer removes it.`;
    case 'take':
      return `Picks up ${itemName(state, target)} for ${name}: ${power(state, target)}.`;
    case 'give':
      return `Hands ${itemName(state, target)} to ${name}: ${power(state, target)}.`;
    case 'drive':
      return `Gives ${name} an even chance of a longer move for the same cost.`;
    default:
      return state.actions === 0
        ? 'Ends the turn, with every point spent.'
        : `Holds your ground, leaving ${count(state.actions, 'point')} unspent.`;
  }
}

function deployReason(state: CarpetState, figure: Figure, hex: Hex): string {
  const leader = figuresOf(state, figure.seat).find(
    (friend) =>
      friend.role.escorts === figure.role.rank && inPlay(friend) && distance(friend.at, hex) === 1,
  );
  if (leader)
    return `${figureName(figure)} touches ${figureName(leader)} there, so it can follow for free.`;
  const away = count(Math.abs(rowOf(hex) - (state.rules.rows - 1) / 2), 'row');
  return `Starts ${figureName(figure)} ${away} from the middle of the floor.`;
}

function attackReason(state: CarpetState, figure: Figure, enemy: Figure): string {
  const attacks = new Fighter(state, figure, state.actions).attacksAfter(0);
  const { removal, damage } = volleyOf(volleysAt(state, figure, enemy), attacks);
  const target = `the enemy ${figureName(enemy)}`;
  const tries = attacks === 1 ? 'this attack' : `up to ${attacks} attacks`;
  if (removal > 0)
    return `${capitalised(tries)} will remove ${target} ${percent(removal)} of the time.`;
  if (damage > 0) return `May hit ${target}, though ${tries} cannot remove it.`;
  return `${figureName(figure)} cannot roll enough to hit ${target}.`;
}

/** What going to a hex is good for, to follow "Moves Rollo". */
function purpose(state: CarpetState, figure: Figure, hex: Hex, cost: number): string {
  const survey = new Survey(state, 1);
  const friend = must(survey.friends.find((fighter) => fighter.figure === figure));
  const wanted = state.floor
    .flatMap((lies, item) => (lies === NOWHERE || !hasRoom(state, figure) ? [] : [{ lies, item }]))
    .filter(({ item }) => friend.itemWorth(item) >= WORTH_A_TRIP)
    .sort((one, other) => friend.itemWorth(other.item) - friend.itemWorth(one.item));

  const prize = wanted.find(({ lies }) => distance(hex, lies) <= takeRange(state, figure));
  if (prize) return `to where it can pick up ${itemName(state, prize.item)}`;

  const partner = survey.friends.find(
    (other) =>
      distance(hex, other.figure.at) === 1 &&
      distance(figure.at, other.figure.at) > 1 &&
      Math.max(passGain(friend, other), passGain(other, friend)) >= WORTH_A_TRIP,
  );
  if (partner) return `beside ${figureName(partner.figure)}, so that an item can change hands`;

  const harm = (enemy: Fighter): number =>
    friend.harm(enemy, volleysAt(state, figure, enemy.figure), cost);
  const [quarry] = survey.enemies
    .filter((enemy) => harm(enemy) > 0 && reaches(state, figure, hex, enemy.figure.at))
    .sort((one, other) => harm(other) - harm(one));
  if (quarry) {
    const attacks = count(friend.attacksAfter(cost), 'attack');
    return `within reach of the enemy ${figureName(quarry.figure)}, with ${attacks} left`;
  }
  if (survey.risk(friend, hex) < survey.risk(friend, figure.at)) return 'to a safer hex';

  const [goal] = [
    ...wanted.map(({ lies, item }) => ({ at: lies, name: itemName(state, item) })),
    ...survey.enemies.map((enemy) => ({
      at: enemy.figure.at,
      name: `the enemy ${figureName(enemy.figure)}`,
    })),
  ]
    .filter(({ at }) => distance(hex, at) < distance(figure.at, at))
    .sort((one, other) => distance(hex, one.at) - distance(hex, other.at));
  return goal ? `toward ${goal.name}` : 'no nearer to the enemy';
}
