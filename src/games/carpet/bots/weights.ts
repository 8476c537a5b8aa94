/** A figure's worth by its weapon, and an item's by its kind: `npm run fit -- carpet worth`. */
export const WORTH = {
  melee: 0.545,
  gun: 0.625,
  wand: 0.631,
  armour: 1.38,
  ward: 1.86,
  blade: 0.296,
  boots: 0.1,
  portal: 7.31,
  treasure: 0.1,
  clock: 2.03,
  potion: 8.29,
  vehicle: 0.1,
};

/** The rules of thumb that suggest plans, in the same units. */
export const WEIGHTS = {
  /** An item counts for more than its worth when its carrier falls, since the enemy may take it. */
  loot: 1.7,
  /** An action point kept for something else. */
  point: 0.041,
  /** The share of its worth that counts when a target is hurt but will get up again. */
  bruise: 0.2,
  /** A figure back on its feet, and the share of its risk that getting up removes. */
  standing: 0.11,
  gettingUp: 0.72,
  /** The share of its risk that a figure can hope to walk away from. */
  escape: 0.074,
  /** The worst that the enemy could do next turn: to the figure that acts, and to anybody. */
  ownRisk: 0.71,
  teamRisk: 0.48,

  // Inventions.
  /** An item that wins one figure in a small fight. */
  edge: 3,
  /** The share of that for one that works only once: a battle is many such fights. */
  once: 0.2,
  /** The least for one that can be used again and again, but not in a small fight. */
  untried: 2,
  /** The least for one that does no harm. */
  harmless: 0.5,
  /** What is added for a figure that its side cannot do without. */
  vital: 12,

  // Goals that are out of reach this turn.
  enemyPull: 0.38,
  itemPull: 7.6,
  /** The action points of travel that halve a goal's pull. */
  horizon: 11,
  /** What each escort adds to the worth of a march. */
  escort: 0.76,
  /** An escort's staying beside its leader. */
  company: 0.031,
};
