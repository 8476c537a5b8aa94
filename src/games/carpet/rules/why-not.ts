import { membersOf } from '../../../engine/bits.ts';
import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import { capitalised, count, listed } from '../../../engine/words.ts';
import { stateOf } from './deal.ts';
import { distance, hexName, inLine, NOWHERE, rowOf, type Hex } from './hex.ts';
import { figureLabel, type Item } from './kit.ts';
import { legalMoves, mayPass } from './legal.ts';
import { figureName, itemName } from './move-words.ts';
import * as moves from './moves.ts';
import { parseMove } from './notation.ts';
import { blockerOf, gunReach, homeHexes, moveCost, moveRange, takeRange } from './reach.ts';
import {
  carrierOf,
  carrying,
  enemyAt,
  friendAt,
  hasRoom,
  inPlay,
  isFree,
  nextToDeploy,
  ready,
  type CarpetState,
  type Figure,
} from './state.ts';
import type { CarpetView } from './view.ts';

type HexWords = (hex: Hex) => string;

const hexes = (amount: number): string => count(amount, 'hex', 'hexes');

/** For a move that was made on a table, where nobody named a hex. Null if it is legal. */
export function whyNotTouched(view: CarpetView, text: string): string | null {
  const state = stateOf(view);
  const move = parseMove(state, text.split(' '));
  return legalMoves(state).includes(move) ? null : whyNot(state, move, () => 'that hex');
}

export function whyNot(state: CarpetState, move: Move, place: HexWords = hexName): string {
  const verb = moves.verbIn(move);
  const figure = friendAt(state, moves.figureIn(move));
  const target = moves.targetIn(move);

  if (state.turnNumber === 0) return whyNotDeploy(state, verb, figure, target);
  if (verb === moves.DEPLOY) return 'Figures are deployed only before the first turn.';
  if (state.drive && (verb !== moves.MOVE || figure.role.index !== state.drive.figure)) {
    const driver = figureName(friendAt(state, state.drive.figure));
    return `${driver} is driving: only its move, or the end of the turn, may come next.`;
  }
  if (!inPlay(figure)) return `Your ${figureName(figure)} is out of the battle.`;
  if (verb === moves.GIVE) return whyNotGive(state, figure, target);
  if (verb === moves.STAND) {
    if (!figure.prone) return `${figureName(figure)} is already standing.`;
    return must(tooDear(state, 'Standing up', state.rules.standCost));
  }
  if (figure.prone) return `${figureName(figure)} is prone, and must stand up first.`;

  switch (verb) {
    case moves.MOVE:
      return whyNotMove(state, figure, target, place);
    case moves.FOLLOW:
      return whyNotFollow(state, figure, target, place);
    case moves.ATTACK:
      return whyNotAttack(state, figure, enemyAt(state, target), place);
    case moves.TAKE:
      return whyNotTake(state, figure, target);
    case moves.TELEPORT:
      return (
        lacks(state, figure, 'portal') ??
        tooDear(state, 'Teleporting', state.rules.teleportCost) ??
        must(taken(state, target, place))
      );
    default:
      return (
        lacks(state, figure, 'vehicle') ??
        must(tooDear(state, `Driving ${figureName(figure)}`, figure.role.moveCost))
      );
  }
}

function tooDear(state: CarpetState, action: string, cost: number): string | null {
  if (state.actions >= cost) return null;
  return `${action} costs ${count(cost, 'action point')}, and you have ${state.actions}.`;
}

function taken(state: CarpetState, hex: Hex, place: HexWords): string | null {
  return isFree(state, hex) ? null : `A hex holds one figure, and ${place(hex)} is taken.`;
}

function full(figure: Figure): string | null {
  if (hasRoom(figure)) return null;
  return `${figureName(figure)} has no room: it can carry ${count(figure.role.carries, 'item')}.`;
}

function lacks(state: CarpetState, figure: Figure, kind: 'portal' | 'vehicle'): string | null {
  const copies = state.kit.copies[kind];
  if (carrying(figure, copies) === 0) return `${figureName(figure)} carries no ${kind}.`;
  if (ready(state, figure, copies)) return null;
  return `A ${kind} works once a turn, and ${figureName(figure)}'s has been used.`;
}

/** Only a typed deploy can be wrong, so figures and hexes go by the names that are typed. */
function whyNotDeploy(state: CarpetState, verb: number, figure: Figure, hex: Hex): string {
  const next = must(nextToDeploy(state, state.turn));
  const due = figureLabel(next.role.id);
  if (verb !== moves.DEPLOY) return `The teams must line up first: deploy ${due}.`;
  if (figure !== next) return `Figures deploy in order, and ${due} is next.`;

  const home = homeHexes(state.rules, state.turn);
  if (home.includes(hex)) return must(taken(state, hex, hexName));
  const rows = new Set(home.map((homeHex) => String(rowOf(homeHex) + 1)));
  return `Your team lines up on rows ${listed([...rows])}, and ${hexName(hex)} is not there.`;
}

function whyNotMove(state: CarpetState, figure: Figure, hex: Hex, place: HexWords): string {
  const range = hexes(moveRange(state, figure));
  return (
    tooDear(state, `Moving ${figureName(figure)}`, moveCost(state, figure)) ??
    taken(state, hex, place) ??
    `${figureName(figure)} can move ${range}, and ${place(hex)} is ${distance(figure.at, hex)} away.`
  );
}

function whyNotFollow(state: CarpetState, figure: Figure, hex: Hex, place: HexWords): string {
  const name = figureName(figure);
  if (figure.role.rank === 'boss') return 'A Boss follows nobody.';
  if (figure.cameFrom !== NOWHERE) return `${name} has just moved, so it cannot follow as well.`;
  if (figure.leaders === 0) {
    const leader = figure.role.rank === 'general' ? 'Boss' : 'General';
    const paid = leader === 'General' && !state.rules.chainEscorts ? 'paid ' : '';
    return `${name} may follow only straight after a ${paid}move by a ${leader} that it touched.`;
  }
  const leaders = membersOf(figure.leaders).map((index) => figureName(friendAt(state, index)));
  return (
    taken(state, hex, place) ??
    `${name} must follow to a hex touching ${listed(leaders, 'or')}, and ${place(hex)} does not.`
  );
}

function whyNotAttack(state: CarpetState, figure: Figure, enemy: Figure, place: HexWords): string {
  const { rules } = state;
  const target = `the enemy ${figureName(enemy)}`;
  if (!inPlay(enemy)) return `${capitalised(target)} is out of the battle.`;
  if (figure.attacks >= rules.attacksPerFigure) {
    const limit = count(rules.attacksPerFigure, 'attack');
    return `A figure may make ${limit} a turn, and ${figureName(figure)} has none left.`;
  }
  const dear = tooDear(state, 'An attack', rules.attackCost);
  if (dear) return dear;

  const away = `${target} is ${hexes(distance(figure.at, enemy.at))} away`;
  if (figure.weapon === 'melee')
    return `${figureName(figure)} hits only what it touches, and ${away}.`;
  if (figure.weapon === 'gun') return `A gun shoots ${hexes(gunReach(rules))}, and ${away}.`;
  if (rules.wandSight === 'lines' && !inLine(figure.at, enemy.at)) {
    return `A wand shoots along the six straight lines of hexes, and ${target} is on none of them.`;
  }
  const blocker = must(blockerOf(state, figure, figure.at, enemy.at));
  if (blocker.toy) return `A wand cannot shoot past ${figureName(blocker)}, who is in the way.`;
  return `A wand cannot shoot past the figure standing on ${place(blocker.at)}.`;
}

function whyNotTake(state: CarpetState, figure: Figure, item: Item): string {
  const name = itemName(state, item);
  const hex = must(state.floor[item]);
  if (hex === NOWHERE) return `${capitalised(name)} is not on the floor.`;
  const range = hexes(takeRange(state, figure));
  const away = `${name} is ${distance(figure.at, hex)} away`;
  return full(figure) ?? `${figureName(figure)} can take an item within ${range}, and ${away}.`;
}

function whyNotGive(state: CarpetState, receiver: Figure, item: Item): string {
  const name = itemName(state, item);
  const carrier = carrierOf(state, item);
  if (!carrier) return `None of your figures carries ${name}.`;
  if (carrier === receiver) return `${figureName(receiver)} already carries ${name}.`;
  if (!mayPass(state, item)) {
    const limit = count(state.rules.passesPerItem, 'time');
    return `An item may be passed ${limit} a turn, and ${name} has no passes left.`;
  }
  return (
    full(receiver) ??
    `No chain of touching friends joins ${figureName(carrier)}, who has ${name}, to ${figureName(receiver)}.`
  );
}
