// Mistakes that would otherwise pass in silence. Search skips these tests, as it tells no story.

import { isObject } from '../engine/input.ts';
import { didYouMean, quote } from '../engine/words.ts';
import type { Board } from './board.ts';
import { fault } from './fault.ts';
import { holderOf, type Site } from './layout.ts';
import { GameState } from './state.ts';
import type { GridZone } from './zones/grid.ts';

/** After the set-up or a move. `before` is the state as it was. */
export function checkState(game: GameState, before: GameState): void {
  // A field that is not a zone would be lost by the next clone.
  const stray = [game, ...(game.seats as object[])]
    .flatMap((holder) => Object.keys(holder))
    .find((name) => !Object.hasOwn(before, name));
  if (stray !== undefined) {
    fault(`${quote(stray)} was set, but it is in neither "zones" nor "each".`);
  }

  for (const site of GameState.layoutOf(game).sites) {
    if (site.zone.kind === 'grid') checkGrid(game, site);
  }
}

function checkGrid(game: GameState, site: Site): void {
  const board = holderOf(game, site)[site.name] as Board<unknown>;
  if (Object.keys(board).join() !== 'shape,contents') {
    fault(`${quote(site.name)} is a grid, so use its at(cell) and set(cell, piece).`);
  }
  const { pieces } = site.zone as GridZone;
  for (const cell of board.cells) {
    const piece = board.at(cell);
    const problem = piece === null ? null : problemWith(piece, pieces, game.seats.length);
    if (problem) fault(`The piece on ${board.name(cell)} of ${quote(site.name)} ${problem}`);
  }
}

function problemWith(piece: unknown, kinds: readonly string[], seats: number): string | null {
  if (!isObject(piece)) return `must be { kind, owner } or null, not ${quote(piece)}.`;
  const { kind, owner, ...rest } = piece;
  if (!kinds.includes(kind as string)) {
    return `has the kind ${quote(kind)}, which is not in "pieces".${didYouMean(kind, kinds)}`;
  }
  const isSeat =
    typeof owner === 'number' && Number.isInteger(owner) && owner >= 0 && owner < seats;
  if (owner !== null && !isSeat)
    return `must have a seat or null as its owner, not ${quote(owner)}.`;
  const [extra] = Object.keys(rest);
  if (extra === undefined) return null;
  return `keeps only its kind and its owner. Make ${quote(extra)} part of its kind, or keep it in a note.`;
}
