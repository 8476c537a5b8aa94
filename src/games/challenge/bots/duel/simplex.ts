/** Payoffs from 0 to 1, row after row. One side picks a row to raise them, the other a column. */
export interface Matrix {
  readonly rows: number;
  readonly columns: number;
  readonly cells: number[];
}

const TINY = 1e-9;
/** Far more than a battle needs. It only guards against going round in circles. */
const MOST_PIVOTS = 100;

let tableau = new Float64Array(0);

/** The value of a matrix game with mixed strategies, or `floor` if that is more. */
export function valueOf(matrix: Matrix, floor: number): number {
  const most = leastColumnTop(matrix);
  if (most <= floor + TINY) return floor;
  if (most <= mostRowBottom(matrix) + TINY) return most;
  return Math.max(floor, bySimplex(matrix));
}

function leastColumnTop({ rows, columns, cells }: Matrix): number {
  let least = Infinity;
  for (let column = 0; column < columns; column++) {
    let top = 0;
    for (let row = 0; row < rows; row++) {
      top = Math.max(top, cells[row * columns + column] as number);
    }
    least = Math.min(least, top);
  }
  return least;
}

function mostRowBottom({ rows, columns, cells }: Matrix): number {
  let most = 0;
  for (let row = 0; row < rows; row++) {
    let bottom = Infinity;
    for (let column = 0; column < columns; column++) {
      bottom = Math.min(bottom, cells[row * columns + column] as number);
    }
    most = Math.max(most, bottom);
  }
  return most;
}

/** With 1 added to every payoff, the most weight that the columns can bear is 1 ÷ the value. */
function bySimplex({ rows, columns, cells }: Matrix): number {
  const width = columns + 1;
  const goal = rows * width;
  if (tableau.length < goal + width) tableau = new Float64Array(goal + width);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      tableau[row * width + column] = 1 + (cells[row * columns + column] as number);
    }
    tableau[row * width + columns] = 1;
  }
  tableau.fill(-1, goal, goal + columns);
  tableau[goal + columns] = 0;

  for (let pivots = 0; pivots < MOST_PIVOTS; pivots++) {
    const column = enteringColumn(goal, columns);
    if (column < 0) break;
    pivot(leavingRow(rows, width, column), column, rows, width);
  }
  return 1 / (tableau[goal + columns] as number) - 1;
}

function enteringColumn(goal: number, columns: number): number {
  let entering = -1;
  let steepest = -TINY;
  for (let column = 0; column < columns; column++) {
    const slope = tableau[goal + column] as number;
    if (slope >= steepest) continue;
    steepest = slope;
    entering = column;
  }
  return entering;
}

function leavingRow(rows: number, width: number, column: number): number {
  let leaving = 0;
  let tightest = Infinity;
  for (let row = 0; row < rows; row++) {
    const entry = tableau[row * width + column] as number;
    const room = (tableau[(row + 1) * width - 1] as number) / entry;
    if (entry <= TINY || room >= tightest) continue;
    tightest = room;
    leaving = row;
  }
  return leaving;
}

function pivot(row: number, column: number, rows: number, width: number): void {
  const cells = tableau;
  const start = row * width;
  const entry = cells[start + column] as number;
  cells[start + column] = 1;
  for (let at = start; at < start + width; at++) cells[at] = (cells[at] as number) / entry;

  for (let other = 0; other <= rows * width; other += width) {
    if (other === start) continue;
    const times = cells[other + column] as number;
    cells[other + column] = 0;
    for (let at = 0; at < width; at++) {
      cells[other + at] = (cells[other + at] as number) - times * (cells[start + at] as number);
    }
  }
}
