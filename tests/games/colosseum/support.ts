import { codeOf, FULL_DECK } from '../../../src/engine/playing-cards.ts';
import { createRandom } from '../../../src/engine/random.ts';
import { Referee } from '../../../src/engine/referee.ts';
import { resolveRules } from '../../../src/engine/rules.ts';
import { startGame } from '../../../src/engine/start.ts';
import { colosseum } from '../../../src/games/colosseum/rules/index.ts';

const seats = [{ name: 'Ana' }, { name: 'Bo' }];

export const cards = (text) => text.split(' ').filter(Boolean);

/** "JH QH" is a Queen evolved from a Jack. */
export function creature(stack, energy = '', rest = {}) {
  return { cards: cards(stack), energy: cards(energy), ...rest };
}

export function positionOf(ana = {}, bo = {}, rest = {}) {
  return {
    seats: [
      { prizes: ['10C', '10D'], active: creature('QH'), ...ana },
      { prizes: ['6C', '6D'], active: creature('KD'), ...bo },
    ],
    ...rest,
  };
}

/** Ana to move in turn 3, by default with a Queen of Hearts against Bo's King of Diamonds. */
export function duel(ana = {}, bo = {}, { rules, ...rest } = {}) {
  return startGame(colosseum, { seats, rules, seed: 'duel', position: positionOf(ana, bo, rest) });
}

/** The same, with only `deck` left to draw and every spare card in the discard pile. */
export function duelWithDeck(deck, ana, bo, rules) {
  const listed = JSON.stringify([positionOf(ana, bo), cards(deck)]);
  const discard = FULL_DECK.map(codeOf).filter((code) => !listed.includes(`"${code}"`));
  return duel(ana, bo, { discard, rules });
}

/** A set-up that draws exactly these cards. */
export function setUp(draws, rules = { prizes: 1 }) {
  const terms = { revision: 1, rules: resolveRules(colosseum, undefined, rules), seats, seed: 1 };
  return new Referee(colosseum, terms, cards(draws));
}

/** Whole positions guessed from one seat's view. */
export function guesses(referee, seat, count = 60) {
  const random = createRandom('guesses', 'test');
  const view = referee.view(seat);
  return Array.from({ length: count }, () => colosseum.toPosition(colosseum.deal(view, random)));
}
