import type { Effort } from '../../../bots/training.ts';
import { hasShownItsHand, roleOf, type Role } from '../bots/guess.ts';
import { rivalOf, sideOf } from '../rules/state.ts';
import { playByTurns } from './games.ts';

/** For each role, how often the seat that waits holds such a card, over how often chance would say. */
export function countKeeping({ games, seed }: Effort): object {
  const counts = new Map<Role, { held: number; expected: number }>();

  for (let game = 0; game < games; game++) {
    playByTurns(`${seed} ${game}`, (state) => {
      if (!hasShownItsHand(state)) return;
      const side = sideOf(state, rivalOf(state.turn));
      const hidden = side.hand.filter((card) => !side.known.includes(card));
      const unseen = [...hidden, ...state.deck];
      for (const card of unseen) {
        const role = roleOf(state, side, card);
        const count = counts.get(role) ?? { held: 0, expected: 0 };
        count.held += hidden.includes(card) ? 1 : 0;
        count.expected += hidden.length / unseen.length;
        counts.set(role, count);
      }
    });
  }
  return Object.fromEntries([...counts].map(([role, one]) => [role, one.held / one.expected]));
}
