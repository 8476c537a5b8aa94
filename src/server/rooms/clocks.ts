import { must } from '../../engine/errors.ts';
import type { Room } from './room.ts';
import { timeOut } from './stand-ins.ts';

/** Ends a turn whose time is up, or gives back the time for which the server was away. */
export function attendToClock(room: Room): void {
  if (!room.isTimed) return;
  const now = Date.now();
  const msLeft = room.clock.msLeft(now);
  if (msLeft === 0) timeOut(room, must(room.toMove));
  else if (room.clock.wasInterrupted(now)) room.enter({ type: 'clock-resumed', msLeft });
}
