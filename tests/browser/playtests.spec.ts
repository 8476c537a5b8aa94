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
