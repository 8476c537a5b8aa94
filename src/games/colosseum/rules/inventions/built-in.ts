// The nine Trainers and the four effects, as inventions.

import type { Phrase } from '../../../../engine/invention.ts';
import { SUITS } from '../../../../engine/playing-cards.ts';
import type { OwnInvention } from '../../../../inventions/vocabulary.ts';
import { EFFECT_ICONS, EFFECT_NAMES, TYPES, type Effect } from '../creatures.ts';
import type { ColosseumRules } from '../options.ts';
import { TRAINERS } from '../trainers.ts';

function stepOf(effect: Effect, rules: ColosseumRules): Phrase {
  if (effect === 'pummel') return { word: 'pummel', amount: rules.pummelDamage };
  return { word: 'afflict', target: 'other', status: effect };
}

function written(rules: ColosseumRules): OwnInvention[] {
  const trainers = TRAINERS.map((trainer) => ({
    id: trainer.id,
    name: trainer.name,
    icon: trainer.icon,
    holder: { word: 'trainer', rank: String(trainer.rank) },
    clauses: [{ when: 'played', do: trainer.steps(rules) }],
  }));
  const effects = SUITS.map((suit) => {
    const { effect } = TYPES[suit];
    return {
      id: EFFECT_NAMES[effect].toLowerCase(),
      name: EFFECT_NAMES[effect],
      icon: EFFECT_ICONS[effect],
      holder: { word: 'effect', suit },
      clauses: [{ when: 'effect', do: [stepOf(effect, rules)] }],
    };
  });
  return [...trainers, ...effects].map((invention) => Object.freeze(invention));
}

let last: { readonly key: string; readonly inventions: readonly OwnInvention[] } | undefined;

/** The same list as the last time, if that has the same figures, so that it is compiled once. */
export function builtIn(rules: ColosseumRules): readonly OwnInvention[] {
  const inventions = written(rules);
  const key = JSON.stringify(inventions);
  if (last?.key !== key) last = { key, inventions };
  return last.inventions;
}
