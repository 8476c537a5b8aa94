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
import { activeOf, rivalOf, sideOf, toMove, type Side, type State } from './state.ts';
import { isNumberCard } from './trainers.ts';

export function legalMoves(state: State): Move[] {
  if (state.phase === 'main') return mainMoves(state, sideOf(state, state.turn));
  const seat = toMove(state) ?? state.turn;
  const own = sideOf(state, seat);
  const rival = sideOf(state, rivalOf(seat));

  switch (state.phase) {
    case 'setup': {
      const basics = own.hand.filter((card) => mayLay(state, own, card));
      if (!own.active) return basics.map((card) => code.active(card));
      return [...basics.map((card) => code.bench(card)), READY];
    }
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

/** Search spends most of its time here, so no list of the creatures is made. */
function mainMoves(state: State, own: Side): Move[] {
  const moves: Move[] = [];
  const { hand, bench } = own;
  const active = activeOf(state, state.turn);
  const mayAttach = mayAttachEnergy(state);
  const mayPlay = mayPlayTrainer(state);

  for (const card of hand) {
    if (isNumberCard(card)) {
      if (mayAttach) addEnergyMoves(moves, card, active, bench);
      if (mayPlay) addTrainerMoves(moves, state, own, card);
    } else {
      if (mayLay(state, own, card)) moves.push(code.bench(card));
      addEvolutions(moves, state, card, active, bench);
    }
  }

  if (bench.length > 0 && mayRetreat(state, active)) {
    for (const { top } of bench) moves.push(code.retreat(top));
  }
  if (canAttack(state, active)) moves.push(ATTACK);
  moves.push(END);
  return moves;
}

function addEnergyMoves(moves: Move[], card: Card, active: Creature, bench: Creature[]): void {
  if (takesEnergy(active, card)) moves.push(code.energy(card, active.top));
  for (const creature of bench) {
    if (takesEnergy(creature, card)) moves.push(code.energy(card, creature.top));
  }
}

function addEvolutions(
  moves: Move[],
  state: State,
  card: Card,
  active: Creature,
  bench: Creature[],
): void {
  if (mayEvolve(state, active, card)) moves.push(code.evolve(card, active.top));
  for (const creature of bench) {
    if (mayEvolve(state, creature, card)) moves.push(code.evolve(card, creature.top));
  }
}
