import { must } from '../../../engine/errors.ts';
import type { Names } from '../../../engine/names.ts';
import { capitalised, count } from '../../../engine/words.ts';
import { usesOpenTo } from '../../../inventions/moves.ts';
import { visibleState } from './deal.ts';
import { legalMoves } from './legal.ts';
import { ATTACK, END } from './moves.ts';
import { rivalOf } from './state.ts';
import type { ColosseumView, CreatureView } from './types.ts';

const ANY_TURN = 'Play cards, then attack or end your turn.';

export function prompt(view: ColosseumView, names: Names): string {
  if (view.toMove === null) return 'The game is over.';
  const side = must(view.seats[view.toMove]);
  const rivals = names.whose(rivalOf(view.toMove));

  switch (view.phase) {
    case 'setup':
      return side.active || side.faceDown > 0
        ? 'Bench any other creatures that you like, then say that you are ready.'
        : 'Pick a Jack, Queen, King or Ace as your active creature.';
    case 'take':
      return `Pick a card to discard from ${rivals} hand.`;
    case 'pummel':
      return `Pick a creature on ${rivals} bench to pummel.`;
    case 'promote':
      return 'Pick a creature to send in.';
    case 'discard':
      return `Discard ${count(side.handSize - view.rules.handLimit, 'card')}, down to ${view.rules.handLimit}.`;
    default:
      return view.seat === view.toMove ? turnPrompt(view, must(side.active)) : ANY_TURN;
  }
}

/** Asks only for what can be done. */
function turnPrompt(view: ColosseumView, active: CreatureView): string {
  const state = visibleState(view);
  const moves = [...legalMoves(state), ...usesOpenTo(state, state.turn)];
  const canPlay = moves.some((move) => move !== ATTACK && move !== END);
  const problem = whyNoAttack(active);
  if (problem === null) return canPlay ? ANY_TURN : 'Attack, or end your turn.';
  if (!canPlay) return 'You have nothing to play and cannot attack, so your turn must end.';
  return `Play cards or end your turn. Your creature ${problem}.`;
}

/** "needs 2 more Hearts energy", or null for a creature that can attack. */
export function whyNoAttack({
  status,
  attackCost,
  energy,
  suit,
  traits,
}: CreatureView): string | null {
  if (traits?.cannotAttack) return 'may not attack';
  if (status.includes('paralysed')) return 'is paralysed';
  const missing = attackCost - energy.length;
  return missing > 0 ? `needs ${missing} more ${capitalised(suit)} energy` : null;
}
