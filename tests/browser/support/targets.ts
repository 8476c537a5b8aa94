import type { Page } from '@playwright/test';
import { expect } from './app.ts';
import { stillness } from './legibility.ts';

const FINGER = 44;

/** On each screen, every button on the table is big enough for a finger. */
export async function expectTappable(page: Page, screens) {
  const buttons = page.getByRole('region', { name: 'Table' }).getByRole('button');
  for (const screen of screens) {
    await page.setViewportSize(screen);
    await stillness(page);
    const sides = await buttons.evaluateAll((all: HTMLElement[]) =>
      all.map(({ ariaLabel, offsetWidth, offsetHeight }) => ({
        name: ariaLabel,
        side: Math.min(offsetWidth, offsetHeight),
      })),
    );
    expect(sides.length).toBeGreaterThan(0);
    expect(sides.filter(({ side }) => side < FINGER)).toEqual([]);
  }
}
