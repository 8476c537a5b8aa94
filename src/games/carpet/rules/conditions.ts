// What each move asks for, with the sentence for a player who breaks it.

import { has, type Bits } from '../../../engine/bits.ts';
import { must } from '../../../engine/errors.ts';
import { capitalised, count } from '../../../engine/words.ts';
import type { Verdict, Why } from '../../../kit/why.ts';
import { isSo, type Trait } from './effects.ts';
import { FURNITURE } from './field/furniture.ts';
import { screenBetween } from './field/shots.ts';
import { distance, hexName, inLine, NOWHERE, type Hex } from './hex.ts';
import type { Item } from './kit.ts';
import { figureName, itemName } from './move-words.ts';
import { passageFor } from './portals.ts';
import {
  blockerOf,
  fareOf,
  gunReach,
  isStuck,
  moveCost,
  reaches,
  vehicleOf,
  weaponReach,
} from './reach.ts';
import { capacityOf, hasRoom, type CarpetState, type Figure } from './state.ts';

export type HexWords = (hex: Hex) => string;

export const hexes = (amount: number): string => count(amount, 'hex', 'hexes');

function tooDear({ actions }: CarpetState, action: string, cost: number): string {
  return `${action} costs ${count(cost, 'action point')}, and you have ${actions}.`;
}

function forbidden(figure: Figure, deed: string): string {
  return `An invention keeps ${figureName(figure)} from ${deed}.`;
}

export function mayStand(state: CarpetState, figure: Figure, why?: Why): Verdict {
  const cost = state.rules.standCost;
  if (!figure.prone) return why?.(`${figureName(figure)} is already standing.`);
  if (isSo(state, figure, state.effects.cannotStand)) return why?.(forbidden(figure, 'getting up'));
  return state.actions >= cost || why?.(tooDear(state, 'Standing up', cost));
}

export function mayMove(state: CarpetState, figure: Figure, why?: Why): Verdict {
  if (!state.drive && isStuck(state, figure)) return why?.(forbidden(figure, 'moving'));
  const cost = moveCost(state, figure);
  return state.actions >= cost || why?.(tooDear(state, `Moving ${figureName(figure)}`, cost));
}

export function mayDrive(state: CarpetState, figure: Figure, why?: Why): Verdict {
  if (!vehicleOf(state, figure)) return why?.(lacks(state, figure, state.effects.drive, 'vehicle'));
  if (isStuck(state, figure)) return why?.(forbidden(figure, 'moving'));
  const cost = fareOf(state, figure);
  return state.actions >= cost || why?.(tooDear(state, `Driving ${figureName(figure)}`, cost));
}

export function mayTeleport(state: CarpetState, figure: Figure, why?: Why): Verdict {
  const portal = passageFor(state, figure);
  if (!portal) return why?.(hasNoPortal(state, figure));
  if (isStuck(state, figure)) return why?.(forbidden(figure, 'moving'));
  return state.actions >= portal.size || why?.(tooDear(state, 'Teleporting', portal.size));
}

function hasNoPortal(state: CarpetState, figure: Figure): string {
  if (state.rules.portalMoves === 'anyone')
    return 'None of your standing figures has a portal ready.';
  if (figure.seat !== state.turn) return 'A portal moves only the figure that carries it.';
  return lacks(state, figure, state.effects.teleport, 'portal');
}

function lacks({ used }: CarpetState, figure: Figure, { items }: Trait, noun: string): string {
  const name = figureName(figure);
  if ((figure.items & items) === 0) return `${name} carries no ${noun}.`;
  if ((figure.items & items & ~used) !== 0) return `${name}'s ${noun} does not work just now.`;
  return `A ${noun} works once a turn, and ${name}'s has been used.`;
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
  if (isSo(state, figure, state.effects.cannotAttack)) return why?.(forbidden(figure, 'attacking'));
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
  if (!reaches(state, figure, figure.at, enemy.at)) {
    return why?.(outOfReach(state, figure, enemy, place));
  }
  if (!isSo(state, enemy, state.effects.cannotBeAttacked, figure)) return true;
  return why?.(forbidden(enemy, 'being attacked'));
}

function outOfReach(state: CarpetState, figure: Figure, enemy: Figure, place: HexWords): string {
  const { rules } = state;
  const target = `the enemy ${figureName(enemy)}`;
  const away = `${target} is ${hexes(distance(figure.at, enemy.at))} away`;
  const reach = weaponReach(state, figure);
  const screen = screenBetween(state.field, figure.at, enemy.at);
  const isTooFar = distance(figure.at, enemy.at) > reach;
  if (screen && !isTooFar) {
    const furniture = FURNITURE[screen.kind].name.toLowerCase();
    return `${figureName(figure)} cannot attack past the ${furniture}, which is in the way.`;
  }
  if (figure.weapon === 'melee') {
    const what = reach === 1 ? 'it touches' : `is within ${hexes(reach)}`;
    return `${figureName(figure)} hits only what ${what}, and ${away}.`;
  }
  if (figure.weapon === 'gun') {
    const gun = reach === gunReach(rules) ? 'A gun' : `${figureName(figure)}'s gun`;
    return `${gun} shoots ${hexes(reach)}, and ${away}.`;
  }
  if (isTooFar) return `${figureName(figure)}'s wand shoots ${hexes(reach)}, and ${away}.`;
  if (rules.wandSight === 'lines' && !inLine(figure.at, enemy.at)) {
    return `A wand shoots along the six straight lines of hexes, and ${target} is on none of them.`;
  }
  const blocker = must(blockerOf(state, figure, figure.at, enemy.at));
  if (blocker.toy) return `A wand cannot shoot past ${figureName(blocker)}, who is in the way.`;
  return `A wand cannot shoot past the figure standing on ${place(blocker.at)}.`;
}

export function mayCarryMore(state: CarpetState, figure: Figure, why?: Why): Verdict {
  if (hasRoom(state, figure)) return true;
  return why?.(
    `${figureName(figure)} has no room: it can carry ${count(capacityOf(state, figure), 'item')}.`,
  );
}

export function mayTake(state: CarpetState, figure: Figure, why?: Why): Verdict {
  if (state.hasTakenOne) return why?.('You may pick up only one item on your first turn.');
  return mayCarryMore(state, figure, why);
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
  if (!mayPass(state, item, why) || !mayCarryMore(state, receiver, why)) return false;
  if (has(group, receiver.role.index)) return true;
  return why?.(
    `No chain of touching friends joins ${figureName(carrier)}, ` +
      `who has ${itemName(state, item)}, to ${figureName(receiver)}.`,
  );
}
