import { Children, type ReactNode } from 'react';
import { variables } from '../parts/css-variables.ts';
import styles from './CutOuts.module.css';

/** Pieces of one size, in millimetres, and how many go across and down a page. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly columns: number;
  readonly rows: number;
}

/** Playing cards, which fit ordinary sleeves. */
export const CARDS: Grid = { width: 63, height: 88, columns: 3, rows: 3 };

/** Millimetres from the edge of a piece to the near and far ends of a cut mark. */
const MARK = { near: 0.8, far: 4 };

/** As many pages as the pieces need. */
export function pagesOf(grid: Grid, pieces: readonly ReactNode[]): ReactNode[] {
  const perPage = grid.columns * grid.rows;
  return Array.from({ length: Math.ceil(pieces.length / perPage) }, (_, page) => (
    <>
      <CutOuts grid={grid}>{pieces.slice(page * perPage, (page + 1) * perPage)}</CutOuts>
      <ScaleCheck />
    </>
  ));
}

/** Pieces edge to edge, so that one cut serves two, with marks to lay a straight edge along. */
export function CutOuts({ grid, children }: { grid: Grid; children: ReactNode }): ReactNode {
  const pieces = Children.count(children);
  const columns = Math.min(grid.columns, pieces);
  const rows = Math.ceil(pieces / grid.columns);
  const [width, height] = [columns * grid.width, rows * grid.height];
  const xs = Array.from({ length: columns + 1 }, (_, column) => column * grid.width);
  const ys = Array.from({ length: rows + 1 }, (_, row) => row * grid.height);
  const { near, far } = MARK;
  const lines = [...xs.map((x) => `M${x} 0V${height}`), ...ys.map((y) => `M0 ${y}H${width}`)];
  const marks = [
    ...xs.map((x) => `M${x} ${-far}V${-near}M${x} ${height + near}V${height + far}`),
    ...ys.map((y) => `M${-far} ${y}H${-near}M${width + near} ${y}H${width + far}`),
  ];

  return (
    <div
      className={styles.grid}
      style={variables({ columns, across: `${grid.width}mm`, down: `${grid.height}mm` })}
    >
      {Children.map(children, (piece) => (
        <div data-piece>{piece}</div>
      ))}
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden>
        <path className={styles.lines} d={lines.join('')} />
        <path className={styles.marks} d={marks.join('')} />
      </svg>
    </div>
  );
}

/** In the margin: shows at a glance whether the printer has shrunk the page. */
export function ScaleCheck(): ReactNode {
  return <p className={styles.scale}>At true size this line is 40 mm</p>;
}
