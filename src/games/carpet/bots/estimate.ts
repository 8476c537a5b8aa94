import { RandomChance } from '../../../engine/chance.ts';
import type { Move, Seat } from '../../../engine/game.ts';
import { createRandom } from '../../../engine/random.ts';
import { questionOf } from '../../../inventions/moves.ts';
import { nextDeployment } from '../rules/formation.ts';
import { nextRival } from '../rules/sides.ts';
import { clone, inPlay, type CarpetState } from '../rules/state.ts';
import type { Judge } from './judge.ts';
import { playOn } from './play-on.ts';
import { sidesOf } from './prospects.ts';
import { tryAnswers } from './trials.ts';

/** The ways for the items to fall that a game still being set up is rated by. */
const SCATTERS = 16;
/** The turns of the game that go by for each that the leader spends attacking. */
const TURNS_FOR_AN_ATTACK = 4;
/** With this many turns left, the judge's own sense of time will do. */
const AMPLE_TURNS = 30;

/** Each seat's expected score. */
export function estimate(state: CarpetState, judge: Judge): number[] {
  const chance =
    state.turnNumber === 0
      ? beforeBattle(state, judge, nextDeployment(state))
      : inBattle(state, judge);
  return [chance, 1 - chance];
}

function inBattle(state: CarpetState, judge: Judge): number {
  const answered = (questionOf(state) && tryAnswers(state, judge)[0]?.ends[0]) ?? state;
  return inTime(answered, 0, judge.chance(answered, 0));
}

/** A seat's chance, given that a lead is worth only a draw if there is no time left to finish. */
export function inTime(state: CarpetState, seat: Seat, chance: number): number {
  const turnsLeft = Math.max(1, state.rules.turnLimit - state.turnNumber + 1);
  if (turnsLeft >= AMPLE_TURNS || state.result) return chance;
  const [ours, theirs] = sidesOf(state, seat, nextRival(state, seat));
  const { endurance } = chance > 0.5 ? theirs : ours;
  const turnsNeeded = Math.min(AMPLE_TURNS, TURNS_FOR_AN_ATTACK * endurance);
  return 0.5 + (chance - 0.5) * Math.min(1, turnsLeft / turnsNeeded);
}

/** Seat 0's chance after a deploy, once both sides have finished the usual line-up. */
export function beforeBattle(start: CarpetState, judge: Judge, deploy: Move): number {
  const luck = new RandomChance(createRandom('scatters', 'estimate'));
  const state = clone(start);
  const absent = state.teams.flatMap(({ figures }) => figures).filter((figure) => !inPlay(figure));
  let next = deploy;
  for (let left = absent.length; left > 1; left--) {
    playOn(state, next, luck);
    next = nextDeployment(state);
  }

  // The last figure's arrival scatters the items.
  let total = 0;
  for (let scatter = 0; scatter < SCATTERS; scatter++) {
    const begun = clone(state);
    playOn(begun, next, luck);
    total += inBattle(begun, judge);
  }
  return total / SCATTERS;
}
