// Positions: what they hold beside the zones, and which could not have come about.

import * as z from 'zod';
import { LARGEST_POOL, toyIdSchema } from '../../../collection/toy.ts';
import type { Seat } from '../../../engine/game.ts';
import { readInput } from '../../../engine/input.ts';
import { checkSeat, refusePosition } from '../../../engine/position.ts';
import { quote } from '../../../engine/words.ts';
import { readCard } from '../../../kit/zones/index.ts';
import { isItem, MOST_SEATS, type CardIndex } from './cards.ts';
import { cardIn, homeOf, ownIn, pieceOf } from './pieces.ts';
import type { ChallengeState } from './state.ts';
import { showTaken, type TakenView } from './view.ts';

/** Only in a game with inventions, which act for the cards that have been shown. */
export interface Whereabouts {
  /** For each seat, the cards of its deck that everybody has seen. */
  readonly shown?: readonly (readonly string[])[];
  readonly taken?: readonly TakenView[];
}

const seatNumber = z.int().min(0);
const takenCard = z.strictObject({
  card: toyIdSchema,
  from: seatNumber,
  seat: seatNumber,
  resting: z.boolean().default(false),
});
const whereabouts = z.looseObject({
  shown: z.array(z.array(toyIdSchema).max(LARGEST_POOL)).max(MOST_SEATS).optional(),
  taken: z.array(takenCard).max(LARGEST_POOL).optional(),
});

export function writeWhereabouts(state: ChallengeState): Whereabouts {
  if (state.invented.compiled.isPlain) return {};
  const shown = state.seats.map((held) => state.catalogue.idsOf(held.shown));
  return { shown, taken: showTaken(state) };
}

/** Parts an untrusted position of a game with inventions into these fields and the rest. */
export function splitPosition(position: unknown): [Whereabouts, object] {
  const { shown, taken, ...rest } = readInput(
    whereabouts,
    position,
    'bad-position',
    'the position',
  );
  return [{ shown, taken }, rest];
}

/** Completes a position, or refuses one that could not have come about. */
export function completePosition(state: ChallengeState, { shown, taken }: Whereabouts): void {
  const { seats, first, turn, ties, rules } = state;
  if (shown && shown.length !== seats.length) {
    refusePosition('shown', `must have a list for each of the ${seats.length} seats`);
  }
  taken?.forEach((away, place) => readTaken(state, away, `taken.${place}`));
  for (const seat of seats.keys()) {
    checkCopies(state, seat);
    completeSeat(state, seat, shown?.[seat] ?? []);
  }

  checkSeat('first', first, seats.length);
  if (ties >= rules.tieLimit) {
    refusePosition('ties', `must be under the tie limit of ${rules.tieLimit}, not ${ties}`);
  }
  if (state.me.deck.length === 0) {
    refusePosition(`seats.${turn}.deck`, "is empty, but it is that seat's turn");
  }
  if (seats.filter((seat) => seat.deck.length > 0).length < 2) {
    refusePosition('seats', 'must have at least two seats with cards');
  }
}

function readTaken(state: ChallengeState, away: TakenView, path: string): void {
  const { from, seat, resting: isResting } = away;
  checkSeat(`${path}.from`, from, state.seats.length);
  checkSeat(`${path}.seat`, seat, state.seats.length);
  const card = readCard(state.catalogue, away.card, `${path}.card`);
  const piece = pieceOf(from, card);
  const zone = isResting ? 'resting' : 'deck';

  if (from === seat) refusePosition(path, 'must be from another seat');
  if (state.taken.some((other) => other.piece === piece)) refusePosition(path, 'is listed twice');
  if (!ownIn(state, seat, zone).includes(card)) {
    refusePosition(path, `has ${quote(away.card)}, which is not in seats.${seat}.${zone}`);
  }
  state.taken = [...state.taken, { piece, seat, isResting }];
}

function reject(state: ChallengeState, path: string, card: CardIndex, problem: string): never {
  return refusePosition(path, `has ${quote(state.catalogue.idOf(card))}${problem}`);
}

function lostBy({ taken }: ChallengeState, seat: Seat): CardIndex[] {
  return taken.filter(({ piece }) => homeOf(piece) === seat).map(({ piece }) => cardIn(piece));
}

function checkCopies(state: ChallengeState, seat: Seat): void {
  const [deck, resting] = [ownIn(state, seat, 'deck'), ownIn(state, seat, 'resting')];
  const lost = lostBy(state, seat);
  const help = state.invented.compiled.isPlain
    ? ''
    : ', and "taken" does not say whose the other is';

  for (const [zone, cards] of Object.entries({ deck, resting })) {
    const path = `seats.${seat}.${zone}`;
    cards.forEach((card, place) => {
      if (cards.indexOf(card) < place) reject(state, path, card, ` twice${help}`);
      if (lost.includes(card)) reject(state, path, card, ', which was taken from that seat');
    });
  }
  for (const card of resting) {
    if (!deck.includes(card)) continue;
    reject(state, `seats.${seat}.resting`, card, ', which is also in the deck');
  }
}

function completeSeat(state: ChallengeState, seat: Seat, listed: readonly string[]): void {
  const { catalogue } = state;
  const held = state.seat(seat);
  const { deck, spent, out } = held;
  const countIn = (cards: readonly CardIndex[], card: CardIndex): number =>
    cards.filter((other) => other === card).length;

  const path = `seats.${seat}.spent`;
  for (const card of spent) {
    if (countIn(spent, card) > 1) reject(state, path, card, ' twice');
    if (!isItem(catalogue, card)) reject(state, path, card, ', which is not an item');
    if (!deck.includes(card)) reject(state, path, card, ', which is not in the deck');
  }
  if (out && deck.length > 0) {
    refusePosition(`seats.${seat}.out`, 'cannot be true while the seat has cards');
  }

  const shown = listed.map((id) => readCard(catalogue, id, `shown.${seat}`, 'has'));
  for (const card of shown) {
    if (countIn(shown, card) <= countIn(deck, card)) continue;
    reject(state, `shown.${seat}`, card, ', which is not in the deck');
  }
  // Everybody has seen a card that was taken, and a spent item, whether or not they are listed.
  const own = ownIn(state, seat, 'deck');
  for (const card of [...spent, ...deck]) {
    const known = Math.max(countIn(deck, card) - countIn(own, card), countIn(spent, card));
    if (countIn(shown, card) < known) shown.push(card);
  }
  held.shown = shown;
  held.deckSize = own.length + ownIn(state, seat, 'resting').length + lostBy(state, seat).length;
}
