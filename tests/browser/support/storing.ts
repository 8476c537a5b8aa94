// A move is shown once it is stored, and storage takes real time, whatever the page's clock says.
import type { Page } from '@playwright/test';

/** Runs in the page, before the app does. */
export function trackStorage() {
  const open = new Set<Promise<unknown>>();
  const begin = Reflect.get(IDBDatabase.prototype, 'transaction');
  IDBDatabase.prototype.transaction = function (...args) {
    const transaction = begin.apply(this, args);
    const ended = new Promise((resolve) => {
      for (const type of ['complete', 'abort']) transaction.addEventListener(type, resolve);
    }).then(() => open.delete(ended));
    open.add(ended);
    return transaction;
  };

  // With no timer, since the test may have stopped those.
  const nextTask = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.addEventListener('message', resolve);
      port1.start();
      port2.postMessage(null);
    });
  Reflect.set(window, 'untilStored', async () => {
    do {
      await Promise.all(open);
      await nextTask();
    } while (open.size > 0);
  });
}

export async function untilStored(page: Page) {
  await page.evaluate('untilStored()');
}
