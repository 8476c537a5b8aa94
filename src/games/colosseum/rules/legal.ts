import type { Move } from '../../../engine/game.ts';
import { rankOf, type Card } from '../../../engine/playing-cards.ts';
import { NONE } from '../../../kit/move-codec.ts';
import {
  canAttack,
  hasEffect,
  hasEffectOn,
  mayAttachEnergy,
  mayEvolve,
  mayLay,
  mayPlayTrainer,
  mayRetreat,
  takesEnergy,
  targetsOf,
} from './conditions.ts';
import type { Creature } from './creatures.ts';
import { ATTACK, code, END, READY } from './moves.ts';
import { activeOf, creaturesOf, rivalOf, sideOf, type Side, type State } from './state.ts';
import { isNumberCard } from './trainers.ts';

export function legalMoves(state: State): Move[] {
  const own = sideOf(state, state.turn);
  const rival = sideOf(state, rivalOf(state.turn));

  switch (state.phase) {
    case 'setup': {
      const basics = own.hand.filter((card) => mayLay(state, own, card));
      if (!own.active) return basics.map((card) => code.active(card));
      return [...basics.map((card) => code.bench(card)), READY];
    }
    case 'main':
      return mainMoves(state, own, rival);
    case 'take':
      return rival.hand.map((card) => code.take(card));
    case 'pummel':
      return rival.bench.map(({ top }) => code.pummel(top));
    case 'promote':
      return (own.active ? rival : own).bench.map(({ top }) => code.promote(top));
    case 'discard':
      return own.hand.map((card) => code.discard(card));
    case 'over':
      return [];
  }
}

function mainMoves(state: State, own: Side, rival: Side): Move[] {
  const moves: Move[] = [];
  const creatures = creaturesOf(own);
  const active = activeOf(state, state.turn);
  const mayAttach = mayAttachEnergy(state);
  const mayPlay = mayPlayTrainer(state);

  for (const card of own.hand) {
    if (isNumberCard(card)) {
      if (mayAttach) addEnergyMoves(moves, card, creatures);
      if (mayPlay) addTrainerMoves(moves, card, own, rival);
      continue;
    }
    if (mayLay(state, own, card)) moves.push(code.bench(card));
    for (const creature of creatures) {
      if (mayEvolve(state, creature, card)) moves.push(code.evolve(card, creature.top));
    }
  }

  if (mayRetreat(state, active)) for (const { top } of own.bench) moves.push(code.retreat(top));
  if (canAttack(active)) moves.push(ATTACK);
  moves.push(END);
  return moves;
}

function addEnergyMoves(moves: Move[], card: Card, creatures: readonly Creature[]): void {
  for (const creature of creatures) {
    if (takesEnergy(creature, card)) moves.push(code.energy(card, creature.top));
  }
}

function addTrainerMoves(moves: Move[], card: Card, own: Side, rival: Side): void {
  const rank = rankOf(card);
  const targets = targetsOf(rank, own, rival);
  if (targets) {
    for (const target of targets) {
      if (hasEffectOn(rank, target)) moves.push(code.play(card, target.top));
    }
  } else if (hasEffect(rank, own, rival)) {
    moves.push(code.play(card, NONE));
  }
}
