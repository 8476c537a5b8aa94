// Creatures carry their figures as inventions leave them, so that moves, views and bots need not ask.

import type { Compiled } from '../../../inventions/compiled.ts';
import { nodesIn } from '../../../inventions/phrases.ts';
import { hasAbility, numberOf } from '../../../inventions/traits.ts';
import { levelOf, retreatCostOf, starredFigures, type Creature, type Traits } from './creatures.ts';
import type { State } from './state.ts';

/** Worked out afresh, since a step may have changed it since the last `refresh`. */
export function hpOf(state: State, creature: Creature): number {
  const { rules, invented } = state;
  if (invented.compiled.isPlain) return creature.hp;
  const { hp } = starredFigures(rules, creature.base, creature.stars);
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

/** What need be worked out under one set of inventions. */
interface Plan {
  /** Standing rules have only steady words. */
  readonly isSteady: boolean;
  readonly changesFigures: boolean;
  /** The traits that may be changed, when there are marks and when there are none. */
  readonly marked: Asked;
  readonly unmarked: Asked;
}

type Asked = Readonly<Record<keyof Traits, boolean>>;

function planFor({ inventions, traits }: Compiled): Plan {
  const asked = (isAsked: (name: string) => boolean): Asked => ({
    damage: isAsked('damage'),
    damageTaken: isAsked('damage-taken'),
    cannotAttack: isAsked('cannot-attack'),
    cannotRetreat: isAsked('cannot-retreat'),
    takesAnyEnergy: isAsked('any-energy'),
  });
  const words = inventions
    .flatMap(({ tree }) => tree.clauses)
    .filter(({ moment }) => moment.isStanding)
    .flatMap((clause) => [...clause.if, ...clause.do].flatMap(nodesIn))
    .flatMap((node) => (node.type === 'word' && !node.word.changes ? node.word.id : []));

  return {
    isSteady: words.every((id) => STEADY_WORDS.has(id.replace(/^not-/, ''))),
    changesFigures: ['hp', 'attack-cost', 'retreat-cost'].some((name) => traits.has(name)),
    marked: asked((name) => traits.has(name)),
    unmarked: asked(
      (name) => traits.get(name)?.changes.some(({ clause }) => !clause.isMarked) ?? false,
    ),
  };
}

const plans = new WeakMap<Compiled, Plan>();

export function refresh(state: State): void {
  const { compiled, marks } = state.invented;
  if (!compiled.isPlain && state.refreshedFor !== marks) workOut(state);
}

function workOut(state: State): void {
  const { compiled, marks } = state.invented;
  if (compiled.traits.size === 0 || state.phase === 'setup') return;
  let plan = plans.get(compiled);
  if (!plan) plans.set(compiled, (plan = planFor(compiled)));

  state.refreshedFor = plan.isSteady ? marks : null;
  for (const { active, bench } of state.sides) {
    if (active) update(state, active, plan);
    for (const creature of bench) update(state, creature, plan);
  }
}

function update(state: State, creature: Creature, plan: Plan): void {
  const { base } = creature;
  const asked = state.invented.marks.length > 0 ? plan.marked : plan.unmarked;
  creature.traits = {
    damage: asked.damage ? numberOf(state, 'damage', 0, base) : 0,
    damageTaken: asked.damageTaken ? numberOf(state, 'damage-taken', 0, base) : 0,
    cannotAttack: asked.cannotAttack && hasAbility(state, 'cannot-attack', base),
    cannotRetreat: asked.cannotRetreat && hasAbility(state, 'cannot-retreat', base),
    takesAnyEnergy: asked.takesAnyEnergy && hasAbility(state, 'any-energy', base),
  };
  if (!plan.changesFigures) return;

  const printed = starredFigures(state.rules, base, creature.stars);
  creature.hp = hpOf(state, creature);
  creature.attackCost = numberOf(state, 'attack-cost', printed.attackCost, base);
  creature.retreatCost = numberOf(state, 'retreat-cost', retreatCostOf(printed), base);
  state.isHarmed = true;
}
