import { flipsHeads, rollDie } from '../../engine/chance.ts';
import { tellDeed } from '../events.ts';
import type { Scene } from '../scene.ts';
import { compares, comparison, group, number, type Slot } from '../slots.ts';
import type { Vocabulary } from '../vocabulary.ts';
import { shared, wordsOf, type Word } from '../word.ts';

const SIDES = number('sides', { min: 2, max: 20, usual: 6 });

/** One side of a comparison. */
export function compared(name: string, usual: number): Slot<number> {
  return { name, sort: 'amount', range: { min: 0, max: 9999, usual }, isInline: true };
}

function roll(scene: Scene, sides: number): number {
  const face = rollDie(scene.chance, sides);
  if (scene.story) tellDeed(scene, { did: 'rolled', sides, roll: face });
  return face;
}

export const CHANCES: readonly Word[] = wordsOf('chance', {
  coin: shared({
    say: 'flip a coin: on heads',
    run(scene) {
      const heads = flipsHeads(scene.chance);
      if (scene.story) tellDeed(scene, { did: 'flipped', heads });
      return heads;
    },
  }),
  die: shared({
    say: 'roll a die of {sides} sides: on {least} or more',
    slots: [SIDES, number('least', { min: 2, max: 20, usual: 5 })],
    run: (scene, sides, least) => roll(scene, sides) >= least,
  }),
});

export function sharedAmounts(moments: Vocabulary['moments']): Word[] {
  const ofMoments = Object.entries(moments).flatMap(([id, { amount: say }]) =>
    say
      ? wordsOf('amount', { amount: shared({ say, at: [id], run: ({ amount }) => amount }) })
      : [],
  );
  const forEach = shared({
    say: '{each}',
    slots: [number('each', { min: 1, max: 100, usual: 1 }), group('of')],
    run: (_, each, things) => each * things.length,
  });
  const count = shared({
    say: 'the count of each {of}',
    slots: [group('of')],
    run: (_, things) => things.length,
  });

  return [
    ...ofMoments,
    { ...forEach, id: 'for-each', sort: 'amount', tail: ' for each {of}', isInline: false },
    { ...count, id: 'count', sort: 'amount', isInline: true },
    ...wordsOf('amount', {
      die: shared({
        say: '{times} × the roll of a die of {sides} sides',
        slots: [SIDES, number('times', { min: 1, max: 100, usual: 1 })],
        isLucky: true,
        run: (scene, sides, times) => roll(scene, sides) * times,
      }),
      'turn-number': shared({ say: 'the turn’s number', run: ({ state }) => state.turnNumber }),
    }),
  ];
}

export const CONDITIONS: readonly Word[] = wordsOf('condition', {
  compare: shared({
    say: '{left} is {is} {right}',
    slots: [compared('left', 1), comparison('is'), compared('right', 2)],
    run: (_, left, how, right) => compares(left, how, right),
  }),
  any: shared({
    say: 'there is any {of}',
    sayNot: 'there is no {of}',
    slots: [group('of')],
    run: (_, things) => things.length > 0,
  }),
});
