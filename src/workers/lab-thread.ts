// The file that each thread of the lab's pool runs. It is built as an entry of its own.
import { workerData } from 'piscina';
import { gameFromSource, type GameSource } from '../game-files/source.ts';
import { addGame, findGame } from '../games/catalogue.ts';
import { runBatch, type Batch, type BatchResult } from '../lab/batch.ts';

const sources = workerData as readonly GameSource[] | undefined;
for (const source of sources ?? []) addGame(gameFromSource(source));

export default function play(batch: Batch): BatchResult {
  return runBatch(findGame(batch.trial.game), batch);
}
