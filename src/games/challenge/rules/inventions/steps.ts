import { STATS } from '../../../../collection/toy.ts';
import { must } from '../../../../engine/errors.ts';
import { removeCard } from '../../../../engine/playing-cards.ts';
import { capitalised } from '../../../../engine/words.ts';
import { tell } from '../../../../inventions/events.ts';
import { one, SIDE, target } from '../../../../inventions/slots.ts';
import { statAt } from '../cards.ts';
import { cardIn, holderOf, isResting } from '../pieces.ts';
import type { ChallengeState, Piece } from '../state.ts';
import { canLeave, join, rest, reveal, tryToRest } from './moving.ts';
import { AFTER_BATTLE, BEFORE_VERDICT, STAT, CARDS_MAY_MOVE, word } from './terms.ts';

const CARD = target('target');
const HIDDEN = target('target', 'hidden');

function isSpentItem(state: ChallengeState, piece: Piece): boolean {
  return (
    !isResting(state, piece) && state.seat(holderOf(state, piece)).spent.includes(cardIn(piece))
  );
}

export const STEPS = {
  rest: word({
    say: '{target} goes to rest',
    isHostile: true,
    slots: [CARD],
    at: CARDS_MAY_MOVE,
    can: ({ state }, piece) => canLeave(state, piece),
    run: ({ state, it }, piece) => tryToRest(state, piece, it, 'invention'),
  }),
  'give-up': word({
    say: 'give up {target}',
    slots: [CARD],
    at: CARDS_MAY_MOVE,
    isCost: true,
    can: ({ state, seat }, piece) => holderOf(state, piece) === seat && canLeave(state, piece),
    run: ({ state }, piece) => rest(state, piece, 'invention'),
  }),
  wake: word({
    say: '{target} wakes up',
    slots: [CARD],
    at: CARDS_MAY_MOVE,
    can: ({ state }, piece) => isResting(state, piece) && !state.seat(holderOf(state, piece)).out,
    run: ({ state }, piece) => join(state, piece, holderOf(state, piece)),
  }),
  join: word({
    say: "{target} joins {side's} deck",
    isHostile: true,
    slots: [CARD, one('side', SIDE)],
    at: CARDS_MAY_MOVE,
    can({ state }, piece, seat) {
      if (holderOf(state, piece) === seat || state.seat(seat).out) return false;
      return isResting(state, piece) || canLeave(state, piece);
    },
    run(scene, piece, seat) {
      join(scene.state, piece, seat);
      if (piece === scene.it && scene.clause.moment.prevent) scene.isPrevented = true;
    },
  }),
  reveal: word({
    say: '{target} is shown to everybody',
    slots: [HIDDEN],
    at: CARDS_MAY_MOVE,
    run: ({ state }, piece) => reveal(state, piece),
  }),
  snatch: word({
    say: 'you take {target}',
    slots: [HIDDEN],
    at: CARDS_MAY_MOVE,
    can: ({ state, seat }, piece) => canLeave(state, piece) && !state.seat(seat).out,
    run({ state, seat }, piece) {
      reveal(state, piece);
      join(state, piece, seat);
    },
  }),
  'switch-stat': word({
    say: 'the battle changes to {stat}',
    slots: [STAT],
    at: BEFORE_VERDICT,
    can: ({ state }, stat) => statAt(must(state.challenge).stat) !== stat,
    run(scene, stat) {
      const { state } = scene;
      state.challenge = { ...must(state.challenge), stat: STATS.indexOf(stat) };
      tell(scene, () => `The battle changed to ${capitalised(stat)}.`);
    },
  }),
  recharge: word({
    say: '{target} gets its switch back',
    slots: [CARD],
    at: CARDS_MAY_MOVE,
    can: ({ state }, piece) => isSpentItem(state, piece),
    run(scene, piece) {
      const { state } = scene;
      removeCard(state.seat(holderOf(state, piece)).spent, cardIn(piece));
      tell(scene, () => `${state.catalogue.nameOf(cardIn(piece))} got its switch back.`);
    },
  }),
  'go-again': word({
    say: 'you take the next turn',
    at: [...BEFORE_VERDICT, ...AFTER_BATTLE],
    can: ({ state: { fight }, seat }) => fight !== null && fight.next !== seat,
    run({ state, seat }) {
      state.fight = { ...must(state.fight), next: seat };
    },
  }),
};
