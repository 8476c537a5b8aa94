import { must } from '../../../engine/errors.ts';
import { insertSorted, removeCard, type Card } from '../../../engine/playing-cards.ts';
import type { Random } from '../../../engine/random.ts';
import { isBasic } from '../rules/creatures.ts';
import { deal } from '../rules/deal.ts';
import { creaturesOf, rivalOf, sideOf, type Side, type State } from '../rules/state.ts';
import { isNumberCard, type TrainerId } from '../rules/trainers.ts';
import type { ColosseumView } from '../rules/types.ts';
import { knownAs } from './known.ts';
import { growthFrom } from './worth.ts';

export type Role = TrainerId | 'evolution' | 'recruit' | 'idle' | 'invented';

/**
 * How much likelier a card is to be in a hand after its turn than chance would have it.
 * From `npm run fit -- colosseum keeping`.
 */
const KEPT: Readonly<Record<Role, number>> = {
  potion: 1.21,
  bill: 0.06,
  recruit: 0.8,
  evolution: 0.64,
  'evil-bill': 0.56,
  transfer: 1.1,
  'energy-removal': 0.91,
  heal: 1.39,
  'professor-oak': 0.26,
  idle: 1.76,
  defender: 1.22,
  'plus-power': 1.38,
  // Nothing is known of these.
  invented: 1,
};

/** The swaps that are tried for each hidden card of the hand. */
const SWAPS = 4;

export function roleOf({ rules }: State, side: Side, card: Card): Role {
  if (isNumberCard(card)) return knownAs(side, card) ?? 'invented';
  if (growthFrom(rules, creaturesOf(side), card) > 0) return 'evolution';
  return isBasic(card) && side.bench.length < rules.benchSize ? 'recruit' : 'idle';
}

/** Whether the seat that waits has had a turn in which to play whatever it liked. */
export function hasShownItsHand({ rules, turnNumber }: State): boolean {
  return turnNumber > 1 && rules.trainersPerTurn > 1;
}

/**
 * A deal in which the rival seldom holds what it would have played. Hidden cards of its hand change
 * places with the deck's, by Metropolis steps.
 */
export function likelyDeal(view: ColosseumView, random: Random): State {
  const state = deal(view, random);
  const { deck, reshuffled } = state;
  const rival = sideOf(state, rivalOf(must(view.seat)));
  if (!hasShownItsHand(state) || deck.length === 0) return state;

  for (const dealt of rival.hand.filter((card) => !rival.known.includes(card))) {
    // After a reshuffle, the deck has only cards that were in it.
    if (reshuffled.length > 0 && !reshuffled.includes(dealt)) continue;
    let held = dealt;
    for (let swap = 0; swap < SWAPS; swap++) {
      const place = random.below(deck.length);
      const other = must(deck[place]);
      const odds = KEPT[roleOf(state, rival, other)] / KEPT[roleOf(state, rival, held)];
      if (random.fraction() >= odds) continue;
      deck[place] = held;
      held = other;
    }
    removeCard(rival.hand, dealt);
    insertSorted(rival.hand, held);
  }
  return state;
}
