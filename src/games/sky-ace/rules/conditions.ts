// What each move asks for, with the sentence for a player who breaks it.

import type { Seat } from '../../../engine/game.ts';
import { cardName, type Card } from '../../../engine/playing-cards.ts';
import type { Verdict, Why } from '../../../kit/why.ts';
import { colourOf, fits, isFree, touchesHero } from './board.ts';
import { isAttackBarred, isInReach, isSteady } from './combat.ts';
import { behind, colourAt, distance, NOWHERE, type Square } from './squares.ts';
import { fighterOf, NO_SEAT, type State } from './state.ts';

export const TAKEN = 'A hero already stands on that square.';

export function mayLay(state: State, card: Card, square: Square, why?: Why): Verdict {
  return fits(state, card, square) || why?.(wrongColour(state, card, square));
}

function wrongColour({ origin }: State, card: Card, square: Square): string {
  return `The ${cardName(card)} is ${colourOf(card)}, and that square is ${colourAt(origin, square)}.`;
}

export function mayPlace(state: State, seat: Seat, square: Square, why?: Why): Verdict {
  if (!isFree(state, square)) return why?.(TAKEN);
  if (touchesHero(state, square)) return mayLay(state, fighterOf(state, seat).card, square, why);
  return why?.('A hero must start next to one that is already placed.');
}

/** Where a knockback would put a hero. */
export function landingOf(state: State, target: Seat): Square {
  return behind(fighterOf(state, state.turn).at, fighterOf(state, target).at);
}

/** Given a card that fits. */
export function mayKnockBack(state: State, target: Seat, why?: Why): Verdict {
  if (!state.rules.knockback) return why?.('These house rules have no knockback.');
  if (!isInReach(state, target)) return why?.(outOfReach(state, target, 'knock back'));
  if (isSteady(state, target, state.turn)) return why?.('An invention holds that hero steady.');
  if (isFree(state, landingOf(state, target))) return true;
  return why?.('Another hero is in the way of that knockback.');
}

export function mayAttack(state: State, target: Seat, why?: Why): Verdict {
  if (!isInReach(state, target)) return why?.(outOfReach(state, target, 'attack'));
  return !isAttackBarred(state, state.turn, target) || why?.('An invention forbids that attack.');
}

function outOfReach(state: State, target: Seat, verb: string): string {
  const fighter = fighterOf(state, state.turn);
  const other = fighterOf(state, target);
  if (other === fighter) return `You cannot ${verb} your own hero.`;
  if (other.at === NOWHERE) return 'That hero has already fallen.';
  if (other.sheet.side === fighter.sheet.side) return `You cannot ${verb} a team-mate.`;
  if (state.pushed !== NO_SEAT) return 'After a knockback, you may attack only the pushed hero.';
  const steps = distance(fighter.at, other.at);
  return `You can ${verb} only a neighbour, and that hero is ${steps} steps away.`;
}
