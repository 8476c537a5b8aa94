import type { BaseView } from '../../engine/game.ts';
import { moveWording, verbOf } from '../../engine/moves.ts';
import type { Names } from '../../engine/names.ts';
import { createRandom } from '../../engine/random.ts';
import { printable } from '../../engine/words.ts';
import type { Cell } from '../../kit/board.ts';
import { indexIn } from '../../kit/codec.ts';
import type { KitGame } from '../../kit/definition.ts';

/** The first cell of each of the viewer's legal moves, by the name of its board. */
export function choosableCells(game: KitGame, view: BaseView): Map<string, Set<Cell>> {
  const cells = new Map<string, Set<Cell>>();
  if (view.toMove === null || view.toMove !== view.seat) return cells;

  for (const move of game.legalMoves(game.deal(view, createRandom(0, 'cells')))) {
    const choice = game.kit.codes.verbOf(move).choices.find(({ kind }) => kind === 'cell');
    if (choice?.zone === undefined) continue;
    cells.set(choice.zone, (cells.get(choice.zone) ?? new Set<Cell>()).add(indexIn(move, choice)));
  }
  return cells;
}

const LITTLE_WORDS = ['a', 'an', 'the', 'at', 'in', 'on', 'to', 'from'];

/** The move in words, unless they only repeat what is typed. A bare verb gets its help instead. */
export function explainMove(
  game: KitGame,
  view: BaseView,
  move: string,
  names: Names,
): string | null {
  const words = printable(moveWording(game, view, names)(move));
  const typed = [...move.toLowerCase().split(/[ -]/), ...LITTLE_WORDS];
  const saysMore = words.split(/,? /).some((word) => !typed.includes(word.toLowerCase()));
  return saysMore ? words : explainOpening(game, move);
}

export function explainOpening({ moveForms }: KitGame, words: string): string | null {
  const form = moveForms.find(({ usage }) => verbOf(usage) === words);
  return form ? printable(form.help) : null;
}
