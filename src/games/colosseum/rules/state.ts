import { must } from '../../../engine/errors.ts';
import type { Result, Seat } from '../../../engine/game.ts';
import { codeOf, type Card } from '../../../engine/playing-cards.ts';
import type { Invented, Mark } from '../../../inventions/progress.ts';
import { cardsOn, NO_CARDS, type Creature } from './creatures.ts';
import { trainerIn, type Lineup, type Trainer } from './lineup.ts';
import type { ColosseumRules } from './options.ts';
import type { Asking, Phase, Stage } from './types.ts';

export const SEATS: readonly Seat[] = [0, 1];

export const STAGES: readonly Stage[] = ['energy', 'trainers', 'retreat', 'evolve'];
export const ENERGY_STAGE = 0;
export const TRAINER_STAGE = 1;
export const RETREAT_STAGE = 2;
export const EVOLVE_STAGE = 3;

export interface Side {
  readonly lineup: Lineup;
  readonly stars: number;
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
  invented: Invented;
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
  /** The free part of the turn is over. */
  isEnding: boolean;
  /** What this turn's Trainers add to its attack. */
  boost: number;
  goesAgain: boolean;
  /** Set in the phases `take` and `pummel`. */
  asking: Asking | null;

  /** Some creature may be beaten. */
  isHarmed: boolean;
  /** The marks that creatures' figures were worked out with, or null once creatures or prizes change. */
  refreshedFor: readonly Mark[] | null;
}

export function emptySide(lineup: Lineup, stars: number): Side {
  return { lineup, stars, hand: [], known: NO_CARDS, prizes: [], active: null, bench: [] };
}

/** A state with no cards anywhere, before set-up. */
export function emptyState(
  rules: ColosseumRules,
  invented: Invented,
  sides: State['sides'],
): State {
  return {
    rules,
    invented,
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
    isEnding: false,
    boost: 0,
    goesAgain: false,
    asking: null,
    isHarmed: true,
    refreshedFor: null,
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
    lineup: side.lineup,
    stars: side.stars,
    hand: side.hand.slice(),
    known: side.known,
    prizes: side.prizes.slice(),
    active: side.active && { ...side.active },
    bench: side.bench.map((creature) => ({ ...creature })),
  };
}

export function reachStage(state: State, stage: number): void {
  state.stage = Math.max(state.stage, stage);
}

export function rivalOf(seat: Seat): Seat {
  return 1 - seat;
}

export function sideOf(state: State, seat: Seat): Side {
  return seat === 0 ? state.sides[0] : state.sides[1];
}

/** What a number card is, for the seat whose turn it is. */
export function trainerInTurn(state: State, card: Card): Trainer {
  return trainerIn(sideOf(state, state.turn).lineup, card);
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
  for (const creature of side.bench) if (creature.top === top) return creature;
  return undefined;
}

/** On either side. */
export function creatureNamed({ sides }: State, top: Card): Creature | undefined {
  return findCreature(sides[0], top) ?? findCreature(sides[1], top);
}

function findByBase({ active, bench }: Side, base: Card): Creature | undefined {
  if (active?.base === base) return active;
  for (const creature of bench) if (creature.base === base) return creature;
  return undefined;
}

/** The creature in play with this bottom card. */
export function creatureOn({ sides }: State, base: Card): Creature | undefined {
  return findByBase(sides[0], base) ?? findByBase(sides[1], base);
}

export function ownerOf({ sides }: State, base: Card): Seat {
  return findByBase(sides[0], base) ? 0 : 1;
}

export function isActive({ sides }: State, creature: Creature): boolean {
  return sides[0].active === creature || sides[1].active === creature;
}

/** When both seats must promote, the one whose turn it is goes second. */
export function toMove(state: State): Seat | null {
  if (state.phase === 'main') return state.turn;
  if (state.phase === 'over') return null;
  if (state.phase !== 'promote') return state.asking?.seat ?? state.turn;
  const waiting = rivalOf(state.turn);
  return sideOf(state, waiting).active ? state.turn : waiting;
}

export function pieces(state: State): string[] {
  const held = state.sides.flatMap((side) => [
    ...side.hand,
    ...side.prizes,
    ...creaturesOf(side).flatMap(cardsOn),
  ]);
  return [...state.deck, ...state.discard, ...state.table, ...held].map(codeOf);
}
