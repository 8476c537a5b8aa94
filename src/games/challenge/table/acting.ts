import type { Seat } from '../../../engine/game.ts';
import { beatByType, withSeat } from '../../../web/tables/acting.ts';
import type { BattleEvent, ChallengeEvent } from '../rules/events.ts';
import type { ChallengeView } from '../rules/view.ts';

/** A view partway through an answer, when both cards lie face up. */
export interface ActedView extends ChallengeView {
  /** The answer, once it is shown, if an invention may act before the battle. */
  readonly answer?: string;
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
  answered: { ms: 700, sound: 'card' },
  shown: { ms: 1100, sound: 'card' },
  joined: { ms: 1000, sound: 'card' },
  woke: { ms: 1000, sound: 'power' },
  returned: { ms: 500, sound: 'card' },
  rested: { ms: 850, sound: 'fall' },
  out: { ms: 900, sound: 'miss' },
});

export function advance(view: ActedView, event: ChallengeEvent, outcome: ChallengeView): ActedView {
  const { challenge } = view;
  switch (event.type) {
    case 'answered':
      return { ...view, answer: event.card.id };
    case 'shown':
      if (!isInBattle(view) || challenge?.challenger !== event.seat)
        return settled(view, outcome, event.seat);
      return { ...view, challenge: { ...challenge, card: event.card.id, faceUp: true } };
    case 'battle': {
      // An invention may have changed the stat.
      const fought = challenge && { ...challenge, stat: event.stat };
      return { ...view, challenge: fought, battle: event, cleared: [] };
    }
    case 'returned':
    case 'rested':
      return cleared(settled(view, outcome, event.seat), event.seat, event.card.id);
    case 'woke':
      return settled(view, outcome, event.seat);
    case 'joined': {
      const moved = settled(settled(view, outcome, event.from), outcome, event.seat);
      return { ...cleared(moved, event.from, event.card.id), taken: outcome.taken };
    }
    default:
      return outcome;
  }
}

/** Whether the two cards have yet to be compared. */
export function isInBattle({ challenge, battle, fight }: ActedView): boolean {
  return challenge !== null && !battle && !fight?.isJudged;
}

function settled(view: ActedView, outcome: ChallengeView, seat: Seat): ActedView {
  return withSeat(view, seat, () => ({ ...outcome.seats[seat], out: false }));
}

/** An invention may rest a card that is not in the battle. */
function cleared(view: ActedView, seat: Seat, id: string): ActedView {
  const sides = view.battle ? [view.battle.challenger, view.battle.defender] : [];
  if (!sides.some((side) => side.seat === seat && side.card.id === id)) return view;
  return { ...view, cleared: [...(view.cleared ?? []), seat] };
}
