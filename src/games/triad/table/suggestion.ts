import { bestOf } from '../bots/best.ts';
import { strengthOf } from '../bots/judgement.ts';
import { must } from '../../../engine/errors.ts';
import { catalogueOfView } from '../rules/cards.ts';
import { HAND_SIZE, type TriadView } from '../rules/index.ts';

/** Tops a hand up as the normal bot would. */
export function completeHand(
  view: TriadView,
  kept: readonly string[],
  spare: readonly string[],
): string[] {
  const catalogue = catalogueOfView(view);
  const hand = [...kept];
  const strengthWith = (added: string): number =>
    strengthOf(
      catalogue,
      [...hand, added].map((id) => must(catalogue.byId.get(id))),
    );

  while (hand.length < HAND_SIZE) {
    const left = spare.filter((id) => !hand.includes(id));
    hand.push(bestOf(left, strengthWith));
  }
  return hand;
}
