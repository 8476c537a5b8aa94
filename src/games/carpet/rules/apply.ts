import { has, membersOf, only, type Bits } from '../../../engine/bits.ts';
import { rollDie, type Chance } from '../../../engine/chance.ts';
import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import { notice } from '../../../inventions/notice.ts';
import { happen } from '../../../inventions/run.ts';
import { journeyOf, tagOf, type CarpetStory } from './events.ts';
import { hexName, NOWHERE, type Hex } from './hex.ts';
import { strike } from './hits.ts';
import { itemIds, itemsTold, itemTold, type Item } from './kit.ts';
import { actorIn, targetIn, verbIn } from './moves.ts';
import { passageFor } from './portals.ts';
import { bootsFor, DRIVE_DIE, escortsOf, fareOf, leaderAt, lengthsDriven } from './reach.ts';
import { moveCost, vehicleOf } from './reach.ts';
import { carrierOf, dismissEscorts, figureAt, figuresOf, isRationed, place } from './state.ts';
import type { CarpetState, Figure } from './state.ts';
import { deploy, endTurn } from './turn.ts';

export function apply(state: CarpetState, move: Move, chance: Chance, story?: CarpetStory): void {
  const verb = verbIn(move);
  const figure = actorIn(state, move);
  const target = targetIn(move);
  if (verb !== 'follow' && verb !== 'take') dismissEscorts(state);

  switch (verb) {
    case 'deploy':
      return deploy(state, figure, target, chance, story);
    case 'move':
      walk(state, figure, target, story);
      return void happen(state, 'moved', figure.piece, chance, story);
    case 'follow':
      return follow(state, figure, target, story);
    case 'teleport':
      teleport(state, figure, target, story);
      if (figure.seat !== state.turn) return;
      return void happen(state, 'moved', figure.piece, chance, story);
    case 'attack':
      return attack(state, figure, figureAt(state, target), chance, story);
    case 'stand':
      stand(state, figure, story);
      return void happen(state, 'stands', figure.piece, chance, story);
    case 'take':
      take(state, figure, target, story);
      return void happen(state, 'takes', figure.piece, chance, story, target);
    case 'give':
      return give(state, figure, target, story);
    case 'drive':
      return drive(state, figure, chance, story);
    default:
      return endTurn(state, chance, story);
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

/** Lays prone the items that have given a move. */
function exhaust(state: CarpetState, items: Bits): void {
  if (items === 0) return;
  state.used |= items;
  for (const item of membersOf(items)) notice(must(state.kit.kinds[item]), 'used', state.turn);
}

function walk(state: CarpetState, figure: Figure, to: Hex, story: CarpetStory): void {
  const cost = moveCost(state, figure);
  const boots = bootsFor(state, figure, to);
  story?.tell({
    type: 'move',
    ...journeyOf(figure, to),
    cost,
    boots: itemIds(state.kit, boots),
    ...itemsTold(state.kit, boots),
  });

  state.actions -= cost;
  exhaust(state, boots);
  state.drive = null;
  beckonEscorts(state, figure);
  figure.cameFrom = figure.at;
  place(state, figure, to);
}

function follow(state: CarpetState, figure: Figure, to: Hex, story: CarpetStory): void {
  story?.tell({
    type: 'follow',
    ...journeyOf(figure, to),
    leader: tagOf(must(leaderAt(state, figure, to))),
  });
  if (state.rules.chainEscorts) beckonEscorts(state, figure);
  figure.leaders = 0;
  figure.cameFrom = figure.at;
  place(state, figure, to);
}

function teleport(state: CarpetState, figure: Figure, to: Hex, story: CarpetStory): void {
  const { item, size: cost, carrier } = must(passageFor(state, figure));
  exhaust(state, only(item));
  story?.tell({
    type: 'teleport',
    ...journeyOf(figure, to),
    cost,
    ...itemTold(state.kit, item),
    ...(carrier !== figure && { by: tagOf(carrier) }),
  });
  state.actions -= cost;
  place(state, figure, to);
}

function drive(state: CarpetState, figure: Figure, chance: Chance, story: CarpetStory): void {
  const cost = fareOf(state, figure);
  const { item, size } = must(vehicleOf(state, figure));
  exhaust(state, only(item));
  const roll = rollDie(chance, DRIVE_DIE);
  const lengths = lengthsDriven(roll) + size - 1;
  state.actions -= cost;
  state.drive = { figure: figure.role.index, lengths };
  story?.tell({
    type: 'drive',
    figure: tagOf(figure),
    ...itemTold(state.kit, item),
    cost,
    roll,
    lengths,
  });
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
    ...itemTold(state.kit, item),
    from: hexName(must(state.floor[item])),
  });
  state.floor[item] = NOWHERE;
  figure.items |= 1 << item;
  state.hasTakenOne = isRationed(state);
}

function give(state: CarpetState, receiver: Figure, item: Item, story: CarpetStory): void {
  const carrier = must(carrierOf(state, item));
  carrier.items &= ~(1 << item);
  receiver.items |= 1 << item;
  state.passes[item] = must(state.passes[item]) + 1;
  story?.tell({
    type: 'give',
    figure: tagOf(carrier),
    ...itemTold(state.kit, item),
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
  strike({ state, chance, story, by: figure }, figure, target);
}
