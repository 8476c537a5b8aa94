import type { Weapon } from '../../../collection/toy.ts';
import { must } from '../../../engine/errors.ts';
import type { Move, Seat } from '../../../engine/game.ts';
import type { Names } from '../../../engine/names.ts';
import { count, printable } from '../../../engine/words.ts';
import { stateOf } from './deal.ts';
import { tagOf } from './events.ts';
import type { Facing } from './field/field.ts';
import { middleOf } from './field/layout.ts';
import { centreOf, distance, NOWHERE, rowOf, type Hex } from './hex.ts';
import { itemId, itemLabel, type Item } from './kit.ts';
import { actorIn, targetIn, verbIn } from './moves.ts';
import { leaderAt } from './reach.ts';
import { enemiesOf } from './sides.ts';
import { carrierOf, figureAt, inPlay, type CarpetState, type Figure } from './state.ts';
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

/** "3 hexes forward", as a figure faces the middle from its home. */
export function wayInWords(
  { seat, facing }: { readonly seat: Seat; readonly facing?: Facing | null },
  from: Hex,
  to: Hex,
): string {
  const { x, y } = facing ?? { x: 0, y: seat === 0 ? 1 : -1 };
  const [across, down] = [centreOf(to).x - centreOf(from).x, centreOf(to).y - centreOf(from).y];
  const [ahead, aside] = [across * x + down * y, across * y - down * x];
  // Rows are staggered, so half a hex aside is as straight as some moves can be.
  const ways = [
    Math.abs(ahead) > 0.5 && (ahead > 0 ? 'forward' : 'back'),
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

function homeInWords({ field }: CarpetState, figure: Figure, hex: Hex): string {
  if (figure.facing) {
    return `${count(distance(hex, middleOf(field)), 'hex', 'hexes')} from the middle of the carpet`;
  }
  const row = rowOf(hex) === 0 || rowOf(hex) === field.rows - 1 ? 'back' : 'front';
  const aside = (figure.seat === 0 ? 1 : -1) * (centreOf(hex).x - (field.columns - 0.5) / 2);
  if (Math.abs(aside) < 1) return `in the middle of the ${row} row`;
  return `on the ${aside > 0 ? 'right' : 'left'} of the ${row} row`;
}

export function moveInWords(view: CarpetView, move: Move, names: Names): string {
  const state = stateOf(view);
  const figure = actorIn(state, move);
  const target = targetIn(move);
  const owned = (other: Figure): string => `${names.whose(other.seat)} ${figureName(other)}`;
  const name = figure.seat === state.turn ? figureName(figure) : owned(figure);
  const journey = (): string =>
    `${name} ${wayInWords(figure, figure.at, target)}${landmark(state, target)}`;

  switch (verbIn(move)) {
    case 'deploy':
      return `Line ${name} up ${homeInWords(state, figure, target)}`;
    case 'move':
      return `Move ${journey()}`;
    case 'follow': {
      const leader = figureName(must(leaderAt(state, figure, target)));
      return `Let ${name} follow ${leader}, ${wayInWords(figure, figure.at, target)}`;
    }
    case 'teleport':
      return `Teleport ${journey()}`;
    case 'attack': {
      const enemy = figureAt(state, target);
      return `Attack ${state.teams.length > 2 ? owned(enemy) : figureName(enemy)} with ${name}`;
    }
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
