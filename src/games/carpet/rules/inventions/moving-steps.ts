// Steps that put figures on other hexes.

import { must } from '../../../../engine/errors.ts';
import type { Thing } from '../../../../inventions/scene.ts';
import { number, target } from '../../../../inventions/slots.ts';
import type { Declared } from '../../../../inventions/vocabulary.ts';
import { journeyOf, tagOf } from '../events.ts';
import { hexName, NOWHERE, squaredSpan, type Hex } from '../hex.ts';
import { walkableHexes, breakRanks, figureAt, inPlay, isFree, place } from '../state.ts';
import type { Figure } from '../state.ts';
import { actorOf, word, type CarpetScene } from './things.ts';

const FIGURE = target('target');
const HEX = target('to', 'hex');

function shift({ state, story }: CarpetScene, figure: Figure, to: Hex): void {
  story?.tell({ type: 'shifted', ...journeyOf(figure, to) });
  breakRanks(state, figure);
  place(state, figure, to);
}

/** Where a figure ends up if it goes as far as it can from the clause's own, or with −1 as near. */
function shovedTo(scene: CarpetScene, piece: Thing, hexes: number, way: number): Hex {
  const { at } = figureAt(scene.state, piece);
  const actor = actorOf(scene);
  if (!actor || actor.piece === piece) return at;
  const merit = (hex: Hex): number => way * squaredSpan(actor.at, hex);
  const free = walkableHexes(scene.state, at, hexes);
  return free.reduce((best, hex) => (merit(hex) > merit(best) ? hex : best), at);
}

function shove(say: string, way: number): Declared<void> {
  return word({
    say,
    slots: [FIGURE, number('hexes', { min: 1, max: 12, usual: 3 })],
    needsIt: true,
    isHostile: true,
    can: (scene, piece, hexes) =>
      shovedTo(scene, piece, hexes, way) !== figureAt(scene.state, piece).at,
    run: (scene, piece, hexes) =>
      shift(scene, figureAt(scene.state, piece), shovedTo(scene, piece, hexes, way)),
  });
}

export const MOVING_STEPS = {
  go: word({
    say: '{target} goes to {to}',
    slots: [FIGURE, HEX],
    can: ({ state }, piece, hex) => inPlay(figureAt(state, piece)) && isFree(state, hex),
    run: (scene, piece, hex) => shift(scene, figureAt(scene.state, piece), hex),
  }),
  push: shove('{target} is pushed {hexes} {hexes?hex|hexes} away from {it}', 1),
  pull: shove('{target} is pulled {hexes} {hexes?hex|hexes} toward {it}', -1),
  swap: word({
    say: '{it} swaps places with {target}',
    slots: [FIGURE],
    needsIt: true,
    can: (scene, piece) => actorOf(scene) !== undefined && piece !== scene.it,
    run(scene, piece) {
      const { state, story } = scene;
      const [actor, other] = [must(actorOf(scene)), figureAt(state, piece)];
      const [here, there] = [actor.at, other.at];
      story?.tell({ type: 'shifted', ...journeyOf(other, here) });
      breakRanks(state, other);
      place(state, other, NOWHERE);
      shift(scene, actor, there);
      place(state, other, here);
    },
  }),
  revive: word({
    say: '{target} comes back on {to}',
    slots: [target('target', 'fallen'), HEX],
    can: ({ state }, piece, hex) => !inPlay(figureAt(state, piece)) && isFree(state, hex),
    run({ state, story }, piece, hex) {
      const figure = figureAt(state, piece);
      place(state, figure, hex);
      story?.tell({ type: 'revived', figure: tagOf(figure), at: hexName(hex) });
    },
  }),
};
