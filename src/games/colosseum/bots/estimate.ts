import { exp } from '../../../bots/arithmetic.ts';
import { forecastBy } from '../../../bots/network.ts';
import { fixedLuck } from '../../../bots/shared-luck.ts';
import type { Chance } from '../../../engine/chance.ts';
import { scoreOf } from '../../../engine/results.ts';
import { apply } from '../rules/apply.ts';
import { clone, rivalOf, sideOf, type State } from '../rules/state.ts';
import { NETWORK } from './network.ts';
import { bestByRule } from './priorities.ts';
import { prospectsOf } from './prospects.ts';

/** How many times the rest of a turn is played, each with other luck. */
export const TRIES = 4;
/** About how many turns a knock-out takes, for judging whether the turn limit will come first. */
const TURNS_A_PRIZE = 3;
/** The log-odds of a star, for each knock-out still to come. The network sees only creatures in play. */
const STAR_A_PRIZE = 0.025;

/** Each seat's expected score, all cards up: the forecast once this turn has been played out. */
export function estimate(state: State): number[] {
  let total = 0;
  for (const chance of fixedLuck(TRIES)) {
    const after = clone(state);
    playUntil(after, state.turnNumber + 1, chance);
    total += forecast(after);
  }
  return [total / TRIES, 1 - total / TRIES];
}

/** Both seats play as `normal` does, until that turn begins or the game ends. */
export function playUntil(state: State, turnNumber: number, chance: Chance): void {
  while (!state.result && state.turnNumber < turnNumber) apply(state, bestByRule(state), chance);
}

/** The first seat's expected score, at the start of a turn or the end of the game. */
export function forecast(state: State): number {
  const { result, turn, rules, sides } = state;
  if (result) return scoreOf(result, 0);
  const prizesLeft = Math.min(sides[0].prizes.length, sides[1].prizes.length);
  const starsAhead = sideOf(state, turn).stars - sideOf(state, rivalOf(turn)).stars;
  const seen = forecastBy(NETWORK, prospectsOf(state, turn), prospectsOf(state, rivalOf(turn)));
  const chance = withLogOdds(seen, STAR_A_PRIZE * starsAhead * prizesLeft);

  const turnsLeft = rules.turnLimit - state.turnNumber + 1;
  const turnsNeeded = TURNS_A_PRIZE * prizesLeft;
  const lead = Math.min(1, turnsLeft / turnsNeeded) * (chance - 0.5);
  return turn === 0 ? 0.5 + lead : 0.5 - lead;
}

function withLogOdds(chance: number, logOdds: number): number {
  return logOdds === 0 ? chance : chance / (chance + (1 - chance) * exp(-logOdds));
}
