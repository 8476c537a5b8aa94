import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { createRandom } from '../../../src/engine/random.ts';
import { untilLoaded } from './app.ts';
import { LIT, reachable } from './player.ts';

const MOST_TABS = 400;

/** Runs axe on the page as it stands, in the light theme and the dark one. */
export async function expectAccessible(page: Page) {
  await untilLoaded(page);
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    // Nothing is in a frame, so axe can run in one pass.
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect(found, colorScheme).toEqual([]);
  }
}

/** Plays with Tab and Enter alone until the game ends. Gives the number of Enters. */
export async function keyToEnd(page: Page) {
  const random = createRandom('keys', 'keys');
  const isOnLit = () => page.evaluate((lit) => document.activeElement?.matches(lit), LIT);

  let presses = 0;
  while (await reachable(page, LIT)) {
    for (let tabs = 0; !(await isOnLit()) || random.below(3) === 0; tabs++) {
      expect(tabs, 'Tabs in search of a move').toBeLessThan(MOST_TABS);
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press('Enter');
    presses++;
  }
  return presses;
}
