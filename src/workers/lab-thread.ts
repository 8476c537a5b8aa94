// The file that each thread of the lab's pool runs. It is built as an entry of its own.
import { workerData } from 'piscina';
import { gameFromSource } from '../game-files/source.ts';
import { botsFromSources } from '../game-files/bot-file.ts';
import { addGame, findGame } from '../games/catalogue.ts';
import { runArenaBatch, type ArenaBatch, type ArenaResult } from '../lab/arena.ts';
import { runBatch, type Batch, type BatchResult } from '../lab/batch.ts';
import type { Sources } from './lab-pool.ts';

const sources = workerData as Sources | undefined;
for (const source of sources?.games ?? []) addGame(gameFromSource(source));
const botFiles = botsFromSources(sources?.bots ?? []);

export default function play(batch: Batch): BatchResult {
  return runBatch(findGame(batch.trial.game), batch, botFiles);
}

export function playArena(batch: ArenaBatch): ArenaResult {
  return runArenaBatch(findGame(batch.trial.game), batch, botFiles);
}
