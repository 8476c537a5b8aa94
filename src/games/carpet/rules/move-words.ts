import type { Weapon } from '../../../collection/toy.ts';
import { must } from '../../../engine/errors.ts';
import type { Move, Seat } from '../../../engine/game.ts';
import { count, printable } from '../../../engine/words.ts';
import { stateOf } from './deal.ts';
import { tagOf } from './events.ts';
import { centreOf, distance, NOWHERE, rowOf, type Hex } from './hex.ts';
import { itemId, itemLabel, type Item } from './kit.ts';
import { figureIn, targetIn, verbIn } from './moves.ts';
import { leaderAt } from './reach.ts';
import { enemiesOf } from './sides.ts';
import { carrierOf, figureAt, friendAt, inPlay, type CarpetState, type Figure } from './state.ts';
import type { CarpetView } from './view.ts';

/** How each weapon's attack is told, as it happens and afterwards. */
export const ATTACK_VERBS: Readonly<Record<Weapon, { present: string; past: string }>> = {
  melee: { present: 'swings at', past: 'swung at' },
  gun: { present: 'shoots at', past: 'shot at' },
  wand: { present: 'zaps', past: 'zapped' },
};

/** "+ 2" or "− 1", to follow a roll. */
export function signed(bonus: number): string {
  return `${bonus < 0 ? '−' : '+'} ${Math.abs(bonus)}`;
}

/** Its toy's name, or else its place in the team: "General 1". */
export function figureName(figure: Figure): string {
  return printable(tagOf(figure).name);
}

export function itemName({ kit }: CarpetState, item: Item): string {
  return itemLabel(itemId(kit, item), kit.itemNames);
}

/** "3 hexes forward", as a figure of that seat faces the other team's end. */
export function wayInWords(seat: Seat, from: Hex, to: Hex): string {
  const facing = seat === 0 ? 1 : -1;
  const ahead = facing * (rowOf(to) - rowOf(from));
  const aside = facing * (centreOf(to).x - centreOf(from).x);
  const ways = [
    ahead !== 0 && (ahead > 0 ? 'forward' : 'back'),
    // Rows are staggered, so half a hex aside is as straight as some moves can be.
    Math.abs(aside) > 0.5 && (aside > 0 ? 'to its right' : 'to its left'),
  ];
  return `${count(distance(from, to), 'hex', 'hexes')} ${ways.filter(Boolean).join(' and ')}`;
}

/** ", next to the blade", or nothing where no enemy or item touches the hex. */
function landmark(state: CarpetState, hex: Hex): string {
  const enemy = enemiesOf(state, state.turn).find(
    (figure) => inPlay(figure) && distance(figure.at, hex) === 1,
  );
  if (enemy) return `, next to the enemy ${figureName(enemy)}`;
  const item = state.floor.findIndex((lies) => lies !== NOWHERE && distance(lies, hex) <= 1);
  return item < 0 ? '' : `, next to ${itemName(state, item)}`;
}

function homeInWords({ rules, turn }: CarpetState, hex: Hex): string {
  const row = rowOf(hex) === 0 || rowOf(hex) === rules.rows - 1 ? 'back' : 'front';
  const aside = (turn === 0 ? 1 : -1) * (centreOf(hex).x - (rules.columns - 0.5) / 2);
  if (Math.abs(aside) < 1) return `in the middle of the ${row} row`;
  return `on the ${aside > 0 ? 'right' : 'left'} of the ${row} row`;
}

export function moveInWords(view: CarpetView, move: Move): string {
  const state = stateOf(view);
  const figure = friendAt(state, figureIn(move));
  const target = targetIn(move);
  const name = figureName(figure);
  const journey = (): string =>
    `${name} ${wayInWords(figure.seat, figure.at, target)}${landmark(state, target)}`;

  switch (verbIn(move)) {
    case 'deploy':
      return `Line ${name} up ${homeInWords(state, target)}`;
    case 'move':
      return `Move ${journey()}`;
    case 'follow': {
      const leader = figureName(must(leaderAt(state, figure, target)));
      return `Let ${name} follow ${leader}, ${wayInWords(figure.seat, figure.at, target)}`;
    }
    case 'teleport':
      return `Teleport ${journey()}`;
    case 'attack':
      return `Attack ${figureName(figureAt(state, target))} with ${name}`;
    case 'stand':
      return `Stand ${name} up`;
    case 'take':
      return `Pick up ${itemName(state, target)} with ${name}`;
    case 'give': {
      const carrier = figureName(must(carrierOf(state, target)));
      return `Pass ${itemName(state, target)} from ${carrier} to ${name}`;
    }
    case 'drive':
      return `Let ${name} drive`;
    default:
      return 'End your turn';
  }
}
