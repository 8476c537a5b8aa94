import type { Move } from '../../../../engine/game.ts';
import type { RatedMove } from '../../../../bots/playbook.ts';
import { sum } from '../ballot.ts';

/** A move, with how often `hard` makes it. */
export interface Choice extends RatedMove {
  readonly odds: number;
}

/** One choice for each move that begins a plan, with odds that add up to 1. */
export function gathered(plans: readonly Choice[]): Choice[] {
  const byMove = new Map<Move, Choice>();
  for (const { move, odds, chance } of plans) {
    const other = byMove.get(move) ?? { odds: 0, chance: 0 };
    byMove.set(move, { move, odds: odds + other.odds, chance: Math.max(chance, other.chance) });
  }
  const choices = [...byMove.values()].sort((one, other) => other.chance - one.chance);
  const total = sum(choices.map(({ odds }) => odds));
  // There are no odds left after a switch that somebody else chose, and `hard` never would.
  return choices.map((choice, at) => ({
    ...choice,
    odds: total > 0 ? choice.odds / total : Number(at === 0),
  }));
}
