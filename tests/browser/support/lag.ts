// With HOMEBRAWL_LAG=true, whatever a test forgets to wait for comes late every time.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';

const REQUEST_DELAY_MS = 200;

/** Runs in the page. A transaction waits its turn behind another that is kept busy. */
function slowStorage() {
  // Counted, not timed, since the test may have stopped the clock.
  const READS = 300;
  const begin = Reflect.get(IDBDatabase.prototype, 'transaction');
  IDBDatabase.prototype.transaction = function (stores, ...more) {
    const ahead = begin.call(this, stores, 'readwrite');
    const store = ahead.objectStore(ahead.objectStoreNames[0]);
    const read = (left: number) => {
      if (left > 0) store.get('').addEventListener('success', () => read(left - 1));
    };
    read(READS);
    return begin.call(this, stores, ...more);
  };
}

export async function lagIfAsked(page: Page) {
  if (process.env.HOMEBRAWL_LAG !== 'true') return;
  await page.addInitScript(slowStorage);
  await page.route(/\/assets\/.*\.js$|\/api\//, async (route) => {
    await sleep(REQUEST_DELAY_MS);
    await route.fallback();
  });
}
