import type { Seat } from '../../../engine/game.ts';
import { hasWon } from '../../../web/tables/acting.ts';
import type { SkyAceEvent } from '../rules/events.ts';
import type { SquareName } from '../rules/squares.ts';
import type { SkyAceView } from '../rules/view.ts';
import type { Stance } from './HeroFigure.tsx';

const BLOWS = ['POW!', 'WHAM!', 'KAPOW!'];

export interface Pose {
  readonly stance?: Stance;
  readonly motion?: 'leap' | 'tumble' | 'lunge' | 'flinch' | 'reel' | 'topple' | 'cheer';
  readonly shout?: string;
  /** Where a lunge is aimed. */
  readonly towards?: SquareName | null;
}

/** How a hero acts an event out, or stands between events. */
export function poseOf(view: SkyAceView, seat: Seat, event: SkyAceEvent | undefined): Pose {
  if (!event) return restingPose(view, seat);
  if ('seat' in event && event.seat === seat) return ownPose(view, event);
  if (event.type === 'knocked-back' && event.target === seat) {
    return { motion: 'tumble', shout: 'OOF!' };
  }
  if (event.type === 'attacked' && event.target === seat) {
    return { stance: 'guard', motion: 'flinch' };
  }
  return event.type === 'fell' && event.by === seat ? { stance: 'cheer', motion: 'leap' } : {};
}

function restingPose(view: SkyAceView, seat: Seat): Pose {
  if (hasWon(view, seat)) {
    return { stance: 'cheer', motion: 'cheer' };
  }
  if (view.phase !== 'block' || !view.attack) return {};
  if (view.attack.target === seat) return { stance: 'guard' };
  return view.turn === seat ? { stance: 'punch', towards: view.seats[view.attack.target]?.at } : {};
}

function ownPose(view: SkyAceView, event: SkyAceEvent): Pose {
  switch (event.type) {
    case 'placed':
    case 'moved':
    case 'shifted':
      return { stance: 'cheer', motion: 'leap' };
    case 'knocked-back':
      return { stance: 'punch', motion: 'lunge', towards: event.from };
    case 'attacked':
      return { stance: 'punch', motion: 'lunge', towards: view.seats[event.target]?.at };
    case 'blocked':
      if (event.damage > 0) return { stance: 'guard' };
      return { stance: 'guard', shout: event.blocks > 0 ? 'CLANG!' : 'PHEW!' };
    case 'wounded':
    case 'hurt':
      return { motion: 'reel', shout: `${BLOWS[event.lost - 1] ?? 'KABOOM!'} −${event.lost}` };
    case 'fell':
      return { motion: 'topple', shout: 'K.O.!' };
    case 'healed':
      return { stance: 'cheer', motion: 'leap', shout: `+${event.gained}` };
    case 'missed':
      return { shout: 'WHOOSH!' };
    case 'skipped':
      return { shout: 'Zzz…' };
    case 'held':
      return { shout: 'Hold…' };
    case 'passed':
      return { shout: 'Pass' };
    default:
      return {};
  }
}
