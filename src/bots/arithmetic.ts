// JavaScript engines round Math.exp and Math.log differently, which can tip a bot's close choice.
// These use only + − × ÷, which every engine rounds alike, so a seed gives one move everywhere.

const LARGEST_EXPONENT = 700;
const EXPONENT_BIAS = 1023;

/** 1/n! and 1/(2n + 1), highest first: enough terms for 15 digits. */
const EXP_SERIES = Array.from({ length: 13 }, (_, n) => 1 / factorial(n)).reverse();
const LOG_SERIES = Array.from({ length: 10 }, (_, n) => 1 / (2 * n + 1)).reverse();

const bits = new DataView(new ArrayBuffer(8));

export function exp(x: number): number {
  if (x < -LARGEST_EXPONENT) return 0;
  if (x > LARGEST_EXPONENT) return Infinity;
  const doublings = Math.round(x / Math.LN2);
  return twoToThe(doublings) * polynomial(EXP_SERIES, x - doublings * Math.LN2);
}

export function log(x: number): number {
  if (x === 0) return -Infinity;
  if (x === Infinity) return x;
  if (x < 0) return NaN;
  bits.setFloat64(0, x * Math.SQRT2);
  const doublings = (bits.getUint16(0) >> 4) - EXPONENT_BIAS;
  const nearOne = x / twoToThe(doublings);
  const ratio = (nearOne - 1) / (nearOne + 1);
  return doublings * Math.LN2 + 2 * ratio * polynomial(LOG_SERIES, ratio * ratio);
}

function twoToThe(power: number): number {
  bits.setFloat64(0, 0);
  bits.setUint16(0, (power + EXPONENT_BIAS) << 4);
  return bits.getFloat64(0);
}

function polynomial(coefficients: readonly number[], x: number): number {
  let sum = 0;
  for (const coefficient of coefficients) sum = sum * x + coefficient;
  return sum;
}

function factorial(n: number): number {
  return n === 0 ? 1 : n * factorial(n - 1);
}
