// Every figure is one sum over another: turns over games, or hits over attacks. Each game adds a
// whole number to both, so totals are exact, and the same in whatever order batches are added.

/** What one game adds to a figure. A `bottom` of 0 means that it has nothing to say. */
export interface Reading {
  readonly top: number;
  readonly bottom: number;
}

/** The summed products of two readings, from which their covariance follows. */
export interface Products {
  topTop: number;
  topBottom: number;
  bottomTop: number;
  bottomBottom: number;
}

export interface Sums {
  /** The games that had something to say. */
  games: number;
  top: number;
  bottom: number;
  readonly own: Products;
  /** With the same game under the first set of rules. */
  readonly paired: Products;
  /** Likewise with the trial's `usualArm`, if it has one. */
  withUsual?: Products;
}

function noProducts(): Products {
  return { topTop: 0, topBottom: 0, bottomTop: 0, bottomBottom: 0 };
}

export function noSums(): Sums {
  return { games: 0, top: 0, bottom: 0, own: noProducts(), paired: noProducts() };
}

export function addReading(sums: Sums, reading: Reading, twin?: Reading): void {
  if (reading.bottom === 0) return;
  sums.games++;
  sums.top += reading.top;
  sums.bottom += reading.bottom;
  addProduct(sums.own, reading, reading);
  if (twin && twin.bottom > 0) addProduct(sums.paired, reading, twin);
}

export function pairWithUsual(sums: Sums, reading: Reading, twin: Reading): void {
  if (reading.bottom === 0 || twin.bottom === 0) return;
  addProduct((sums.withUsual ??= noProducts()), reading, twin);
}

function addProduct(products: Products, one: Reading, other: Reading): void {
  products.topTop += one.top * other.top;
  products.topBottom += one.top * other.bottom;
  products.bottomTop += one.bottom * other.top;
  products.bottomBottom += one.bottom * other.bottom;
}

export function addSums(sums: Sums, more: Sums): void {
  sums.games += more.games;
  sums.top += more.top;
  sums.bottom += more.bottom;
  addProducts(sums.own, more.own);
  addProducts(sums.paired, more.paired);
  if (more.withUsual) addProducts((sums.withUsual ??= noProducts()), more.withUsual);
}

function addProducts(products: Products, more: Products): void {
  products.topTop += more.topTop;
  products.topBottom += more.topBottom;
  products.bottomTop += more.bottomTop;
  products.bottomBottom += more.bottomBottom;
}
