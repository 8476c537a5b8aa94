import { lowest, withoutLowest } from '../../../engine/bits.ts';
import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import * as conditions from './conditions.ts';
import { distance, MOST_ROWS, NOWHERE, rowOf, type Hex } from './hex.ts';
import { code, END_TURN, HEX_STEP, TELEPORT_STEP, travellerIndex } from './moves.ts';
import { groupOf, moveRange, takeRange, weaponReach } from './reach.ts';
import { enemiesOf } from './sides.ts';
import {
  addAllFreeHexes,
  addFreeHexes,
  walkableHexes,
  everyFigure,
  figuresOf,
  friendAt,
  inPlay,
  isFree,
  nextToDeploy,
  type CarpetState,
  type Figure,
} from './state.ts';

/** The rows that some things lie in. A figure that is far from those need not look at each thing. */
class Band {
  #first = MOST_ROWS;
  #last = -MOST_ROWS;

  cover(hex: Hex): void {
    if (hex === NOWHERE) return;
    this.#first = Math.min(this.#first, rowOf(hex));
    this.#last = Math.max(this.#last, rowOf(hex));
  }

  isWithin(hexes: number, { at }: Figure): boolean {
    return rowOf(at) + hexes >= this.#first && rowOf(at) - hexes <= this.#last;
  }
}

interface Bands {
  readonly items: Band;
  readonly enemies: Band;
}

export function legalMoves(state: CarpetState): Move[] {
  if (state.result) return [];
  if (state.turnNumber === 0) return deployments(state);

  const moves: Move[] = [];
  if (state.drive) {
    addMoves(state, friendAt(state, state.drive.figure), moves);
  } else {
    const items = new Band();
    const enemies = new Band();
    for (const hex of state.floor) items.cover(hex);
    for (const { at } of enemiesOf(state, state.turn)) enemies.cover(at);
    const bands = { items, enemies };
    for (const figure of figuresOf(state, state.turn)) {
      if (inPlay(figure)) addActions(state, figure, bands, moves);
    }
    if (state.rules.portalMoves === 'anyone') {
      for (const figure of everyFigure(state))
        if (inPlay(figure)) addTeleports(state, figure, moves);
    }
  }
  moves.push(END_TURN);
  return moves;
}

function deployments(state: CarpetState): Move[] {
  const { index } = must(nextToDeploy(state, state.turn)).role;
  return must(state.field.homes[state.turn])
    .filter((hex) => isFree(state, hex))
    .map((hex) => code.deploy(index, hex));
}

function addActions(state: CarpetState, figure: Figure, bands: Bands, moves: Move[]): void {
  const { index } = figure.role;

  if (figure.items !== 0) addGives(state, figure, moves);
  if (conditions.mayStand(state, figure)) moves.push(code.stand(index));
  if (figure.prone) return;

  if (conditions.mayAttack(state, figure)) addAttacks(state, figure, bands.enemies, moves);
  if (conditions.mayTake(state, figure)) addTakes(state, figure, bands.items, moves);
  if (conditions.mayFollow(state, figure)) addFollows(state, figure, moves);
  if (conditions.mayMove(state, figure)) addMoves(state, figure, moves);
  if (figure.items === 0) return;

  if (conditions.mayDrive(state, figure)) moves.push(code.drive(index));
  const hasPortal = (figure.items & state.effects.teleport.items) !== 0;
  if (hasPortal && state.rules.portalMoves === 'carrier') addTeleports(state, figure, moves);
}

function addTeleports(state: CarpetState, figure: Figure, moves: Move[]): void {
  if (!conditions.mayTeleport(state, figure)) return;
  addAllFreeHexes(state, moves, code.teleport(travellerIndex(state, figure)), TELEPORT_STEP);
}

function addMoves(state: CarpetState, figure: Figure, moves: Move[]): void {
  const base = code.move(figure.role.index);
  const range = moveRange(state, figure);
  if (!state.field.known) return void addFreeHexes(state, figure.at, range, moves, base, HEX_STEP);
  for (const hex of walkableHexes(state, figure.at, range)) moves.push(base + hex * HEX_STEP);
}

function addAttacks(state: CarpetState, figure: Figure, band: Band, moves: Move[]): void {
  const reach = weaponReach(state, figure);
  if (!band.isWithin(reach, figure)) return;
  for (const enemy of enemiesOf(state, state.turn)) {
    if (!inPlay(enemy) || distance(figure.at, enemy.at) > reach) continue;
    if (conditions.canHit(state, figure, enemy)) {
      moves.push(code.attack(figure.role.index, enemy.piece));
    }
  }
}

function addTakes(state: CarpetState, figure: Figure, band: Band, moves: Move[]): void {
  const range = takeRange(state, figure);
  if (!band.isWithin(range, figure)) return;
  for (let item = 0; item < state.floor.length; item++) {
    if (conditions.isLying(state, item) && conditions.canGrasp(state, figure, range, item)) {
      moves.push(code.take(figure.role.index, item));
    }
  }
}

function addFollows(state: CarpetState, escort: Figure, moves: Move[]): void {
  const base = code.follow(escort.role.index);
  const follows: Move[] = [];
  for (let leaders = escort.leaders; leaders !== 0; leaders = withoutLowest(leaders)) {
    addFreeHexes(state, friendAt(state, lowest(leaders)).at, 1, follows, base, HEX_STEP);
  }
  // One hex may touch two leaders.
  moves.push(...follows.filter((move, index) => follows.indexOf(move) === index));
}

function addGives(state: CarpetState, carrier: Figure, moves: Move[]): void {
  const giver = { carrier, group: groupOf(state, carrier) };
  for (const friend of figuresOf(state, state.turn)) {
    for (let items = carrier.items; items !== 0; items = withoutLowest(items)) {
      const item = lowest(items);
      if (!conditions.mayGive(state, giver, item, friend)) continue;
      moves.push(code.give(item, friend.role.index));
    }
  }
}
