import { STATS } from '../../../collection/toy.ts';
import type { Seat } from '../../../engine/game.ts';
import type { CardIndex, StatIndex } from '../rules/cards.ts';
import type { ChallengeState } from '../rules/state.ts';
import { challengeMove } from './moves.ts';
import { holdsSwitch, worthsOf } from './appraisal.ts';
import type { Ballot } from './ballot.ts';
import type { LeadOver, Matchups } from './invented/matchups.ts';
import { suspectsOf, type Suspect } from './suspects.ts';
import { WEIGHTS } from './weights.ts';

/** Scores every challenge by the chance that it rests a card, less the risk to the one laid. */
export function scoreChallenges(state: ChallengeState, ballot: Ballot, matchups?: Matchups): void {
  const worths = worthsOf(state, state.seat(state.turn));
  for (let target = 0; target < state.seats.length; target++) {
    if (target === state.turn || state.seat(target).deck.length === 0) continue;
    scoreAgainst(state, target, worths, ballot, matchups);
  }
}

function scoreAgainst(
  state: ChallengeState,
  target: Seat,
  worths: readonly number[],
  ballot: Ballot,
  matchups: Matchups | undefined,
): void {
  const { deck, shown, spent } = state.seat(state.turn);
  const suspects = suspectsOf(state, target);
  const switches = WEIGHTS.switchRisk * chanceOfSwitch(state, target, suspects);
  const reach = state.rules.allIn ? state.rules.allInBonus : 0;
  const sturdiness = WEIGHTS.fullDeck * state.seat(target).deck.length;

  for (let place = 0; place < deck.length; place++) {
    const card = deck[place] as CardIndex;
    const worth = worths[place] as number;
    let price = shown.includes(card) ? 0 : WEIGHTS.showing;
    if (spent.includes(card)) price += WEIGHTS.facingOutward;
    const leadOver = matchups?.forChallenge(state.turn, card, target);
    const survivesSwitch =
      switches > 0 ? 1 - switches * weakness(state, card, suspects, leadOver) : 1;

    for (let stat = 0; stat < STATS.length; stat++) {
      const own = state.catalogue.figure(card, stat);
      let noneHigher = 1;
      let noneEqual = 1;
      let noneClose = 1;
      for (const { card: rival, odds } of suspects) {
        const lead = leadOver ? leadOver(rival, stat) : own - state.catalogue.figure(rival, stat);
        if (lead < 0) noneHigher *= 1 - odds;
        else if (lead === 0) noneEqual *= 1 - odds;
        else if (lead < reach) noneClose *= 1 - odds;
      }
      const unbeaten = noneHigher * survivesSwitch;
      const kills = unbeaten * (1 - WEIGHTS.tieRisk * (1 - noneEqual));
      const returns = unbeaten * (1 - WEIGHTS.allInRisk * (1 - noneClose));
      const score = kills - (1 - returns) * worth - price - sturdiness;
      ballot.offer(challengeMove(target, stat, card), score);
    }
  }
}

function chanceOfSwitch(state: ChallengeState, target: Seat, suspects: readonly Suspect[]): number {
  const { spent } = state.seat(target);
  let none = 1;
  for (const { card, odds } of suspects) if (holdsSwitch(state, card, spent)) none *= 1 - odds;
  return 1 - none;
}

/** The chance that the rival can beat a card in a stat of its own choosing. */
function weakness(
  state: ChallengeState,
  card: CardIndex,
  suspects: readonly Suspect[],
  leadOver: LeadOver | undefined,
): number {
  let total = 0;
  for (let stat: StatIndex = 0; stat < STATS.length; stat++) {
    const own = state.catalogue.figure(card, stat);
    let noneHigher = 1;
    for (const { card: rival, odds } of suspects) {
      const lead = leadOver ? leadOver(rival, stat) : own - state.catalogue.figure(rival, stat);
      if (lead < 0) noneHigher *= 1 - odds;
    }
    total += 1 - noneHigher;
  }
  // Over the three stats that it can switch to: the one called is usually safe.
  return Math.min(1, total / (STATS.length - 1));
}
