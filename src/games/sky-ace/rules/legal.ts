import { sizeOf } from '../../../engine/bits.ts';
import type { Move } from '../../../engine/game.ts';
import { NONE } from '../../../kit/move-codec.ts';
import { destinations, placings } from './board.ts';
import { attackBand, bonusHits, defenceBand, suitsToName } from './combat.ts';
import { landingOf, mayAttack, mayKnockBack, mayLay, mayPlace } from './conditions.ts';
import { matching, type CardSet } from './frequencies.ts';
import { attackMove, blockMove, code, HOLD, setupMove, stepMove } from './moves.ts';
import { CENTRE } from './squares.ts';
import { fighterOf, nextToPlace, strikeOf, type State } from './state.ts';

export function legalMoves(state: State): Move[] {
  switch (state.phase) {
    case 'setup':
      return setups(state);
    case 'lay': {
      const moves = lays(state);
      return moves.length > 0 ? moves : passes(state);
    }
    case 'attack':
      return attacks(state);
    case 'block':
      return blocks(state);
    case 'discard':
      return fighterOf(state, strikeOf(state).target).hand.map((card) => code.discard(card));
    case 'over':
      return [];
  }
}

function setups(state: State): Move[] {
  const seat = nextToPlace(state);
  return placings(state)
    .filter((square) => mayPlace(state, seat, square))
    .map((square) => setupMove(seat, CENTRE, square));
}

export function lays(state: State): Move[] {
  const fighter = fighterOf(state, state.turn);
  const { at, hand } = fighter;
  const moves: Move[] = [];

  for (const square of destinations(state, fighter)) {
    for (const card of hand)
      if (mayLay(state, card, square)) moves.push(stepMove(card, at, square));
  }
  for (let target = 0; target < state.fighters.length; target++) {
    if (!mayKnockBack(state, target)) continue;
    const square = landingOf(state, target);
    for (const card of hand)
      if (mayLay(state, card, square)) moves.push(code.knockback(card, target));
  }
  return moves;
}

function passes(state: State): Move[] {
  const { hand } = fighterOf(state, state.turn);
  return hand.length > 0 ? hand.map((card) => code.pass(card)) : [code.pass(NONE)];
}

function attacks(state: State): Move[] {
  const attacker = fighterOf(state, state.turn);
  const moves: Move[] = [];

  for (let target = 0; target < state.fighters.length; target++) {
    if (!mayAttack(state, target)) continue;
    const other = fighterOf(state, target);
    const band = attackBand(attacker, other);
    const held = matching(attacker.hand, band);
    const bonus = bonusHits(state, attacker, other);
    for (let set = held; set !== 0; set = nextSubset(set, held)) {
      if (bonus >= 0 || sizeOf(set) + bonus > 0) moves.push(attackMove(target, band, set));
    }
    if (bonus > 0) moves.push(attackMove(target, band, 0));
  }
  moves.push(HOLD);
  return moves;
}

function blocks(state: State): Move[] {
  const attacker = fighterOf(state, state.turn);
  const target = fighterOf(state, strikeOf(state).target);
  const moves: Move[] = [];

  for (const named of suitsToName(state.rules, state.origin, target)) {
    const band = defenceBand(state.rules, attacker, target, named);
    const held = matching(target.hand, band);
    for (let set = held; set !== 0; set = nextSubset(set, held)) {
      moves.push(blockMove(named, band, set));
    }
    moves.push(blockMove(named, band, 0));
  }
  return moves;
}

/** Counts down through the subsets of `whole`, ending at the empty one. */
function nextSubset(set: CardSet, whole: CardSet): CardSet {
  return (set - 1) & whole;
}
