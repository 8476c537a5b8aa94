// Steps that are done to creatures.

import { must } from '../../../../engine/errors.ts';
import { codeOf, removeCard } from '../../../../engine/playing-cards.ts';
import { listed } from '../../../../engine/words.ts';
import type { Thing } from '../../../../inventions/scene.ts';
import { amount, target, type Range } from '../../../../inventions/slots.ts';
import { hasAbility } from '../../../../inventions/traits.ts';
import { attachEnergy, cure, heal, hurt, swap } from '../changes.ts';
import { the } from '../conditions.ts';
import { cardsOn, giveStatus, hpLeftOf } from '../creatures.ts';
import { leavePlay } from '../knock-outs.ts';
import { discardEnergy, putInHand } from '../piles.ts';
import { energyText, harmText, statusNames } from '../outcomes.ts';
import { creatureOn, creaturesOf, isActive, ownerOf, rivalOf, sideOf } from '../state.ts';
import { hpOf, isBeaten } from '../traits.ts';
import { ask, creatureAt, nameIn, OUTSIDE_AN_ATTACK, remarked, sourceOf, word } from './declare.ts';
import { suiting, type Bout } from './declare.ts';
import { hasAnyStatus, STATUS } from './facts.ts';

const CREATURE = target('target');
export const inTens = (usual: number): Range => ({ min: 10, max: 200, usual, step: 10 });

const ENERGY = amount('amount', { min: 1, max: 9, usual: 1 });

function drain(scene: Bout, piece: Thing, size: number): void {
  const { state, story } = scene;
  discardEnergy(
    state,
    ownerOf(state, piece),
    creatureAt(scene, piece),
    size,
    sourceOf(scene),
    story,
  );
}

export const CREATURE_STEPS = {
  damage: remarked({
    isHostile: true,
    say: 'deal {amount} damage to {target}',
    slots: [CREATURE, amount('amount', inTens(10))],
    isCost: true,
    can: (_scene, _piece, size) => size > 0,
    run: (scene, piece, size) =>
      hurt(scene.state, creatureAt(scene, piece), size, sourceOf(scene), scene.story),
    brief: (scene, piece, size) => `deals ${harmText(creatureAt(scene, piece), size)}`,
  }),
  heal: remarked({
    say: 'take up to {amount} damage off {target}',
    slots: [CREATURE, amount('amount', inTens(20))],
    ...suiting(({ damage }) => damage > 0),
    run(scene, piece, size) {
      if (size > 0) heal(scene.state, creatureAt(scene, piece), size, scene.story);
    },
    brief(scene, piece, size) {
      const creature = creatureAt(scene, piece);
      const healed = Math.min(size, creature.damage);
      return `heals ${healed}, to ${hpLeftOf(creature) + healed} HP`;
    },
    futile: (scene, piece) => `${the(creatureAt(scene, piece).top)} has no damage to heal.`,
  }),
  'knock-out': word({
    isHostile: true,
    say: 'knock {target} out',
    slots: [CREATURE],
    isCost: true,
    can: (scene, piece) => !isBeaten(scene.state, creatureAt(scene, piece)),
    run(scene, piece) {
      const creature = creatureAt(scene, piece);
      const left = hpOf(scene.state, creature) - creature.damage;
      hurt(scene.state, creature, left, sourceOf(scene), scene.story);
    },
  }),
  pummel: word({
    say: 'pummel a creature on your rival’s bench for {amount}',
    slots: [amount('amount', inTens(10))],
    asks: true,
    can: ({ state, seat }, size) => size > 0 && sideOf(state, rivalOf(seat)).bench.length > 0,
    run: (scene, size) => ask(scene, 'pummel', size),
  }),

  afflict: word({
    isHostile: true,
    say: '{target} is {status}',
    slots: [CREATURE, STATUS],
    can(scene, piece) {
      const { state } = scene;
      const creature = creatureAt(scene, piece);
      if (!isActive(state, creature) || isBeaten(state, creature)) return false;
      return !hasAbility(state, 'immune', piece);
    },
    run(scene, piece, status) {
      const creature = creatureAt(scene, piece);
      giveStatus(creature, status);
      const seat = ownerOf(scene.state, piece);
      scene.story?.tell({ type: 'status', seat, creature: codeOf(creature.top), status });
    },
  }),
  cure: remarked({
    say: 'clear every status from {target}',
    slots: [CREATURE],
    ...suiting((creature, _, state) => hasAnyStatus(state, creature)),
    run: (scene, piece) =>
      cure(scene.state, creatureAt(scene, piece), sourceOf(scene), scene.story),
    brief: (scene, piece) =>
      `no longer ${listed(statusNames(scene.state, creatureAt(scene, piece)), 'or')}`,
    futile: (scene, piece) =>
      `${the(creatureAt(scene, piece).top)} has no status for ${nameIn(scene)} to clear.`,
  }),
  defend: remarked({
    say: 'attach this card to {target}, which takes {amount} less from attacks until its opponent’s next turn ends',
    slots: [CREATURE, amount('amount', inTens(20))],
    holders: ['trainer'],
    run(scene, piece, size) {
      const creature = creatureAt(scene, piece);
      creature.shield += size;
      if (!removeCard(scene.state.table, scene.other)) return;
      creature.defenders = [...creature.defenders, scene.other];
    },
    brief: (scene, piece, size) => `blocks ${creatureAt(scene, piece).shield + size} next turn`,
  }),

  'remove-energy': remarked({
    isHostile: true,
    say: 'discard {amount} energy from {target}',
    slots: [CREATURE, ENERGY],
    ...suiting(({ energy }) => energy.length > 0),
    run: drain,
    brief: (scene, piece, size) => `leaves ${energyText(creatureAt(scene, piece), -size)}`,
    futile: (scene, piece) => `${the(creatureAt(scene, piece).top)} has no energy to remove.`,
  }),
  'pay-energy': word({
    say: 'pay {amount} energy from {target}',
    slots: [CREATURE, ENERGY],
    isCost: true,
    can: (scene, piece, size) =>
      ownerOf(scene.state, piece) === scene.seat && creatureAt(scene, piece).energy.length >= size,
    run: drain,
  }),
  'move-energy': word({
    say: 'move one energy from {target} to {to}',
    slots: [CREATURE, target('to')],
    can: (scene, from, to) =>
      from !== to && (creatureOn(scene.state, from)?.energy.length ?? 0) > 0,
    run(scene, from, to) {
      const { state, chance, story } = scene;
      drain(scene, from, 1);
      attachEnergy(
        state,
        creatureAt(scene, to),
        must(state.discard.pop()),
        chance,
        story,
        'discard',
      );
    },
  }),

  'send-in': remarked({
    say: 'swap {target} into its side’s active spot',
    slots: [CREATURE],
    at: OUTSIDE_AN_ATTACK,
    ...suiting((creature, { active }) => active !== null && active !== creature),
    run: (scene, piece) =>
      swap(scene.state, creatureAt(scene, piece), sourceOf(scene), scene.chance, scene.story),
    brief: ({ state, seat }, piece) =>
      ownerOf(state, piece) === seat ? 'swaps yours in, free' : 'drags theirs in',
  }),
  'send-home': word({
    isHostile: true,
    say: 'put {target} back in its owner’s hand, with all that is on it',
    slots: [CREATURE],
    at: OUTSIDE_AN_ATTACK,
    isCost: true,
    // A side's last creature stays, or this would end the game.
    can: ({ state }, piece) => creaturesOf(sideOf(state, ownerOf(state, piece))).length > 1,
    run(scene, piece) {
      const { state, story } = scene;
      const creature = creatureAt(scene, piece);
      const seat = ownerOf(state, piece);
      const cards = cardsOn(creature);
      leavePlay(state, sideOf(state, seat), creature);
      for (const card of cards) putInHand(sideOf(state, seat), card);
      story?.tell({
        type: 'return',
        seat,
        creature: codeOf(creature.top),
        cards: cards.map(codeOf),
      });
    },
  }),
};
