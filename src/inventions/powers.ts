// A toy's or a hero's powers join the inventions of whatever game it is brought to.

import type { Pool } from '../collection/toy.ts';
import { refuse } from '../engine/errors.ts';
import { freeInventionId, inventionNamed } from '../engine/invention-shape.ts';
import { inventionsIn, withInventions, type Invention } from '../engine/invention.ts';
import type { Rules } from '../engine/options.ts';
import { readInventions, treeOf } from './read.ts';
import type { Brought, Vocabulary } from './vocabulary.ts';

/** For each set of rules. The lab starts thousands of games with a few line-ups. */
const MOST_REMEMBERED = 200;

const inPools = new WeakMap<Pool, readonly Brought[]>();
const keys = new WeakMap<readonly Brought[], string>();
const remembered = new WeakMap<Rules, Map<string, Rules>>();

/** For a game whose cards are toys, each of which keeps its powers whoever owns it. */
export function broughtIn(pool: Pool): readonly Brought[] {
  let brought = inPools.get(pool);
  if (!brought) {
    brought = Object.entries(pool).flatMap(([toy, { name, powers }]) =>
      powers ? { by: { toy, name: name || toy }, powers } : [],
    );
    inPools.set(pool, brought);
  }
  return brought;
}

export function withPowers(
  vocabulary: Vocabulary,
  rules: Rules,
  brought: readonly Brought[],
): Rules {
  if (brought.length === 0) return rules;
  const key = keys.get(brought) ?? JSON.stringify(brought);
  keys.set(brought, key);
  const known = remembered.get(rules) ?? new Map<string, Rules>();
  remembered.set(rules, known);
  if (known.size > MOST_REMEMBERED) known.clear();

  const joined = known.get(key) ?? join(vocabulary, rules, brought);
  known.set(key, joined);
  return joined;
}

function join(vocabulary: Vocabulary, rules: Rules, brought: readonly Brought[]): Rules {
  const listed = inventionsIn(rules);
  const powers = new Map<string, Invention>();
  for (const { by, powers: own } of brought) {
    for (const power of own.filter(({ game }) => game === vocabulary.game)) {
      const key = JSON.stringify({ ...power, heldBy: undefined });
      if (!powers.has(key)) checkIsPower(vocabulary, power);
      powers.set(key, { ...power, heldBy: [...(powers.get(key)?.heldBy ?? []), by] });
    }
  }
  if (powers.size === 0) return rules;

  const all = [...listed];
  for (const power of powers.values()) {
    // Two families may each have a power of one name.
    all.push({ ...power, id: freeInventionId(power.id, new Set(all.map(({ id }) => id))) });
  }
  return Object.freeze(withInventions(rules, readInventions(vocabulary, all)));
}

function checkIsPower(vocabulary: Vocabulary, power: Invention): void {
  const { isPower, id } = treeOf(vocabulary, power).holder.word;
  if (isPower) return;
  const problem = `holder is "${id}", so no toy or hero can have it as a power`;
  refuse('bad-invention', `In ${inventionNamed(power)}, ${problem}.`);
}
