import type { Command } from 'commander';
import type { Game } from '../../engine/game.ts';
import { allGames } from '../../games/catalogue.ts';
import { summaryOf } from '../../games/summary.ts';
import { addJsonFlag, type JsonFlag } from '../flags.ts';
import { examples } from '../help.ts';
import { padded, widest, wrapped } from '../../terminal/layout.ts';
import { paint, print, printJson } from '../output.ts';

export function define(command: Command): void {
  addJsonFlag(command);
  command
    .addHelpText(
      'after',
      examples({
        games: 'See what there is to play',
        'games --json': 'Every game with its options and presets',
      }),
    )
    .action((flags: JsonFlag) =>
      flags.json ? printJson(allGames().map(summaryOf)) : print(allGames().flatMap(entryOf)),
    );
}

function entryOf({ id, name, seats, minutes, tagline }: Game): string[] {
  const lead = padded(paint.cyan(id), widest(allGames().map((game) => game.id)) + 2);
  const players = seats.min === seats.max ? seats.min : `${seats.min} to ${seats.max}`;
  const facts = paint.dim(`(${players} players, about ${minutes} minutes)`);
  return wrapped(`${paint.bold(name)} ${facts}\n${tagline}`, lead);
}
