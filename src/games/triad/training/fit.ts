import { scoreOf } from '../../../engine/results.ts';
import type { Random } from '../../../engine/random.ts';
import { fitLogistic } from '../../../bots/fitting/logistic.ts';
import { samplePositions } from '../../../bots/fitting/positions.ts';
import { houseRules, type Table } from '../../../bots/fitting/tables.ts';
import type { Effort } from '../../../bots/training.ts';
import playbook from '../bots/index.ts';
import { featuresOf, isCutShort, PLAYED_OUT, turnsLeft } from '../bots/judgement.ts';
import { CELL_COUNT } from '../rules/grid.ts';
import { triad } from '../rules/index.ts';
import { isPicking } from '../rules/state.ts';
import { lopsided } from './lopsided.ts';

function tableOf(random: Random): Table {
  const seats = random.below(3) === 0 ? lopsided(random) : [{}, {}];
  return random.below(2) === 0 ? { seats } : houseRules(triad, random, seats);
}

/** The rows of WEIGHTS, from how games with open hands end between `normal` bots. */
export function fit(effort: Effort): number[][] {
  const positions = samplePositions(playbook, {
    ...effort,
    share: 1,
    table: tableOf,
    note(state) {
      const empty = turnsLeft(state);
      if (isPicking(state) || !state.rules.open || isCutShort(state) || empty < PLAYED_OUT)
        return null;
      return {
        empty,
        mover: state.turn,
        features: Object.fromEntries(featuresOf(state).entries()),
      };
    },
  });

  return Array.from({ length: CELL_COUNT - PLAYED_OUT + 1 }, (_, row) => {
    const examples = positions.flatMap(({ note, result }) =>
      note?.empty === PLAYED_OUT + row
        ? [{ features: note.features, score: scoreOf(result, note.mover) }]
        : [],
    );
    return Object.values(fitLogistic(examples));
  });
}
