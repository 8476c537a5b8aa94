import type { Hex } from '../rules/hex.ts';

/** One figure gets up if it must, goes to a hex, and perhaps attacks from there. */
export interface Plan {
  readonly figure: number;
  readonly to: Hex;
  readonly enemy: number | null;
  /** An enemy that is teleported first. */
  readonly sending?: { readonly piece: number; readonly to: Hex };
  /** What it should win, less what it risks. */
  readonly gain: number;
  /** The gain, less the worth of the points spent. */
  readonly score: number;
}
