import { STATS } from '../../../collection/toy.ts';
import { sharesElement, sumOf } from '../rules/battle.ts';
import type { CardIndex, StatIndex } from '../rules/cards.ts';
import type { ChallengeState, OpenChallenge } from '../rules/state.ts';
import { declaredBy } from '../rules/turn.ts';
import { respondMove, switchMove } from './moves.ts';
import { exp } from '../../../bots/arithmetic.ts';
import { appraisalOf, holdsSwitch, worthsOf } from './appraisal.ts';
import type { Ballot } from './ballot.ts';
import type { Matchups } from './invented/matchups.ts';
import { suspectsOf, type Suspect } from './suspects.ts';
import { WEIGHTS } from './weights.ts';

/** What the challenged seat has worked out before it weighs its answers. */
interface Reading {
  readonly state: ChallengeState;
  readonly deck: readonly CardIndex[];
  /** The price of losing each card of the deck. */
  readonly worths: number[];
  readonly faceDown: readonly Suspect[];
  /** What resting the challenge card is worth. */
  readonly prize: number;
  /** Whether it is worth anything when the answer rests too. */
  readonly mayTrade: boolean;
  readonly matchups: Matchups | undefined;
}

const NO = [false];
const NO_OR_YES = [false, true];
/** Just enough that a declaration which changes nothing is left unmade. */
const DECLARING = 0.002;

/** Scores every answer against the cards that may be face down, and every switch by its best. */
export function scoreAnswers(
  state: ChallengeState,
  challenge: OpenChallenge,
  ballot: Ballot,
  matchups?: Matchups,
): void {
  const reading = readChallenge(state, challenge, matchups);
  scoreResponses(reading, challenge.stat, ballot);
  if (challenge.stat !== challenge.called) return;

  // Items are all alike, so one stands for the rest.
  const { spent } = state.seat(challenge.target);
  const place = reading.deck.findIndex((card) => holdsSwitch(state, card, spent));
  const item = reading.deck[place];
  if (item === undefined) return;
  reading.worths[place] = appraisalOf(state).worth(item, reading.deck);
  for (let stat = 0; stat < STATS.length; stat++) {
    if (stat === challenge.stat) continue;
    ballot.offer(switchMove(item, stat), scoreResponses(reading, stat) - WEIGHTS.switching);
  }
}

function readChallenge(
  state: ChallengeState,
  challenge: OpenChallenge,
  matchups: Matchups | undefined,
): Reading {
  const defender = state.seat(challenge.target);
  const { deck } = defender;
  let standing = 0;
  for (const seat of state.seats) if (seat.deck.length > 0) standing++;
  const isLastPair = standing === 2 && state.seat(state.turn).deck.length === 1;

  return {
    state,
    deck,
    worths: worthsOf(state, defender),
    matchups,
    faceDown: guessFaceDown(state, challenge, matchups),
    prize: standing === 2 ? WEIGHTS.kill : WEIGHTS.killInCrowd,
    // Giving up a last card loses, unless it leaves nobody standing.
    mayTrade: deck.length > 1 || isLastPair,
  };
}

/** The odds add up to 1. The card itself is read only when it is a spent item, which faces up. */
export function guessFaceDown(
  state: ChallengeState,
  { card, called }: OpenChallenge,
  matchups: Matchups | undefined,
): Suspect[] {
  const { spent } = state.seat(state.turn);
  if (spent.includes(card)) return [{ card, odds: 1 }];

  const appraisal = appraisalOf(state);
  const guesses: { card: CardIndex; odds: number }[] = [];
  let total = 0;
  for (const suspect of suspectsOf(state, state.turn)) {
    if (spent.includes(suspect.card)) continue;
    const rank =
      matchups?.rank(state.turn, suspect.card, called) ?? appraisal.rank(suspect.card, called);
    const odds = suspect.odds * exp(WEIGHTS.boldness * rank);
    guesses.push({ card: suspect.card, odds });
    total += odds;
  }
  for (const guess of guesses) guess.odds /= total;
  return guesses;
}

/** Gives the best score. */
function scoreResponses(reading: Reading, stat: StatIndex, ballot?: Ballot): number {
  const { rules } = reading.state;
  let best = -Infinity;
  for (let place = 0; place < reading.deck.length; place++) {
    for (const allIn of rules.allIn ? NO_OR_YES : NO) {
      for (const elemental of rules.elementalAttack ? NO_OR_YES : NO) {
        const price = DECLARING * (Number(allIn) + Number(elemental));
        const score = scoreResponse(reading, place, stat, allIn, elemental) - price;
        ballot?.offer(respondMove(reading.deck[place] as CardIndex, allIn, elemental), score);
        best = Math.max(best, score);
      }
    }
  }
  return best;
}

function scoreResponse(
  { state, deck, worths, faceDown, prize, mayTrade, matchups }: Reading,
  place: number,
  stat: StatIndex,
  allIn: boolean,
  elemental: boolean,
): number {
  const { rules, catalogue } = state;
  const card = deck[place] as CardIndex;
  const base = catalogue.figure(card, stat);
  let wins = 0;
  let losses = 0;
  for (const { card: rival, odds } of faceDown) {
    const matched = elemental && sharesElement(catalogue.face(card), catalogue.face(rival));
    const { total } = sumOf(rules, base, allIn, elemental, matched);
    const lead = matchups
      ? matchups.lead(state.turn, rival, state.mover, card, stat, declaredBy(allIn, elemental))
      : total - catalogue.figure(rival, stat);
    if (lead > 0) wins += odds;
    else if (lead < 0) losses += odds;
  }
  const worth = worths[place] as number;
  if (!allIn) return wins * prize - losses * worth;
  return (mayTrade ? wins * prize : 0) - worth;
}
