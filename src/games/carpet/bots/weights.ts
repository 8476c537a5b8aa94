/** The bots' judgement, fitted by self-play. A plain Normal is worth about 3. */
export const WEIGHTS = {
  // A figure's worth: its toughness, its die with its weapon, and what it carries.
  toughness: 3.2,
  melee: 0.11,
  gun: 0.69,
  wand: 0.26,
  loot: 1.7,

  // An item's worth to a plain Normal.
  armour: 0.62,
  ward: 1.5,
  blade: 1.3,
  boots: 0.37,
  portal: 1.4,
  treasure: 0.12,
  clock: 3,
  potion: 3.8,
  vehicle: 0.14,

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
