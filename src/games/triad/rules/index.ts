import { starsOption } from '../../../engine/head-start.ts';
import { count } from '../../../engine/words.ts';
import { buildGame } from '../../../kit/define-game.ts';
import { HAND_SIZE, POOL_OPTION, STARTER_POOL, TOYS, withoutStars } from './cards.ts';
import { describe } from './events.ts';
import { headStarts, STARS_EFFECT } from './head-starts.ts';
import { WORDS } from './inventions/words.ts';
import { MOVES, quickened } from './moves.ts';
import { OPTIONS, PRESETS } from './options.ts';
import { rulebook } from './rulebook.ts';
import { setUp } from './setup.ts';
import { isPicking, NO_CARD } from './state.ts';
import type { TriadTypes } from './types.ts';
import { guess, show } from './view.ts';
import { EACH, onLoad, ZONES } from './zones.ts';

export type { TriadTypes };

export const triad = buildGame<TriadTypes>({
  id: 'triad',
  name: 'Triad',
  goal: 'Nine cells, four ranks a card: turn over more than your rival does.',
  credit:
    'Triple Triad is the card game of Final Fantasy VIII. ' +
    'A reader of the Challenge thread played it with toy cards.',
  minutes: 3,
  seats: 2,
  options: OPTIONS,
  turnLimit: 45,
  presets: PRESETS,
  zones: ZONES,
  each: EACH,
  endings: {
    'most-cards': ({ winners: [winner = 0] }, names) =>
      `${names.who(winner)} owned more cards when the board was full.`,
    level: 'The board was full, with five cards each.',
  },
  setUp,
  onLoad,
  moves: () => MOVES,
  rulebook,
  prompt(state) {
    if (!isPicking(state)) return 'Place a card on an empty cell.';
    const picked = state.me.hand.length;
    return `Pick ${count(HAND_SIZE - picked, picked === 0 ? 'card' : 'more card')} for your hand.`;
  },
  own: {
    toys: TOYS,
    words: WORDS,
    show,
    guess,
    describe,
    reveals: (event) => event.type === 'showed',
  },
  replace: (derived) => ({
    brings: 'ranked-cards',
    legalMoves: quickened((state) => derived.legalMoves(state), derived.kit.codes.named('place')),
    seatOptions: { pool: POOL_OPTION, stars: starsOption(STARS_EFFECT) },
    headStarts,
    fillSeats: (seats) => seats.map(({ pool = STARTER_POOL }) => ({ pool })),
    toPosition: (state) =>
      Object.assign({ cards: withoutStars(state.catalogue.cards) }, derived.toPosition(state)),
    pieces: (state) => [
      ...state.catalogue.idsOf(state.board.filter((card) => card !== NO_CARD)),
      ...derived.pieces(state),
    ],
  }),
});
