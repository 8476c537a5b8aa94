// For tests that move the page's clock by hand.
import type { Page } from '@playwright/test';
import { trackStorage, untilStored } from './storing.ts';

/** Before the page loads. The clock runs until it is stopped. */
export async function takeClock(page: Page) {
  await page.addInitScript(trackStorage);
  await page.clock.install();
}

export async function stopClock(page: Page) {
  await page.clock.pauseAt(Date.now() + 600_000);
}

/** Counts from when the last move is stored, since only then does the table begin to act it out. */
export async function passTime(page: Page, ms: number) {
  await untilStored(page);
  await page.clock.runFor(ms);
}
