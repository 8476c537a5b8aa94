// What inventions can ask about the table. Everybody can see all of it.

import {
  ACE,
  isJoker,
  JACK,
  JOKER,
  KING,
  QUEEN,
  rankOf,
  suitOf,
} from '../../../../engine/playing-cards.ts';
import { isMarked } from '../../../../inventions/progress.ts';
import type { Thing } from '../../../../inventions/scene.ts';
import { choice, one, SIDE } from '../../../../inventions/slots.ts';
import type { Declared } from '../../../../inventions/vocabulary.ts';
import { hasStatus, levelOf, statusesOf, type Creature } from '../creatures.ts';
import { creatureOn, isActive, ownerOf, rivalOf, sideOf, type State } from '../state.ts';
import { hpOf, isBeaten } from '../traits.ts';
import { creatureAt, SUIT, word, type Bout } from './declare.ts';
import { DISCARDED, handOf, HELD } from './things.ts';

const CREATURE = one('target');
const OF_SIDE = one('side', SIDE);

const FACE_RANKS = { jack: JACK, queen: QUEEN, king: KING, ace: ACE, joker: JOKER };
export const FACE = choice('face', {
  jack: 'a Jack',
  queen: 'a Queen',
  king: 'a King',
  ace: 'an Ace',
  joker: 'a Joker',
});
export const STATUS = choice('status', {
  confused: 'confused',
  paralysed: 'paralysed',
  poisoned: 'poisoned',
});

export function hasOnTop({ state }: Bout, piece: Thing, face: keyof typeof FACE_RANKS): boolean {
  const creature = creatureOn(state, piece);
  return creature !== undefined && rankOf(creature.top) === FACE_RANKS[face];
}

/** One of the game's own, or an invention's. */
export function hasAnyStatus(state: State, creature: Creature): boolean {
  return hasStatus(creature) || isMarked(state, creature.base);
}

function being(
  say: string,
  sayNot: string,
  isSo: (state: State, creature: Creature) => boolean,
): Declared<boolean> {
  return word({
    say: `{target} ${say}`,
    sayNot: `{target} ${sayNot}`,
    slots: [CREATURE],
    run: (scene, piece) => isSo(scene.state, creatureAt(scene, piece)),
  });
}

function cardOfSuit(kind: string): Declared<boolean> {
  return word({
    say: '{target} is of {suit}',
    slots: [one('target', kind), SUIT],
    run: (_, card, suit) => !isJoker(card) && suitOf(card) === suit,
  });
}

export const CONDITIONS = {
  active: being('is active', 'is on the bench', isActive),
  hurt: being('is damaged', 'has no damage', (_, { damage }) => damage > 0),
  evolved: being('has evolved', 'is a basic', (_, creature) => levelOf(creature) > 0),
  charged: being('has energy', 'has no energy', (_, { energy }) => energy.length > 0),
  beaten: being('has no HP left', 'has HP left', isBeaten),
  ailing: being('has a status', 'has no status', hasAnyStatus),
  status: word({
    say: '{target} is {status}',
    sayNot: '{target} is not {status}',
    slots: [CREATURE, STATUS],
    run: (scene, piece, status) => statusesOf(creatureAt(scene, piece)).includes(status),
  }),
  suit: word({
    say: '{target} is of {suit}',
    sayNot: '{target} is not of {suit}',
    slots: [CREATURE, SUIT],
    run: (scene, piece, suit) => creatureAt(scene, piece).suit === suit,
  }),
  face: word({
    say: '{target} has {face} on top',
    sayNot: '{target} does not have {face} on top',
    slots: [CREATURE, FACE],
    run: hasOnTop,
  }),
  yours: word({
    say: '{target} is yours',
    sayNot: '{target} is your rival’s',
    slots: [CREATURE],
    run: ({ state, seat }, piece) => ownerOf(state, piece) === seat,
  }),
  'held-suit': cardOfSuit(HELD),
  'discarded-suit': cardOfSuit(DISCARDED),
  behind: word({
    say: "{target's} side has more prizes left than the other side",
    sayNot: "{target's} side has no more prizes left than the other side",
    slots: [CREATURE],
    run({ state }, piece) {
      const seat = ownerOf(state, piece);
      return sideOf(state, seat).prizes.length > sideOf(state, rivalOf(seat)).prizes.length;
    },
  }),
  'your-turn': word({
    say: 'it is your turn',
    sayNot: 'it is your rival’s turn',
    run: ({ state, seat }) => state.turn === seat,
  }),
};

function figure(say: string, read: (creature: Creature, state: State) => number): Declared<number> {
  return word({
    say,
    slots: [CREATURE],
    run: (scene, piece) => read(creatureAt(scene, piece), scene.state),
  });
}

export const AMOUNTS = {
  'hp-left': figure(
    'the HP left on {target}',
    (creature, state) => hpOf(state, creature) - creature.damage,
  ),
  'damage-on': figure('the damage on {target}', ({ damage }) => damage),
  power: figure("{target's} damage figure", ({ power }) => power),
  energy: figure('the energy on {target}', ({ energy }) => energy.length),
  level: figure("{target's} level", levelOf),
  prizes: word({
    say: 'the number of prizes that {side} has left',
    slots: [OF_SIDE],
    run: ({ state }, seat) => sideOf(state, seat).prizes.length,
  }),
  'hand-size': word({
    say: 'the number of cards that {side} holds',
    slots: [OF_SIDE],
    run: (scene, seat) => handOf(scene, seat).length,
  }),
};
