import * as z from 'zod';
import type { Seat } from '../../engine/game.ts';
import { refusePosition } from '../../engine/position.ts';
import { Board, Shape } from '../board.ts';
import { checkDetails, checkWords, fault } from '../fault.ts';
import type { Labelled, Size, Zone } from './zone.ts';

/** What stands on a cell of a grid. */
export interface Piece<Kind extends string = string> {
  kind: Kind;
  /** Null for a piece that is nobody's, such as a rock. */
  owner: Seat | null;
}

type Pieces<Kind extends string> = readonly (Piece<Kind> | null)[];

export interface GridZone<Kind extends string = string> extends Zone<
  Board<Piece<Kind> | null>,
  Pieces<Kind>,
  Pieces<Kind>
> {
  readonly kind: 'grid';
  readonly shape: Shape;
  readonly pieces: readonly Kind[];
  /** For the web table: an emoji, or a word that it has a picture for, by kind of piece. */
  readonly icons?: Readonly<Partial<Record<Kind, string>>>;
}

/** A board that everybody sees, with at most one piece on a cell. */
export function grid<const Kind extends string>(
  details: Labelled &
    Size & { readonly pieces: readonly Kind[] } & Pick<GridZone<NoInfer<Kind>>, 'icons'>,
): GridZone<Kind> {
  checkDetails('grid()', details, ['columns', 'rows', 'pieces', 'icons', 'label']);
  const { columns, rows, pieces, label, icons } = details;
  const shape = new Shape(columns, rows);
  if (!(pieces?.length > 0)) fault("A grid must list its kinds of piece, as in pieces: ['pawn'].");
  checkWords("A grid's pieces", pieces);
  const copyAll = (contents: Pieces<Kind>): (Piece<Kind> | null)[] =>
    contents.map((piece) => piece && { kind: piece.kind, owner: piece.owner });
  const pieceSchema = z.strictObject({ kind: z.literal(pieces), owner: z.int().min(0).nullable() });
  const empty = shape.cells.map(() => null);

  return {
    kind: 'grid',
    label,
    seenBy: 'everybody',
    shape,
    pieces,
    icons,
    create: () => new Board<Piece<Kind> | null>(shape, empty.slice()),
    copy: (board) => new Board(shape, copyAll(board.contents)),
    show: (board) => copyAll(board.contents),
    guess: (seen) => new Board(shape, copyAll(seen)),
    schema: z.array(pieceSchema.nullable()).length(shape.cells.length),
    write: (board) => copyAll(board.contents),
    read(stored, { seats }, path) {
      const stray = stored.findIndex((piece) => (piece?.owner ?? 0) >= seats.length);
      if (stray < 0) return new Board(shape, copyAll(stored));
      return refusePosition(
        `${path}.${stray}.owner`,
        `must be a seat from 0 to ${seats.length - 1}`,
      );
    },
  };
}
