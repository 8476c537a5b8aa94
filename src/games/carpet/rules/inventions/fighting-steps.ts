// Steps that hurt and heal.

import { NOTHING } from '../../../../inventions/scene.ts';
import { amount, target } from '../../../../inventions/slots.ts';
import { tagOf } from '../events.ts';
import { fell, knockOut, landHits, rollAttack, strike, type Harm } from '../hits.ts';
import { figureAt, isFighting } from '../state.ts';
import { actorOf, word, type CarpetScene } from './things.ts';

const FIGURE = target('target');

function harmOf(scene: CarpetScene): Harm {
  const { state, chance, story } = scene;
  return { state, chance, story, by: actorOf(scene) };
}

function isInTheFight({ state }: CarpetScene, piece: number): boolean {
  return isFighting(figureAt(state, piece));
}

function getUp({ state, story }: CarpetScene, piece: number, wounded: boolean): void {
  const figure = figureAt(state, piece);
  figure.prone = false;
  figure.wounded = wounded;
  story?.tell({ type: 'stand', figure: tagOf(figure), wounded });
}

export const FIGHTING_STEPS = {
  hit: word({
    isHostile: true,
    say: '{target} takes {hits} {hits?hit|hits}',
    slots: [FIGURE, amount('hits', { min: 1, max: 5, usual: 1 })],
    can: isInTheFight,
    run: (scene, piece, hits) => void landHits(harmOf(scene), figureAt(scene.state, piece), hits),
  }),
  'knock-down': word({
    isHostile: true,
    say: 'knock {target} prone',
    slots: [FIGURE],
    isCost: true,
    can: (scene, piece) => isInTheFight(scene, piece) && !figureAt(scene.state, piece).prone,
    run: (scene, piece) => fell(harmOf(scene), figureAt(scene.state, piece)),
  }),
  remove: word({
    isHostile: true,
    say: 'remove {target}',
    slots: [FIGURE],
    isCost: true,
    can: isInTheFight,
    run: (scene, piece) => void knockOut(harmOf(scene), figureAt(scene.state, piece)),
  }),
  attack: word({
    isHostile: true,
    say: '{it} makes a free attack on {target}',
    slots: [FIGURE],
    needsIt: true,
    can(scene, piece) {
      const actor = actorOf(scene);
      const isAble = actor !== undefined && isFighting(actor) && !actor.prone;
      return (
        isAble && isInTheFight(scene, piece) && figureAt(scene.state, piece).seat !== actor.seat
      );
    },
    run: (scene, piece) =>
      strike(harmOf(scene), figureAt(scene.state, scene.it), figureAt(scene.state, piece)),
  }),
  'roll-again': word({
    say: 'the attack is rolled again',
    at: ['misses'],
    can: (scene) => scene.other !== NOTHING && isInTheFight(scene, scene.other),
    run(scene) {
      const { state, it, other } = scene;
      // The second roll takes the first one's place, so that miss sets nothing more off.
      scene.isPrevented = true;
      rollAttack(harmOf(scene), figureAt(state, it), figureAt(state, other));
    },
  }),

  stand: word({
    say: '{target} stands up',
    slots: [FIGURE],
    can: (scene, piece) => isInTheFight(scene, piece) && figureAt(scene.state, piece).prone,
    run: (scene, piece) => getUp(scene, piece, scene.state.rules.woundsStay),
  }),
  heal: word({
    say: '{target} stands up unhurt',
    slots: [FIGURE],
    can: (scene, piece) => isInTheFight(scene, piece) && figureAt(scene.state, piece).wounded,
    run: (scene, piece) => getUp(scene, piece, false),
  }),
  restore: word({
    say: '{it} stands up unhurt instead',
    at: ['would-be-removed'],
    run(scene) {
      const figure = figureAt(scene.state, scene.it);
      figure.prone = figure.wounded = false;
      scene.isPrevented = true;
    },
  }),
};
