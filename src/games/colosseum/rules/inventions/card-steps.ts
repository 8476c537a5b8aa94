// Steps that move cards between hands and piles.

import { must } from '../../../../engine/errors.ts';
import type { Seat } from '../../../../engine/game.ts';
import { codeOf, removeCard, type Card } from '../../../../engine/playing-cards.ts';
import { amount, target } from '../../../../inventions/slots.ts';
import { attachEnergy, bench } from '../changes.ts';
import { isBasic } from '../creatures.ts';
import { discardFromHand, draw, putInHand, takeFromHand } from '../piles.ts';
import { creatureOn, rivalOf, sideOf, type Side } from '../state.ts';
import { isNumberCard } from '../trainers.ts';
import { ask, creatureAt, nameIn, remarked, sourceOf, word, type Bout } from './declare.ts';
import { DISCARDED, handOf, HELD } from './things.ts';

const CARDS = amount('amount', { min: 1, max: 10, usual: 2 });
const FEW_CARDS = amount('amount', { min: 1, max: 5, usual: 1 });
const FROM_PILE = target('target', DISCARDED);

const rivalIn = ({ state, seat }: Bout): Side => sideOf(state, rivalOf(seat));
const rivalHoldsAny = (scene: Bout): boolean => rivalIn(scene).hand.length > 0;

function drawFor(scene: Bout, seat: Seat, cards: number): void {
  if (cards > 0) draw(scene.state, seat, cards, sourceOf(scene), scene.chance, scene.story);
}

function lookAtHand(scene: Bout): void {
  const { seat, story } = scene;
  const rival = rivalIn(scene);
  rival.known = rival.hand.slice();
  story?.confide(
    seat,
    { type: 'look', seat, cards: rival.hand.map(codeOf) },
    { type: 'look', seat, cards: null },
  );
}

/** `take` must get each card out of the rival's hand. */
function takeAtRandom(scene: Bout, cards: number, take: (card: Card) => void): void {
  const { hand } = rivalIn(scene);
  for (let left = Math.min(cards, hand.length); left > 0; left--) {
    take(must(hand[scene.chance.pick(hand, codeOf, rivalOf(scene.seat))]));
  }
}

function gain({ state, seat, story }: Bout, card: Card, from: 'discard' | 'rival'): void {
  putInHand(sideOf(state, seat), card);
  story?.tell({ type: 'gain', seat, card: codeOf(card), from });
}

export const CARD_STEPS = {
  draw: remarked({
    say: 'draw {amount} {amount?card|cards}',
    slots: [CARDS],
    run: (scene, cards) => drawFor(scene, scene.seat, cards),
    brief: (_, cards) => `draw ${cards}`,
  }),
  discard: word({
    say: 'discard {target}',
    slots: [target('target', HELD)],
    isCost: true,
    run: (scene, card) =>
      discardFromHand(scene.state, scene.seat, [card], sourceOf(scene), scene.story),
  }),
  'discard-hand': remarked({
    say: 'discard your hand',
    run(scene) {
      const { state, seat, story } = scene;
      discardFromHand(state, seat, sideOf(state, seat).hand.slice(), sourceOf(scene), story);
    },
    brief: (scene) => `discard ${handOf(scene, scene.seat).length}`,
  }),

  spy: remarked({
    say: 'see your rival’s hand and discard one card from it',
    asks: true,
    can: rivalHoldsAny,
    suits: (_, own, { sides }) => (own === sides[0] ? sides[1] : sides[0]).hand.length > 0,
    run(scene) {
      lookAtHand(scene);
      ask(scene, 'take', 0);
    },
    brief: () => 'see their hand, discard 1',
    futile: (scene) => `Your rival's hand is empty, so ${nameIn(scene)} has nothing to take.`,
  }),
  peek: remarked({
    say: 'see your rival’s hand',
    can: rivalHoldsAny,
    run: lookAtHand,
    brief: () => 'see their hand',
  }),
  steal: remarked({
    say: 'steal {amount} random {amount?card|cards} from your rival’s hand',
    slots: [FEW_CARDS],
    can: rivalHoldsAny,
    run: (scene, cards) =>
      takeAtRandom(scene, cards, (card) => {
        takeFromHand(rivalIn(scene), card);
        gain(scene, card, 'rival');
      }),
    brief: (scene, cards) => `steal ${Math.min(cards, rivalIn(scene).hand.length)}`,
  }),
  'rival-discards': word({
    say: 'your rival discards {amount} random {amount?card|cards}',
    slots: [FEW_CARDS],
    can: rivalHoldsAny,
    run: (scene, cards) =>
      takeAtRandom(scene, cards, (card) =>
        discardFromHand(scene.state, rivalOf(scene.seat), [card], sourceOf(scene), scene.story),
      ),
  }),
  'rival-draws': remarked({
    say: 'your rival draws {amount} {amount?card|cards}',
    slots: [CARDS],
    run: (scene, cards) => drawFor(scene, rivalOf(scene.seat), cards),
    brief: (_, cards) => `they draw ${cards}`,
  }),

  revive: word({
    say: 'put {target} on your bench',
    slots: [FROM_PILE],
    can: ({ state, seat }, card) =>
      isBasic(card) && sideOf(state, seat).bench.length < state.rules.benchSize,
    run({ state, seat, chance, story }, card) {
      removeCard(state.discard, card);
      bench(state, seat, card, chance, story, 'discard');
    },
  }),
  'pick-up': word({
    say: 'put {target} in your hand',
    slots: [FROM_PILE],
    run(scene, card) {
      removeCard(scene.state.discard, card);
      gain(scene, card, 'discard');
    },
  }),
  recharge: word({
    say: 'attach {target} to {to} as energy',
    slots: [target('to'), FROM_PILE],
    can: ({ state }, piece, card) => isNumberCard(card) && creatureOn(state, piece) !== undefined,
    run(scene, piece, card) {
      const { state, chance, story } = scene;
      removeCard(state.discard, card);
      attachEnergy(state, creatureAt(scene, piece), card, chance, story, 'discard');
    },
  }),
};
