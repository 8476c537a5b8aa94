import type { Page } from '@playwright/test';
import { expectAccessible } from './support/access.ts';
import { expect, PHONE, pickFile, prepare, test } from './support/app.ts';

test.use({ viewport: PHONE });

const tap = (page: Page, name: string) => page.getByRole('button', { name }).first().click();

async function linkIn(page: Page, label: string) {
  return new URL(await page.getByRole('textbox', { name: label }).inputValue()).hash;
}

test("a friend's games reach the designer's lab, once", async ({ page, browser, baseURL }) => {
  await page.goto('./#/lab');
  await page.getByRole('link', { name: 'People beside bots' }).click();
  await tap(page, 'Ask friends');
  await page.getByRole('combobox', { name: 'Game' }).selectOption('Triad');
  const invitation = await linkIn(page, 'Link to these rules');

  const friend = await browser.newPage({ baseURL, viewport: PHONE });
  const errors = await prepare(friend);
  await friend.goto(`./${invitation}`);
  await tap(friend, 'Add a game');
  await friend.getByLabel('Name of player 1').fill('Ana');
  await friend.getByRole('radiogroup', { name: 'Who won?' }).getByLabel('Ana').check();
  await friend.getByRole('radiogroup', { name: 'Who went first?' }).getByLabel('Ana').check();
  await friend.getByRole('textbox', { name: 'Note' }).fill('<b>Close</b>');
  await expectAccessible(friend);
  await tap(friend, 'Save this game');
  await tap(friend, 'Send results');
  const results = await linkIn(friend, 'Link to these results');
  await friend.close();
  expect(errors).toEqual([]);

  for (const news of ['Took in 1 new game.', 'No new games. 1 game was here already.']) {
    await page.goto(`./${results}`);
    await tap(page, 'Take them in');
    await expect(page.getByText(news)).toBeVisible();
  }
  await page.goto('./#/');
  await pickFile(
    page,
    'Open a game file',
    'games.csv',
    'Game;First;Winner\ntriad;Bo;Cy\nChess;Bo;Bo',
  );
  await expect(page.getByRole('alert')).toContainText('Row 3: There is no game "Chess"');

  const set = page.getByRole('article');
  await expect(set).toContainText('Too few to tell: 2 games');
  await tap(page, 'Get the bots’ figures');
  await expect(set.getByRole('row', { name: 'Games 2 100' })).toBeVisible({ timeout: 60_000 });
  await expectAccessible(page);

  await page.goto('./#/games');
  await expect(page.getByText('<b>Close</b>')).toBeVisible();
  await tap(page, 'Correct this game');
  await page.getByRole('radio', { name: 'A draw' }).check();
  await tap(page, 'Save this game');
  await expect(page.getByRole('listitem').first()).toContainText('Triad: A draw.');
  await tap(page, 'Delete this game');
  await expect(page.getByRole('listitem')).toHaveCount(1);
});

test('a friend who is asked to try some rules is seated against a person', async ({ page }) => {
  await page.goto('./#/try/triad');
  await page.getByRole('link', { name: 'Play or keep score' }).click();
  const second = page.getByRole('group', { name: 'Player 2' });
  await expect(second.getByRole('radio', { name: 'Person' })).toBeChecked();
});

test('the whole rules form can be scrolled to when asking friends', async ({ page }) => {
  await page.goto('./#/playtests');
  await tap(page, 'Ask friends');
  await page.getByText('Change a rule').click();
  const form = page.getByRole('dialog').locator('details').first();
  await expect(form.getByText('The game', { exact: true })).toBeVisible();
  await expect.poll(() => form.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
});
