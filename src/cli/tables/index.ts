import { must } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { carpetTable } from '../../games/carpet/terminal.ts';
import { challengeTable } from '../../games/challenge/terminal.ts';
import { colosseumTable } from '../../games/colosseum/terminal.ts';
import { skyAceTable } from '../../games/sky-ace/terminal.ts';
import type { TerminalTable } from './table.ts';
import { triadTable } from '../../games/triad/terminal.ts';

const TABLES: readonly TerminalTable[] = [
  colosseumTable,
  skyAceTable,
  challengeTable,
  carpetTable,
  triadTable,
];

export function terminalTableOf(game: Game): TerminalTable {
  return must(TABLES.find((table) => table.id === game.id));
}
