import type { KitEvent } from '../../../../kit/events.ts';
import { ROLLING_MS } from '../../Die.tsx';
import { beatByType } from '../../acting.ts';
import type { Beat } from '../../table.ts';

const usualBeat = beatByType<KitEvent>({
  played: { ms: 600, sound: 'step' },
  drawn: { ms: 480, sound: 'card' },
  moved: { ms: 480, sound: 'card' },
  shown: { ms: 1500, sound: 'card' },
  rolled: { ms: ROLLING_MS + 350, sound: 'dice', suspense: true },
  lifted: { ms: 1300, sound: 'card' },
  opened: { ms: 1000, sound: 'coin' },
  said: { ms: 1400, sound: 'power' },
  turn: { ms: 200 },
});

/** A spread is laid out a card at a time, and nobody wants to watch each for long. */
const DEALING: Beat = { ms: 120, sound: 'card' };

export function beat(event: KitEvent): Beat {
  return event.type === 'drawn' && event.text === null ? DEALING : usualBeat(event);
}
