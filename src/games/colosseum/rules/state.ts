import { must } from '../../../engine/errors.ts';
import type { Result, Seat } from '../../../engine/game.ts';
import { codeOf, type Card } from '../../../engine/playing-cards.ts';
import { cardsOn, NO_CARDS, type Creature } from './creatures.ts';
import type { ColosseumRules } from './options.ts';
import type { Phase, Stage } from './types.ts';

export const SEATS: readonly Seat[] = [0, 1];

export const STAGES: readonly Stage[] = ['energy', 'trainers', 'retreat', 'evolve'];
export const ENERGY_STAGE = 0;
export const TRAINER_STAGE = 1;
export const RETREAT_STAGE = 2;
export const EVOLVE_STAGE = 3;

export interface Side {
  /** Sorted. */
  hand: Card[];
  /** The cards of the hand that the other seat knows. Replaced, never changed. */
  known: readonly Card[];
  prizes: Card[];
  active: Creature | null;
  bench: Creature[];
}

export interface State {
  readonly rules: ColosseumRules;
  readonly sides: readonly [Side, Side];
  deck: Card[];
  discard: Card[];
  table: Card[];
  /** What the last reshuffle put in the deck. Replaced, never changed. */
  reshuffled: readonly Card[];
  /** Shown in opening hands with no basic. Replaced, never changed. */
  mulliganed: readonly Card[];

  phase: Phase;
  turn: Seat;
  turnNumber: number;
  result: Result | null;

  /** An index into STAGES. */
  stage: number;
  attachedEnergy: boolean;
  trainersPlayed: number;
  retreated: boolean;
  cleanedUp: boolean;
}

export function emptySide(): Side {
  return { hand: [], known: NO_CARDS, prizes: [], active: null, bench: [] };
}

/** A state with no cards anywhere, before set-up. */
export function emptyState(rules: ColosseumRules, sides: State['sides']): State {
  return {
    rules,
    sides,
    deck: [],
    discard: [],
    table: [],
    reshuffled: NO_CARDS,
    mulliganed: NO_CARDS,
    phase: 'setup',
    turn: 0,
    turnNumber: 0,
    result: null,
    stage: ENERGY_STAGE,
    attachedEnergy: false,
    trainersPlayed: 0,
    retreated: false,
    cleanedUp: false,
  };
}

export function clone(state: State): State {
  return {
    ...state,
    sides: [cloneSide(state.sides[0]), cloneSide(state.sides[1])],
    deck: state.deck.slice(),
    discard: state.discard.slice(),
    table: state.table.slice(),
  };
}

function cloneSide(side: Side): Side {
  return {
    hand: side.hand.slice(),
    known: side.known,
    prizes: side.prizes.slice(),
    active: side.active && { ...side.active },
    bench: side.bench.map((creature) => ({ ...creature })),
  };
}

export function rivalOf(seat: Seat): Seat {
  return 1 - seat;
}

export function sideOf(state: State, seat: Seat): Side {
  return seat === 0 ? state.sides[0] : state.sides[1];
}

/** For moments when the rules guarantee one. */
export function activeOf(state: State, seat: Seat): Creature {
  return must(sideOf(state, seat).active);
}

/** The active creature, then the bench. */
export function creaturesOf(side: Side): readonly Creature[] {
  return side.active ? [side.active, ...side.bench] : side.bench;
}

export function findCreature(side: Side, top: Card): Creature | undefined {
  if (side.active?.top === top) return side.active;
  return side.bench.find((creature) => creature.top === top);
}

export function toMove(state: State): Seat | null {
  if (state.phase === 'over') return null;
  if (state.phase === 'promote') return state.sides[0].active ? 1 : 0;
  return state.turn;
}

export function pieces(state: State): string[] {
  const held = state.sides.flatMap((side) => [
    ...side.hand,
    ...side.prizes,
    ...creaturesOf(side).flatMap(cardsOn),
  ]);
  return [...state.deck, ...state.discard, ...state.table, ...held].map(codeOf);
}
