// What the bots know of a Trainer or an effect must not be applied to whatever took its place.

import type { Card } from '../../../engine/playing-cards.ts';
import { effectOdds, type Creature } from '../rules/creatures.ts';
import { trainerIn } from '../rules/lineup.ts';
import type { Side } from '../rules/state.ts';
import { BILL, countRank, type TrainerId } from '../rules/trainers.ts';

/** Whether a rank is still the game's own Trainer, for a side. */
export function isKnown({ lineup }: Side, rank: number): boolean {
  return lineup.trainers[rank - BILL]?.own !== null;
}

/** How many of one of the game's own Trainers a side holds. */
export function countKnown(side: Side, rank: number): number {
  return isKnown(side, rank) ? countRank(side.hand, rank) : 0;
}

/** For a number card. Null for an invented Trainer. */
export function knownAs({ lineup }: Side, card: Card): TrainerId | null {
  return trainerIn(lineup, card).own?.id ?? null;
}

/** The chance of one of the game's own effects, on a target that is left standing. */
export function knownEffectOdds(own: Side, attacker: Creature, rival: Side): number {
  const effect = own.lineup.effects[attacker.suit].own;
  const isWasted = effect === 'pummel' && rival.bench.length === 0;
  return effect === null || isWasted ? 0 : effectOdds(attacker);
}
