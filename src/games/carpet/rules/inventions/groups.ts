// The figures, hexes and items that a step may pick from.

import { membersOf } from '../../../../engine/bits.ts';
import { must } from '../../../../engine/errors.ts';
import type { Thing } from '../../../../inventions/scene.ts';
import { number, one } from '../../../../inventions/slots.ts';
import { distance, NOWHERE } from '../hex.ts';
import { reaches } from '../reach.ts';
import { areRivals, enemiesOf } from '../sides.ts';
import { addAllFreeHexes, addFreeHexes, figureAt, figuresOf, inPlay, isFree } from '../state.ts';
import type { Figure } from '../state.ts';
import { actorOf, PIECE, word, type CarpetScene } from './things.ts';

export const LENGTHS = number('lengths', { min: 1, max: 10, usual: 1 });
export const WITHIN = 'within {lengths} {lengths?card length|card lengths} of {it}';
const HEXES = { kind: 'hex', picks: ['chosen', 'random'] };

/** The figures, other than the clause's own, that pass a test. */
function around(scene: CarpetScene, keeps: (other: Figure, actor: Figure) => boolean): Thing[] {
  const actor = actorOf(scene);
  if (!actor) return [];
  const { state } = scene;
  return PIECE.shown(state).filter(
    (piece) => piece !== actor.piece && keeps(figureAt(state, piece), actor),
  );
}

function within(scene: CarpetScene, hexes: number): Thing[] {
  return around(scene, (other, actor) => distance(other.at, actor.at) <= hexes);
}

function freeNear(scene: CarpetScene, figure: Figure | undefined, hexes: number): Thing[] {
  return figure ? addFreeHexes(scene.state, figure.at, hexes) : [];
}

export const GROUPS = {
  friends: word({
    say: 'friend',
    needsIt: true,
    run: (scene) => around(scene, (other, actor) => other.seat === actor.seat),
  }),
  touching: word({ say: 'figure touching {it}', needsIt: true, run: (scene) => within(scene, 1) }),
  near: word({
    say: `other figure ${WITHIN}`,
    slots: [LENGTHS],
    needsIt: true,
    run: (scene, lengths) => within(scene, lengths * scene.state.rules.cardLength),
  }),
  'in-reach': word({
    say: "rival figure in reach of {it's} weapon",
    needsIt: true,
    run: (scene) =>
      around(scene, (other, actor) => {
        return (
          areRivals(scene.state, other.seat, actor.seat) &&
          reaches(scene.state, actor, actor.at, other.at)
        );
      }),
  }),
  fallen: word({
    say: 'removed figure of yours',
    kind: 'fallen',
    run: ({ state, seat }) =>
      figuresOf(state, seat).flatMap((figure) => (inPlay(figure) ? [] : figure.piece)),
  }),

  hexes: word({
    ...HEXES,
    say: 'free hex',
    run: ({ state }) => addAllFreeHexes(state),
  }),
  'hexes-near': word({
    ...HEXES,
    say: `free hex ${WITHIN}`,
    slots: [LENGTHS],
    needsIt: true,
    run: (scene, lengths) =>
      freeNear(scene, actorOf(scene), lengths * scene.state.rules.cardLength),
  }),
  'hexes-touching': word({
    ...HEXES,
    say: 'free hex touching {figure}',
    slots: [one('figure')],
    run: (scene, piece) => freeNear(scene, figureAt(scene.state, piece), 1),
  }),
  'home-hexes': word({
    ...HEXES,
    say: 'free hex of your home rows',
    run: ({ state, seat }) => must(state.field.homes[seat]).filter((hex) => isFree(state, hex)),
  }),

  'items-of': word({
    say: 'item that {figure} carries',
    kind: 'item',
    slots: [one('figure')],
    run: ({ state }, piece) => membersOf(figureAt(state, piece).items),
  }),
  'rival-items': word({
    say: 'item that a rival carries',
    kind: 'item',
    run: ({ state, seat }) => enemiesOf(state, seat).flatMap((figure) => membersOf(figure.items)),
  }),
  'floor-items': word({
    say: 'item on the floor',
    kind: 'item',
    run: ({ state }) => state.floor.flatMap((hex, item) => (hex === NOWHERE ? [] : item)),
  }),
};
