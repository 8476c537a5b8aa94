import { STATS, type Stat } from '../../../collection/toy.ts';
import { must } from '../../../engine/errors.ts';
import type { BaseView, Seat } from '../../../engine/game.ts';
import type { Random } from '../../../engine/random.ts';
import type { OwnView } from '../../../kit/definition.ts';
import { statAt, type Card, type CardIndex } from './cards.ts';
import type { ChallengeRules } from './options.ts';
import { cardIn, homeOf, pieceOf, seenOf } from './pieces.ts';
import type { ChallengeState, Fight, OpenChallenge, Piece } from './state.ts';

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

/** Its card is null unless it is the viewer's own or face up. */
export interface OpenChallengeView extends OpenChallenge<string | null, Stat> {
  readonly challenger: Seat;
  /** Everybody can see the card: it is a spent item, or it has been turned up. */
  readonly faceUp: boolean;
}

/** One copy of a card. */
export interface PieceView {
  readonly card: string;
  /** The seat whose deck it began in. */
  readonly from: Seat;
}

export interface TakenView extends PieceView {
  /** Whose deck or resting pile lists it. */
  readonly seat: Seat;
  readonly resting: boolean;
}

export interface ChallengeView extends BaseView<'challenge', ChallengeRules> {
  /** Every card of every pool, by id. */
  readonly cards: Readonly<Record<string, Card>>;
  /** The seat that begins each round. */
  readonly first: Seat;
  /** How many challenges in a row have rested no card. */
  readonly ties: number;
  readonly challenge: OpenChallengeView | null;
  readonly seats: readonly SeatView[];
  /** With inventions: the battle, while one of them asks something in the middle of it. */
  readonly fight?: Fight<PieceView> | null;
  /** With inventions: the cards that have changed hands. */
  readonly taken?: readonly TakenView[];
}

function showPiece({ catalogue }: ChallengeState, piece: Piece): PieceView {
  return { card: catalogue.idOf(cardIn(piece)), from: homeOf(piece) };
}

export function showTaken(state: ChallengeState): TakenView[] {
  return state.taken.map(({ piece, seat, isResting }) => {
    return { ...showPiece(state, piece), seat, resting: isResting };
  });
}

function showFight(state: ChallengeState, fight: Fight): Fight<PieceView> {
  const laid = fight.laid === null ? null : showPiece(state, fight.laid);
  return { ...fight, answer: showPiece(state, fight.answer), laid };
}

export function show(state: ChallengeState, viewer: Seat | null): OwnView<ChallengeView> {
  const { catalogue, first, ties, turn, challenge: open, fight } = state;
  const isTurnedUp = fight !== null && fight.laid !== null;
  const faceUp = open !== null && (isTurnedUp || state.seat(turn).spent.includes(open.card));
  const challenge = open && {
    challenger: turn,
    target: open.target,
    called: statAt(open.called),
    stat: statAt(open.stat),
    card: faceUp || viewer === turn ? catalogue.idOf(open.card) : null,
    faceUp,
  };
  const seats = state.seats.map((held, seat) => ({
    pool: must(catalogue.poolIds[seat]),
    deckSize: held.deckSize,
    deckCount: held.deck.length,
    deck: seat === viewer ? catalogue.idsOf(held.deck) : null,
    shown: catalogue.idsOf(held.shown),
    spent: catalogue.idsOf(held.spent),
    resting: catalogue.idsOf(held.resting),
    out: held.out,
  }));
  const seen = { cards: catalogue.cards, first, ties, challenge, seats };
  if (state.invented.compiled.isPlain) return seen;
  return { ...seen, fight: fight && showFight(state, fight), taken: showTaken(state) };
}

function guessInvented(state: ChallengeState, { fight, taken = [] }: ChallengeView): void {
  const read = ({ card, from }: PieceView): Piece => pieceOf(from, state.catalogue.withId(card));
  state.taken = taken.map((away) => {
    return { piece: read(away), seat: away.seat, isResting: away.resting };
  });
  if (!fight) return;
  state.fight = { ...fight, answer: read(fight.answer), laid: fight.laid && read(fight.laid) };
}

/** Fills each rival's deck with what it has shown, and then with any cards of its pool. */
export function guess(state: ChallengeState, view: ChallengeView, random: Random): void {
  const { catalogue } = state;
  state.first = view.first;
  state.ties = view.ties;
  if (view.invented) guessInvented(state, view);
  view.seats.forEach((seen, seat) => {
    const held = state.seat(seat);
    held.deckSize = seen.deckSize;
    held.out = seen.out;
    held.spent = catalogue.withIds(seen.spent);
    held.shown = catalogue.withIds(seen.shown);
    held.resting = catalogue.withIds(seen.resting);
    held.deck = catalogue.withIds(seen.deck ?? seen.shown);
    if (held.deck.length === seen.deckCount) return;
    const unseen = unseenOf(state, seat);
    held.deck.push(...random.shuffle(unseen).slice(0, seen.deckCount - held.deck.length));
  });
  if (!view.challenge) return;

  const { target, card: id, called, stat } = view.challenge;
  const card = id ? catalogue.withId(id) : guessFaceDown(state, random);
  state.challenge = { target, card, called: STATS.indexOf(called), stat: STATS.indexOf(stat) };
}

function unseenOf(state: ChallengeState, seat: Seat): CardIndex[] {
  const seen = seenOf(state, seat);
  return state.catalogue.pool(seat).filter((card) => !seen.includes(card));
}

/** It may be a shown card or an unseen one, but a spent item would have faced up. */
function guessFaceDown(state: ChallengeState, random: Random): CardIndex {
  const { deck, spent } = state.seat(state.turn);
  const mayBeIt = (card: CardIndex): boolean => !spent.includes(card);
  // The cards that were guessed may all be copies of spent items that the seat has taken.
  if (!deck.some(mayBeIt))
    deck[deck.length - 1] = random.pick(unseenOf(state, state.turn).filter(mayBeIt));
  return random.pick(deck.filter(mayBeIt));
}
