import { isInventionEvent, type Deed } from '../../../engine/invention.ts';
import type { BaseEvent } from '../../../engine/story.ts';
import { ROLLING_MS } from '../../tables/Die.tsx';
import type { Beat, WebTable } from '../../tables/table.ts';

const BEATS: Readonly<Record<Deed['did'], Beat>> = {
  acted: { ms: 1400, sound: 'invention' },
  used: { ms: 1200, sound: 'invention' },
  declined: { ms: 0 },
  flipped: { ms: ROLLING_MS + 700, sound: 'coin', suspense: true },
  rolled: { ms: ROLLING_MS + 700, sound: 'dice', suspense: true },
  marked: { ms: 900, sound: 'power' },
  unmarked: { ms: 800, sound: 'miss' },
  changed: { ms: 900, sound: 'power' },
  told: { ms: 1200, sound: 'step' },
};

export function beatOf(table: WebTable, event: BaseEvent): Beat {
  return isInventionEvent(event) ? BEATS[event.did] : table.beat(event);
}

/** Whether nothing is left of a move but what inventions changed, so that its outcome may be shown. */
export function areOnlyChanges(events: readonly BaseEvent[]): boolean {
  const changes: readonly string[] = ['marked', 'unmarked', 'changed', 'told'];
  return events.every((event) => isInventionEvent(event) && changes.includes(event.did));
}
