import { isJoker, suitIndexOf, type Card } from '../../../engine/playing-cards.ts';
import { colourAt, distance, NOWHERE, STEPS, type Colour, type Square } from './squares.ts';
import { isEnemy, type Fighter, type State } from './state.ts';

/** It means nothing for a Joker. */
export function colourOf(card: Card): Colour {
  const suit = suitIndexOf(card);
  return suit === 1 || suit === 2 ? 'red' : 'black';
}

export function fits(state: State, card: Card, square: Square): boolean {
  return colourOf(card) === colourAt(state.origin, square) || isJoker(card) || !state.coloursFixed;
}

export function isFree(state: State, square: Square): boolean {
  for (const fighter of state.fighters) if (fighter.at === square) return false;
  return true;
}

/** Whether any hero but `except` is on the square or next to it. */
export function touchesHero(state: State, square: Square, except?: Fighter): boolean {
  for (const other of state.fighters) {
    if (other !== except && other.at !== NOWHERE && distance(square, other.at) <= 1) return true;
  }
  return false;
}

/** King's steps from a square to the enemy nearest to it. */
export function rangeOf(state: State, fighter: Fighter, square: Square): number {
  let range = Number.MAX_SAFE_INTEGER;
  for (const other of state.fighters) {
    if (isEnemy(fighter, other)) range = Math.min(range, distance(square, other.at));
  }
  return range;
}

/** Where a hero may move, given a card that fits. */
export function destinations(state: State, fighter: Fighter): Square[] {
  const present = rangeOf(state, fighter, fighter.at);
  const beside: Square[] = [];
  const closer: Square[] = [];
  let inReach = false;

  for (const step of STEPS) {
    const square = fighter.at + step;
    const range = rangeOf(state, fighter, square);
    if (range > present || !isFree(state, square)) continue;
    if (range === 1) inReach = true;
    if (range === 1 || touchesHero(state, square, fighter)) beside.push(square);
    else if (range < present) closer.push(square);
  }
  return inReach ? beside : beside.concat(closer);
}

/** During set-up: the free squares next to a placed hero, in reading order. */
export function placings(state: State): Square[] {
  const placed = state.fighters.filter(({ at }) => at !== NOWHERE);
  const around = new Set(placed.flatMap(({ at }) => STEPS.map((step) => at + step)));
  return [...around].filter((square) => isFree(state, square)).sort((one, other) => one - other);
}
