import type { Page } from '@playwright/test';
import { GAMES } from '../../src/games/catalogue.ts';
import { expectAccessible } from './support/access.ts';
import { DESKTOP, expect, expectNoScrolling, PHONE, test } from './support/app.ts';
import { startOwnServer } from './support/hosts.ts';

test.use({ viewport: PHONE });

async function tap(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) await page.getByRole('button', { name }).click();
}

/** Counts the page's requests to keep the screen on. */
async function countWakeLocks(page: Page) {
  await page.addInitScript(() => {
    let requests = 0;
    const request = async () => {
      document.documentElement.dataset.wakeLocks = `${++requests}`;
      return { release: async () => {} };
    };
    Object.defineProperty(navigator, 'wakeLock', { value: { request } });
  });
}

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a game with house rules is kept, reloaded, logged and found in the lab', async ({
    page,
  }) => {
    const server = await startOwnServer();
    await countWakeLocks(page);
    try {
      await page.goto(server.url);
      await page.getByText('Ready to play offline').waitFor();
    } finally {
      await server.stop();
    }
    await page.reload();

    await page.getByRole('link', { name: 'Set up Sky Ace' }).click();
    await page.getByRole('group', { name: 'Player 1' }).getByRole('textbox').fill('Ana');
    await page.getByRole('group', { name: 'Player 2' }).getByRole('textbox').fill('Bo');
    await page.getByRole('radiogroup', { name: 'Preset' }).getByText('Second thoughts').click();
    await tap(page, 'Keep score at a real table', /^Bo$/);

    const ana = page.getByRole('region', { name: 'Ana' });
    const attackAna = async (hits: number, blocks: number) => {
      await ana.getByRole('button').click();
      await tap(page, new RegExp(`^${hits}$`), new RegExp(`^${blocks}$`));
    };
    // These rules round damage up, and the usual ones would give 1.
    await attackAna(4, 1);
    await expect(page.getByRole('status')).toContainText('4 hits − 1 block: 2 damage');
    await expectNoScrolling(page);

    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect(page.locator('html')).toHaveAttribute('data-wake-locks', '2');

    await page.getByRole('link', { name: 'Home' }).click();
    await page.getByRole('link', { name: /Keeping score for Ana and Bo/ }).click();
    await page.reload();
    await expect(ana).toContainText('4 Life');
    await tap(page, 'Correct');
    await page.getByRole('dialog').getByText('Ana').click();
    await tap(page, 'Less: Life', 'Close');
    await expect(ana).toContainText('3 Life');
    await tap(page, 'Undo');
    await expect(ana).toContainText('4 Life');

    await tap(page, 'No attack');
    await attackAna(7, 0);
    await tap(page, 'Was it fun?');
    for (const question of ['Who won?', 'Who went first?']) {
      await expect(page.getByRole('radiogroup', { name: question }).getByLabel('Bo')).toBeChecked();
    }
    await page.getByRole('radio', { name: 'Yes!' }).check();
    await tap(page, 'Save this game');
    await expect(page.getByRole('heading', { name: 'Your games' })).toBeVisible();

    await page.getByRole('link', { name: 'Home' }).click();
    await page.getByRole('link', { name: 'The lab' }).waitFor();
    await expect(page.getByRole('link', { name: /Keeping score/ })).toHaveCount(0);
    await page.getByRole('link', { name: 'The lab' }).click();
    await page.getByRole('link', { name: 'People beside bots' }).click();
    await expect(page.getByRole('article')).toContainText('Second thoughts');
    await expect(page.getByRole('article')).toContainText('1 game');
  });
});

test('every game’s companion opens from the home page, fits a phone and passes axe', async ({
  page,
}) => {
  for (const { name } of GAMES) {
    await page.goto('./');
    await page.getByRole('link', { name: 'Keep score at a real table' }).click();
    await tap(page, new RegExp(`^${name}$`), 'Player 1');
    await expect(page.getByRole('region', { name: 'Player 1' })).toContainText('to play');
    await expectNoScrolling(page);
    await expectAccessible(page);
  }
});

test('a short phone shows all fourteen toys, and every face of the Boss’s die', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('./#/score');
  await tap(page, /^Carpet Battle$/, 'Player 1');
  await page.locator('[data-tile="@0.boss"]').click();
  await page.locator('[data-tile="@1.boss"]').click();
  const controls = page.locator('[data-tile], [data-choice^="rolled"]');
  await expect(controls).toHaveCount(14 + 12);
  for (const control of await controls.all()) await expect(control).toBeInViewport({ ratio: 0.99 });
});

test('the far seat is upside down on a phone, and upright on a computer', async ({ page }) => {
  await page.goto('./#/score');
  await tap(page, /^Sky Ace$/, 'Player 1');
  const farEnd = page.getByRole('region', { name: 'Player 2' }).locator('..');
  await expect(farEnd).toHaveCSS('rotate', '180deg');
  await page.setViewportSize(DESKTOP);
  await expect(farEnd).toHaveCSS('rotate', 'none');
});

test('two tabs keep one score', async ({ page, context }) => {
  await page.goto('./#/score');
  await tap(page, /^Sky Ace$/, 'Player 1');
  const other = await context.newPage();
  await other.goto(page.url());
  await tap(other, 'No attack');
  await expect(page.getByRole('region', { name: 'Player 2' })).toContainText('to play');
});
