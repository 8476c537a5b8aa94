// Creatures carry their figures as inventions leave them, so that moves, views and bots need not ask.

import { rankOf } from '../../../engine/playing-cards.ts';
import type { Compiled } from '../../../inventions/compiled.ts';
import { nodesIn } from '../../../inventions/phrases.ts';
import { hasAbility, numberOf } from '../../../inventions/traits.ts';
import {
  basicFigures,
  levelOf,
  retreatCostOf,
  type Creature,
  type Figures,
  type Traits,
} from './creatures.ts';
import type { State } from './state.ts';

/** Worked out afresh, since a step may have changed it since the last `refresh`. */
export function hpOf(state: State, creature: Creature): number {
  const { rules, invented } = state;
  if (invented.compiled.isPlain) return creature.hp;
  const { hp } = basicFigures(rules, rankOf(creature.base));
  return numberOf(state, 'hp', hp + levelOf(creature) * rules.evolutionHp, creature.base);
}

export function isBeaten(state: State, creature: Creature): boolean {
  return creature.damage >= hpOf(state, creature);
}

/** These read only marks, prizes, and which creatures stand where, and all of those seldom change. */
const STEADY_WORDS = new Set(
  [
    'it your-side rival-side your-active rival-active every',
    'all others yours rivals benched your-bench rival-bench',
    'any compare count for-each marked active evolved suit face behind level power prizes',
  ].flatMap((words) => words.split(' ')),
);

function isSteady({ inventions }: Compiled): boolean {
  return inventions
    .flatMap(({ tree }) => tree.clauses)
    .filter(({ moment }) => moment.isStanding)
    .flatMap((clause) => [...clause.if, ...clause.do].flatMap(nodesIn))
    .every(
      (node) =>
        node.type !== 'word' ||
        node.word.changes ||
        STEADY_WORDS.has(node.word.id.replace(/^not-/, '')),
    );
}

const steadiness = new WeakMap<Compiled, boolean>();

export function refresh(state: State): void {
  const { compiled, marks } = state.invented;
  if (compiled.isPlain || state.refreshedFor === marks) return;
  if (compiled.traits.size === 0 || state.phase === 'setup') return;

  if (!steadiness.has(compiled)) steadiness.set(compiled, isSteady(compiled));
  state.refreshedFor = steadiness.get(compiled) ? marks : null;
  for (const name of compiled.traits.keys()) {
    const update = UPDATES[name];
    if (!update) continue;
    for (const { active, bench } of state.sides) {
      if (active) update(state, active);
      for (const creature of bench) update(state, creature);
    }
  }
}

type Update = (state: State, creature: Creature) => void;

function keep<Name extends keyof Traits>(
  creature: Creature,
  name: Name,
  value: Traits[Name],
): void {
  if (creature.traits[name] !== value) creature.traits = { ...creature.traits, [name]: value };
}

const printed = ({ rules }: State, { base }: Creature): Figures =>
  basicFigures(rules, rankOf(base));

/** By the name of the number or the ability. */
const UPDATES: Readonly<Record<string, Update | undefined>> = {
  hp(state, creature) {
    creature.hp = hpOf(state, creature);
    state.isHarmed = true;
  },
  'attack-cost'(state, creature) {
    const { attackCost } = printed(state, creature);
    creature.attackCost = numberOf(state, 'attack-cost', attackCost, creature.base);
  },
  'retreat-cost'(state, creature) {
    const cost = retreatCostOf(printed(state, creature));
    creature.retreatCost = numberOf(state, 'retreat-cost', cost, creature.base);
  },
  damage: (state, one) => keep(one, 'damage', numberOf(state, 'damage', 0, one.base)),
  'damage-taken': (state, one) =>
    keep(one, 'damageTaken', numberOf(state, 'damage-taken', 0, one.base)),
  'cannot-attack': (state, one) =>
    keep(one, 'cannotAttack', hasAbility(state, 'cannot-attack', one.base)),
  'cannot-retreat': (state, one) =>
    keep(one, 'cannotRetreat', hasAbility(state, 'cannot-retreat', one.base)),
  'any-energy': (state, one) =>
    keep(one, 'takesAnyEnergy', hasAbility(state, 'any-energy', one.base)),
};
