import type { Pool, Stat } from '../../../collection/toy.ts';
import { inventionsIn } from '../../../engine/invention.ts';
import { starsOption } from '../../../engine/head-start.ts';
import { count } from '../../../engine/words.ts';
import { happen } from '../../../inventions/run.ts';
import { buildGame } from '../../../kit/define-game.ts';
import type { Position, PositionInput } from '../../../kit/position.ts';
import { MOST_SEATS, readPlayablePool, TOYS } from './cards.ts';
import { describe, type ChallengeEvent } from './events.ts';
import { headStarts, STARS_EFFECT } from './head-starts.ts';
import { WORDS } from './inventions/words.ts';
import { MOVES, statName } from './moves.ts';
import { DECK_SIZES, OPTIONS, PRESETS, type ChallengeRules } from './options.ts';
import { idOfPiece, piecesIn } from './pieces.ts';
import { completePosition, splitPosition, writeWhereabouts, type Whereabouts } from './position.ts';
import { quickened } from './quick-moves.ts';
import { rulebook } from './rulebook.ts';
import { fillSeats, setUp, type ChallengeSeat } from './setup.ts';
import { EACH, ZONES, type ChallengeState, type OpenChallenge } from './state.ts';
import { guess, show, type ChallengeView } from './view.ts';

interface BesideZones extends Whereabouts {
  readonly cards: Pool;
  /** Only while a challenge waits for its answer. Such a position cannot be loaded. */
  readonly challenge?: Omit<OpenChallenge<string, Stat>, 'called'>;
}

export interface ChallengeTypes {
  readonly rules: ChallengeRules;
  readonly seat: ChallengeSeat;
  readonly state: ChallengeState;
  readonly view: ChallengeView;
  readonly event: ChallengeEvent;
  readonly position: Position<typeof ZONES, typeof EACH> & BesideZones;
  readonly positionInput: PositionInput<typeof ZONES, typeof EACH> & BesideZones;
}

export const challenge = buildGame<ChallengeTypes>({
  id: 'challenge',
  name: 'Challenge',
  goal: 'Name a stat, lay a toy face down, and dare a rival to beat it.',
  credit: 'Based on the Skylanders Challenge card game, posted on the darkSpyro forum.',
  minutes: 5,
  seats: { min: 2, max: MOST_SEATS },
  options: OPTIONS,
  presets: PRESETS,
  zones: ZONES,
  each: EACH,
  endings: {
    'last-standing': 'Nobody else had a card left.',
    'all-rested': 'Their last cards all went to rest in the same round.',
    stalemate: 'Too many challenges in a row were ties.',
  },
  setUp,
  onTurn(state) {
    const { chance, story, turn, turnNumber } = state;
    story?.tell({ type: 'turn', seat: turn, turnNumber });
    if (!state.invented.compiled.isPlain) happen(state, 'turn-start', turn, chance, story);
  },
  isOut: (state, seat) => state.seat(seat).out,
  moves: () => MOVES,
  rulebook,
  prompt(state) {
    const { deck, deckSize } = state.me;
    const wanted = count(deckSize - deck.length, deck.length > 0 ? 'more card' : 'card');
    if (state.turnNumber === 0) return `Pick ${wanted} in secret.`;
    if (!state.challenge) return 'Choose a card, a stat and a rival to challenge.';
    return `Answer ${state.whose(state.turn)} challenge in ${statName(state.challenge.stat)}.`;
  },
  own: {
    toys: TOYS,
    words: WORDS,
    show,
    guess,
    describe,
    reveals: ({ type }) => type === 'battle' || type === 'shown',
  },
  replace: (derived) => ({
    brings: 'stat-cards',
    legalMoves: quickened(derived),
    seatOptions: {
      pool: {
        type: 'data',
        label: 'Toys',
        help: 'The cards that this player makes a deck from. Everybody may look at them.',
        read: readPlayablePool,
      },
      deckSize: {
        type: 'number',
        ...DECK_SIZES,
        label: 'Deck size',
        help: 'A bigger deck gives this player a head start.',
      },
      stars: starsOption(STARS_EFFECT),
    },
    headStarts,
    fillSeats,
    moveForms: [
      ...derived.moveForms.slice(0, 2),
      { usage: 'switch <item> <stat>', help: MOVES.switch.help },
      { usage: 'respond <card> [all-in] [elemental]', help: MOVES.respond.help },
    ],
    fromPosition(setup, position) {
      const isPlain = inventionsIn(setup.rules).length === 0;
      const [whereabouts, rest] = isPlain ? [{}, position] : splitPosition(position);
      const state = derived.fromPosition(setup, rest);
      completePosition(state, whereabouts);
      return state;
    },
    toPosition(state) {
      const { first, turn, turnNumber, ties, seats } = derived.toPosition(state);
      const zones = { cards: state.catalogue.toys, first, turn, turnNumber, ties, seats };
      const position = { ...zones, ...writeWhereabouts(state) };
      const open = show(state, turn).challenge;
      if (!open?.card) return position;
      return { ...position, challenge: { target: open.target, stat: open.stat, card: open.card } };
    },
    pieces: (state) =>
      state.seats
        .flatMap((_, seat) => [
          ...piecesIn(state, seat, 'deck'),
          ...piecesIn(state, seat, 'resting'),
        ])
        .map((piece) => idOfPiece(state, piece)),
  }),
});
