// What inventions become for play: closures, made once for each set of rules.

import type { Invention, Limit } from '../engine/invention.ts';
import type { NamedMoment } from './dictionary.ts';
import type { Parsed } from './parse.ts';
import type { Scene, Thing } from './scene.ts';
import type { Kind, Vocabulary } from './vocabulary.ts';
import type { Pick, Word } from './word.ts';

export type Reader<Value> = (scene: Scene) => Value;

/** A step's target that is picked from a group. */
export interface OpenTarget {
  readonly pick: Pick;
  readonly kindName: string;
  readonly kind: Kind;
  readonly isHidden: boolean;
  readonly things: Reader<readonly Thing[]>;
}

export interface Step {
  readonly word: Word;
  /** At most two, which `can` and `run` read from `scene.first` and `scene.second`. */
  readonly open: readonly OpenTarget[];
  /** Those of them that a player is asked for. */
  readonly chosen: readonly OpenTarget[];
  readonly can: Reader<boolean>;
  readonly run: Reader<unknown>;
}

export type Instruction =
  /** Stops unless the clause may act, and asks if it is a matter of choice. */
  | { readonly type: 'check' }
  | { readonly type: 'begin' }
  | { readonly type: 'step'; readonly step: Step }
  | { readonly type: 'chance'; readonly wins: Reader<boolean>; readonly otherwise: number }
  | { readonly type: 'stop' };

export interface CompiledClause {
  /** Its place among all the clauses in play, and among its invention's. */
  readonly index: number;
  readonly place: number;
  readonly invention: CompiledInvention;
  readonly moment: NamedMoment;
  /** Whether it acts for a piece, and not only for a side. */
  readonly hasIt: boolean;
  /** It is for marked pieces, so with no marks it need not be looked at. */
  readonly isMarked: boolean;
  readonly countedBy: 'piece' | 'side' | 'game';
  readonly limit: Limit | undefined;
  readonly may: boolean;
  /** How many times over the scene's piece or side has it. */
  readonly copies: Reader<number>;
  readonly isMet: Reader<boolean>;
  readonly costs: readonly Step[];
  /** Those on both sides of any chance. */
  readonly steps: readonly Step[];
  readonly program: readonly Instruction[];
}

export interface CompiledInvention {
  /** Its place in the order of acting: built-in ones first, and then as listed. */
  readonly index: number;
  readonly definition: Invention;
  readonly tree: Parsed;
  readonly isBuiltIn: boolean;
  readonly place: string | undefined;
  readonly clauses: readonly CompiledClause[];
}

/** One step of a standing rule. */
export interface Change {
  readonly clause: CompiledClause;
  readonly sign: number;
  readonly isOfSide: boolean;
  /** It changes only the piece or side that has it, so no other need be looked at. */
  readonly isOwn: boolean;
  readonly reaches: (scene: Scene, thing: Thing) => boolean;
  readonly amount: Reader<number>;
}

/** A number or an ability that some invention in play may change. */
export interface Trait {
  readonly name: string;
  readonly isOfSide: boolean;
  readonly min: number;
  readonly max: number;
  readonly changes: readonly Change[];
}

export interface Compiled {
  readonly vocabulary: Vocabulary;
  /** There are none but the game's own. */
  readonly isPlain: boolean;
  /** Some clause acts at a moment that allows questions. */
  readonly mayAsk: boolean;
  readonly inventions: readonly CompiledInvention[];
  readonly clauses: readonly CompiledClause[];
  readonly byMoment: ReadonlyMap<string, readonly CompiledClause[]>;
  /** The clauses that give `use` moves. */
  readonly usable: readonly CompiledClause[];
  readonly traits: ReadonlyMap<string, Trait>;
}
