// Runs tuning's search, and keeps its leader in case the run is stopped.

import { must } from '../engine/errors.ts';
import type { Rules } from '../engine/options.ts';
import type { TuneExperiment } from './experiment.ts';
import type { Plan, RunOptions } from './run.ts';
import { playTrial } from './schedule.ts';
import type { Heat } from './search.ts';
import type { ArmTally, Failure, NotableGame, Tally } from './tally.ts';
import { gameNumber, type Trial } from './trial.ts';
import { confirmingTrial, gamesToSettle, searchFor, tuningOf } from './tune.ts';

interface Leader {
  readonly changes: Rules;
  /** The starting rules and the leader, as they played in its heat. */
  readonly trial: Trial;
  readonly tally: Tally;
}

export async function planTuning(experiment: TuneExperiment, options: RunOptions): Promise<Plan> {
  const { runner, signal, onProgress } = options;
  const search = searchFor(experiment);
  const failures: Failure[] = [];
  let [played, failed, tried] = [0, 0, search.tried];
  let leader: Leader | undefined;

  for (let heat = search.nextHeat(); heat && !signal?.aborted; heat = search.nextHeat()) {
    const arms = heat.trial.arms.length;
    const total = played + search.gamesLeft + 2 * experiment.games;
    const onTally = ({ rounds }: Tally): void =>
      onProgress?.({ played: played + rounds * arms, total, findings: null });
    const tally = await playTrial(heat.trial, heat.rounds, { runner, signal, onTally });
    played += heat.rounds * arms;
    failed += tally.failed;
    failures.push(...tally.failures);
    // A heat that was cut short counts only if it has seen more than the one before.
    if (signal?.aborted && tally.rounds <= (leader?.tally.rounds ?? 0)) break;
    tried = search.tried;
    leader = leaderOf(experiment, heat, tally, search.judge(heat, tally));
  }

  const changes = leader?.changes ?? {};
  const trial = confirmingTrial(experiment, changes);
  return {
    trial,
    played,
    failed,
    failures,
    playOn: (tally) => gamesToSettle(experiment, trial, tally),
    soFar: leader,
    conclude: (tally) => {
      const confirmed = tally !== leader?.tally;
      return tuningOf(experiment, { changes, tried, confirmed }, trial, tally);
    },
  };
}

function leaderOf(experiment: TuneExperiment, heat: Heat, tally: Tally, arm: number): Leader {
  const changes = must(heat.entrants[arm]);
  const { seed } = must(heat.trial.arms[0]);
  const trial = confirmingTrial({ ...experiment, seed }, changes);
  const arms = [0, arm].map((index, side): ArmTally => {
    const counted = must(tally.arms[index]);
    const renumbered = (game: NotableGame | null): NotableGame | null => {
      const round = game && Math.floor((game.number - 1) / heat.entrants.length);
      return game && { ...game, number: gameNumber(trial, must(round), side) };
    };
    return {
      ...counted,
      // The first arm is paired with nothing, unless it leads and so stands beside itself.
      sums: counted.sums.map((sums) => (arm === 0 ? { ...sums, paired: sums.own } : sums)),
      shortest: renumbered(counted.shortest),
      longest: renumbered(counted.longest),
    };
  });
  return { changes, trial, tally: { ...tally, failed: 0, failures: [], arms } };
}
