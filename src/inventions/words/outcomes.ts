// Steps that change how a moment, or the whole game, turns out.

import type { Scene } from '../scene.ts';
import { amount } from '../slots.ts';
import type { Moment, Vocabulary } from '../vocabulary.ts';
import { shared, wordsOf, type Word } from '../word.ts';

export function momentSteps(id: string, { prevent, amount: name, adjusts }: Moment): Word[] {
  const at = [id];
  const preventing = prevent !== undefined && {
    prevent: shared({ say: prevent, at, run: (scene) => void (scene.isPrevented = true) }),
  };
  if (!adjusts) return wordsOf('step', { ...preventing });

  // An amount that the game itself makes larger than the limit is never cut down to it.
  const set = (scene: Scene, value: number): void => {
    scene.amount = Math.max(0, Math.min(value, Math.max(scene.amount, 10 * adjusts.max)));
  };
  const slots = [amount('amount', adjusts)] as const;
  return wordsOf('step', {
    ...preventing,
    increase: shared({
      say: `${name} is {amount} more`,
      at,
      slots,
      run: (scene, size) => set(scene, scene.amount + size),
    }),
    reduce: shared({
      say: `${name} is {amount} less`,
      at,
      slots,
      can: (scene) => scene.amount > 0,
      run: (scene, size) => set(scene, scene.amount - size),
    }),
    double: shared({
      say: `${name} is doubled`,
      at,
      can: (scene) => scene.amount > 0,
      run: (scene) => set(scene, scene.amount * 2),
    }),
  });
}

export function endingSteps(vocabulary: Vocabulary): Word[] {
  if (!vocabulary.decide) return [];
  return wordsOf('step', {
    win: shared({ say: 'you win', run: (scene) => vocabulary.decide?.(scene, scene.seat, true) }),
    lose: shared({
      say: 'you lose',
      run: (scene) => vocabulary.decide?.(scene, scene.seat, false),
    }),
  });
}
