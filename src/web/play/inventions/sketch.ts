import type { BaseView, Game } from '../../../engine/game.ts';
import type { Names } from '../../../engine/names.ts';
import { isInventionText } from '../../../inventions/moves.ts';
import { SIDE } from '../../../inventions/slots.ts';
import type { Sketch, WebTable } from '../../tables/table.ts';
import { guessOf, nameOnTable, offerOf } from './offers.ts';

/** Any move as a review draws it. An invention's rings its thing, or else its player. */
export function sketchOf(
  game: Game,
  table: WebTable,
  view: BaseView,
  move: string,
  names: Names,
): Sketch {
  if (!isInventionText(view, move)) return table.sketch(view, move, names);
  const { thing, label } = offerOf(game, guessOf(game, view), move, names);
  const ringed =
    (thing && nameOnTable(table, view, thing)) ??
    nameOnTable(table, view, { kind: SIDE, id: String(view.toMove) });
  return { uses: ringed === null ? [] : [ringed], deed: label };
}
