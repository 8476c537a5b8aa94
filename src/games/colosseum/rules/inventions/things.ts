// The creatures and cards that inventions can name.

import type { Seat } from '../../../../engine/game.ts';
import { cardName, codeOf, FULL_DECK, type Card } from '../../../../engine/playing-cards.ts';
import { NO_THINGS, NOTHING, type Thing } from '../../../../inventions/scene.ts';
import type { Kind, Pieces } from '../../../../inventions/vocabulary.ts';
import { notYours, the } from '../conditions.ts';
import { isBasic, type Creature } from '../creatures.ts';
import { creatureOn, creaturesOf, ownerOf, rivalOf, sideOf, type State } from '../state.ts';
import { isNumberCard } from '../trainers.ts';
import { remarked, word, type Bout } from './declare.ts';

export const HELD = 'held';
export const DISCARDED = 'discarded';
export const PLAYED = 'played';

const CARD_BY_ID = new Map(FULL_DECK.map((card) => [codeOf(card).toLowerCase(), card]));

function addBases(bases: Thing[], creatures: readonly Creature[]): Thing[] {
  for (const { base } of creatures) bases.push(base);
  return bases;
}

function teamOf(state: State, seat: Seat): Thing[] {
  const { active, bench } = sideOf(state, seat);
  return addBases(active ? [active.base] : [], bench);
}

function benchOf(state: State, seat: Seat, bases: Thing[] = []): Thing[] {
  return addBases(bases, sideOf(state, seat).bench);
}

const topOf = (state: State, base: Thing): Card => creatureOn(state, base)?.top ?? base;

export const CREATURES: Pieces<State> = {
  noun: 'creature',
  isThere: (state, base) => creatureOn(state, base) !== undefined,
  idOf: (state, base) => codeOf(topOf(state, base)),
  withId: (state, id) =>
    state.sides.flatMap(creaturesOf).find(({ top }) => top === CARD_BY_ID.get(id))?.base ?? NOTHING,
  nameOf: (state, base) => `the ${cardName(topOf(state, base))}`,
  shown: (state) =>
    state.phase === 'setup' ? NO_THINGS : teamOf(state, 0).concat(teamOf(state, 1)),
  ownerOf,
};

function cardsThat(isThere: Kind<State>['isThere']): Kind<State> {
  return {
    noun: 'card',
    isThere,
    idOf: (_, card) => codeOf(card),
    withId: (_, id) => CARD_BY_ID.get(id) ?? NOTHING,
    nameOf: (_, card) => `the ${cardName(card)}`,
  };
}

export const KINDS = {
  [HELD]: cardsThat(({ sides }, card) => sides.some(({ hand }) => hand.includes(card))),
  [DISCARDED]: cardsThat(({ discard }, card) => discard.includes(card)),
  [PLAYED]: cardsThat(() => true),
};

/** A Trainer is judged while its card is still held, and must be judged alike once it is played. */
export function handOf({ state, clause, other, seat: player }: Bout, seat: Seat): readonly Card[] {
  const { hand } = sideOf(state, seat);
  if (seat !== player || clause.moment.id !== 'played') return hand;
  return hand.filter((card) => card !== other);
}

export const THINGS = {
  'your-active': word({
    say: 'your active creature',
    run: ({ state, seat }) => sideOf(state, seat).active?.base ?? NOTHING,
  }),
  'rival-active': word({
    say: 'your rival’s active creature',
    run: ({ state, seat }) => sideOf(state, rivalOf(seat)).active?.base ?? NOTHING,
  }),
};

export const GROUPS = {
  rivals: remarked({
    say: 'rival creature',
    run: ({ state, seat }) => teamOf(state, rivalOf(seat)),
    outside: (card) => `${the(card)} is not one of your rival's creatures.`,
  }),
  yours: remarked({
    say: 'creature of yours',
    run: ({ state, seat }) => teamOf(state, seat),
    outside: notYours,
  }),
  'rival-bench': remarked({
    say: 'creature on your rival’s bench',
    run: ({ state, seat }) => benchOf(state, rivalOf(seat)),
    outside: (card) => `${the(card)} is not on your rival's bench.`,
  }),
  'your-bench': remarked({
    say: 'creature on your bench',
    run: ({ state, seat }) => benchOf(state, seat),
    outside: (card) => `${the(card)} is not on your bench.`,
  }),
  benched: remarked({
    say: 'creature on either bench',
    run: ({ state, seat }) => benchOf(state, rivalOf(seat), benchOf(state, seat)),
    outside: (card) => `${the(card)} is not on either bench.`,
  }),

  hand: word({
    say: 'card in your hand',
    kind: HELD,
    hidden: 'yours',
    run: (scene) => handOf(scene, scene.seat),
  }),
  'discarded-creatures': word({
    say: 'Jack, Queen, King or Ace in the discard pile',
    kind: DISCARDED,
    run: ({ state }) => state.discard.filter(isBasic),
  }),
  'discarded-numbers': word({
    say: 'number card in the discard pile',
    kind: DISCARDED,
    run: ({ state }) => state.discard.filter(isNumberCard),
  }),
  discards: word({
    say: 'card in the discard pile',
    kind: DISCARDED,
    run: ({ state }) => state.discard,
  }),
};
