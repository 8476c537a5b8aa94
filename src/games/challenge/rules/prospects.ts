// How one card would fare against another, from a view. Inventions' standing rules count, and
// their clauses do not.

import { STATS, type Stat } from '../../../collection/toy.ts';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { createRandom } from '../../../engine/random.ts';
import { sharesElement, sumOf, type Sum } from './battle.ts';
import type { Card } from './cards.ts';
import { challenge } from './index.ts';
import { figureOf, foresee } from './inventions/verdict.ts';
import { playedBy } from './pieces.ts';
import type { ChallengeState } from './state.ts';
import { declaredBy } from './turn.ts';
import type { ChallengeView } from './view.ts';

export interface Meeting {
  readonly challenger: Seat;
  readonly target: Seat;
  readonly stat: Stat;
  readonly laid: Card;
  readonly answer: Card;
  readonly allIn?: boolean;
  readonly elemental?: boolean;
}

export interface Prospect {
  readonly toBeat: number;
  readonly sum: Sum;
  /** Above 0 if the answer wins, and below if it loses. */
  readonly lead: number;
}

const guesses = new WeakMap<ChallengeView, ChallengeState>();

/** Standing rules read only what everybody sees, so any guess will do. */
function guessAt(view: ChallengeView): ChallengeState {
  let guess = guesses.get(view);
  if (!guess) guesses.set(view, (guess = challenge.deal(view, createRandom(0, 'prospects'))));
  return guess;
}

export function prospectOf(view: ChallengeView, meeting: Meeting): Prospect {
  const { challenger, target, stat, laid, answer, allIn = false, elemental = false } = meeting;
  if (!view.invented) {
    const sum = sumOf(view.rules, answer[stat], allIn, elemental, sharesElement(laid, answer));
    return { toBeat: laid[stat], sum, lead: sum.total - laid[stat] };
  }

  const guess = guessAt(view);
  const [card, answered] = guess.catalogue.withIds([laid.id, answer.id]);
  const open = { target, card: must(card), called: STATS.indexOf(stat), stat: STATS.indexOf(stat) };
  const verdict = foresee(guess, challenger, open, must(answered), declaredBy(allIn, elemental));
  const { toBeat, sum, winner } = verdict;
  return { toBeat, sum, lead: Number(winner === target) - Number(winner === challenger) };
}

/** A seat's card's figure, before it meets any other. */
export function figureFor(view: ChallengeView, seat: Seat, card: Card, stat: Stat): number {
  if (!view.invented) return card[stat];
  const guess = guessAt(view);
  const piece = playedBy(guess, seat, guess.catalogue.withId(card.id));
  return figureOf(guess, piece, STATS.indexOf(stat));
}
