import { createMatch } from '../../src/index.ts';
import { THROWN_AWAY } from '../bots/thrown-away.ts';
import { expectAccessible } from './support/access.ts';
import { expect, openGame, test } from './support/app.ts';
import { seqOf } from './support/player.ts';

test("a finished game is reviewed, and replayed from any seat's eyes", async ({ page }) => {
  await openGame(page, THROWN_AWAY);
  await page.getByRole('link', { name: 'Review' }).click();
  const rivalsCard = page.locator('[data-card="8D"]');
  await expect(rivalsCard.first()).toBeVisible();

  await page.getByRole('button', { name: 'Next move' }).click();
  await expect.poll(() => seqOf(page)).toBe(1);
  await page.getByRole('slider', { name: 'Move' }).press('End');
  await expect(page.getByRole('list', { name: 'Chance of winning' })).toHaveText(/Ana 0%Bo 100%/);

  await page
    .getByRole('button', { name: /Ana chose "End the turn".*"Attack Bo's Ace of Clubs" gave 100%/ })
    .click();
  await expect.poll(() => seqOf(page)).toBe(0);
  await expect(page.getByRole('combobox', { name: 'Whose eyes' })).toHaveValue('0');
  await expect(rivalsCard).toHaveCount(0);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect.poll(() => seqOf(page)).toBe(THROWN_AWAY.moves.length);
});

test('an unfinished game cannot be reviewed, since that would show every card', async ({
  page,
}) => {
  await openGame(page, createMatch({ game: 'colosseum' }).record());
  await page.goto(page.url().replace('/play/', '/review/'));
  await expect(page.getByRole('alert')).toContainText('not finished');
});
