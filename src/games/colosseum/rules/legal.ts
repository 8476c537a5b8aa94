import type { Move } from '../../../engine/game.ts';
import { rankOf, type Card } from '../../../engine/playing-cards.ts';
import {
  evolvesInto,
  hasStatus,
  isBasic,
  retreatCostOf,
  sharesSuit,
  type Creature,
} from './creatures.ts';
import { ATTACK, encode, END, NONE, READY, VERB } from './moves.ts';
import {
  activeOf,
  creaturesOf,
  ENERGY_STAGE,
  RETREAT_STAGE,
  rivalOf,
  sideOf,
  TRAINER_STAGE,
  type Side,
  type State,
} from './state.ts';
import { ENERGY_REMOVAL, EVIL_BILL, HEAL, isNumberCard, POTION, TRANSFER } from './trainers.ts';

export const FIRST_EVOLVING_TURN = 3;

export function legalMoves(state: State): Move[] {
  const own = sideOf(state, state.turn);
  const rival = sideOf(state, rivalOf(state.turn));

  switch (state.phase) {
    case 'setup':
      return setupMoves(state, own);
    case 'main':
      return mainMoves(state, own, rival);
    case 'take':
      return rival.hand.map((card) => encode(VERB.take, card));
    case 'pummel':
      return rival.bench.map(({ top }) => encode(VERB.pummel, NONE, top));
    case 'promote':
      return (own.active ? rival : own).bench.map(({ top }) => encode(VERB.promote, NONE, top));
    case 'discard':
      return own.hand.map((card) => encode(VERB.discard, card));
    case 'over':
      return [];
  }
}

function setupMoves(state: State, own: Side): Move[] {
  const basics = own.hand.filter(isBasic);
  if (!own.active) return basics.map((card) => encode(VERB.active, card));
  if (!hasBenchRoom(state, own)) return [READY];
  return [...basics.map((card) => encode(VERB.bench, card)), READY];
}

function mainMoves(state: State, own: Side, rival: Side): Move[] {
  const moves: Move[] = [];
  const creatures = creaturesOf(own);
  const active = activeOf(state, state.turn);

  for (const card of own.hand) {
    if (isNumberCard(card)) {
      if (mayAttachEnergy(state)) addEnergyMoves(moves, card, creatures);
      if (mayPlayTrainer(state)) addTrainerMoves(moves, card, own, rival);
      continue;
    }
    if (isBasic(card) && hasBenchRoom(state, own)) moves.push(encode(VERB.bench, card));
    for (const creature of creatures) {
      if (mayEvolve(state, creature, card)) moves.push(encode(VERB.evolve, card, creature.top));
    }
  }

  if (mayRetreat(state, active)) {
    for (const { top } of own.bench) moves.push(encode(VERB.retreat, NONE, top));
  }
  if (canAttack(active)) moves.push(ATTACK);
  moves.push(END);
  return moves;
}

function addEnergyMoves(moves: Move[], card: Card, creatures: readonly Creature[]): void {
  for (const creature of creatures) {
    if (sharesSuit(creature, card)) moves.push(encode(VERB.energy, card, creature.top));
  }
}

function addTrainerMoves(moves: Move[], card: Card, own: Side, rival: Side): void {
  switch (rankOf(card)) {
    case POTION:
      for (const { top, damage } of creaturesOf(own)) {
        if (damage > 0) moves.push(encode(VERB.play, card, top));
      }
      return;
    case TRANSFER:
      for (const { top } of own.bench) moves.push(encode(VERB.play, card, top));
      for (const { top } of rival.bench) moves.push(encode(VERB.play, card, top));
      return;
    case ENERGY_REMOVAL:
      for (const { top, energy } of creaturesOf(rival)) {
        if (energy.length > 0) moves.push(encode(VERB.play, card, top));
      }
      return;
    case EVIL_BILL:
      if (rival.hand.length > 0) moves.push(encode(VERB.play, card));
      return;
    case HEAL:
      if (own.active && hasStatus(own.active)) moves.push(encode(VERB.play, card));
      return;
    default:
      moves.push(encode(VERB.play, card));
  }
}

export function hasBenchRoom(state: State, side: Side): boolean {
  return side.bench.length < state.rules.benchSize;
}

/** Under strict order, a step is closed once a later one has begun. */
export function isOpen(state: State, stage: number): boolean {
  return !state.rules.strictOrder || state.stage <= stage;
}

export function mayAttachEnergy(state: State): boolean {
  return !state.attachedEnergy && isOpen(state, ENERGY_STAGE);
}

export function mayPlayTrainer(state: State): boolean {
  return state.trainersPlayed < state.rules.trainersPerTurn && isOpen(state, TRAINER_STAGE);
}

export function mayRetreat(state: State, active: Creature): boolean {
  if (state.retreated || !isOpen(state, RETREAT_STAGE)) return false;
  return active.hindrance !== 'paralysed' && active.energy.length >= retreatCostOf(active);
}

export function mayEvolve(state: State, creature: Creature, card: Card): boolean {
  if (state.turnNumber < FIRST_EVOLVING_TURN || creature.fresh) return false;
  return evolvesInto(state.rules, creature, card);
}

export function canAttack(active: Creature): boolean {
  return active.hindrance !== 'paralysed' && active.energy.length >= active.attackCost;
}
