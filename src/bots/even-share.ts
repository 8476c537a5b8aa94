import type { Game, GameTypes } from '../engine/game.ts';

/** The chance that each seat would have, were all sides equal. A team wins as one. */
export function evenShare<T extends GameTypes>(
  game: Game<T>,
  state: T['state'],
  seats: number,
): number {
  const teams = Array.from({ length: seats }, (_, seat) => game.teamOf?.(state, seat)[0] ?? seat);
  return 1 / new Set(teams).size;
}
