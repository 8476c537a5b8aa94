// Steps that move heroes. A hero always stands on a card, so one is found for a bare square.

import { drawFrom, NOBODY } from '../../../../engine/chance.ts';
import type { Seat } from '../../../../engine/game.ts';
import { codeOf, type Card } from '../../../../engine/playing-cards.ts';
import { amount, target } from '../../../../inventions/slots.ts';
import { fits, isFree } from '../board.ts';
import { drawUp, lay, reshuffle } from '../cards.ts';
import { isSteady } from '../combat.ts';
import { distance, nameOf, NOWHERE, squareAt, STEPS, xOf, yOf, type Square } from '../squares.ts';
import { fighterOf, NO_CARD, pilesOf, type State } from '../state.ts';
import { breakOff, heal } from '../wounds.ts';
import { isWithinEdge, squareOfThing } from './things.ts';
import { HEROES, word, type HeroScene } from './word.ts';

/** The card that lies there, or else the first from the seat's deck that fits. NO_CARD if none does. */
function footingAt({ state, chance, story }: HeroScene, seat: Seat, square: Square): Card {
  const there = state.board.find((laid) => laid.square === square);
  if (there) return there.card;

  const piles = pilesOf(state, seat);
  for (let left = piles.deck.length + piles.discard.length; left > 0; left--) {
    if (piles.deck.length === 0) reshuffle(state, seat, story);
    const card = drawFrom(chance, piles.deck, codeOf, NOBODY);
    const isFit = fits(state, card, square);
    story?.tell({ type: 'turned-up', seat, card: codeOf(card), fits: isFit });
    if (isFit) {
      lay(state, seat, card, square, story);
      return card;
    }
    piles.discard.push(card);
  }
  return NO_CARD;
}

/** Says whether the hero got there. */
function shift(scene: HeroScene, seat: Seat, to: Square): boolean {
  const card = footingAt(scene, seat, to);
  if (card === NO_CARD) return false;
  const fighter = fighterOf(scene.state, seat);
  const from = fighter.at === NOWHERE ? null : nameOf(fighter.at);
  fighter.at = to;
  fighter.card = card;
  breakOff(scene.state, seat);
  scene.story?.tell({ type: 'shifted', seat, card: codeOf(card), from, to: nameOf(to) });
  return true;
}

function isOpen(state: State, square: Square): boolean {
  return isFree(state, square) && isWithinEdge(square);
}

/** Where a push would end: another hero stops it short. */
function landingOf({ state, it }: HeroScene, seat: Seat, squares: number): Square {
  const [from, start] = [fighterOf(state, it).at, fighterOf(state, seat).at];
  if (from === NOWHERE || isSteady(state, seat, it)) return start;
  const [right, down] = [Math.sign(xOf(start) - xOf(from)), Math.sign(yOf(start) - yOf(from))];

  let landing = start;
  while (distance(start, landing) < squares) {
    const next = squareAt(xOf(landing) + right, yOf(landing) + down);
    if (!isOpen(state, next)) break;
    landing = next;
  }
  return landing;
}

/** The first free square next to the acting hero, in reading order. */
function squareBeside({ state, it }: HeroScene): Square {
  const { at } = fighterOf(state, it);
  if (at === NOWHERE) return NOWHERE;
  return STEPS.map((step) => at + step).find((square) => isOpen(state, square)) ?? NOWHERE;
}

export const PLACE_STEPS = {
  push: word({
    say: '{target} is pushed {amount} {amount?square|squares} away from {it}',
    isHostile: true,
    slots: [HEROES, amount('amount', { min: 1, max: 3, usual: 1 })],
    needsIt: true,
    can: (scene, seat) => landingOf(scene, seat, 1) !== fighterOf(scene.state, seat).at,
    run(scene, seat, squares) {
      if (squares > 0) shift(scene, seat, landingOf(scene, seat, squares));
    },
  }),
  jump: word({
    say: '{target} goes to {to}',
    slots: [HEROES, target('to', 'square')],
    can: ({ state }, seat) => fighterOf(state, seat).at !== NOWHERE,
    run: (scene, seat, to) => void shift(scene, seat, squareOfThing(to)),
  }),
  swap: word({
    say: '{target} swaps places with {with}',
    slots: [HEROES, target('with')],
    can: (_, seat, other) => seat !== other,
    run(scene, seat, other) {
      const { at } = fighterOf(scene.state, seat);
      shift(scene, seat, fighterOf(scene.state, other).at);
      shift(scene, other, at);
    },
  }),
  revive: word({
    say: '{target} gets up next to {it} with {amount} life',
    slots: [target('target', 'fallen'), amount('amount', { min: 1, max: 8, usual: 2 })],
    needsIt: true,
    can: (scene) => squareBeside(scene) !== NOWHERE,
    run(scene, seat, life) {
      const { state, chance, story } = scene;
      if (life === 0 || !shift(scene, seat, squareBeside(scene))) return;
      heal(state, seat, life, story);
      drawUp(state, seat, chance, story);
    },
  }),
};
