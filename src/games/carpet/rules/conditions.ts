// What each move asks for, with the sentence for a player who breaks it.

import { has, type Bits } from '../../../engine/bits.ts';
import { must } from '../../../engine/errors.ts';
import { capitalised, count } from '../../../engine/words.ts';
import type { Verdict, Why } from '../../../kit/why.ts';
import { distance, hexName, inLine, NOWHERE, type Hex } from './hex.ts';
import type { Item } from './kit.ts';
import { figureName, itemName } from './move-words.ts';
import { blockerOf, gunReach, moveCost, reaches } from './reach.ts';
import { carrying, hasRoom, ready, type CarpetState, type Figure } from './state.ts';

export type HexWords = (hex: Hex) => string;

export const hexes = (amount: number): string => count(amount, 'hex', 'hexes');

function tooDear({ actions }: CarpetState, action: string, cost: number): string {
  return `${action} costs ${count(cost, 'action point')}, and you have ${actions}.`;
}

export function mayStand(state: CarpetState, figure: Figure, why?: Why): Verdict {
  const cost = state.rules.standCost;
  if (!figure.prone) return why?.(`${figureName(figure)} is already standing.`);
  return state.actions >= cost || why?.(tooDear(state, 'Standing up', cost));
}

export function mayMove(state: CarpetState, figure: Figure, why?: Why): Verdict {
  const cost = moveCost(state, figure);
  return state.actions >= cost || why?.(tooDear(state, `Moving ${figureName(figure)}`, cost));
}

export function mayDrive(state: CarpetState, figure: Figure, why?: Why): Verdict {
  const cost = figure.role.moveCost;
  if (!ready(state, figure, state.kit.copies.vehicle))
    return why?.(lacks(state, figure, 'vehicle'));
  return state.actions >= cost || why?.(tooDear(state, `Driving ${figureName(figure)}`, cost));
}

export function mayTeleport(state: CarpetState, figure: Figure, why?: Why): Verdict {
  const cost = state.rules.teleportCost;
  if (!ready(state, figure, state.kit.copies.portal)) return why?.(lacks(state, figure, 'portal'));
  return state.actions >= cost || why?.(tooDear(state, 'Teleporting', cost));
}

function lacks({ kit }: CarpetState, figure: Figure, kind: 'portal' | 'vehicle'): string {
  if (carrying(figure, kit.copies[kind]) === 0) return `${figureName(figure)} carries no ${kind}.`;
  return `A ${kind} works once a turn, and ${figureName(figure)}'s has been used.`;
}

export function mayFollow(state: CarpetState, figure: Figure, why?: Why): Verdict {
  return figure.leaders !== 0 || why?.(hasNoLeader(state, figure));
}

function hasNoLeader({ rules }: CarpetState, figure: Figure): string {
  const name = figureName(figure);
  if (figure.role.rank === 'boss') return 'A Boss follows nobody.';
  if (figure.cameFrom !== NOWHERE) return `${name} has just moved, so it cannot follow as well.`;
  const leader = figure.role.rank === 'general' ? 'Boss' : 'General';
  const paid = leader === 'General' && !rules.chainEscorts ? 'paid ' : '';
  return `${name} may follow only straight after a ${paid}move by a ${leader} that it touched.`;
}

export function mayAttack(state: CarpetState, figure: Figure, why?: Why): Verdict {
  const { attacksPerFigure: most, attackCost: cost } = state.rules;
  if (figure.attacks >= most) {
    return why?.(
      `A figure may make ${count(most, 'attack')} a turn, and ${figureName(figure)} has none left.`,
    );
  }
  return state.actions >= cost || why?.(tooDear(state, 'An attack', cost));
}

export function canHit(
  state: CarpetState,
  figure: Figure,
  enemy: Figure,
  why?: Why,
  place: HexWords = hexName,
): Verdict {
  if (reaches(state, figure, figure.at, enemy.at)) return true;
  return why?.(outOfReach(state, figure, enemy, place));
}

function outOfReach(state: CarpetState, figure: Figure, enemy: Figure, place: HexWords): string {
  const { rules } = state;
  const target = `the enemy ${figureName(enemy)}`;
  const away = `${target} is ${hexes(distance(figure.at, enemy.at))} away`;
  if (figure.weapon === 'melee') {
    return `${figureName(figure)} hits only what it touches, and ${away}.`;
  }
  if (figure.weapon === 'gun') return `A gun shoots ${hexes(gunReach(rules))}, and ${away}.`;
  if (rules.wandSight === 'lines' && !inLine(figure.at, enemy.at)) {
    return `A wand shoots along the six straight lines of hexes, and ${target} is on none of them.`;
  }
  const blocker = must(blockerOf(state, figure, figure.at, enemy.at));
  if (blocker.toy) return `A wand cannot shoot past ${figureName(blocker)}, who is in the way.`;
  return `A wand cannot shoot past the figure standing on ${place(blocker.at)}.`;
}

export function mayCarryMore(figure: Figure, why?: Why): Verdict {
  if (hasRoom(figure)) return true;
  return why?.(
    `${figureName(figure)} has no room: it can carry ${count(figure.role.carries, 'item')}.`,
  );
}

export function isLying(state: CarpetState, item: Item, why?: Why): Verdict {
  if (state.floor[item] !== NOWHERE) return true;
  return why?.(`${capitalised(itemName(state, item))} is not on the floor.`);
}

/** For an item on the floor. `range` is the figure's `takeRange`. */
export function canGrasp(
  state: CarpetState,
  figure: Figure,
  range: number,
  item: Item,
  why?: Why,
): Verdict {
  const away = distance(figure.at, state.floor[item] as Hex);
  if (away <= range) return true;
  return why?.(
    `${figureName(figure)} can take an item within ${hexes(range)}, ` +
      `and ${itemName(state, item)} is ${away} away.`,
  );
}

export function mayPass(state: CarpetState, item: Item, why?: Why): Verdict {
  const most = state.rules.passesPerItem;
  if (must(state.passes[item]) < most) return true;
  return why?.(
    `An item may be passed ${count(most, 'time')} a turn, ` +
      `and ${itemName(state, item)} has no passes left.`,
  );
}

/** An item's carrier, with all who are joined to it by touching friends. */
export interface Giver {
  readonly carrier: Figure;
  readonly group: Bits;
}

export function mayGive(
  state: CarpetState,
  { carrier, group }: Giver,
  item: Item,
  receiver: Figure,
  why?: Why,
): Verdict {
  if (carrier === receiver) {
    return why?.(`${figureName(receiver)} already carries ${itemName(state, item)}.`);
  }
  if (!mayPass(state, item, why) || !mayCarryMore(receiver, why)) return false;
  if (has(group, receiver.role.index)) return true;
  return why?.(
    `No chain of touching friends joins ${figureName(carrier)}, ` +
      `who has ${itemName(state, item)}, to ${figureName(receiver)}.`,
  );
}
