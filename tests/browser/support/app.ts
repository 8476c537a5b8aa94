import { test as base, expect, type Page } from '@playwright/test';
import { createMatch } from '../../../src/index.ts';
import { lagIfAsked } from './lag.ts';

export const PHONE = { width: 390, height: 844 };
export const DESKTOP = { width: 1280, height: 800 };

export const QUICK_SETTINGS = {
  format: 1,
  pace: 'instant',
  sound: false,
  lessonsOffered: ['colosseum', 'sky-ace', 'challenge', 'carpet', 'triad'],
};

/** Sets a page's settings before it first loads, and gathers its uncaught errors. */
export async function prepare(page: Page, settings: object = QUICK_SETTINGS) {
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await lagIfAsked(page);
  await page.addInitScript((chosen) => {
    try {
      localStorage['homebrawl-settings'] ??= JSON.stringify(chosen);
    } catch {
      // A blank page has no storage.
    }
  }, settings);
  return errors;
}

/** Every test plays at the instant pace, and fails on any error in the page. */
export const test = base.extend({
  page: async ({ page }, run) => {
    const errors = await prepare(page);
    await run(page);
    expect(errors).toEqual([]);
  },
});

export { expect };

export const YOU = { name: 'You' };
export const BOT = { name: 'Sprocket', bot: 'normal' };

/** Opens a game through the home page's own button, from `createMatch` options or a record. */
export async function openGame(page: Page, terms) {
  const record = terms.format
    ? terms
    : createMatch({ seats: [YOU, BOT], seed: 'test', ...terms }).record();
  await page.goto('./');
  await pickFile(page, 'Open a game file', 'game.json', JSON.stringify(record));
  await page.locator('[data-seq]').waitFor();
}

export async function pickFile(page: Page, button: string, name: string, content) {
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: button }).click();
  const buffer = Buffer.from(content);
  await (await choosing).setFiles({ name, mimeType: 'application/octet-stream', buffer });
}

/** A check that looks only once must look at the page, and not at what stands in for it. */
export async function untilLoaded(page: Page) {
  await page.locator('main').first().waitFor();
}

export async function expectNoScrolling(page: Page) {
  await untilLoaded(page);
  const overflow = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight].map((extra) =>
      Math.max(0, extra),
    );
  });
  expect(overflow).toEqual([0, 0]);
}
