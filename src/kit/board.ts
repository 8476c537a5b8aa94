import { quote } from '../engine/words.ts';
import { checkWhole, fault } from './fault.ts';

/** Counts from 0, row by row from the top left. */
export type Cell = number;

type Steps = readonly (readonly [right: number, down: number])[];

const SIDES: Steps = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const CORNERS: Steps = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];
const LINE_DIRECTIONS: Steps = [
  [1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
];
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** The geometry of a grid, worked out once and shared by all its boards. */
export class Shape {
  readonly columns: number;
  readonly rows: number;
  readonly cells: readonly Cell[];
  /** As moves write them: a1 is the top left, and b1 is to its right. */
  readonly words: readonly string[];
  readonly beside: readonly (readonly Cell[])[];
  readonly around: readonly (readonly Cell[])[];
  readonly crosses: readonly (readonly Cell[])[];
  /** For each cell, the cells outward from it to the edge: opposite directions are side by side. */
  readonly rays: readonly (readonly (readonly Cell[])[])[];

  constructor(columns: number, rows: number) {
    checkWhole('The number of columns', columns, 1, LETTERS.length);
    checkWhole('The number of rows', rows, 1, LETTERS.length);
    this.columns = columns;
    this.rows = rows;
    this.cells = Array.from({ length: columns * rows }, (_, cell) => cell);
    this.words = this.cells.map((cell) => `${LETTERS[cell % columns]}${this.rowOf(cell) + 1}`);
    this.beside = this.cells.map((cell) => this.#reached(cell, SIDES));
    this.around = this.cells.map((cell) => this.#reached(cell, [...SIDES, ...CORNERS]));
    this.crosses = this.cells.map((cell) => this.#crossAt(cell));
    this.rays = this.cells.map((cell) =>
      LINE_DIRECTIONS.flatMap(([right, down]) => [
        this.#ray(cell, right, down),
        this.#ray(cell, -right, -down),
      ]),
    );
  }

  rowOf(cell: Cell): number {
    return Math.floor(cell / this.columns);
  }

  step(cell: Cell, right: number, down: number): Cell | null {
    const column = (cell % this.columns) + right;
    const row = this.rowOf(cell) + down;
    if (column < 0 || column >= this.columns || row < 0 || row >= this.rows) return null;
    return row * this.columns + column;
  }

  /** What lies across a cell's top, right, bottom and left sides: a cell, or null at the edge. */
  acrossSides(cell: Cell): (Cell | null)[] {
    return SIDES.map(([right, down]) => this.step(cell, right, down));
  }

  #crossAt(cell: Cell): Cell[] {
    const isInLine = (other: Cell): boolean =>
      this.rowOf(other) === this.rowOf(cell) || (other - cell) % this.columns === 0;
    return this.cells.filter((other) => other !== cell && isInLine(other));
  }

  #ray(cell: Cell, right: number, down: number): Cell[] {
    const next = this.step(cell, right, down);
    return next === null ? [] : [next, ...this.#ray(next, right, down)];
  }

  #reached(cell: Cell, steps: Steps): Cell[] {
    const cells = steps.map(([right, down]) => this.step(cell, right, down));
    return cells.filter((other) => other !== null).sort((one, other) => one - other);
  }
}

/** What lies on each cell of a grid. */
export class Board<Content> {
  readonly shape: Shape;
  readonly contents: Content[];

  constructor(shape: Shape, contents: Content[]) {
    this.shape = shape;
    this.contents = contents;
  }

  get cells(): readonly Cell[] {
    return this.shape.cells;
  }

  at(cell: Cell): Content {
    const content = this.contents[cell];
    return content === undefined ? noCell(cell) : content;
  }

  set(cell: Cell, content: Content): void {
    if (this.contents[cell] === undefined) noCell(cell);
    if (content === undefined) fault('A cell cannot hold undefined. Set it to null to empty it.');
    this.contents[cell] = content;
  }

  /** The cells that hold nothing, of all or of some. */
  empty(among: readonly Cell[] = this.shape.cells): Cell[] {
    const cells: Cell[] = [];
    for (const cell of among) {
      const content = this.at(cell);
      if (content === null || (Array.isArray(content) && content.length === 0)) cells.push(cell);
    }
    return cells;
  }

  where(test: (content: Content, cell: Cell) => boolean): Cell[] {
    return this.cells.filter((cell) => test(this.at(cell), cell));
  }

  /** The cells that share a side with this one. */
  beside(cell: Cell): readonly Cell[] {
    return this.shape.beside[cell] ?? noCell(cell);
  }

  /** The cells that share a side or a corner with this one. */
  around(cell: Cell): readonly Cell[] {
    return this.shape.around[cell] ?? noCell(cell);
  }

  /** The cell so far to the right and down, or null if that is off the grid. */
  step(cell: Cell, right: number, down: number): Cell | null {
    return this.shape.step(cell, right, down);
  }

  /** The other cells in this one's row and column. */
  cross(cell: Cell): readonly Cell[] {
    return this.shape.crosses[cell] ?? noCell(cell);
  }

  /** The most pieces with this one's owner that stand in a line with it, straight or slanting. */
  longestLine(this: Board<{ readonly owner: unknown } | null>, cell: Cell): number {
    const piece = this.at(cell);
    if (!piece) return 0;
    const { contents } = this;
    const rays = this.shape.rays[cell] as Cell[][];
    let longest = 1;
    let length = 1;
    for (let direction = 0; direction < rays.length; direction++) {
      if (direction % 2 === 0) length = 1;
      for (const other of rays[direction] as Cell[]) {
        if (contents[other]?.owner !== piece.owner) break;
        longest = Math.max(longest, ++length);
      }
    }
    return longest;
  }

  /** Counts from 0. */
  column(cell: Cell): number {
    return cell % this.shape.columns;
  }

  /** Counts from 0, at the top. */
  row(cell: Cell): number {
    return this.shape.rowOf(cell);
  }

  /** "B3". */
  name(cell: Cell): string {
    return (this.shape.words[cell] ?? noCell(cell)).toUpperCase();
  }

  /** The cell with a name such as "B3". */
  cell(name: string): Cell {
    const cell = this.shape.words.indexOf(name.toLowerCase());
    return cell < 0 ? noCell(name) : cell;
  }
}

function noCell(cell: unknown): never {
  const help = typeof cell === 'string' ? " A cell is a number, which cell('A1') gives." : '';
  return fault(`The grid has no cell ${quote(cell)}.${help}`);
}
