import type { Page } from '@playwright/test';
import { expectAccessible } from './support/access.ts';
import { expect, PHONE, pickFile, test } from './support/app.ts';
import { button, downloaded } from './support/toy-box.ts';

test.use({ viewport: PHONE });

const chip = (page: Page, group: string, name: string | RegExp) =>
  page.getByRole('radiogroup', { name: group }).getByRole('radio', { name, exact: true });
const version = (page: Page, number: number) =>
  page.getByRole('article', { name: `Version ${number}` });

async function runQuickly(page: Page) {
  await chip(page, 'Bots', 'Random').check();
  await chip(page, 'Games', '100').check();
  await button(page, 'Run').click();
  await expect(page.getByText('Finished.')).toBeVisible();
}

test('a run outlasts a reload with its games and its CSV, until it is deleted', async ({
  page,
}) => {
  await page.goto('./#/lab/triad');
  await chip(page, 'Experiment', /How does it play/).check();
  await runQuickly(page);
  const address = page.url();
  const rows = await downloaded(page, 'Every game, as CSV');

  await page.reload();
  expect(await downloaded(page, 'Every game, as CSV')).toEqual(rows);
  await page.goto('./#/lab/results/7');
  await expect(page.locator('[data-seq]')).toContainText('The start.');
  expect(page.url()).toBe(`${address}/7`);

  await page.goto('./#/runs');
  await expectAccessible(page);
  await button(page, /^Delete the run/).click();
  await expect(button(page, 'Bring back the run')).toBeVisible();
  await page.goto(address);
  await expect(page.getByRole('alert')).toContainText('That run is not in this browser');
});

test('rules from a file gain versions, which are compared and gone back to', async ({ page }) => {
  await page.goto('./');
  const file = { format: 1, game: 'triad', name: 'Ours', maker: 'Ana', rules: { plus: true } };
  await pickFile(page, 'Open a game file', 'ours.json', JSON.stringify(file));
  await expect(page.getByText('Made by Ana')).toBeInViewport();
  await button(page, 'Keep them').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();

  const same = page.getByRole('switch', { name: 'Same', exact: true, includeHidden: true });
  await page.locator('details', { has: same }).locator('summary').click();
  for (const [rule, number] of [
    ['Same', 2],
    ['Plus', 3],
  ]) {
    await page.getByRole('switch', { name: rule, exact: true }).click();
    await button(page, 'Save').click();
    await page.getByLabel('Why this change?').fill(`Trying ${rule}`);
    await button(page, `Save as version ${number}`).click();
  }
  await button(page, 'Test these rules in the lab').click();
  await runQuickly(page);

  await page.getByRole('link', { name: /^Versions of/ }).click();
  await expect(version(page, 3)).toContainText('Plus: on → off');
  await button(page, 'Get figures for 2 of these').click();
  await expect(page.getByRole('row', { name: /^Games played/ })).toHaveText(/400\s+400\s+100/);
  await expectAccessible(page);

  await version(page, 1).getByRole('button', { name: 'Go back to this' }).click();
  await expect(version(page, 1)).toContainText('In use');
  await page.reload();
  await expect(version(page, 3)).toContainText('Trying Plus');
  await version(page, 1).getByRole('button', { name: 'Play' }).click();
  await button(page, 'Rule book').click();
  await expect(page.getByRole('dialog')).toContainText('House rules “Ours” by Ana.');
});

test('the seats of set-up go to the lab, and come back to the table', async ({ page }) => {
  await page.goto('./#/new/sky-ace');
  const seat = page.getByRole('group', { name: 'Player 2' });
  await seat.getByRole('textbox').fill('Gran');
  await seat.getByText('Gentle bot').click();
  await seat.getByRole('button', { name: /^Choose a hero/ }).click();
  await button(page, /^Slaymaster/).click();
  await button(page, 'Test these rules in the lab').click();
  await expect(page.getByText('Gran has Slaymaster.')).toBeVisible();
  await chip(page, 'Bots', 'Random').check();
  await button(page, 'Run').click();

  await button(page, 'Play these rules').click();
  await page.locator('[data-seq]').waitFor();
  await page.goto('./#/toys');
  await page.getByRole('tab', { name: 'Backup' }).click();
  const { games } = JSON.parse(await downloaded(page, 'Save a backup'));
  expect(Object.values(games)).toMatchObject([
    { record: { seats: [{}, { name: 'Gran', bot: 'gentle', hero: { name: 'Slaymaster' } }] } },
  ]);
});

test('a check-up names a stalemate, shows it, and its change becomes a version', async ({
  page,
}) => {
  // The form has no field for the size of a check-up.
  await page.addInitScript(() => {
    const draft = { games: { checkup: 100 } };
    sessionStorage['homebrawl-draft lab triad'] ??= JSON.stringify({ format: 1, draft });
  });
  await page.goto('./');
  const file = { format: 1, game: 'triad', name: 'Hasty', rules: { turnLimit: 4 } };
  await pickFile(page, 'Open a game file', 'hasty.json', JSON.stringify(file));
  await button(page, 'Keep them').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await button(page, 'Give them a check-up').click();

  const card = page.getByRole('article', { name: /stalemate/i });
  await card.getByRole('link', { name: 'Watch it happen' }).click();
  await expect(page.locator('[data-seq]')).toContainText('The start.');
  await page.getByRole('link', { name: 'Back' }).click();
  await card.getByRole('button', { name: 'Save as a version' }).click();
  await button(page, 'Save as version 2').click();
  await expect(card).toContainText('Saved as “Hasty, version 2”');

  // The finding's game is stored soon after the answer, and outlasts the bots that played it.
  await page.goto('./#/toys');
  await page.getByRole('tab', { name: 'Backup' }).click();
  let backup;
  await expect(async () => {
    backup = JSON.parse(await downloaded(page, 'Save a backup'));
    expect(Object.values(backup.labRuns)).toMatchObject([{ records: expect.any(Object) }]);
  }).toPass();
  const [run] = Object.values<object>(backup.labRuns);
  const labRuns = { earlier: { ...run, code: 'earlier' } };
  await pickFile(page, 'Restore a backup', 'backup.json', JSON.stringify({ ...backup, labRuns }));
  await page.getByText(/^Restored/).waitFor();
  await page.goto('./#/runs/earlier');
  await expect(page.getByText('Another release of Homebrawl made this run')).toBeVisible();
  await card.getByRole('link', { name: 'Watch it happen' }).click();
  await expect(page.locator('[data-seq]')).toContainText('The start.');
});
