import { marks } from '../../../web/tables/marks.ts';
import type { Asked } from '../../../web/tables/table.ts';
import type { CarpetView } from '../rules/index.ts';
import type { Handling } from './carpet-context.ts';
import { fullId, piecesOf, type FigureRef } from './pieces.ts';

/** Figures and hexes are on the carpet. Items and removed figures are listed by name. */
export const KINDS_ON_THE_CARPET = ['piece', 'hex'];

export function thingOf(_: CarpetView, kind: string, id: string): string | null {
  return KINDS_ON_THE_CARPET.includes(kind) ? `${kind} ${id}` : null;
}

export function figureThing(figure: FigureRef): string {
  return `piece ${fullId(figure)}`;
}

/** The figures and the free hexes that an invention lets the viewer choose, by their hexes. */
function answersOn(view: CarpetView, { things }: Asked): Map<string, string> {
  const places = new Map(piecesOf(view).map((piece) => [figureThing(piece), piece.at]));
  return new Map(things.map((thing) => [places.get(thing) ?? thing.replace('hex ', ''), thing]));
}

/** While an invention asks, a tap on an answer gives it, and any other only looks. */
export function answering(view: CarpetView, asked: Asked, looking: Handling): Handling {
  const answers = answersOn(view, asked);
  const answerAt = (hex: string, otherwise: () => void): void => {
    const thing = answers.get(hex);
    if (thing === undefined) otherwise();
    else asked.onChoose(thing);
  };

  return {
    ...looking,
    chosen: null,
    answers,
    marksFor(control) {
      const thing = control.startsWith('hex ')
        ? answers.get(control.replace('hex ', ''))
        : undefined;
      return marks(thing !== undefined, thing === asked.hinted);
    },
    mayDrag: () => false,
    tapHex: (hex) => answerAt(hex, looking.letGo),
    tapFigure: (piece) => answerAt(piece.at, () => looking.tapFigure(piece)),
  };
}
