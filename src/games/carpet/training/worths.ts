import { samplePositions } from '../../../bots/fitting/positions.ts';
import { logOddsOf } from '../../../bots/odds.ts';
import type { Effort } from '../../../bots/training.ts';
import { must } from '../../../engine/errors.ts';
import playbook from '../bots/index.ts';
import { WORTH } from '../bots/weights.ts';
import { bodyShape, itemShape } from '../bots/worth.ts';
import { NOWHERE } from '../rules/hex.ts';
import {
  clone,
  figuresOf,
  friendAt,
  hasRoom,
  inPlay,
  place,
  type CarpetState,
} from '../rules/state.ts';

/** What one figure or item added to the mover's log-odds, and the shape that its weight scales. */
interface Trial {
  readonly name: string;
  readonly shape: number;
  readonly gain: number;
}

const WORTH_OF_LOG_ODDS = 8;
/** Nothing is left worthless, so that the bots still use it when there is nothing better. */
const LEAST_WORTH = 0.1;
/** The log-odds of a decided game say little about what anything is worth. */
const DECIDED = 2.2;

/** Asks the estimate what each thing is worth, by rating positions with it and without. */
export function fitWorths(effort: Effort): Record<string, number> {
  const trials = samplePositions(playbook, {
    ...effort,
    share: 0.05,
    table: () => ({}),
    note: (state) => (isOpen(state) ? [...bodyTrials(state), ...itemTrials(state)] : []),
  }).flatMap(({ note }) => note);

  const weightOf = (name: string): number => {
    const own = trials.filter((trial) => trial.name === name);
    const total = (field: 'gain' | 'shape'): number =>
      own.reduce((sum, trial) => sum + trial[field], 0);
    return Math.max(LEAST_WORTH, (WORTH_OF_LOG_ODDS * total('gain')) / total('shape'));
  };
  return Object.fromEntries(Object.keys(WORTH).map((name) => [name, weightOf(name)]));
}

function isOpen(state: CarpetState): boolean {
  return state.turnNumber > 1 && !state.drive && Math.abs(leadIn(state)) < DECIDED;
}

function leadIn(state: CarpetState): number {
  return logOddsOf(must(playbook.estimate(state)[state.turn]));
}

function bodyTrials(state: CarpetState): Trial[] {
  const friends = figuresOf(state, state.turn).filter(inPlay);
  const spare = friends.filter(({ items }) => items === 0 && friends.length > 1);
  return spare.map((figure) => {
    const without = clone(state);
    place(without, friendAt(without, figure.role.index), NOWHERE);
    const gain = leadIn(state) - leadIn(without);
    return { name: figure.weapon, shape: bodyShape(figure), gain };
  });
}

function itemTrials(state: CarpetState): Trial[] {
  return state.rules.items.flatMap((kind, item) => {
    const without = clone(state);
    without.floor[item] = NOWHERE;
    for (const figure of without.teams.flatMap(({ figures }) => figures))
      figure.items &= ~(1 << item);
    const before = leadIn(without);

    const takers = figuresOf(without, state.turn).filter(
      (figure) => inPlay(figure) && hasRoom(state, figure),
    );
    return takers.map((figure) => {
      const holding = clone(without);
      friendAt(holding, figure.role.index).items |= 1 << item;
      return {
        name: kind,
        shape: itemShape(state.rules, kind, figure),
        gain: leadIn(holding) - before,
      };
    });
  });
}
