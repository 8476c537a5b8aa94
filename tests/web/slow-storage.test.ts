import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { unreadable } from '../../src/web/storage/database.ts';
import { savedGames } from '../../src/web/storage/saved-games.ts';

test('storage that does not open is reported, and used once it does', async () => {
  // Another page's upgrade holds every later request to open, for as long as it keeps busy.
  let isBusy = true;
  const upgrade = indexedDB.open('homebrawl', 1);
  upgrade.addEventListener('success', () => upgrade.result.close());
  upgrade.addEventListener('upgradeneeded', () => {
    const store = upgrade.result.createObjectStore('busy');
    const work = () => isBusy && store.count().addEventListener('success', work);
    work();
  });

  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const reading = savedGames.all().catch((error) => error.message);
  await vi.advanceTimersByTimeAsync(15_001);
  vi.useRealTimers();
  expect(await reading).toMatch(/cannot be read/);
  await expect(savedGames.all()).rejects.toThrow(/cannot be read/);

  isBusy = false;
  await expect.poll(unreadable.get, { timeout: 20_000 }).toBeNull();
  expect((await savedGames.all()).size).toBe(0);
});
