import type { AssetWeights } from './assets.ts';

/** Games between two `normal` bots: `npm run fit -- challenge duel --games 6000`. */
export const DUEL: AssetWeights = {
  seat: [-0.504, 0.504],
  logCards: [2.77, 2.11],
  outnumbers: [0.359, 0.851],
  lastCard: [1.75, 0.855],
  hasSwitch: [2.17, 2.06],
  moreSwitches: [0.763, 1.13],
  leads: [0.312, -0.113],
  isSafe: [0.592, 0.612],
  breadth: [-0.217, 0.591],
  outlasts: [0.98, 0.748],
  unstoppable: [2.23, 1.23],
  levelInRace: [2.27, 0.487],
  aheadInRace: [-0.264, 2.95],
  fodder: [0.999, 1.57],
  punch: [1.38, -0.049],
  strength: [-0.219, 1.42],
  soundness: [0.0487, 0.172],
  cover: [0.0282, 0.0899],
};

/** Games between more: `npm run fit -- challenge crowd --games 3000`. */
export const CROWD: AssetWeights = {
  seat: [-0.926, 0.926],
  logCards: [2.51, 2.78],
  outnumbers: [0.93, 0.566],
  lastCard: [1.14, 2.7],
  hasSwitch: [2.59, 2.61],
  moreSwitches: [1.51, 1.34],
  leads: [-0.108, -0.726],
  isSafe: [0.00507, 0.377],
  breadth: [1.57, 2.13],
  outlasts: [-0.159, 0.153],
  unstoppable: [0.136, -0.602],
  levelInRace: [1.46, 1.3],
  aheadInRace: [0.292, 0.0467],
  fodder: [0.821, -0.141],
  punch: [1.5, -1.6],
  strength: [1.82, 3.59],
  soundness: [0.227, -0.22],
  cover: [0.901, 1.02],
};

/** Perfect play with both decks known: `npm run fit -- challenge solved --games 250`. */
export const SOLVED: AssetWeights = {
  seat: [-0.876, 0.876],
  logCards: [1.9, 1.25],
  outnumbers: [1.64, 1.95],
  lastCard: [3.56, 2.79],
  hasSwitch: [2.14, 2.53],
  moreSwitches: [0.992, 2.07],
  leads: [2.45, 2.75],
  isSafe: [0.683, -0.175],
  breadth: [0.223, 1.13],
  outlasts: [1.28, 1.05],
  unstoppable: [3.82, 2.49],
  levelInRace: [3.62, 0.566],
  aheadInRace: [1.1, 6.9],
  fodder: [0.448, 0.128],
  punch: [1.61, 0.397],
  strength: [1.36, 1.64],
  soundness: [-0.296, -1.47],
  cover: [0.401, 0.285],
};
