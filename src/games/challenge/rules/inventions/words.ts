// What people may invent rules for Challenge from.

import { STATS } from '../../../../collection/toy.ts';
import { capitalised } from '../../../../engine/words.ts';
import { NOTHING } from '../../../../inventions/scene.ts';
import { SIDE } from '../../../../inventions/slots.ts';
import type { GameNumber, Kind, Vocabulary } from '../../../../inventions/vocabulary.ts';
import { toyHolder } from '../../../../inventions/words/toys.ts';
import { TOYS } from '../cards.ts';
import type { ChallengeEvent } from '../events.ts';
import { cardIn, hiddenOf, holderOf, idOfPiece, pieceOf, piecesIn } from '../pieces.ts';
import type { ChallengeState, Piece } from '../state.ts';
import { RESUMES } from './fighting.ts';
import { putOut, rivalOf } from './moving.ts';
import { AMOUNTS, CONDITIONS } from './readings.ts';
import { SHIPPED } from './shipped.ts';
import { STEPS } from './steps.ts';
import { word } from './terms.ts';

const PIECE_ID = /^(\d):(.+)$/;
const OPPONENT = { say: 'its opponent' };

const CARDS: Kind<ChallengeState> = {
  noun: 'card',
  // A resting card keeps its marks and its count of uses, since it may wake.
  isThere: () => true,
  idOf: idOfPiece,
  withId({ catalogue, seats }, id) {
    const [, home = '', toy = ''] = PIECE_ID.exec(id) ?? [];
    const card = catalogue.find(toy);
    return card === undefined || Number(home) >= seats.length
      ? NOTHING
      : pieceOf(Number(home), card);
  },
  nameOf: ({ catalogue }, piece) => catalogue.nameOf(cardIn(piece)),
};

function everyShown(state: ChallengeState): Piece[] {
  const shown: Piece[] = [];
  for (let seat = 0; seat < state.seats.length; seat++) piecesIn(state, seat, 'shown', shown);
  return shown;
}

function figureIn(where: string): GameNumber {
  const by = { min: 1, max: 200, usual: 10, step: 5 };
  return { say: `{target} has {amount} {more} ${where}`, label: where, by, min: -999, max: 999 };
}

export const WORDS: Omit<Vocabulary<ChallengeState, ChallengeEvent>, 'game'> = {
  piece: {
    ...CARDS,
    shown: everyShown,
    ownerOf: holderOf,
    toyOf: ({ catalogue }, piece) => catalogue.toyOf(cardIn(piece)),
  },
  kinds: { hidden: { ...CARDS, noun: 'hidden card' } },
  rivalOf,
  opponent: OPPONENT.say,
  holders: { toy: toyHolder },

  moments: {
    wins: {
      say: 'when {it} wins a battle',
      about: 'piece',
      other: { say: 'the beaten card' },
      asks: true,
    },
    beaten: {
      say: 'when {it} is beaten',
      about: 'piece',
      other: { say: 'the winning card' },
      asks: true,
    },
    answers: { say: 'when {it} answers a challenge', about: 'piece', asks: true },
    battles: { say: 'when {it} battles', about: 'piece', other: OPPONENT, asks: true },
    ties: { say: 'when {it} ties', about: 'piece', other: OPPONENT, asks: true },
    'would-rest': {
      say: 'when {it} would rest',
      about: 'piece',
      other: OPPONENT,
      prevent: '{it} goes back to its owner’s deck',
    },
    rests: { say: 'after {it} goes to rest', about: 'piece', asks: true },
    'turn-start': { say: 'at the start of your turn', about: 'side', asks: true },
    use: {
      say: 'before you challenge, if you wish',
      about: 'side',
      asks: true,
      isVoluntary: true,
      isOpen: ({ turnNumber, challenge }) => turnNumber > 0 && challenge === null,
    },
  },
  numbers: {
    stats: figureIn('in every stat'),
    ...Object.fromEntries(STATS.map((stat) => [stat, figureIn(capitalised(stat))])),
  },
  abilities: {
    'wins-ties': { say: '{target} wins ties' },
    'lower-wins': { say: '{target} makes the lower figure win' },
    doubled: { say: '{target} counts double' },
    copies: { say: '{target} copies the figure printed on the card that it battles' },
    powerless: { say: '{target} counts as 0', isBurden: true },
    'beats-any': { say: '{target} wins whatever the figures' },
  },

  things: {
    winner: word({
      say: 'the winner',
      kind: SIDE,
      at: ['beaten', 'would-rest', 'rests'],
      run: ({ state }) => state.fight?.winner ?? NOTHING,
    }),
  },
  groups: {
    rivals: word({
      say: 'shown card of a rival’s',
      run: ({ state, seat }) => everyShown(state).filter((card) => holderOf(state, card) !== seat),
    }),
    yours: word({
      say: 'shown card of yours',
      run: ({ state, seat }) => piecesIn(state, seat, 'shown'),
    }),
    others: word({
      say: 'other shown card',
      needsIt: true,
      run: ({ state, it }) => everyShown(state).filter((card) => card !== it),
    }),
    all: word({ say: 'shown card', run: ({ state }) => everyShown(state) }),
    'your-resting': word({
      say: 'resting card of yours',
      run: ({ state, seat }) => piecesIn(state, seat, 'resting'),
    }),
    'rival-resting': word({
      say: 'resting card of your rival’s',
      run({ state, seat }) {
        const rival = rivalOf(state, seat);
        return rival === NOTHING ? [] : piecesIn(state, rival, 'resting');
      },
    }),
    'rival-hidden': word({
      say: 'hidden card of your rival’s',
      kind: 'hidden',
      hidden: 'others',
      run({ state, seat }) {
        const rival = rivalOf(state, seat);
        return rival === NOTHING ? [] : hiddenOf(state, rival);
      },
    }),
  },
  conditions: CONDITIONS,
  amounts: AMOUNTS,
  steps: STEPS,

  shipped: SHIPPED,
  brought: (seats, rules, position) => TOYS.brought(seats, rules, position),
  resumes: RESUMES,
  decide: ({ state }, seat, wins) => (wins ? state.win(seat, 'invention') : putOut(state, seat)),
};
