// A game's moves are compiled to a tree, in which moves that begin alike share a branch. Listing
// them is most of a playout's time, so nothing here makes a closure or an object.

import type { Move } from '../engine/game.ts';
import { quote } from '../engine/words.ts';
import { fault } from './fault.ts';
import { phaseOf, PHASES, type Condition, type Given, type Phase } from './move-chain.ts';
import { valuesOf } from './choices.ts';
import type { CompiledStep, Field, Verb } from './moves.ts';
import type { GameState } from './state.ts';

/** A run of conditions, and then perhaps a choice. */
interface Branch {
  readonly tests: readonly Given<boolean>[];
  readonly field: Field | null;
  /** How many choices come before. */
  readonly depth: number;
  readonly next: readonly Branch[];
  /** The verb's own bits, once only one is left. */
  readonly verb: Move;
  /** All the choices from here on, if any value of one goes with any value of the others. */
  readonly product: readonly Field[] | null;
}

/** A verb with the steps that are left once the phase is known. */
interface Path {
  readonly steps: readonly CompiledStep[];
  readonly verb: Move;
}

export function compileLegalMoves(verbs: readonly Verb[]): (game: GameState) => Move[] {
  const usual = PHASES.map((phase) => treeOf(verbs, phase, false));
  const lastResorts = PHASES.map((phase) => treeOf(verbs, phase, true));

  return (game) => {
    if (game.result) return [];
    const phase = phaseOf(game);
    const moves = listOpenings(usual[phase] as Branch[], game, null);
    if (moves && moves.length > 0) return moves;
    const others = listOpenings(lastResorts[phase] as Branch[], game, null);
    return others && others.length > 0 ? others : refuseDeadEnd(game);
  };
}

function treeOf(verbs: readonly Verb[], phase: Phase, lastResorts: boolean): Branch[] {
  const askedBy = (step: CompiledStep): Phase | undefined =>
    step.kind === 'condition' ? step.phase : undefined;
  const paths = verbs
    .filter(({ isLastResort }) => isLastResort === lastResorts)
    .filter(({ steps }) => steps.every((step) => (askedBy(step) ?? phase) === phase))
    .map(({ steps, code }) => ({ steps: steps.filter((step) => !askedBy(step)), verb: code() }));
  return branchesOf(paths, 0, 0);
}

function refuseDeadEnd({ mover, turnNumber }: GameState): never {
  return fault(
    `On turn ${turnNumber}, seat ${mover} has no legal move, but the game has not ended. ` +
      'End it, or add a move with .lastResort(), such as passing.',
  );
}

/** For verbs whose steps before `place` are the same, and have made `depth` choices. */
function branchesOf(paths: readonly Path[], place: number, depth: number): Branch[] {
  const groups = new Map<CompiledStep | Path, Path[]>();
  for (const path of paths) {
    const key = path.steps[place] ?? path;
    groups.set(key, [...(groups.get(key) ?? []), path]);
  }
  return [...groups.values()].map((sharing) => branchOf(sharing, place, depth));
}

function branchOf(sharing: readonly Path[], start: number, depth: number): Branch {
  const { steps, verb } = sharing[0] as Path;
  const isShared = (at: number): boolean => sharing.every((path) => path.steps[at] === steps[at]);
  let place = start;
  while (steps[place]?.kind === 'condition' && isShared(place)) place++;
  const tests = (steps.slice(start, place) as Condition[]).map(({ test }) => test);
  const field = steps[place] && isShared(place) ? (steps[place] as Field) : null;

  const isAlone = sharing.length === 1;
  const rest = steps.slice(place);
  const product = isAlone && rest.every(isIndependent) ? rest : null;
  const isWhole = isAlone && rest.length <= 1;
  const next = isWhole
    ? []
    : branchesOf(sharing, field ? place + 1 : place, field ? depth + 1 : depth);
  return { tests, field, depth, next, verb, product };
}

/** A function's `length` does not count a parameter with a default, or the rest. */
const UNCOUNTED_PARAMETER = /^[^)]*(\.\.\.|=[^>])/;

/** An `among` that declares only one parameter looks only at the game. */
function isIndependent(step: CompiledStep): step is Field {
  if (step.kind === 'condition') return false;
  const { among } = step.declared;
  return !among || (among.length === 1 && !UNCOUNTED_PARAMETER.test(String(among)));
}

/** For branches before any choice. It adds to `moves`, or makes the list if there is none yet. */
function listOpenings(
  branches: readonly Branch[],
  game: GameState,
  moves: Move[] | null,
): Move[] | null {
  for (let place = 0; place < branches.length; place++) {
    const branch = branches[place] as Branch;
    if (!passes(branch.tests, game, 0, 0, 0, 0)) continue;
    if (!branch.field && branch.next.length > 0) {
      moves = listOpenings(branch.next, game, moves);
      continue;
    }
    const product =
      moves === null && branch.product && listProduct(branch.product, game, branch.verb);
    if (product) moves = product;
    else list(branch, game, (moves ??= []), 0, 0, 0, 0, 0);
  }
  return moves;
}

function passes(
  tests: readonly Given<boolean>[],
  game: GameState,
  a: unknown,
  b: unknown,
  c: unknown,
  d: unknown,
): boolean {
  for (let place = 0; place < tests.length; place++) {
    if (!(tests[place] as Given<boolean>)(game, a, b, c, d)) return false;
  }
  return true;
}

/** Adds the moves that begin with `code`, whose choices are `a` to `d`. Its tests have passed. */
function list(
  branch: Branch,
  game: GameState,
  moves: Move[],
  code: Move,
  a: unknown,
  b: unknown,
  c: unknown,
  d: unknown,
): void {
  const { field, depth, next } = branch;
  const values = field ? valuesOf(field, game, a, b, c) : NO_CHOICE;
  let taken = 0;
  for (let place = 0; place < values.length; place++) {
    let longer = code;
    if (field) {
      const value = values[place];
      const index = indexOf(field, game, value);
      // Two copies of a card are one move. `taken` wraps at 32, so it only says when to look.
      if (taken & (1 << index) && values.indexOf(value) < place) continue;
      taken |= 1 << index;
      longer |= index << field.shift;
      if (depth === 0) a = value;
      else if (depth === 1) b = value;
      else if (depth === 2) c = value;
      else d = value;
    }

    if (next.length === 0) moves.push(longer | branch.verb);
    for (let other = 0; other < next.length; other++) {
      const later = next[other] as Branch;
      if (passes(later.tests, game, a, b, c, d)) list(later, game, moves, longer, a, b, c, d);
    }
  }
}

const NO_CHOICE = [0];

/**
 * Asks each choice once, and multiplies the answers out in a list of just the right size. Null if
 * a choice has some value twice, as a hand may.
 */
function listProduct(
  fields: readonly Field[],
  game: GameState,
  verb: Move,
  from = 0,
  before = 1,
): Move[] | null {
  if (from === fields.length) {
    // oxlint-disable-next-line unicorn/no-new-array -- Array.from is several times slower.
    const moves = new Array<Move>(before);
    moves[0] = verb;
    return moves;
  }
  const field = fields[from] as Field;
  const values = valuesOf(field, game, 0, 0, 0);
  if (values.length === 0) return [];
  const moves = listProduct(fields, game, verb, from + 1, before * values.length);
  if (!moves) return null;

  // The later choices have filled one block. It is copied for each value, the first value last.
  const block = (moves.length / (before * values.length)) | 0;
  let taken = 0;
  for (let place = values.length - 1; place >= 0; place--) {
    const index = indexOf(field, game, values[place]);
    if (taken & (1 << index) && values.lastIndexOf(values[place]) > place) return null;
    taken |= 1 << index;
    const bits = index << field.shift;
    for (let at = 0, to = place * block; at < block; at++) moves[to++] = (moves[at] as Move) | bits;
  }
  return moves;
}

function indexOf(field: Field, game: GameState, value: unknown): number {
  const index = field.first === null ? field.indexOf(game, value) : (value as number) - field.first;
  const isValid = (index | 0) === index && index >= 0 && index < field.size;
  return isValid ? index : refuseValue(field, value);
}

function refuseValue({ name }: Field, value: unknown): never {
  return fault(`The choice ${quote(name)} cannot be ${quote(value)}, which its "among" gave.`);
}
