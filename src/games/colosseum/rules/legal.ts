import type { Move } from '../../../engine/game.ts';
import { type Card } from '../../../engine/playing-cards.ts';
import {
  canAttack,
  mayAttachEnergy,
  mayEvolve,
  mayLay,
  mayPlayTrainer,
  mayRetreat,
  takesEnergy,
} from './conditions.ts';
import type { Creature } from './creatures.ts';
import { ATTACK, code, END, READY } from './moves.ts';
import { addTrainerMoves } from './playing.ts';
import { activeOf, creaturesOf, rivalOf, sideOf, toMove, type Side, type State } from './state.ts';
import { isNumberCard } from './trainers.ts';

export function legalMoves(state: State): Move[] {
  const seat = toMove(state) ?? state.turn;
  const own = sideOf(state, seat);
  const rival = sideOf(state, rivalOf(seat));

  switch (state.phase) {
    case 'setup': {
      const basics = own.hand.filter((card) => mayLay(state, own, card));
      if (!own.active) return basics.map((card) => code.active(card));
      return [...basics.map((card) => code.bench(card)), READY];
    }
    case 'main':
      return mainMoves(state, own);
    case 'take':
      return rival.hand.map((card) => code.take(card));
    case 'pummel':
      return rival.bench.map(({ top }) => code.pummel(top));
    case 'promote':
      return own.bench.map(({ top }) => code.promote(top));
    case 'discard':
      return own.hand.map((card) => code.discard(card));
    case 'over':
      return [];
  }
}

function mainMoves(state: State, own: Side): Move[] {
  const moves: Move[] = [];
  const creatures = creaturesOf(own);
  const active = activeOf(state, state.turn);
  const mayAttach = mayAttachEnergy(state);
  const mayPlay = mayPlayTrainer(state);

  for (const card of own.hand) {
    if (isNumberCard(card)) {
      if (mayAttach) addEnergyMoves(moves, card, creatures);
      if (mayPlay) addTrainerMoves(moves, state, card);
      continue;
    }
    if (mayLay(state, own, card)) moves.push(code.bench(card));
    for (const creature of creatures) {
      if (mayEvolve(state, creature, card)) moves.push(code.evolve(card, creature.top));
    }
  }

  if (mayRetreat(state, active)) for (const { top } of own.bench) moves.push(code.retreat(top));
  if (canAttack(state, active)) moves.push(ATTACK);
  moves.push(END);
  return moves;
}

function addEnergyMoves(moves: Move[], card: Card, creatures: readonly Creature[]): void {
  for (const creature of creatures) {
    if (takesEnergy(creature, card)) moves.push(code.energy(card, creature.top));
  }
}
