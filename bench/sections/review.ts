import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { gameToReview } from '../../scripts/game-to-review.ts';
import { must } from '../../src/engine/errors.ts';
import type { Game } from '../../src/engine/game.ts';
import { recordText } from '../../src/engine/record.ts';
import { costOfCommand } from '../command-cost.ts';
import { figure, printTable, verdict } from '../report.ts';
import type { Section } from '../section.ts';

const TARGET_SECONDS = 10;
const SAMPLE_GAMES = 5;

export const review: Section = {
  id: 'review',
  title: 'Review: the command on a game of middle length, start-up included',
  run({ games }) {
    const folder = mkdtempSync(join(tmpdir(), 'homebrawl-bench-'));
    try {
      const rows = games.map((game) => rowOf(game, join(folder, `${game.id}.json`)));
      printTable(['', 'moves', 'cores', 'CPU s', 'seconds', 'target'], rows);
    } finally {
      rmSync(folder, { recursive: true });
    }
  },
};

function rowOf(game: Game, path: string): string[] {
  const played = Array.from({ length: SAMPLE_GAMES }, (_, number) =>
    gameToReview(game, {}, `bench ${number}`, number),
  ).sort((one, other) => one.seq - other.seq);
  const referee = must(played[Math.floor(SAMPLE_GAMES / 2)]);
  writeFileSync(path, recordText(referee.record()));

  const { seconds, cpuSeconds } = costOfCommand(['review', path, '--json']);
  const figures = [referee.seq, availableParallelism(), cpuSeconds, seconds].map(figure);
  return [game.name, ...figures, verdict(`${TARGET_SECONDS} s`, seconds <= TARGET_SECONDS)];
}
