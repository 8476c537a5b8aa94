import type { Command } from 'commander';
import { addJsonFlag, wholeNumber, type JsonFlag } from '../flags.ts';
import { addGameFlag, loadGames, type GameFlag } from '../game-argument.ts';
import { examples } from '../help.ts';
import { paint, print, printJson } from '../output.ts';
import { logLines, standing, tableLines } from '../play/scene.ts';
import { openRecordFile } from '../record-file.ts';

interface Flags extends GameFlag, JsonFlag {
  readonly as?: string;
  readonly to?: string;
}

export function define(command: Command): void {
  command
    .argument('<file>', 'a game saved by the web app, or by play --save')
    .option('--as <seat>', "see it through one seat's eyes, not a spectator's")
    .option('--to <move>', 'stop after this many moves');
  addGameFlag(command, "the game's file, if it is not a built-in game");
  addJsonFlag(command);
  command
    .addHelpText(
      'after',
      examples({
        'replay game.json': 'Read the whole game, and see how it ended',
        'replay game.json --as 0 --to 12': 'See what the first seat knew after 12 moves',
        'replay game.json --json': 'The result and the last position, with every secret',
      }),
    )
    .action(replay);
}

async function replay(path: string, flags: Flags): Promise<void> {
  await loadGames(flags);
  const referee = openRecordFile(path);
  const lastSeat = referee.terms.seats.length - 1;
  const viewer = flags.as === undefined ? null : wholeNumber('--as', flags.as, 0, lastSeat);
  const seq = flags.to === undefined ? referee.seq : wholeNumber('--to', flags.to, 0, referee.seq);
  // Rewinding to the very end would forget a resignation.
  if (seq < referee.seq) referee.rewind(seq);

  if (flags.json) {
    const { game, toMove, result } = referee;
    const log = referee.log(viewer);
    const position = referee.markedPosition();
    return printJson({ game: game.id, seq, toMove, result, position, log });
  }
  print([
    ...logLines(referee, viewer, 0),
    ...tableLines(referee, viewer, paint),
    ...standing(referee, paint),
  ]);
}
