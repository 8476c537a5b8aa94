// The creatures and cards that inventions can name.

import type { Seat } from '../../../../engine/game.ts';
import { cardName, codeOf, FULL_DECK, type Card } from '../../../../engine/playing-cards.ts';
import { NO_THINGS, NOTHING, type Thing } from '../../../../inventions/scene.ts';
import type { Declared, Kind, Pieces } from '../../../../inventions/vocabulary.ts';
import { notYours, the } from '../conditions.ts';
import { isBasic } from '../creatures.ts';
import { creatureOn, creaturesOf, ownerOf, rivalOf, sideOf, type State } from '../state.ts';
import { isNumberCard } from '../trainers.ts';
import { remarked, word, type Bout, type Spots } from './declare.ts';

export const HELD = 'held';
export const DISCARDED = 'discarded';
export const PLAYED = 'played';

const CARD_BY_ID = new Map(FULL_DECK.map((card) => [codeOf(card).toLowerCase(), card]));

const NOWHERE: Spots = {
  yourActive: false,
  yourBench: false,
  rivalActive: false,
  rivalBench: false,
};
const EVERYWHERE: Spots = {
  yourActive: true,
  yourBench: true,
  rivalActive: true,
  rivalBench: true,
};

function basesIn(state: State, seat: Seat, spots: Spots): Thing[] {
  const own = sideOf(state, seat);
  const rival = sideOf(state, rivalOf(seat));
  const bases: Thing[] = [];
  if (spots.yourActive && own.active) bases.push(own.active.base);
  if (spots.yourBench) for (const { base } of own.bench) bases.push(base);
  if (spots.rivalActive && rival.active) bases.push(rival.active.base);
  if (spots.rivalBench) for (const { base } of rival.bench) bases.push(base);
  return bases;
}

function creaturesIn(
  say: string,
  where: Partial<Spots>,
  outside: (card: Card) => string,
): Declared<readonly Thing[]> {
  const spots = { ...NOWHERE, ...where };
  return remarked({ say, spots, outside, run: ({ state, seat }) => basesIn(state, seat, spots) });
}

const topOf = (state: State, base: Thing): Card => creatureOn(state, base)?.top ?? base;

export const CREATURES: Pieces<State> = {
  noun: 'creature',
  isThere: (state, base) => creatureOn(state, base) !== undefined,
  idOf: (state, base) => codeOf(topOf(state, base)),
  withId: (state, id) =>
    state.sides.flatMap(creaturesOf).find(({ top }) => top === CARD_BY_ID.get(id))?.base ?? NOTHING,
  nameOf: (state, base) => `the ${cardName(topOf(state, base))}`,
  shown: (state) => (state.phase === 'setup' ? NO_THINGS : basesIn(state, 0, EVERYWHERE)),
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
  'your-active': remarked({
    say: 'your active creature',
    spots: { ...NOWHERE, yourActive: true },
    run: ({ state, seat }) => sideOf(state, seat).active?.base ?? NOTHING,
  }),
  'rival-active': word({
    say: 'your rival’s active creature',
    run: ({ state, seat }) => sideOf(state, rivalOf(seat)).active?.base ?? NOTHING,
  }),
};

export const GROUPS = {
  rivals: creaturesIn(
    'rival creature',
    { rivalActive: true, rivalBench: true },
    (card) => `${the(card)} is not one of your rival's creatures.`,
  ),
  yours: creaturesIn('creature of yours', { yourActive: true, yourBench: true }, notYours),
  'rival-bench': creaturesIn(
    'creature on your rival’s bench',
    { rivalBench: true },
    (card) => `${the(card)} is not on your rival's bench.`,
  ),
  'your-bench': creaturesIn(
    'creature on your bench',
    { yourBench: true },
    (card) => `${the(card)} is not on your bench.`,
  ),
  benched: creaturesIn(
    'creature on either bench',
    { yourBench: true, rivalBench: true },
    (card) => `${the(card)} is not on either bench.`,
  ),

  hand: word({
    say: 'card in your hand',
    kind: HELD,
    hidden: 'yours',
    run: (scene) => handOf(scene, scene.seat),
  }),
  'discarded-creatures': word({
    say: 'Jack, Queen, King or Ace from the discard pile',
    kind: DISCARDED,
    run: ({ state }) => state.discard.filter(isBasic),
  }),
  'discarded-numbers': word({
    say: 'number card from the discard pile',
    kind: DISCARDED,
    run: ({ state }) => state.discard.filter(isNumberCard),
  }),
  discards: word({
    say: 'card from the discard pile',
    kind: DISCARDED,
    run: ({ state }) => state.discard,
  }),
};
