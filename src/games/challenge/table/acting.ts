import type { Seat } from '../../../engine/game.ts';
import { beatByType, withSeat } from '../../../web/tables/acting.ts';
import type { BattleEvent, ChallengeEvent } from '../rules/events.ts';
import type { ChallengeView } from '../rules/view.ts';

/** A view partway through an answer, when both cards lie face up. */
export interface ActedView extends ChallengeView {
  readonly battle?: BattleEvent;
  /** The seats whose cards have left the battle. */
  readonly cleared?: readonly Seat[];
}

export const beat = beatByType<ChallengeEvent>({
  picked: { ms: 90 },
  dealt: { ms: 90 },
  first: { ms: 1100, sound: 'coin' },
  turn: { ms: 300 },
  challenged: { ms: 1200, sound: 'card' },
  switched: { ms: 1600, sound: 'power' },
  // The duel spreads the reveal, the sum, the blow and the verdict over this.
  battle: { ms: 3400, sound: 'card', suspense: true, forAll: true },
  returned: { ms: 500, sound: 'card' },
  rested: { ms: 850, sound: 'fall' },
  out: { ms: 900, sound: 'miss' },
});

export function advance(view: ActedView, event: ChallengeEvent, outcome: ChallengeView): ActedView {
  switch (event.type) {
    case 'battle':
      return { ...view, battle: event, cleared: [] };
    case 'returned':
    case 'rested':
      return {
        ...withSeat(view, event.seat, () => ({ ...outcome.seats[event.seat], out: false })),
        cleared: [...(view.cleared ?? []), event.seat],
      };
    default:
      return outcome;
  }
}
