import type { Move } from '../../../engine/game.ts';
import { destinations, fits, isFree, placings } from './board.ts';
import { attackBand, bonusHits, canTarget, defenceBand, suitsToName } from './combat.ts';
import { matching, type CardSet } from './frequencies.ts';
import {
  attackMove,
  blockMove,
  discardMove,
  HOLD,
  knockbackMove,
  passMove,
  setupMove,
  stepMove,
} from './moves.ts';
import { behind, CENTRE, distance } from './squares.ts';
import {
  fighterOf,
  isEnemy,
  nextToPlace,
  NO_CARD,
  strikeOf,
  type Fighter,
  type State,
} from './state.ts';

export function legalMoves(state: State): Move[] {
  switch (state.phase) {
    case 'setup':
      return setups(state);
    case 'lay':
      return lays(state);
    case 'attack':
      return attacks(state);
    case 'block':
      return blocks(state);
    case 'discard':
      return fighterOf(state, strikeOf(state).target).hand.map(discardMove);
    case 'over':
      return [];
  }
}

/** Whether a hero may knock another back, given a card that fits. */
export function canPush(state: State, fighter: Fighter, other: Fighter): boolean {
  return (
    state.rules.knockback &&
    isEnemy(fighter, other) &&
    distance(fighter.at, other.at) === 1 &&
    isFree(state, behind(fighter.at, other.at))
  );
}

function setups(state: State): Move[] {
  const seat = nextToPlace(state);
  return placings(state)
    .filter((square) => fits(state, fighterOf(state, seat).card, square))
    .map((square) => setupMove(seat, CENTRE, square));
}

function lays(state: State): Move[] {
  const fighter = fighterOf(state, state.turn);
  const { at, hand } = fighter;
  const moves: Move[] = [];

  for (const square of destinations(state, fighter)) {
    for (const card of hand) if (fits(state, card, square)) moves.push(stepMove(card, at, square));
  }
  for (let target = 0; target < state.fighters.length; target++) {
    const other = fighterOf(state, target);
    if (!canPush(state, fighter, other)) continue;
    const square = behind(at, other.at);
    for (const card of hand) if (fits(state, card, square)) moves.push(knockbackMove(card, target));
  }

  if (moves.length > 0) return moves;
  return hand.length > 0 ? hand.map(passMove) : [passMove(NO_CARD)];
}

function attacks(state: State): Move[] {
  const attacker = fighterOf(state, state.turn);
  const moves: Move[] = [];

  for (let target = 0; target < state.fighters.length; target++) {
    if (!canTarget(state, target)) continue;
    const other = fighterOf(state, target);
    const band = attackBand(attacker, other);
    const held = matching(attacker.hand, band);
    for (let set = held; set !== 0; set = nextSubset(set, held)) {
      moves.push(attackMove(target, band, set));
    }
    if (bonusHits(state.rules, attacker, other) > 0) moves.push(attackMove(target, band, 0));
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
