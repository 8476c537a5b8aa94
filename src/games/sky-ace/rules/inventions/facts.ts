// What a sentence may ask, or count.

import { FULL_DECK, isJoker, suitOf, type Card } from '../../../../engine/playing-cards.ts';
import { NOTHING } from '../../../../inventions/scene.ts';
import { choice, compares, comparison, number, one } from '../../../../inventions/slots.ts';
import { colourOf } from '../board.ts';
import { bandOf, frequencyOf } from '../frequencies.ts';
import { ATTACKS, POWER_NAMES } from '../hero.ts';
import { attackBetween } from '../squares.ts';
import { fighterOf, FULLEST_LIFE, LARGEST_HAND } from '../state.ts';
import { IN_AN_ATTACK } from './moments.ts';
import { stepsApart } from './things.ts';
import { HERO, word } from './word.ts';

const SORTS = {
  hearts: 'a Heart',
  diamonds: 'a Diamond',
  clubs: 'a Club',
  spades: 'a Spade',
  red: 'a red card',
  black: 'a black card',
  every: 'an even card',
  occasionally: 'an odd card',
  rarely: 'a royal',
  never: 'an Ace or a Joker',
};
const SORT = choice('sort', SORTS);
const ATTACK = choice('attack', Object.fromEntries(ATTACKS.map((id) => [id, POWER_NAMES[id]])));

/** Each card's frequency, suit and colour. A Joker has only the first. */
const SORTS_OF: readonly (readonly string[])[] = FULL_DECK.map((card) => {
  const frequency = frequencyOf(bandOf(card));
  return isJoker(card) ? [frequency] : [suitOf(card), colourOf(card), frequency];
});

function isOfSort(card: Card, sort: keyof typeof SORTS): boolean {
  return SORTS_OF[card]?.includes(sort) ?? false;
}

export const CONDITIONS = {
  life: word({
    say: '{target} has {is} {life} life',
    slots: [HERO, comparison('is'), number('life', { min: 1, max: FULLEST_LIFE, usual: 2 })],
    run: ({ state }, seat, how, life) => compares(fighterOf(state, seat).life, how, life),
  }),
  hurt: word({
    say: '{target} is wounded',
    sayNot: '{target} has all its life',
    slots: [HERO],
    run: ({ state }, seat) => fighterOf(state, seat).life < fighterOf(state, seat).sheet.fullLife,
  }),
  weaker: word({
    say: '{target} has less life than {than}',
    slots: [HERO, one('than')],
    run: ({ state }, seat, other) => fighterOf(state, seat).life < fighterOf(state, other).life,
  }),
  cards: word({
    say: '{target} holds {is} {cards} {cards?card|cards}',
    slots: [HERO, comparison('is'), number('cards', { min: 0, max: LARGEST_HAND, usual: 3 })],
    run: ({ state }, seat, how, cards) => compares(fighterOf(state, seat).hand.length, how, cards),
  }),
  'next-to': word({
    say: '{target} is next to {to}',
    sayNot: '{target} is not next to {to}',
    slots: [HERO, one('to')],
    run: ({ state }, seat, other) => stepsApart(state, seat, other) === 1,
  }),
  within: word({
    say: '{target} is within {steps} steps of {of}',
    slots: [HERO, number('steps', { min: 2, max: 6, usual: 2 }), one('of')],
    run: ({ state }, seat, steps, other) => stepsApart(state, seat, other) <= steps,
  }),
  'stands-on': word({
    say: '{target} stands on {sort}',
    sayNot: '{target} does not stand on {sort}',
    slots: [HERO, SORT],
    run: ({ state }, seat, sort) => isOfSort(fighterOf(state, seat).card, sort),
  }),
  card: word({
    say: '{target} is {sort}',
    sayNot: '{target} is not {sort}',
    slots: [one('target', 'card'), SORT],
    run: (_, card, sort) => isOfSort(card, sort),
  }),
  attack: word({
    say: 'the attack is {attack}',
    sayNot: 'the attack is not {attack}',
    slots: [ATTACK],
    at: ['always', ...IN_AN_ATTACK, 'blocks', 'would-wound', 'wounds'],
    run: ({ state, it, other }, attack) =>
      other !== NOTHING &&
      stepsApart(state, it, other) <= 2 &&
      attackBetween(fighterOf(state, it).at, fighterOf(state, other).at) === attack,
  }),
};

export const AMOUNTS = {
  life: word({
    say: 'the life that {target} has',
    slots: [HERO],
    run: ({ state }, seat) => fighterOf(state, seat).life,
  }),
  wounds: word({
    say: 'the life that {target} is short of',
    slots: [HERO],
    run: ({ state }, seat) => fighterOf(state, seat).sheet.fullLife - fighterOf(state, seat).life,
  }),
  cards: word({
    say: 'the number of cards that {target} holds',
    slots: [HERO],
    run: ({ state }, seat) => fighterOf(state, seat).hand.length,
  }),
  hits: word({
    say: 'the number of hits',
    at: IN_AN_ATTACK,
    run: ({ state }) => state.strike?.hits ?? 0,
  }),
};
