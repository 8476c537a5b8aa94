import { readOldRows } from './old/databases.ts';
import { followOtherTabsSettings } from './settings.ts';
import { prepareWith, transact } from './transaction.ts';

/** Call it before anything is read. */
export function startStorage(): void {
  prepareWith(copyOldStorage);
  followOtherTabsSettings();
  // Storage may have come back, and a tab of an older release may have been played in.
  window.addEventListener('focus', () => void refreshStorage());
  document.addEventListener('visibilitychange', () => document.hidden || void refreshStorage());
}

async function copyOldStorage(): Promise<void> {
  const oldRows = await readOldRows();
  if (oldRows.length === 0) return;
  const { copyOldRows } = await import('./old/copy.ts');
  await copyOldRows(oldRows);
}

/** Takes in what a tab of an older release has stored, and tries again what is unsaved. */
export async function refreshStorage(): Promise<void> {
  prepareWith(copyOldStorage);
  await transact(() => Promise.resolve());
}
