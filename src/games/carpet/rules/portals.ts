// Who may be teleported, and by which item.

import { grantsOf, type Grant } from './effects.ts';
import { figuresOf, isStanding, type CarpetState, type Figure } from './state.ts';

/** The item that would teleport a figure, with the figure that carries it. Its size is the cost. */
export interface Passage extends Grant {
  readonly carrier: Figure;
}

/** The cheapest that the side to move has ready. An invented item moves only its own carrier. */
export function passageFor(state: CarpetState, traveller: Figure): Passage | undefined {
  const movesAnyone = state.rules.portalMoves === 'anyone';
  let cheapest: Passage | undefined;
  for (const carrier of movesAnyone ? figuresOf(state, state.turn) : [traveller]) {
    if (carrier.seat !== state.turn || !isStanding(carrier)) continue;
    for (const grant of grantsOf(state, carrier, state.effects.teleport)) {
      if (carrier !== traveller && state.kit.kinds[grant.item] !== 'portal') continue;
      if (!cheapest || grant.size < cheapest.size) cheapest = { ...grant, carrier };
    }
  }
  return cheapest;
}
