import { WEAPONS } from '../../../collection/toy.ts';
import type { Random } from '../../../engine/random.ts';
import type { CarpetSeat } from '../rules/seats.ts';

/** The figures that every preset has. */
const FIGURES = ['boss', 'general1', 'normal1', 'normal2'];

/** Two teams with weapons drawn at random, and half the time with unequal action points. */
export function lopsided(random: Random): CarpetSeat[] {
  const armed = (): CarpetSeat => ({
    figures: Object.fromEntries(FIGURES.map((id) => [id, { weapon: random.pick(WEAPONS) }])),
  });
  const headStart = random.below(2) === 0 ? { actions: random.pick([4, 4, 6, 6, 7]) } : {};
  return random.shuffle([armed(), { ...armed(), ...headStart }]);
}
