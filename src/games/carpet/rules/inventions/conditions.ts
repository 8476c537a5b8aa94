// What an invention may ask about the battle.

import { ITEM_EFFECTS } from '../../../../collection/toy.ts';
import { has, membersOf } from '../../../../engine/bits.ts';
import { must } from '../../../../engine/errors.ts';
import { choice, one } from '../../../../inventions/slots.ts';
import { toyConditions } from '../../../../inventions/words/toys.ts';
import { distance } from '../hex.ts';
import { ITEM_HOLDER } from '../kit.ts';
import { figureAt, type CarpetState } from '../state.ts';
import { LENGTHS, WITHIN } from './groups.ts';
import { actorOf, PIECE, RANK, word, type CarpetScene } from './things.ts';

const FIGURE = one('target');
const WEAPON = choice('weapon', { melee: 'in melee', gun: 'with a gun', wand: 'with a wand' });
const ITEM = choice('item', Object.fromEntries(ITEM_EFFECTS.map((kind) => [kind, `the ${kind}`])));

/** In hexes, from the clause's own figure. */
function awayOf(scene: CarpetScene, piece: number): number {
  const actor = actorOf(scene);
  return actor ? distance(actor.at, figureAt(scene.state, piece).at) : Infinity;
}

export const CONDITIONS = {
  yours: word({
    say: '{target} is yours',
    sayNot: '{target} is a rival’s',
    slots: [FIGURE],
    run: ({ state, seat }, piece) => PIECE.ownerOf(state, piece) === seat,
  }),
  prone: word({
    say: '{target} is prone',
    sayNot: '{target} is standing',
    slots: [FIGURE],
    run: ({ state }, piece) => figureAt(state, piece).prone,
  }),
  wounded: word({
    say: '{target} is hurt',
    sayNot: '{target} is unhurt',
    slots: [FIGURE],
    run: ({ state }, piece) => figureAt(state, piece).wounded,
  }),
  rank: word({
    say: '{target} is a {rank}',
    sayNot: '{target} is not a {rank}',
    slots: [FIGURE, RANK],
    run: ({ state }, piece, rank) => figureAt(state, piece).role.rank === rank,
  }),
  weapon: word({
    say: '{target} fights {weapon}',
    sayNot: '{target} does not fight {weapon}',
    slots: [FIGURE, WEAPON],
    run: ({ state }, piece, weapon) => figureAt(state, piece).weapon === weapon,
  }),
  touches: word({
    say: '{target} touches {it}',
    sayNot: '{target} does not touch {it}',
    slots: [FIGURE],
    needsIt: true,
    run: (scene, piece) => awayOf(scene, piece) === 1,
  }),
  within: word({
    say: `{target} is ${WITHIN}`,
    sayNot: `{target} is not ${WITHIN}`,
    slots: [FIGURE, LENGTHS],
    needsIt: true,
    run: (scene, piece, lengths) => awayOf(scene, piece) <= lengths * scene.state.rules.cardLength,
  }),
  laden: word({
    say: '{target} carries an item',
    sayNot: '{target} carries nothing',
    slots: [FIGURE],
    run: ({ state }, piece) => figureAt(state, piece).items !== 0,
  }),
  carrying: word({
    say: '{target} carries {item}',
    sayNot: '{target} does not carry {item}',
    slots: [FIGURE, ITEM],
    run: ({ state }, piece, kind) =>
      membersOf(figureAt(state, piece).items).some((item) => state.kit.kinds[item] === kind),
  }),
  ...toyConditions<CarpetState>((state, piece) => figureAt(state, piece).toy),
  'your-turn': word({
    say: 'it is your turn',
    sayNot: 'it is a rival’s turn',
    run: ({ state, seat }) => state.turn === seat,
  }),
  'this-item': word({
    say: '{item} is this one',
    sayNot: '{item} is not this one',
    slots: [one('item', 'item')],
    holders: [ITEM_HOLDER],
    run: ({ state, clause }, item) => has(must(state.effects.copies[clause.invention.index]), item),
  }),
};

export const AMOUNTS = {
  'points-left': word({
    say: 'the number of action points that you have left',
    run: ({ state, seat }) => (state.turn === seat ? state.actions : 0),
  }),
  'attacks-made': word({
    say: 'the number of attacks that {target} has paid for this turn',
    slots: [FIGURE],
    run: ({ state }, piece) => figureAt(state, piece).attacks,
  }),
  distance: word({
    say: 'the number of hexes from {it} to {target}',
    slots: [FIGURE],
    needsIt: true,
    run: awayOf,
  }),
};
