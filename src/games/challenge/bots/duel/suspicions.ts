import type { Seat } from '../../../../engine/game.ts';
import { createRandom } from '../../../../engine/random.ts';
import { exp, log } from '../../../../bots/arithmetic.ts';
import { sum } from '../ballot.ts';
import { drawHidden, unseenSuspects, type Suspect } from '../suspects.ts';
import type { Deck, Decks } from './decks.ts';

export interface Suspicion {
  readonly deck: Deck;
  readonly odds: number;
}

/** Under 1, since not everybody picks the cards that `normal` would. */
const FAITH = 0.7;

/**
 * Every deck that a seat may hold or come to pick, or `most` of them, with odds that add up to 1.
 * A position always gives the same ones, so that a switch and the answer after it follow one plan.
 */
export function suspicionsOf(decks: Decks, seat: Seat, most: number): Suspicion[] {
  const { state } = decks;
  const { deckSize, resting, shown, spent } = state.seat(seat);
  const hidden = deckSize - resting.length - shown.length;
  const unseen = unseenSuspects(state, seat);

  if (waysToChoose(hidden, unseen.length) > most) {
    const random = createRandom(state.turnNumber, 'suspicions');
    return Array.from({ length: most }, () => ({
      deck: decks.of([...shown, ...drawHidden(state, seat, hidden, random)], spent),
      odds: 1 / most,
    }));
  }
  const all = choicesOf(hidden, unseen).map((suspects) => ({
    deck: decks.of([...shown, ...suspects.map(({ card }) => card)], spent),
    odds: exp(FAITH * sum(suspects.map(({ odds }) => log(odds)))),
  }));
  const total = sum(all.map(({ odds }) => odds));
  return all.map(({ deck, odds }) => ({ deck, odds: odds / total }));
}

function waysToChoose(count: number, among: number): number {
  return count === 0 ? 1 : (among * waysToChoose(count - 1, among - 1)) / count;
}

function choicesOf(count: number, among: readonly Suspect[]): Suspect[][] {
  if (count === 0) return [[]];
  return among
    .slice(0, among.length - count + 1)
    .flatMap((first, at) =>
      choicesOf(count - 1, among.slice(at + 1)).map((others) => [first, ...others]),
    );
}
