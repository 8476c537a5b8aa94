// The file that each thread of the lab's pool runs. It is built as an entry of its own.
import { findGame } from '../games/catalogue.ts';
import { runBatch, type Batch, type BatchResult } from '../lab/batch.ts';

export default function play(batch: Batch): BatchResult {
  return runBatch(findGame(batch.trial.game), batch);
}
