// Reading a game's numbers and abilities, as marks and standing rules leave them.

import { must } from '../engine/errors.ts';
import type { Invention } from '../engine/invention.ts';
import type { Change, CompiledInvention, Trait } from './compiled.ts';
import { notice } from './notice.ts';
import { stillLasts } from './progress.ts';
import { NOTHING, sceneOf, type InventiveState, type Scene, type Thing } from './scene.ts';
import type { Pieces } from './vocabulary.ts';

/** A standing rule that reads a number sees it without any standing rule, so none can feed on itself. */
let isReading = false;

/** `base`, as inventions change it for a piece or a side. `other` is its opponent, if it has one. */
export function numberOf(
  state: InventiveState,
  name: string,
  base: number,
  thing: Thing,
  other: Thing = NOTHING,
): number {
  const trait = state.invented.compiled.traits.get(name);
  return trait ? changed(state, trait, base, thing, other) : base;
}

function changed(
  state: InventiveState,
  trait: Trait,
  base: number,
  thing: Thing,
  other: Thing,
): number {
  const { name } = trait;
  let value = base;
  for (const mark of state.invented.marks) {
    if (mark.on === thing && mark.trait === name && stillLasts(state, mark)) value += mark.amount;
  }
  if (!isReading) {
    isReading = true;
    try {
      for (const change of trait.changes)
        value += change.sign * sizeOf(state, change, thing, other);
    } finally {
      isReading = false;
    }
  }
  return Math.max(Math.min(trait.min, base), Math.min(Math.max(trait.max, base), value));
}

export function hasAbility(
  state: InventiveState,
  name: string,
  thing: Thing,
  other: Thing = NOTHING,
): boolean {
  return numberOf(state, name, 0, thing, other) > 0;
}

/** The first invention that gives a piece or a side an ability, for a refusal to name. */
export function giverOf(state: InventiveState, name: string, thing: Thing): Invention | undefined {
  const { compiled, marks } = state.invented;
  const mark = marks.find(
    (one) => one.on === thing && one.trait === name && stillLasts(state, one),
  );
  if (mark) return compiled.inventions[mark.invention]?.definition;
  const gives = (change: Change): boolean => sizeOf(state, change, thing, NOTHING) > 0;
  return compiled.traits.get(name)?.changes.find(gives)?.clause.invention.definition;
}

/** Whether any invention in play could ever change a number or give an ability. */
export function mayChange(state: InventiveState, name: string): boolean {
  return state.invented.compiled.traits.has(name);
}

/** A standing rule that a piece holds for itself. */
export interface Source {
  readonly invention: CompiledInvention;
  readonly copies: number;
  /** What each copy gives. */
  readonly size: number;
}

/** For rules that must know which invention gives a piece something, and not only how much. */
export function sourcesOf(state: InventiveState, name: string, piece: Thing): Source[] {
  const { traits, vocabulary } = state.invented.compiled;
  const seat = must(vocabulary.piece).ownerOf(state, piece);
  const sources: Source[] = [];
  for (const { clause, isOwn, sign, amount } of traits.get(name)?.changes ?? []) {
    const scene = sceneOf(state, clause, seat, piece);
    const copies = isOwn ? clause.copies(scene) : 0;
    if (copies === 0 || !clause.isMet(scene)) continue;
    notice(clause.invention.definition.id, 'offered', seat);
    sources.push({ invention: clause.invention, copies, size: sign * amount(scene) });
  }
  return sources;
}

function sizeOf(state: InventiveState, change: Change, thing: Thing, other: Thing): number {
  const { clause, isOwn } = change;
  if (clause.isMarked && state.invented.marks.length === 0) return 0;
  const { vocabulary } = state.invented.compiled;
  const scene = sceneOf(state, clause, thing, NOTHING, other);
  if (!clause.hasIt) {
    if (isOwn) return sizeFor(scene, change, thing);
    // A side's rule may change its own pieces, or its rival's.
    scene.seat = change.isOfSide ? thing : must(vocabulary.piece).ownerOf(state, thing);
    const fromOwner = change.isOfSide ? 0 : sizeFor(scene, change, thing);
    scene.seat = vocabulary.rivalOf(state, scene.seat);
    return fromOwner + (scene.seat === NOTHING ? 0 : sizeFor(scene, change, thing));
  }

  const piece = must(vocabulary.piece);
  if (isOwn) return sizeFor(heldBy(scene, piece, thing), change, thing);
  let size = 0;
  for (const it of piece.shown(state)) size += sizeFor(heldBy(scene, piece, it), change, thing);
  return size;
}

function heldBy(scene: Scene, piece: Pieces, it: Thing): Scene {
  scene.it = it;
  scene.seat = piece.ownerOf(scene.state, it);
  return scene;
}

function sizeFor(scene: Scene, change: Change, thing: Thing): number {
  const { clause } = change;
  const copies = clause.copies(scene);
  if (copies === 0) return 0;
  const { id } = clause.invention.definition;
  notice(id, 'offered', scene.seat);
  if (!clause.isMet(scene) || !(change.isOwn || change.reaches(scene, thing))) return 0;
  const size = copies * change.amount(scene);
  if (size > 0) notice(id, 'used', scene.seat);
  return size;
}
