import { sizeOf } from '../../../engine/bits.ts';
import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import type { Names } from '../../../engine/names.ts';
import { capitalised, count, percent } from '../../../engine/words.ts';
import { stateOf } from '../rules/deal.ts';
import { middleOf } from '../rules/field/layout.ts';
import { distance, rowOf, type Hex } from '../rules/hex.ts';
import { itemPower } from '../rules/item-powers.ts';
import type { Item } from '../rules/kit.ts';
import { figureName, itemName } from '../rules/move-words.ts';
import { actorIn, targetIn, verbIn } from '../rules/moves.ts';
import { passageFor } from '../rules/portals.ts';
import { escortsOf, leaderAt, moveCost } from '../rules/reach.ts';
import { figureAt, figuresOf, inPlay, type CarpetState, type Figure } from '../rules/state.ts';
import type { CarpetView } from '../rules/view.ts';
import { Fighter } from './fighter.ts';
import { nameFor, purposeOf, purposeOfSending } from './purposes.ts';
import { volleyOf, volleysAt } from './volley.ts';

const power = ({ kit, rules }: CarpetState, item: Item): string =>
  itemPower(must(kit.kinds[item]), rules).brief;

export function reason(view: CarpetView, move: Move, names: Names): string {
  const state = stateOf(view);
  const figure = actorIn(state, move);
  const target = targetIn(move);
  const name = nameFor(state, figure, names);
  const purpose = (cost: number): string =>
    (figure.seat === state.turn ? purposeOf : purposeOfSending)(
      state,
      { figure, to: target, cost },
      names,
    );

  switch (verbIn(move)) {
    case 'deploy':
      return deployReason(state, figure, target);
    case 'move': {
      const escorts = sizeOf(escortsOf(state, figure));
      const company = escorts > 0 ? `; ${count(escorts, 'escort')} may follow` : '';
      return `Moves ${name} ${purpose(moveCost(state, figure))}${company}.`;
    }
    case 'follow': {
      const leader = figureName(must(leaderAt(state, figure, target)));
      return `Brings ${name} along with ${leader} for free, ${purpose(0)}.`;
    }
    case 'teleport':
      return `Teleports ${name} ${purpose(passageFor(state, figure)?.size ?? 0)}.`;
    case 'attack':
      return attackReason(state, figure, figureAt(state, target), names);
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
  const middle = middleOf(state.field);
  const away = figure.facing
    ? count(distance(hex, middle), 'hex', 'hexes')
    : count(Math.abs(rowOf(hex) - rowOf(middle)), 'row');
  return `Starts ${figureName(figure)} ${away} from the middle of the floor.`;
}

function attackReason(state: CarpetState, figure: Figure, enemy: Figure, names: Names): string {
  const attacks = new Fighter(state, figure, state.actions).attacksAfter(0);
  const { removal, damage } = volleyOf(volleysAt(state, figure, enemy), attacks);
  const target = nameFor(state, enemy, names);
  const tries = attacks === 1 ? 'this attack' : `up to ${attacks} attacks`;
  if (removal > 0)
    return `${capitalised(tries)} will remove ${target} ${percent(removal)} of the time.`;
  if (damage > 0) return `May hit ${target}, though ${tries} cannot remove it.`;
  return `${figureName(figure)} cannot roll enough to hit ${target}.`;
}
