// What people may invent rules for Colosseum from.

import type { Seat } from '../../../../engine/game.ts';
import type { Card } from '../../../../engine/playing-cards.ts';
import { win } from '../../../../engine/results.ts';
import { beginning } from '../../../../inventions/compile.ts';
import { choice } from '../../../../inventions/slots.ts';
import type { Vocabulary } from '../../../../inventions/vocabulary.ts';
import type { ColosseumEvent } from '../events.ts';
import { endGame } from '../knock-outs.ts';
import { effectPlace, lineupOf, trainerIn, trainerPlace } from '../lineup.ts';
import type { Lineup, Trainer } from '../lineup.ts';
import type { ColosseumRules } from '../options.ts';
import { creatureOn, rivalOf, type State } from '../state.ts';
import { TRAINERS } from '../trainers.ts';
import { refresh } from '../traits.ts';
import { endTurn, takeNextStep } from '../turn.ts';
import { builtIn } from './built-in.ts';
import { CARD_STEPS } from './card-steps.ts';
import { CREATURE_STEPS, inTens } from './creature-steps.ts';
import { SUIT, word } from './declare.ts';
import { AMOUNTS, CONDITIONS, FACE, hasOnTop } from './facts.ts';
import { MOMENTS } from './moments.ts';
import { SHIPPED } from './shipped.ts';
import { CREATURES, GROUPS, KINDS, THINGS } from './things.ts';
import { TURN_STEPS } from './turn-steps.ts';

const RANK = choice('rank', Object.fromEntries(TRAINERS.map(({ rank }) => [rank, `${rank}s`])));
const BY_ONES = { min: 1, max: 5, usual: 1 };

const HOLDERS = {
  trainer: word({
    say: 'the {rank}',
    slots: [RANK],
    moments: ['played'],
    idle: 'They are only energy.',
    place: trainerPlace,
    isEachSides: true,
    // Only playing a card of its rank sets it off.
    run: () => true,
  }),
  effect: word({
    say: 'the effect of {suit}',
    subject: 'an evolved {suit} creature',
    slots: [SUIT],
    moments: ['effect'],
    idle: 'Its attacks have no effect.',
    place: effectPlace,
    isEachSides: true,
    run: () => true,
  }),
  face: word({
    say: 'creatures with {face} on top',
    subject: 'this creature',
    slots: [FACE],
    run: (scene, face) => hasOnTop(scene, scene.it, face),
  }),
  suit: word({
    say: 'creatures of {suit}',
    subject: 'this creature',
    slots: [SUIT],
    run: ({ state, it }, suit) => creatureOn(state, it)?.suit === suit,
  }),
};

export const WORDS: Vocabulary<State, ColosseumEvent> = {
  game: 'colosseum',
  piece: CREATURES,
  kinds: KINDS,
  rivalOf: (_, seat) => rivalOf(seat),
  holders: HOLDERS,
  moments: MOMENTS,

  numbers: {
    damage: {
      say: '{target} does {amount} {more} damage with its attacks',
      label: 'damage',
      by: inTens(10),
      min: -500,
      max: 500,
    },
    'damage-taken': {
      say: '{target} takes {amount} {more} damage from attacks',
      isBurden: true,
      label: 'damage from attacks',
      by: inTens(10),
      min: -500,
      max: 500,
    },
    hp: { say: '{target} has {amount} {more} HP', label: 'HP', by: inTens(20), min: 10, max: 990 },
    'attack-cost': {
      say: '{target} needs {amount} {more} energy to attack',
      isBurden: true,
      label: 'energy to find for an attack',
      by: BY_ONES,
      min: 1,
      max: 9,
    },
    'retreat-cost': {
      say: '{target} pays {amount} {more} energy to retreat',
      isBurden: true,
      label: 'energy to pay for a retreat',
      by: BY_ONES,
      min: 0,
      max: 9,
    },
    draw: {
      say: '{target} draws {amount} {more} at the start of a turn',
      label: 'to draw in a turn',
      of: 'side',
      by: BY_ONES,
      min: 0,
      max: 6,
    },
  },
  abilities: {
    'cannot-attack': { say: '{target} cannot attack', isBurden: true },
    'cannot-retreat': { say: '{target} cannot retreat', isBurden: true },
    immune: { say: '{target} cannot become confused, paralysed or poisoned' },
    'any-energy': { say: '{target} takes energy of any suit' },
    'no-trainers': { say: '{target} cannot play Trainers', isBurden: true, of: 'side' },
  },
  things: THINGS,
  groups: GROUPS,
  conditions: CONDITIONS,
  amounts: AMOUNTS,
  steps: { ...CREATURE_STEPS, ...CARD_STEPS, ...TURN_STEPS },

  builtIn: (rules) => builtIn(rules as ColosseumRules),
  shipped: SHIPPED,
  isBusy: (state) => state.asking !== null,
  resumes: { 'go-on': takeNextStep, 'end-turn': endTurn },
  afterUse: 'go-on',
  refresh,
  decide: ({ state }, seat, wins) =>
    endGame(state, win([wins ? seat : rivalOf(seat)], 'invention')),
};

export const begin = beginning(WORDS);

export function lineupUnder(rules: ColosseumRules, seat: Seat | null): Lineup {
  return lineupOf(begin(rules).compiled, seat);
}

/** For a number card. */
export function trainerUnder(rules: ColosseumRules, seat: Seat | null, card: Card): Trainer {
  return trainerIn(lineupUnder(rules, seat), card);
}
