import type { Seat } from '../../../engine/game.ts';
import type { CardCode } from '../../../engine/playing-cards.ts';
import { capitalised } from '../../../engine/words.ts';
import { hasWon } from '../../../web/tables/acting.ts';
import type { ColosseumEvent, ColosseumView } from '../rules/index.ts';

export interface Pose {
  readonly motion?: 'lunge' | 'flinch' | 'fall' | 'swell' | 'hop' | 'cheer';
  /** A word or a figure that pops up over it. */
  readonly pop?: string;
  readonly hurts?: boolean;
}

/** How a creature acts an event out, or stands between events. */
export function poseOf(
  view: ColosseumView,
  seat: Seat,
  top: CardCode,
  event: ColosseumEvent | undefined,
): Pose {
  if (!event) return hasWon(view, seat) ? { motion: 'cheer' } : {};
  if (event.type === 'prize') return event.seat === seat ? { motion: 'hop' } : {};
  if (event.type === 'evolve')
    return event.card === top ? { motion: 'swell', pop: 'Evolved!' } : {};
  if (!('creature' in event) || event.creature !== top) return {};

  switch (event.type) {
    case 'attack':
      return { motion: 'lunge' };
    case 'miss':
      return { motion: 'lunge', pop: 'Missed' };
    case 'damage':
      if (event.amount === 0) return { pop: 'Blocked' };
      return { motion: event.hpLeft > 0 ? 'flinch' : 'fall', pop: `−${event.amount}`, hurts: true };
    case 'potion':
      return { motion: 'swell', pop: `+${event.amount}` };
    case 'status':
      return { motion: 'flinch', pop: `${capitalised(event.status)}!`, hurts: true };
    default:
      return {};
  }
}
