import { must } from '../engine/errors.ts';
import type { BatchResult, WatchedGame } from './batch.ts';
import { calibrate, UNCORRECTED, type Calibration, type Followed } from './calibration.ts';
import { dramaOf, type Drama } from './drama.ts';
import { DRAMA_MEASURES, measuresOf } from './measures.ts';
import { dramaCells } from './rows.ts';
import { addReading, pairWithUsual } from './sums.ts';
import type { Tally } from './tally.ts';
import type { Trial } from './trial.ts';

/** The estimate is corrected afresh after this many games under one set of rules. */
const FITTED_AT = [8, 16, 32, 64, 128, 256, 512, 1024];

/** Follows one arm's games in order, and judges each by what the earlier ones showed. */
export class DramaJudge {
  readonly #past: Followed[] = [];
  #calibration: Calibration = UNCORRECTED;

  judge(game: Followed): Drama {
    const drama = dramaOf(this.#calibration(game.looks), game.result);
    if (this.#past.length < must(FITTED_AT.at(-1))) {
      const count = this.#past.push(game);
      if (FITTED_AT.includes(count)) this.#calibration = calibrate(this.#past);
    }
    return drama;
  }
}

/**
 * Counts lead changes and comebacks. That is done where the batches meet, and not by workers,
 * so that it costs no extra games and does not depend on how a run was shared out.
 */
export class DramaCounter {
  readonly #judges: readonly DramaJudge[];
  readonly #measureIds: readonly string[];
  readonly #usualArm: number | undefined;

  constructor(trial: Trial) {
    this.#judges = trial.arms.map(() => new DramaJudge());
    this.#measureIds = measuresOf(trial).map(({ id }) => id);
    this.#usualArm = trial.usualArm;
  }

  /** Batches must come in order. Gives the batch's rows, with the cells that workers left empty. */
  count({ watched, csv }: BatchResult, tally: Tally): string {
    let [rows, copied] = ['', 0];
    const round: [Drama, WatchedGame][] = [];

    for (const game of watched) {
      const drama = must(this.#judges[game.arm]).judge(game);
      round[game.arm] = [drama, game];
      if (game.arm === this.#judges.length - 1) this.#countRound(round, tally);
      if (game.cellsAt === null) continue;
      rows += csv.slice(copied, game.cellsAt) + dramaCells(drama);
      copied = game.cellsAt + dramaCells(null).length;
    }
    return rows + csv.slice(copied);
  }

  #countRound(round: readonly [Drama, WatchedGame][], tally: Tally): void {
    for (const { id, readDrama } of DRAMA_MEASURES) {
      const readings = round.map((game) => readDrama(...game));
      const usual = this.#usualArm === undefined ? undefined : readings[this.#usualArm];
      readings.forEach((reading, arm) => {
        const sums = must(tally.arms[arm]?.sums[this.#measureIds.indexOf(id)]);
        addReading(sums, reading, arm > 0 ? readings[0] : undefined);
        if (usual) pairWithUsual(sums, reading, usual);
      });
    }
  }
}
