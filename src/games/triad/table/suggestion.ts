import { bestOf } from '../bots/best.ts';
import { strengthOf } from '../bots/judgement.ts';
import { HAND_SIZE, TOYS } from '../rules/cards.ts';
import type { TriadView } from '../rules/view.ts';

/** Tops a hand up as the normal bot would. */
export function completeHand(
  view: TriadView,
  kept: readonly string[],
  spare: readonly string[],
): string[] {
  const catalogue = TOYS.forView(view);
  const hand = [...kept];
  const strengthWith = (added: string): number =>
    strengthOf(catalogue, catalogue.withIds([...hand, added]));

  while (hand.length < HAND_SIZE) {
    const left = spare.filter((id) => !hand.includes(id));
    hand.push(bestOf(left, strengthWith));
  }
  return hand;
}
