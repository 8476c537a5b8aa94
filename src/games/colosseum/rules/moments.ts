import type { Chance } from '../../../engine/chance.ts';
import { happen, mayHappen } from '../../../inventions/run.ts';
import { NOTHING } from '../../../inventions/scene.ts';
import type { Creature } from './creatures.ts';
import type { Teller } from './events.ts';
import { creatureOn, type State } from './state.ts';

/** Sets off a moment that is about a creature, if that is still in play. It gives what `happen` does. */
export function befall(
  state: State,
  moment: string,
  creature: Creature,
  chance: Chance,
  story: Teller,
  other?: Creature,
  amount = 0,
): number {
  if (state.invented.compiled.isPlain || !mayHappen(state, moment)) return amount;
  if (!creatureOn(state, creature.base)) return amount;
  return happen(state, moment, creature.base, chance, story, other?.base ?? NOTHING, amount);
}
