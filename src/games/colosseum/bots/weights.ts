/** What things are worth to a bot, in points of damage. Tuned by self-play. */
export const WEIGHTS = {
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
  /** For each energy that the rival creature in front lacks for a retreat. */
  stranding: 3.1,
  retreat: 1.4,
  /** For each energy that a creature lacks, when picking one to send in. */
  slowness: 4.6,
  retreatEnergy: 37,

  // A card kept in the hand.
  keepBill: 35,
  keepEvilBill: 5.5,
  keepPotion: 6.2,
  keepTransfer: 12,
  keepRemoval: 19,
  keepOak: 110,
  keepDefender: 6.8,
  keepPlusPower: 10,
  keepHeal: 2,
  keepEnergy: 19,
  keepEvolution: 79,
  keepLaterEvolution: 8.8,
  keepBasic: 3.1,
  /** The share of a Trainer's value that is lost by playing it now rather than later. */
  patience: 0.92,

  // A card played.
  draw: 55,
  /** How many times over the cards that Professor Oak would throw away count, since he can wait. */
  oakWaste: 2,
  evilBill: 12,
  bench: 22,
  benchCost: 7.7,
  lonelyBench: 18,
  lastBenchSpot: 3.1,
  /** For a basic whose suit of energy is in the hand. */
  benchFed: 8.1,
  feed: 1.5,
  feedFighter: 14,
  feedAttack: 12,
  feedSpare: 4.7,
  /** The share of its value that energy keeps on a fighter likely to fall before it can attack. */
  feedDoomed: 0.31,
  /** For each point of HP that the creature has left. */
  feedHealth: 0.22,
  removal: 72,
  removalStops: 0.65,
  healing: 1.2,
  blocking: 0.72,
  boosting: 0.52,
  rescue: 35,
};
