import type { SkyAceRules } from '../rules/options.ts';
import type { ByBand } from './odds.ts';

/** The judge's rough figures, in points of life. The fitted weights build on them. */
export interface Scale {
  /** Keeping a card of each band, rather than drawing a fresh one. */
  readonly keep: Readonly<ByBand>;
  /** The same, for each other card of that band that is kept with it. */
  readonly run: Readonly<ByBand>;
  /** Felling a hero, beyond the life that it loses. */
  readonly knockout: number;
  /** How much an enemy's likely reply counts. */
  readonly caution: number;
  /** How fast an opening grows with each hit that would get through. */
  readonly steepness: number;
  /** How little a second opening adds to the first. */
  readonly spread: number;
  /** How many more matching cards an enemy holds than chance alone would give it. */
  readonly hoard: number;
  /** The hits that a matching card underfoot hands to an enemy. */
  readonly footing: number;
  /** A point of one's own life, when blocking. */
  readonly life: number;
}

/** With damage halved and rounded down, only a big attack wounds. */
const SLOW_FIGHT: Scale = {
  keep: [0, -0.03, -0.015, 0],
  run: [0.013, 0.021, 0.02, 0.01],
  knockout: 1.7,
  caution: 0.2,
  steepness: 0.93,
  spread: 0.55,
  hoard: 1.6,
  footing: 1.45,
  life: 2.6,
};

const QUICK_FIGHT: Scale = {
  keep: [0.03, -0.07, 0.07, 0.02],
  run: [-0.01, 0.045, -0.03, 0.01],
  knockout: 1.6,
  caution: 0.45,
  steepness: 1.15,
  spread: 0.6,
  hoard: 0.85,
  footing: 0.9,
  life: 1.2,
};

export function scaleFor(rules: SkyAceRules): Scale {
  return isSlow(rules) ? SLOW_FIGHT : QUICK_FIGHT;
}

export function isSlow(rules: SkyAceRules): boolean {
  return rules.damage === 'half-down';
}
