import { has, lowest, membersOf, type Bits } from '../../../engine/bits.ts';
import { rollDie, type Chance } from '../../../engine/chance.ts';
import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import { win } from '../../../engine/results.ts';
import { attackBonus, blowsOn, hitsFrom, numberToHit, type Blow } from './combat.ts';
import { tagOf, type CarpetStory, type Journey } from './events.ts';
import { hexName, NOWHERE, type Hex } from './hex.ts';
import { itemId, itemIds, type Item } from './kit.ts';
import { figureIn, targetIn, verbIn } from './moves.ts';
import { bootsFor, DRIVE_DIE, escortsOf, leaderAt, lengthsDriven, moveCost } from './reach.ts';
import {
  carrierOf,
  enemyAt,
  figuresOf,
  friendAt,
  inPlay,
  place,
  ready,
  type CarpetState,
  type Figure,
} from './state.ts';
import { deploy, endTurn } from './turn.ts';

export function apply(state: CarpetState, move: Move, chance: Chance, story?: CarpetStory): void {
  const verb = verbIn(move);
  const figure = friendAt(state, figureIn(move));
  const target = targetIn(move);
  if (verb !== 'follow' && verb !== 'take') dismissEscorts(state);

  switch (verb) {
    case 'deploy':
      return deploy(state, figure, target, chance, story);
    case 'move':
      return walk(state, figure, target, story);
    case 'follow':
      return follow(state, figure, target, story);
    case 'teleport':
      return teleport(state, figure, target, story);
    case 'attack':
      return attack(state, figure, enemyAt(state, target), chance, story);
    case 'stand':
      return stand(state, figure, story);
    case 'take':
      return take(state, figure, target, story);
    case 'give':
      return give(state, figure, target, story);
    case 'drive':
      return drive(state, figure, chance, story);
    default:
      return endTurn(state, story);
  }
}

function dismissEscorts(state: CarpetState): void {
  for (const figure of figuresOf(state, state.turn)) {
    figure.leaders = 0;
    figure.cameFrom = NOWHERE;
  }
}

/** Lets the escorts that touch a figure follow it. Call this before it leaves its hex. */
function beckonEscorts(state: CarpetState, leader: Figure): void {
  const escorts = escortsOf(state, leader);
  for (const friend of figuresOf(state, state.turn)) {
    const hasFollowed = friend.cameFrom !== NOWHERE;
    if (has(escorts, friend.role.index) && !hasFollowed) friend.leaders |= 1 << leader.role.index;
  }
}

/** Lays the lowest-numbered ready copy prone, and gives its id. */
function exhaust(state: CarpetState, figure: Figure, copies: Bits): string {
  const item = lowest(ready(state, figure, copies));
  state.used |= 1 << item;
  return itemId(state.kit, item);
}

function journey(figure: Figure, to: Hex): Journey {
  return { figure: tagOf(figure), from: hexName(figure.at), to: hexName(to) };
}

function walk(state: CarpetState, figure: Figure, to: Hex, story: CarpetStory): void {
  const cost = moveCost(state, figure);
  const boots = bootsFor(state, figure, to);
  story?.tell({ type: 'move', ...journey(figure, to), cost, boots: itemIds(state.kit, boots) });

  state.actions -= cost;
  state.used |= boots;
  state.drive = null;
  beckonEscorts(state, figure);
  figure.cameFrom = figure.at;
  place(state, figure, to);
}

function follow(state: CarpetState, figure: Figure, to: Hex, story: CarpetStory): void {
  story?.tell({
    type: 'follow',
    ...journey(figure, to),
    leader: tagOf(must(leaderAt(state, figure, to))),
  });
  if (state.rules.chainEscorts) beckonEscorts(state, figure);
  figure.leaders = 0;
  figure.cameFrom = figure.at;
  place(state, figure, to);
}

function teleport(state: CarpetState, figure: Figure, to: Hex, story: CarpetStory): void {
  const cost = state.rules.teleportCost;
  const item = exhaust(state, figure, state.kit.copies.portal);
  story?.tell({ type: 'teleport', ...journey(figure, to), cost, item });
  state.actions -= cost;
  place(state, figure, to);
}

function drive(state: CarpetState, figure: Figure, chance: Chance, story: CarpetStory): void {
  const cost = figure.role.moveCost;
  const item = exhaust(state, figure, state.kit.copies.vehicle);
  const roll = rollDie(chance, DRIVE_DIE);
  const lengths = lengthsDriven(roll);
  state.actions -= cost;
  state.drive = { figure: figure.role.index, lengths };
  story?.tell({ type: 'drive', figure: tagOf(figure), item, cost, roll, lengths });
}

function stand(state: CarpetState, figure: Figure, story: CarpetStory): void {
  state.actions -= state.rules.standCost;
  figure.prone = false;
  figure.wounded = state.rules.woundsStay;
  story?.tell({ type: 'stand', figure: tagOf(figure), wounded: figure.wounded });
}

function take(state: CarpetState, figure: Figure, item: Item, story: CarpetStory): void {
  story?.tell({
    type: 'take',
    figure: tagOf(figure),
    item: itemId(state.kit, item),
    from: hexName(must(state.floor[item])),
  });
  state.floor[item] = NOWHERE;
  figure.items |= 1 << item;
}

function give(state: CarpetState, receiver: Figure, item: Item, story: CarpetStory): void {
  const carrier = must(carrierOf(state, item));
  carrier.items &= ~(1 << item);
  receiver.items |= 1 << item;
  state.passes[item] = must(state.passes[item]) + 1;
  story?.tell({
    type: 'give',
    figure: tagOf(carrier),
    item: itemId(state.kit, item),
    receiver: tagOf(receiver),
  });
}

function attack(
  state: CarpetState,
  figure: Figure,
  target: Figure,
  chance: Chance,
  story: CarpetStory,
): void {
  state.actions -= state.rules.attackCost;
  figure.attacks++;

  const { die } = figure.role;
  const roll = rollDie(chance, die);
  const bonus = attackBonus(state, figure);
  const hitOn = numberToHit(state, target);
  const hits = hitsFrom(roll + bonus, hitOn);
  story?.tell({
    type: 'attack',
    figure: tagOf(figure),
    target: tagOf(target),
    weapon: figure.weapon,
    die,
    roll,
    bonus,
    hitOn,
    hits,
  });
  for (const blow of blowsOn(state, target, hits)) land(state, target, blow, story);
}

function land(state: CarpetState, target: Figure, blow: Blow, story: CarpetStory): void {
  switch (blow) {
    case 'warded': {
      const item = exhaust(state, target, state.kit.copies.ward);
      return story?.tell({ type: 'warded', figure: tagOf(target), item });
    }
    case 'felled':
      target.prone = target.wounded = true;
      return story?.tell({ type: 'felled', figure: tagOf(target) });
    case 'restored': {
      const item = exhaust(state, target, state.kit.copies.potion);
      target.prone = target.wounded = false;
      return story?.tell({ type: 'restored', figure: tagOf(target), item });
    }
    case 'removed':
      return remove(state, target, story);
  }
}

export function remove(state: CarpetState, target: Figure, story?: CarpetStory): void {
  story?.tell({
    type: 'removed',
    figure: tagOf(target),
    at: hexName(target.at),
    dropped: itemIds(state.kit, target.items),
  });
  for (const item of membersOf(target.items)) state.floor[item] = target.at;
  target.items = 0;
  target.prone = target.wounded = false;
  place(state, target, NOWHERE);
  if (!figuresOf(state, target.seat).some(inPlay)) state.result = win([state.turn], 'eliminated');
}
