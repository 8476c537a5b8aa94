import { exp } from '../../../bots/arithmetic.ts';
import { forecastBy } from '../../../bots/network.ts';
import { fixedLuck } from '../../../bots/shared-luck.ts';
import type { Chance } from '../../../engine/chance.ts';
import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import { scoreOf } from '../../../engine/results.ts';
import { clone, fighterOf, isEnemy, seatAfter, type State } from '../rules/state.ts';
import { apply } from '../rules/turn.ts';
import { bestOf, choicesIn } from './choices.ts';
import { oddsInCrowd } from './crowd.ts';
import { NETWORK } from './network.ts';
import { prospectsOf } from './prospects.ts';
import { isSlow } from './scale.ts';

/** How many ways the draws at the end of a turn are tried. */
const TRIES = 6;
/** Roughly how long it takes to wear down one point of life. */
const TURNS_A_LIFE = 2;

/** Each seat's expected score, all cards up: the forecast once this turn has been played out. */
export function estimate(state: State): number[] {
  const nextTurn = Math.max(1, state.turnNumber) + 1;
  // Cards are drawn only as a turn ends, so its moves are the same in every try.
  const moves: Move[] = [];
  return meanForecast(state, (after, chance) => {
    for (let made = 0; after.result === null && after.turnNumber < nextTurn; made++) {
      apply(after, (moves[made] ??= bestOf(choicesIn(after)).move), chance);
    }
  });
}

/** Over a few runs of luck, each played on from a copy. */
export function meanForecast(
  state: State,
  playOn: (after: State, chance: Chance) => void,
): number[] {
  let totals = state.fighters.map(() => 0);
  for (const chance of fixedLuck(TRIES)) {
    const after = clone(state);
    playOn(after, chance);
    const chances = forecast(after);
    totals = totals.map((total, seat) => total + must(chances[seat]));
  }
  return totals.map((total) => total / TRIES);
}

/** Everybody plays as `normal` does, until that turn begins or the game ends. */
export function playUntil(state: State, turnNumber: number, chance: Chance): void {
  while (state.result === null && state.turnNumber < turnNumber) {
    apply(state, bestOf(choicesIn(state)).move, chance);
  }
}

/** Each seat's expected score, at the start of a turn or the end of the game. */
export function forecast(state: State): number[] {
  const { result, fighters } = state;
  if (result) return fighters.map((_, seat) => scoreOf(result, seat));

  const standing = fighters.filter(({ life }) => life > 0);
  const lives = new Map<number, number>();
  for (const { sheet, life } of standing) {
    lives.set(sheet.side, life + (lives.get(sheet.side) ?? 0));
  }

  const odds =
    standing.length === 2
      ? oddsInDuel(state)
      : new Map([...lives.keys()].map((side) => [side, oddsInCrowd(state, side)]));
  const allOdds = [...odds.values()].reduce((sum, one) => sum + one);
  const drawn = chanceOfLimit(state, [...lives.values()]);
  return fighters.map(({ sheet, life }) => {
    const share = life > 0 ? drawn / standing.length : 0;
    return share + ((1 - drawn) * (odds.get(sheet.side) ?? 0)) / allOdds;
  });
}

/** By side. */
function oddsInDuel(state: State): Map<number, number> {
  // An invention may fell a hero in its own turn.
  const turn = fighterOf(state, state.turn).life > 0 ? state.turn : seatAfter(state, state.turn);
  const mover = fighterOf(state, turn);
  const rival = state.fighters.findIndex((other) => isEnemy(mover, other));
  const chance = forecastBy(
    NETWORK,
    prospectsOf(state, turn, rival),
    prospectsOf(state, rival, turn),
  );
  return new Map([
    [mover.sheet.side, chance],
    [fighterOf(state, rival).sheet.side, 1 - chance],
  ]);
}

/** Every side but the strongest must be worn down in the turns that are left. */
function chanceOfLimit({ rules, turnNumber }: State, lives: readonly number[]): number {
  const toLose = lives.reduce((sum, life) => sum + life) - Math.max(...lives);
  const needed = toLose * TURNS_A_LIFE * (isSlow(rules) ? 2 : 1);
  const time = (rules.turnLimit - turnNumber + 1) / needed;
  return exp(-time * time);
}
