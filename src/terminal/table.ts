import type { Colors } from 'picocolors/types.js';
import type { Game, GameTypes } from '../engine/game.ts';
import { moveWording } from '../engine/moves.ts';
import type { Names } from '../engine/names.ts';
import { isInventionText } from '../inventions/moves.ts';
import { isKitGame } from '../kit/definition.ts';
import { inventedLines } from './inventions.ts';
import { kitTable } from './kit/table.ts';
import { outlineTable } from './outline.ts';

/** One game's table, for a terminal. */
export interface TerminalTable<T extends GameTypes = GameTypes> {
  /** Lines of at most 80 columns, which must read just as well with no colour. */
  draw(view: T['view'], names: Names, paint: Colors): string[];
  /** What is at stake in a legal move, in a few words: "30 + 10 weakness = 40, knocks out". */
  stakes(view: T['view'], move: string, names: Names): string | null;
  /** What the moves that begin with these words are for, where a list groups them. */
  aboutOpening?(words: string): string | null;
}

export function terminalTableOf(game: Game & { readonly terminal?: TerminalTable }): TerminalTable {
  const table = ownTableOf(game);
  return {
    ...table,
    draw: (view, names, paint) => [
      ...table.draw(view, names, paint),
      ...inventedLines(game, view, names, paint),
    ],
    stakes: (view, move, names) =>
      isInventionText(view, move)
        ? moveWording(game, view, names)(move)
        : table.stakes(view, move, names),
  };
}

function ownTableOf(game: Game & { readonly terminal?: TerminalTable }): TerminalTable {
  if (game.terminal) return game.terminal;
  // A game whose players bring the cards has views of its own, which its zones do not describe.
  return isKitGame(game) && game.kit.cards ? kitTable(game) : outlineTable;
}
