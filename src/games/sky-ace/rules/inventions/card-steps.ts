// Steps that move cards into and out of hands.

import { NOBODY } from '../../../../engine/chance.ts';
import { must } from '../../../../engine/errors.ts';
import type { Seat } from '../../../../engine/game.ts';
import { codeOf, insertSorted, removeCard, type Card } from '../../../../engine/playing-cards.ts';
import { amount, target } from '../../../../inventions/slots.ts';
import { discard, drawTo } from '../cards.ts';
import { fighterOf, LARGEST_HAND, pilesOf, type State } from '../state.ts';
import { PIECES } from './things.ts';
import { HEROES, word, type HeroScene } from './word.ts';

const CARDS = amount('amount', { min: 1, max: 6, usual: 1 });

/** An earlier step of the same sentence may have felled the hero. */
function hasRoom(state: State, seat: Seat): boolean {
  return PIECES.isThere(state, seat) && fighterOf(state, seat).hand.length < LARGEST_HAND;
}

function giveUp({ state, story }: HeroScene, seat: Seat, card: Card): void {
  discard(state, seat, card);
  story?.tell({ type: 'gave-up', seat, card: codeOf(card) });
}

/** Everybody sees it go, so it is exposed in a group of its own. */
function takeBack({ state, seat, story }: HeroScene, card: Card): void {
  const piles = pilesOf(state, seat);
  removeCard(piles.discard, card);
  insertSorted(fighterOf(state, seat).hand, card);
  const others = piles.exposed.map((group) => group.filter((exposed) => exposed !== card));
  piles.exposed = [...others.filter((group) => group.length > 0), [card]];
  story?.tell({ type: 'took-back', seat, card: codeOf(card) });
}

export const CARD_STEPS = {
  draw: word({
    say: '{target} draws {amount} {amount?card|cards}',
    slots: [HEROES, CARDS],
    can: ({ state }, seat) => hasRoom(state, seat),
    run({ state, chance, story }, seat, cards) {
      const size = Math.min(LARGEST_HAND, fighterOf(state, seat).hand.length + cards);
      drawTo(state, seat, size, chance, story);
    },
  }),
  discard: word({
    say: 'discard {card}',
    slots: [target('card', 'card')],
    isCost: true,
    can: ({ state, seat }, card) => fighterOf(state, seat).hand.includes(card),
    run: (scene, card) => giveUp(scene, scene.seat, card),
  }),
  drop: word({
    say: '{target} discards {amount} {amount?card|cards} at random',
    slots: [HEROES, CARDS],
    isLucky: true,
    isHostile: true,
    can: ({ state }, seat) => fighterOf(state, seat).hand.length > 0,
    run(scene, seat, cards) {
      const { hand } = fighterOf(scene.state, seat);
      for (let left = Math.min(cards, hand.length); left > 0; left--) {
        giveUp(scene, seat, must(hand[scene.chance.pick(hand, codeOf, NOBODY)]));
      }
    },
  }),
  'take-back': word({
    say: 'take back {card}',
    slots: [target('card', 'discard')],
    can: ({ state, seat }, card) =>
      hasRoom(state, seat) && pilesOf(state, seat).discard.includes(card),
    run: takeBack,
  }),
};
