import type { UncheckedRecord } from '../../engine/record.ts';
import { savedGames } from '../storage/saved-games.ts';
import { call } from './api.ts';

/** Where a room's game is kept among this browser's own. */
export function savedIdOf(code: string): string {
  return `room-${code}`;
}

export async function findRecord(code: string): Promise<UncheckedRecord> {
  return (await savedGames.get(savedIdOf(code)))?.record ?? call('record', { code });
}

/** For a game that was played at this device. One that was only watched is not kept. */
export async function keepRecord(code: string): Promise<void> {
  const record = await findRecord(code);
  await savedGames.update(
    savedIdOf(code),
    (old) => old ?? { format: 1, playedAt: Date.now(), record },
  );
}
