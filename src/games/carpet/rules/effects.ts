// Reads what items and other inventions do to a figure. It asks the interpreter only when they may.

import { membersOf, setOf, type Bits } from '../../../engine/bits.ts';
import { must } from '../../../engine/errors.ts';
import type { Limit } from '../../../engine/invention.ts';
import type { Compiled, CompiledClause } from '../../../inventions/compiled.ts';
import type { WordNode } from '../../../inventions/phrases.ts';
import { isSpent } from '../../../inventions/progress.ts';
import { NOTHING, sceneOf } from '../../../inventions/scene.ts';
import { numberOf, sourcesOf } from '../../../inventions/traits.ts';
import { ITEM_HOLDER, type Item, type Kit } from './kit.ts';
import type { CarpetState, Figure } from './state.ts';

/** Each trait's name in the code, with its name in inventions. */
const TRAITS = {
  hitOn: 'hit-on',
  attack: 'attack',
  gunRange: 'gun-range',
  meleeReach: 'melee-reach',
  speed: 'speed',
  moveCost: 'move-cost',
  grasp: 'grasp',
  carries: 'carries',
  points: 'points',
  cannotMove: 'cannot-move',
  cannotAttack: 'cannot-attack',
  cannotStand: 'cannot-stand',
  cannotBeAttacked: 'cannot-be-attacked',
  shootsPast: 'shoots-past',
  longMove: 'long-move',
  teleport: 'teleport',
  drive: 'drive',
} as const;

/** The cost that lays an item prone. */
export const LAY_DOWN = 'lay-down';
const LAYING_DOWN: readonly string[] = [LAY_DOWN, TRAITS.longMove, TRAITS.teleport, TRAITS.drive];

/** Stands among a trait's items when it may change for a figure that carries none of them. */
const ANYBODY: Bits = 1 << 29;

export interface Trait {
  readonly name: string;
  /** Those that may change it for their carrier. */
  readonly items: Bits;
}

export type Effects = Readonly<Record<keyof typeof TRAITS, Trait>> & {
  /** For each invention in play, the items that are copies of it. */
  readonly copies: readonly Bits[];
  /** The items that lie prone once used. */
  readonly onceATurn: Bits;
};

const known = new WeakMap<Kit, Effects>();

export function effectsOf(compiled: Compiled, kit: Kit): Effects {
  let effects = known.get(kit);
  if (!effects) known.set(kit, (effects = workOut(compiled, kit)));
  return effects;
}

function workOut({ inventions, clauses, traits }: Compiled, kit: Kit): Effects {
  const copies = inventions.map(({ definition: { id, holder } }) =>
    setOf(kit.kinds.flatMap((kind, item) => (holder === ITEM_HOLDER && kind === id ? item : []))),
  );
  const carriersOf = ({ invention, place }: CompiledClause): Bits => {
    const { holder, isMarked } = must(invention.tree.clauses[place]);
    return holder.id === ITEM_HOLDER && !isMarked ? must(copies[invention.index]) : ANYBODY;
  };
  const clausesWith = (isWanted: (step: WordNode) => boolean): CompiledClause[] =>
    clauses.filter(({ invention, place }) => {
      const { cost, do: steps, otherwise } = must(invention.tree.clauses[place]);
      return [...cost, ...steps, ...otherwise].some(isWanted);
    });

  const traitOf = (name: string): Trait => {
    const changes = traits.get(name)?.changes ?? [];
    const standing = changes.map(({ clause, isOwn }) => (isOwn ? carriersOf(clause) : ANYBODY));
    const passing = clausesWith(({ word }) => word.marks === name).map(() => ANYBODY);
    return { name, items: union([...standing, ...passing]) };
  };
  const laying = clausesWith(({ word }) => LAYING_DOWN.includes(word.changes?.trait ?? word.id));
  const parts = [
    ...Object.entries(TRAITS).map(([key, name]) => [key, traitOf(name)]),
    ['copies', copies],
    ['onceATurn', union(laying.map(carriersOf))],
  ];
  // Built in one go, the object keeps a fixed shape.
  return Object.freeze(Object.fromEntries(parts) as Effects);
}

function union(sets: readonly Bits[]): Bits {
  return sets.reduce((all, set) => all | set, 0);
}

export function mayAffect({ items }: Trait, figure: Figure): boolean {
  return (items & (figure.items | ANYBODY)) !== 0;
}

/** `base`, as it is for a figure just now. */
export function numberFor(
  state: CarpetState,
  figure: Figure,
  trait: Trait,
  base: number,
  opponent?: Figure,
): number {
  if (!mayAffect(trait, figure)) return base;
  return numberOf(state, trait.name, base, figure.piece, opponent?.piece ?? NOTHING);
}

export function isSo(state: CarpetState, figure: Figure, trait: Trait, opponent?: Figure): boolean {
  return numberFor(state, figure, trait, 0, opponent) > 0;
}

/** An item that could give its carrier one of the game's own moves, and would then lie prone. */
export interface Grant {
  readonly item: Item;
  /** The number that its rule has. */
  readonly size: number;
}

const NO_GRANTS: readonly Grant[] = [];

/** Those that are ready, the lowest-numbered first. */
export function grantsOf(state: CarpetState, figure: Figure, trait: Trait): readonly Grant[] {
  const ready = figure.items & trait.items & ~state.used;
  if (ready === 0) return NO_GRANTS;
  const grants: Grant[] = [];
  let seen = 0;
  for (const { invention, size } of sourcesOf(state, trait.name, figure.piece)) {
    const copies = ready & must(state.effects.copies[invention.index]) & ~seen;
    for (const item of membersOf(copies)) grants.push({ item, size });
    seen |= copies;
  }
  return grants.length > 1 ? grants.sort((one, other) => one.item - other.item) : grants;
}

/** The invented items that have reached their limits, for this turn or for the game. */
export function spentItems(state: CarpetState, per?: Limit['per']): Bits {
  const { compiled, uses } = state.invented;
  if (uses.length === 0) return 0;
  const isOver = (clause: CompiledClause): boolean =>
    clause.countedBy === 'game' &&
    clause.limit !== undefined &&
    clause.limit.per === (per ?? clause.limit.per) &&
    isSpent(sceneOf(state, clause, state.turn));
  const spent = compiled.inventions.filter(({ clauses }) => clauses.every(isOver));
  return union(spent.map(({ index }) => must(state.effects.copies[index])));
}
