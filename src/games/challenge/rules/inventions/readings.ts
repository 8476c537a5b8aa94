// The conditions and amounts of Challenge. They read only what everybody sees.

import { STATS } from '../../../../collection/toy.ts';
import { NOTHING } from '../../../../inventions/scene.ts';
import { one, SIDE } from '../../../../inventions/slots.ts';
import { toyConditions } from '../../../../inventions/words/toys.ts';
import { statAt } from '../cards.ts';
import { cardIn, holderOf, isResting } from '../pieces.ts';
import type { ChallengeState, Piece } from '../state.ts';
import { AFTER_BATTLE, BEFORE_VERDICT, STAT, word } from './terms.ts';

const CARD = one('target');
const IN_BATTLE = ['always', ...BEFORE_VERDICT, ...AFTER_BATTLE];

function beatenIn({ fight, turn }: ChallengeState): Piece {
  if (!fight || fight.winner === null) return NOTHING;
  return fight.winner === turn ? fight.answer : (fight.laid ?? NOTHING);
}

export const CONDITIONS = {
  ...toyConditions<ChallengeState>(({ catalogue }, piece) => catalogue.face(cardIn(piece))),
  beaten: word({
    say: '{target} was beaten',
    sayNot: '{target} was not beaten',
    slots: [CARD],
    at: ['would-rest', 'rests'],
    run: ({ state }, piece) => beatenIn(state) === piece,
  }),
  challenging: word({
    say: '{target} made the challenge',
    sayNot: '{target} did not make the challenge',
    slots: [CARD],
    at: IN_BATTLE.filter((moment) => moment !== 'answers'),
    run: ({ state }, piece) => state.fight?.laid === piece,
  }),
  'all-in': word({
    say: '{target} went all-in',
    sayNot: '{target} did not go all-in',
    slots: [CARD],
    at: IN_BATTLE,
    run: ({ state: { fight } }, piece) => fight?.answer === piece && fight.allIn,
  }),
  'battle-in': word({
    say: 'the battle is in {stat}',
    sayNot: 'the battle is not in {stat}',
    slots: [STAT],
    at: IN_BATTLE,
    run: ({ state: { challenge } }, stat) => challenge !== null && statAt(challenge.stat) === stat,
  }),
  'last-card': word({
    say: '{target} is the last card in its deck',
    sayNot: '{target} is not the last card in its deck',
    slots: [CARD],
    run: ({ state }, piece) =>
      state.seat(holderOf(state, piece)).deck.length === 1 && !isResting(state, piece),
  }),
};

export const AMOUNTS = {
  printed: word({
    say: 'the {stat} printed on {target}',
    slots: [STAT, CARD],
    run: ({ state }, stat, piece) => state.catalogue.figure(cardIn(piece), STATS.indexOf(stat)),
  }),
  'cards-left': word({
    say: "the number of cards in {side's} deck",
    slots: [one('side', SIDE)],
    run: ({ state }, seat) => state.seat(seat).deck.length,
  }),
};
