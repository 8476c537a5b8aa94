import type { Stat } from '../../../collection/toy.ts';
import { must } from '../../../engine/errors.ts';
import type { BaseView, Seat } from '../../../engine/game.ts';
import type { Names } from '../../../engine/names.ts';
import { capitalised, count } from '../../../engine/words.ts';
import { cardAt, idsOf, statAt, type Cards } from './cards.ts';
import type { ChallengeRules } from './options.ts';
import { seatAt, toMove, type ChallengeState, type OpenChallenge } from './state.ts';

/** Cards are ids in the view's `cards`. */
export interface SeatView {
  /** What the deck was made from. Pools are public. */
  readonly pool: readonly string[];
  /** How many cards the seat starts with. */
  readonly deckSize: number;
  /** How many it has now, counting a challenge card on the table. */
  readonly deckCount: number;
  /** Null for any seat but the viewer's. A challenge card on the table is still listed. */
  readonly deck: readonly string[] | null;
  /** The cards of the deck that everybody has seen. The one face down may be among them. */
  readonly shown: readonly string[];
  /** The shown items that have used their switch, and face outward. */
  readonly spent: readonly string[];
  readonly resting: readonly string[];
  readonly out: boolean;
}

export interface OpenChallengeView {
  readonly challenger: Seat;
  readonly target: Seat;
  /** The stat that the challenger named. */
  readonly called: Stat;
  /** The stat that will count: another one, once an item has switched it. */
  readonly stat: Stat;
  /** Null unless it is the viewer's own or face up. */
  readonly card: string | null;
  /** The card is a spent item, which everybody can see. */
  readonly faceUp: boolean;
}

export interface ChallengeView extends BaseView<'challenge', ChallengeRules> {
  /** Every card of every pool, by id. */
  readonly cards: Cards;
  /** The seat that begins each round. */
  readonly first: Seat;
  /** How many challenges in a row have rested no card. */
  readonly ties: number;
  readonly challenge: OpenChallengeView | null;
  readonly seats: readonly SeatView[];
}

export function view(state: ChallengeState, viewer: Seat | null): ChallengeView {
  const { catalogue } = state;
  return {
    game: 'challenge',
    rules: state.rules,
    seat: viewer,
    toMove: toMove(state),
    turn: state.turn,
    turnNumber: state.turnNumber,
    result: state.result,
    cards: catalogue.byId,
    first: state.first,
    ties: state.ties,
    challenge: state.challenge && viewChallenge(state, state.challenge, viewer),
    seats: state.seats.map((held, seat) => ({
      pool: must(catalogue.poolIds[seat]),
      deckSize: held.deckSize,
      deckCount: held.deck.length,
      deck: seat === viewer ? idsOf(catalogue, held.deck) : null,
      shown: idsOf(catalogue, held.shown),
      spent: idsOf(catalogue, held.spent),
      resting: idsOf(catalogue, held.resting),
      out: held.out,
    })),
  };
}

function viewChallenge(
  state: ChallengeState,
  { target, card, called, stat }: OpenChallenge,
  viewer: Seat | null,
): OpenChallengeView {
  const faceUp = seatAt(state, state.turn).spent.includes(card);
  return {
    challenger: state.turn,
    target,
    called: statAt(called),
    stat: statAt(stat),
    card: faceUp || viewer === state.turn ? cardAt(state.catalogue, card).id : null,
    faceUp,
  };
}

export function prompt(
  { seats, toMove, turnNumber, challenge }: ChallengeView,
  names: Names,
): string {
  if (toMove === null) return 'The game is over.';
  if (turnNumber === 0) {
    const { deckSize, deckCount } = must(seats[toMove]);
    return `Pick ${count(deckSize - deckCount, deckCount > 0 ? 'more card' : 'card')} in secret.`;
  }
  if (!challenge) return 'Choose a card, a stat and a rival to challenge.';
  return `Answer ${names.whose(challenge.challenger)} challenge in ${capitalised(challenge.stat)}.`;
}
