import { GAMES } from '../../src/games/catalogue.ts';
import { expectAccessible, keyToEnd } from './support/access.ts';
import { DESKTOP, expect, expectNoScrolling, openGame, PHONE, test } from './support/app.ts';
import { HINTED, LIT, reachable, tapToEnd, tapUntil } from './support/player.ts';
import { SHORT_RULES } from './support/short-games.ts';

const ENDING = /won!|A draw/;

for (const game of GAMES) {
  const terms = { game: game.id, rules: SHORT_RULES[game.id] };

  test.describe(game.name, () => {
    test('is played to its end by tapping, on a phone', async ({ page }) => {
      await page.setViewportSize(PHONE);
      await openGame(page, terms);
      await tapUntil(page, 4);
      await expectNoScrolling(page);
      await tapToEnd(page);
      await expect(page.getByRole('dialog', { name: ENDING })).toBeVisible();
    });

    test('is played to its end by keyboard alone', async ({ page }) => {
      await page.setViewportSize(DESKTOP);
      await openGame(page, terms);
      expect(await keyToEnd(page)).toBeGreaterThan(2);
      await expect(page.getByRole('dialog', { name: ENDING })).toBeVisible();
      await expect(page.getByRole('log', { includeHidden: true })).toContainText(ENDING);
    });

    test('has a table in which axe finds no fault', async ({ page }) => {
      await page.setViewportSize(DESKTOP);
      await openGame(page, terms);
      await reachable(page, LIT);
      await expectAccessible(page);
      await tapUntil(page, 10);
      await reachable(page, LIT);
      await expectNoScrolling(page);
      await expectAccessible(page);
    });

    test('has a lesson that is finished by tapping what it points at', async ({ page }) => {
      await page.setViewportSize(PHONE);
      await page.goto('./');
      await page.getByRole('link', { name: `Learn ${game.name}` }).click();
      await expect(page.getByText('Step 1 of')).toBeVisible();

      const done = page.getByRole('dialog', { name: 'You did it!' });
      while (!(await done.isVisible())) {
        const spots = await reachable(page, `${HINTED}, [role="dialog"] p`);
        if (spots) await page.mouse.click(spots[0].x, spots[0].y);
      }
      await done.getByRole('button', { name: 'Play for real' }).click();
      await expect(page).toHaveURL(/#\/play\//);
    });
  });
}
