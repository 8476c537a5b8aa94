// Steps about action points and items, and the moves that only an item can give.

import { lowest, only } from '../../../../engine/bits.ts';
import { must } from '../../../../engine/errors.ts';
import { count } from '../../../../engine/words.ts';
import { tell } from '../../../../inventions/events.ts';
import { amount, number, target } from '../../../../inventions/slots.ts';
import { LAY_DOWN } from '../effects.ts';
import { tagOf } from '../events.ts';
import { NOWHERE } from '../hex.ts';
import { ITEM_HOLDER, type Item } from '../kit.ts';
import { MOST_POINTS } from '../options.ts';
import { hasRoom, holderOf, type CarpetState, type Figure } from '../state.ts';
import { actorOf, KINDS, ownItems, word } from './things.ts';

const ITEM = target('item', 'item');
const POINTS = '{points} {points?point|points}';
const holders = [ITEM_HOLDER];

const nameOf = (figure: Figure): string => tagOf(figure).name;
const labelOf = (state: CarpetState, item: Item): string => must(KINDS.item).nameOf(state, item);

export const ITEM_STEPS = {
  pay: word({
    say: `pay ${POINTS}`,
    slots: [number('points', { min: 1, max: 10, usual: 1 })],
    isCost: true,
    can: ({ state, seat }, points) => state.turn === seat && state.actions >= points,
    run: ({ state }, points) => void (state.actions -= points),
  }),
  [LAY_DOWN]: word({
    say: 'lay this item down until the next turn',
    holders,
    isCost: true,
    can: (scene) => (ownItems(scene) & ~scene.state.used) !== 0,
    run(scene) {
      scene.state.used |= only(lowest(ownItems(scene) & ~scene.state.used));
    },
  }),
  'extra-points': word({
    say: 'you get {points} more {points?point|points} for this turn',
    slots: [amount('points', { min: 1, max: 10, usual: 1 })],
    can: ({ state, seat }) => state.turn === seat && state.actions < MOST_POINTS,
    run(scene, points) {
      const { state } = scene;
      state.actions = Math.min(MOST_POINTS, state.actions + points);
      tell(scene, () => `That made ${count(state.actions, 'action point')}.`);
    },
  }),

  grab: word({
    say: '{it} takes {item}',
    slots: [ITEM],
    needsIt: true,
    can(scene, item) {
      const actor = actorOf(scene);
      return (
        actor !== undefined && hasRoom(scene.state, actor) && holderOf(scene.state, item) !== actor
      );
    },
    run(scene, item) {
      const { state } = scene;
      const [actor, loser] = [must(actorOf(scene)), holderOf(state, item)];
      if (loser) loser.items &= ~only(item);
      state.floor[item] = NOWHERE;
      actor.items |= only(item);
      const from = loser ? nameOf(loser) : 'the floor';
      tell(scene, () => `${nameOf(actor)} took ${labelOf(state, item)} from ${from}.`);
    },
  }),
  drop: word({
    say: 'drop {item}',
    slots: [ITEM],
    isCost: true,
    can: ({ state }, item) => holderOf(state, item) !== undefined,
    run(scene, item) {
      const { state } = scene;
      const loser = must(holderOf(state, item));
      loser.items &= ~only(item);
      state.floor[item] = loser.at;
      tell(scene, () => `${nameOf(loser)} dropped ${labelOf(state, item)}.`);
    },
  }),

  'long-move': word({
    say: 'once a turn, {it} may make a move {widths} {widths?card width|card widths} longer',
    slots: [number('widths', { min: 1, max: 5, usual: 1 })],
    holders,
    changes: { trait: 'long-move', sign: 1 },
    run() {},
  }),
  teleport: word({
    say: `once a turn, for ${POINTS}, {it} may teleport to any free hex`,
    slots: [number('points', { min: 0, max: 10, usual: 2 })],
    holders,
    changes: { trait: 'teleport', sign: 1 },
    run() {},
  }),
  drive: word({
    say:
      'once a turn, {it} may pay for a move and roll a d12: the move covers {lengths} ' +
      '{lengths?card length|card lengths} on 1 to 6, one more on 7 to 11, and two more on 12',
    slots: [number('lengths', { min: 1, max: 5, usual: 1 })],
    holders,
    changes: { trait: 'drive', sign: 1 },
    run() {},
  }),
};
