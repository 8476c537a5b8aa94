import type { ReactNode } from 'react';
import { nameInWords } from '../../../../engine/words.ts';
import { must } from '../../../../engine/errors.ts';
import { own } from '../../../../engine/input.ts';
import type { Names } from '../../../../engine/names.ts';
import type { Cell } from '../../../../kit/board.ts';
import type { Site } from '../../../../kit/layout.ts';
import type { GridZone, Piece } from '../../../../kit/zones/grid.ts';
import { classes } from '../../../parts/classes.ts';
import { Flying } from '../../Flying.tsx';
import { touchOfCell } from '../choosing/routes.ts';
import { useSeen, useTabletop } from '../context.ts';
import { usePrevious } from '../use-previous.ts';
import { markInWords, marksOn } from './cell-marks.ts';
import { CellMarks } from './CellMarks.tsx';
import styles from './Cells.module.css';
import { initialsOf, pictureOf } from './depiction.ts';
import { Token } from './Token.tsx';

/** If more than these, and most of the grid, may be tapped, each has only a spot. */
const FEW_CELLS = 12;

type Pieces = readonly (Piece | null)[];

export function GridCells({ site }: { readonly site: Site }): ReactNode {
  const tabletop = useTabletop();
  const { game, names, touching } = tabletop;
  const { shape, icons = {}, pieces: kinds } = site.zone as GridZone;
  const pieces = useSeen<Pieces>(site);
  const before = usePrevious(pieces);
  const origins = originsOf(before, pieces);
  const allMarks = marksOn(site, tabletop);

  const touches = shape.cells.map((cell) => touchOfCell(game, site, cell));
  const lit = touches.filter((touch) => touch.area === site.path && touching.isLit(touch));
  const isQuiet = lit.length > Math.max(FEW_CELLS, shape.cells.length / 2);

  return pieces.map((piece, cell) => {
    const marks = allMarks.filter((mark) => mark.cell === cell);
    const touch = must(touches[cell]);
    const name = must(shape.words[cell]).toUpperCase();
    const label = [
      name,
      pieceInWords(piece, names),
      ...marks.map((mark) => markInWords(mark, names)),
    ].join(', ');
    const hasChanged = keyOf(piece) !== keyOf(before[cell]);
    const origin = origins.get(cell);
    const isDark = ((cell % shape.columns) + shape.rowOf(cell)) % 2 === 1;
    const isInColumn = touch.area !== site.path;
    const words = nameInWords(piece?.kind ?? '');

    return (
      <button
        key={cell}
        className={classes(
          styles.cell,
          styles.tile,
          isDark && styles.dark,
          isQuiet && styles.quiet,
          isInColumn && cell >= shape.columns && styles.below,
          hasChanged && styles.changed,
        )}
        tabIndex={touching.isLit(touch) && !(isInColumn && cell >= shape.columns) ? 0 : -1}
        data-anchor={`${site.path}.${cell}`}
        {...touching.handles({ touch, label, canBeDragged: piece !== null })}
      >
        <CellMarks marks={marks} />
        {piece && (
          <Flying
            key={keyOf(piece)}
            from={origin === undefined ? null : `${site.path}.${origin}`}
            className={classes(styles.piece, hasChanged && origin === undefined && styles.landing)}
          >
            <Token
              owner={piece.owner}
              picture={
                pictureOf(own(icons, piece.kind), words) ??
                (kinds.length > 1 ? initialsOf(words, kinds) : undefined)
              }
            />
          </Flying>
        )}
      </button>
    );
  });
}

function keyOf(piece: Piece | null | undefined): string {
  return piece ? `${piece.kind} ${piece.owner}` : '';
}

function pieceInWords(piece: Piece | null, names: Names): string {
  if (!piece) return 'empty';
  const kind = nameInWords(piece.kind);
  return piece.owner === null ? kind : `${names.whose(piece.owner)} ${kind}`;
}

/** Pieces have no identity, so one that arrives is taken to be a like one that has left. */
function originsOf(before: Pieces, now: Pieces): Map<Cell, Cell> {
  const changed = [...now.keys()].filter((cell) => keyOf(now[cell]) !== keyOf(before[cell]));
  const left = changed.filter((cell) => before[cell]);
  const origins = new Map<Cell, Cell>();
  for (const cell of changed) {
    const at = left.findIndex((other) => keyOf(before[other]) === keyOf(now[cell]));
    if (at >= 0) origins.set(cell, must(left.splice(at, 1)[0]));
  }
  return origins;
}
