import type { Command } from 'commander';
import { reviewOnThreads } from '../../workers/review-pool.ts';
import { addJsonFlag, type JsonFlag } from '../flags.ts';
import { addGameFlag, loadGames, type GameFlag } from '../game-argument.ts';
import { examples } from '../help.ts';
import { paint, print, printJson } from '../output.ts';
import { packagePath } from '../package.ts';
import { openRecordFile } from '../record-file.ts';
import { reviewLines } from '../review-lines.ts';

const CLEAR_LINE = '\r\u001b[K';

export function define(command: Command): void {
  command.argument('<file>', 'a finished game, saved by the web app or by play --save');
  addGameFlag(command, "the game's file, if it is not a built-in game");
  addJsonFlag(command);
  command
    .addHelpText(
      'after',
      examples({
        'review game.json': "See each side's chances, and where the game was won",
        'review game.json --json': 'The same figures, with the chances after every move',
      }),
    )
    .action(review);
}

async function review(path: string, flags: GameFlag & JsonFlag): Promise<void> {
  await loadGames(flags);
  const referee = openRecordFile(path);
  const showProgress = (text: string): void => {
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + text);
  };
  const findings = await reviewOnThreads(packagePath('dist/command/review-thread.js'), referee, {
    onProgress: (share) => showProgress(`Reviewing: ${Math.floor(share * 100)}%`),
  });
  showProgress('');

  if (flags.json) printJson(findings);
  else print(reviewLines(referee, findings, paint));
}
