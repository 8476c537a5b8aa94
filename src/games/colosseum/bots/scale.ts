/** Rough worths in points of damage, for planning a duel. The fitted weights build on them. */
export const SCALE = {
  // A creature in play.
  hp: 0.67,
  power: 0.44,
  level: 5.9,
  energy: 19,
  /** How much each missing energy discounts its power. */
  delay: 0.47,

  // An exchange of attacks.
  prize: 52,
  effect: 31,
  status: 7.6,
  /** The rival's reply, against one's own attack. */
  caution: 0.35,
  /** The odds that a rival who is one energy short finds it. */
  findsEnergy: 0.19,
  /** The odds that a creature which an invention keeps from attacking is free by its turn. */
  getsFree: 0.5,
  /** For each energy that the rival creature in front lacks for a retreat. */
  stranding: 3.1,
  retreat: 1.4,
  retreatEnergy: 37,
  transfer: 11,
  /** For a Transfer that is about to be thrown away. */
  spareTransfer: 1.2,
};
