import { has, lowest, withoutLowest } from '../../../engine/bits.ts';
import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import { distance, NOWHERE } from './hex.ts';
import {
  ATTACK,
  DEPLOY,
  DRIVE,
  END_TURN,
  FOLLOW,
  GIVE,
  MOVE,
  moveOf,
  STAND,
  TAKE,
  TELEPORT,
} from './moves.ts';
import { groupOf, homeHexes, moveRange, reaches, takeRange } from './reach.ts';
import {
  addFreeHexes,
  figuresOf,
  friendAt,
  hasRoom,
  inPlay,
  isFree,
  nextToDeploy,
  otherSeat,
  ready,
  type CarpetState,
  type Figure,
} from './state.ts';

export function legalMoves(state: CarpetState): Move[] {
  if (state.result) return [];
  if (state.turnNumber === 0) return deployments(state);

  const moves: Move[] = [];
  if (state.drive) {
    addMoves(state, friendAt(state, state.drive.figure), moves);
  } else {
    for (const figure of figuresOf(state, state.turn)) {
      if (inPlay(figure)) addActions(state, figure, moves);
    }
  }
  moves.push(END_TURN);
  return moves;
}

function deployments(state: CarpetState): Move[] {
  const { index } = must(nextToDeploy(state, state.turn)).role;
  return homeHexes(state.rules, state.turn)
    .filter((hex) => isFree(state, hex))
    .map((hex) => moveOf(DEPLOY, index, hex));
}

function addActions(state: CarpetState, figure: Figure, moves: Move[]): void {
  const { rules, actions } = state;
  const { index, moveCost } = figure.role;

  if (figure.items !== 0) addGives(state, figure, moves);
  if (figure.prone) {
    if (actions >= rules.standCost) moves.push(moveOf(STAND, index));
    return;
  }

  if (actions >= rules.attackCost && figure.attacks < rules.attacksPerFigure) {
    addAttacks(state, figure, moves);
  }
  if (hasRoom(figure)) addTakes(state, figure, moves);
  if (figure.leaders !== 0) addFollows(state, figure, moves);
  if (actions >= moveCost) {
    addMoves(state, figure, moves);
    if (ready(state, figure, state.kit.copies.vehicle)) moves.push(moveOf(DRIVE, index));
  }
  if (actions >= rules.teleportCost && ready(state, figure, state.kit.copies.portal)) {
    addFreeHexes(state, figure.at, rules.rows + rules.columns, moves, moveOf(TELEPORT, index));
  }
}

function addMoves(state: CarpetState, figure: Figure, moves: Move[]): void {
  addFreeHexes(state, figure.at, moveRange(state, figure), moves, moveOf(MOVE, figure.role.index));
}

function addAttacks(state: CarpetState, figure: Figure, moves: Move[]): void {
  for (const enemy of figuresOf(state, otherSeat(state.turn))) {
    if (inPlay(enemy) && reaches(state, figure, figure.at, enemy.at)) {
      moves.push(moveOf(ATTACK, figure.role.index, enemy.role.index));
    }
  }
}

function addTakes(state: CarpetState, figure: Figure, moves: Move[]): void {
  const range = takeRange(state, figure);
  state.floor.forEach((hex, item) => {
    if (hex !== NOWHERE && distance(figure.at, hex) <= range) {
      moves.push(moveOf(TAKE, figure.role.index, item));
    }
  });
}

function addFollows(state: CarpetState, escort: Figure, moves: Move[]): void {
  const base = moveOf(FOLLOW, escort.role.index);
  const follows: Move[] = [];
  for (let leaders = escort.leaders; leaders !== 0; leaders = withoutLowest(leaders)) {
    addFreeHexes(state, friendAt(state, lowest(leaders)).at, 1, follows, base);
  }
  // One hex may touch two leaders.
  moves.push(...follows.filter((move, index) => follows.indexOf(move) === index));
}

function addGives(state: CarpetState, carrier: Figure, moves: Move[]): void {
  const group = groupOf(state, carrier);
  for (const friend of figuresOf(state, state.turn)) {
    if (friend === carrier || !has(group, friend.role.index) || !hasRoom(friend)) continue;
    for (let items = carrier.items; items !== 0; items = withoutLowest(items)) {
      const item = lowest(items);
      if (mayPass(state, item)) moves.push(moveOf(GIVE, friend.role.index, item));
    }
  }
}

export function mayPass(state: CarpetState, item: number): boolean {
  return must(state.passes[item]) < state.rules.passesPerItem;
}
