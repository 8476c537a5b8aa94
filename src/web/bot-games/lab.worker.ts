import { expose } from 'comlink';
import type { GameRecord } from '../../engine/record.ts';
import { findGame } from '../../games/catalogue.ts';
import { runBatch, type Batch, type BatchResult } from '../../lab/batch.ts';
import { recordOf } from '../../lab/replay.ts';
import type { PackedTrial } from '../../lab/trial.ts';
import { tryOut, type TryOut, type TryOutTerms } from '../../lab/try-out.ts';
import { addGames } from '../parts/add-games.ts';

const jobs = {
  addGames,
  runBatch: (batch: Batch): BatchResult => runBatch(findGame(batch.trial.game), batch),
  recordOf: (trial: PackedTrial, number: number): GameRecord =>
    recordOf({ ...trial, game: findGame(trial.game) }, number),
  tryOut: (game: string, terms: TryOutTerms): TryOut => tryOut(findGame(game), terms),
};

export type Jobs = typeof jobs;

expose(jobs);
