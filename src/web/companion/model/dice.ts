import { flipsHeads, rollDie } from '../../../engine/chance.ts';
import type { Offer } from './companion.ts';
import type { Entry } from './entry.ts';

const DICE = [4, 6, 8, 10, 12, 20];

/** A coin and the usual dice, thrown by the phone for whatever people like. */
export function throwsOf(entry: Entry): Offer[] {
  const offer = (id: string, label: string, outcome: () => string): Offer => ({
    id,
    label,
    row: 'Throw',
    run() {
      entry.phoneThrows = true;
      entry.sum = `${label}: ${outcome()}`;
    },
  });
  return [
    offer('coin', 'Coin', () => (flipsHeads(entry) ? 'heads' : 'tails')),
    ...DICE.map((sides) => offer(`d${sides}`, `d${sides}`, () => `${rollDie(entry, sides)}`)),
  ];
}
