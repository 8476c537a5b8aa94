import { STARTER_ITEMS } from '../../../../collection/starter.ts';
import { ITEM_EFFECTS, type ItemEffect } from '../../../../collection/toy.ts';
import { deepFreeze } from '../../../../engine/input.ts';
import type { Clause, Phrase } from '../../../../engine/invention.ts';
import { capitalised } from '../../../../engine/words.ts';
import type { OwnInvention } from '../../../../inventions/vocabulary.ts';
import { LAY_DOWN } from '../effects.ts';
import { ITEM_HOLDER } from '../kit.ts';
import type { CarpetRules } from '../options.ts';

const always = (step: Phrase): Clause => ({ when: 'always', do: [step] });

/** Null for a bonus that house rules have turned down to nothing. */
function bonus(word: string, amount: number): Clause | null {
  return amount === 0 ? null : always({ word, target: 'it', amount });
}

/** The options' ranges are small, so there can be only so many of these. */
const known = new Map<string, readonly OwnInvention[]>();

/** The nine items of the author's chart. */
export function builtInItems(rules: CarpetRules): readonly OwnInvention[] {
  const key = `${rules.armourBonus} ${rules.bladeBonus} ${rules.clockBonus} ${rules.teleportCost}`;
  const items = known.get(key) ?? deepFreeze(itemsUnder(rules));
  known.set(key, items);
  return items;
}

function itemsUnder(rules: CarpetRules): OwnInvention[] {
  const clauses: Readonly<Record<ItemEffect, Clause | null>> = {
    armour: bonus('more-hit-on', rules.armourBonus),
    ward: { when: 'would-be-hit', cost: [LAY_DOWN], do: ['prevent'] },
    blade: bonus('more-attack', rules.bladeBonus),
    boots: always({ word: 'long-move', widths: 1 }),
    portal: always({ word: 'teleport', points: rules.teleportCost }),
    treasure: bonus('more-grasp', 1),
    clock: bonus('more-points', rules.clockBonus),
    potion: { when: 'would-be-removed', cost: [LAY_DOWN], do: ['restore'] },
    vehicle: always({ word: 'drive', lengths: 1 }),
  };
  return ITEM_EFFECTS.flatMap((id) => {
    const clause = clauses[id];
    if (!clause) return [];
    return {
      id,
      name: capitalised(id),
      icon: iconOfKind(id),
      holder: ITEM_HOLDER,
      clauses: [clause],
    };
  });
}

export function iconOfKind(kind: string): string | undefined {
  return STARTER_ITEMS.find(({ effect }) => effect === kind)?.icon;
}
