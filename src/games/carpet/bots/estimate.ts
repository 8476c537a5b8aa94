import { bestOf } from '../../../bots/best-of.ts';
import { RandomChance } from '../../../engine/chance.ts';
import { must } from '../../../engine/errors.ts';
import type { Move, Seat } from '../../../engine/game.ts';
import { createRandom } from '../../../engine/random.ts';
import { questionOf } from '../../../inventions/moves.ts';
import { nextDeployment } from '../rules/formation.ts';
import { seatsInBattle, teamOf } from '../rules/sides.ts';
import { clone, inPlay, type CarpetState } from '../rules/state.ts';
import type { Judge } from './judge.ts';
import { playOn } from './play-on.ts';
import { sidesOf } from './prospects.ts';
import { rivalTeams } from './teams.ts';
import { tryAnswers } from './trials.ts';

/** The ways for the items to fall that a game still being set up is rated by. */
const SCATTERS = 16;
/** The turns of the game that go by for each that the leader spends attacking. */
const TURNS_FOR_AN_ATTACK = 4;
/** With this many turns left for each side but one, the judge's own sense of time will do. */
const AMPLE_TURNS = 30;

/** Each seat's expected score. */
export function estimate(state: CarpetState, judge: Judge): number[] {
  return state.turnNumber === 0
    ? beforeBattle(state, judge, nextDeployment(state))
    : inBattle(state, judge);
}

function inBattle(state: CarpetState, judge: Judge): number[] {
  const answered = (questionOf(state) && tryAnswers(state, judge)[0]?.ends[0]) ?? state;
  const chances = judge.chances(answered);
  const decided = shareDecided(answered, chances);
  return chances.map((chance, seat) => inTime(answered, seat, chance, decided));
}

/** How likely it is that the team with the best chance has the time to beat the others. */
export function shareDecided(state: CarpetState, chances: readonly number[]): number {
  const turnsLeft = Math.max(1, state.rules.turnLimit - state.turnNumber + 1);
  const seats = seatsInBattle(state);
  const ample = AMPLE_TURNS * (seats.length - 1);
  if (turnsLeft >= ample || state.result) return 1;

  const leader = must(bestOf(seats, (seat) => must(chances[seat])));
  const endurance = rivalTeams(state, leader)
    .map((rival) => sidesOf(state, leader, rival)[1].endurance)
    .reduce((sum, turns) => sum + turns);
  return Math.min(1, turnsLeft / Math.min(ample, TURNS_FOR_AN_ATTACK * endurance));
}

/** A seat's expected score, given that a game which is not decided in time is shared. */
export function inTime(state: CarpetState, seat: Seat, chance: number, decided: number): number {
  if (decided === 1) return chance;
  const sharers = new Set(seatsInBattle(state).flatMap((other) => teamOf(state, other)));
  const draw = sharers.has(seat) ? 1 / sharers.size : 0;
  return draw + (chance - draw) * decided;
}

/** Each seat's chance after a deploy, once every side has finished the usual line-up. */
export function beforeBattle(start: CarpetState, judge: Judge, deploy: Move): number[] {
  const luck = new RandomChance(createRandom('scatters', 'estimate'));
  const state = clone(start);
  const absent = state.teams.flatMap(({ figures }) => figures).filter((figure) => !inPlay(figure));
  let next = deploy;
  for (let left = absent.length; left > 1; left--) {
    playOn(state, next, luck);
    next = nextDeployment(state);
  }

  // The last figure's arrival scatters the items.
  let totals = state.teams.map(() => 0);
  for (let scatter = 0; scatter < SCATTERS; scatter++) {
    const begun = clone(state);
    playOn(begun, next, luck);
    const chances = inBattle(begun, judge);
    totals = totals.map((total, seat) => total + must(chances[seat]));
  }
  return totals.map((total) => total / SCATTERS);
}
