import { GAMES } from '../../src/games/catalogue.ts';
import { expectAccessible } from './support/access.ts';
import { expect, expectNoScrolling, test } from './support/app.ts';

test('house rules chosen in set-up reach the game and its rule book', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'Set up Colosseum' }).click();
  await page.getByRole('radiogroup', { name: 'Preset' }).getByText('Long').click();
  await page.getByRole('button', { name: 'Start' }).click();
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('button', { name: 'Rules' }).click();
  await expect(page.getByRole('dialog')).toContainText('6 prize');
});

test('a first visit offers the lesson, until it is turned down', async ({ page }) => {
  await page.goto('./');
  await page.evaluate(() => localStorage.setItem('homebrawl-settings', '{ "pace": "slow" }'));
  await page.reload();
  await page.getByRole('button', { name: 'Play Colosseum' }).click();
  await expect(page.getByRole('link', { name: /Learn it/ })).toBeVisible();
  await expectNoScrolling(page);
  await page.getByRole('button', { name: 'Skip the lesson' }).click();
  await expect(page.getByRole('link', { name: /Learn it/ })).toHaveCount(0);
});

test('axe finds no fault in the home, settings and rules pages', async ({ page }) => {
  for (const route of ['', 'about', 'rules/colosseum']) {
    await page.goto(`./#/${route}`);
    await page.reload();
    await page.getByRole('heading', { level: 2 }).first().waitFor();
    await expectAccessible(page);
  }
});

for (const game of GAMES) {
  test(`axe finds no fault in the set-up of ${game.name}`, async ({ page }) => {
    await page.goto(`./#/new/${game.id}`);
    await page.locator('summary').last().click();
    await expectAccessible(page);
  });
}
