import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { findGame } from '../../src/games/catalogue.ts';
import { rulesToLink } from '../../src/web/house-rules/rules-link.ts';
import { expect, openGame, PHONE, pickFile, test } from './support/app.ts';
import { curtainFor, draft, markedPool, PEOPLE, tracesOf } from './support/secrets.ts';
import { button, finishWith, startCollection } from './support/toy-box.ts';

test.use({ viewport: PHONE });

const nameOfPlayer = (page: Page, number: number) =>
  page.getByRole('group', { name: `Player ${number}` }).getByRole('textbox', { name: 'Name' });
const preset = (page: Page, name: string) =>
  page.getByRole('radiogroup', { name: 'Preset' }).getByRole('radio', { name });

async function tapOutside(page: Page) {
  const dialogs = page.locator('[role="dialog"]');
  const open = await dialogs.count();
  await expect(async () => {
    await page.mouse.click(4, 4);
    await expect(dialogs).toHaveCount(open - 1, { timeout: 2000 });
  }).toPass();
}

test('a toy’s typing and photo outlast a tap outside, Back and a reload', async ({ page }) => {
  await page.goto('./');
  await startCollection(page);
  const picture = await page.screenshot();
  const editor = page.getByRole('dialog', { name: 'A new toy' });
  const expectAllThere = async () => {
    await expect(editor.getByLabel('Name', { exact: true })).toHaveValue('Captain Sock');
    await expect(editor.getByRole('textbox', { name: 'Attack' })).toHaveValue('42');
    await expect(button(page, 'Remove the photo')).toBeVisible();
  };

  await button(page, 'Add a toy').click();
  await editor.getByLabel('Name', { exact: true }).fill('Captain Sock');
  await editor.getByRole('textbox', { name: 'Attack' }).fill('42');
  await pickFile(page, 'Add a photo', 'sock.png', picture);
  await expect(button(page, 'Use this photo')).toBeEnabled();
  await page.reload();
  await button(page, 'Carry on').click();
  await expectAllThere();
  await page.keyboard.press('Enter');
  await expectAllThere();

  await tapOutside(page);
  await button(page, 'Add a toy').click();
  await expectAllThere();

  await page.goBack();
  await expect(editor).toBeHidden();
  await page.goForward();
  await button(page, 'Carry on').click();
  await expectAllThere();

  await finishWith(page, 'Save');
  await expect(button(page, /^Captain Sock,/).locator('[data-photo]')).toBeVisible();
  await expect(button(page, 'Carry on')).toHaveCount(0);
  await button(page, 'Add a toy').click();
  await expect(editor.getByLabel('Name', { exact: true })).toHaveValue('');
});

test('ticked Skylanders and an unsaved hero outlast a reload', async ({ page }) => {
  await startCollection(page);
  await button(page, 'Tick Skylanders').click();
  await page.getByRole('checkbox', { name: 'Spyro', exact: true }).check();
  await tapOutside(page);
  await page.getByRole('tab', { name: 'Heroes' }).click();
  await button(page, 'Design a hero').click();
  await page.getByLabel('Hero’s name').fill('Marmalade');

  await page.reload();
  await button(page, 'Tick Skylanders').click();
  await expect(page.getByRole('checkbox', { name: 'Spyro', exact: true })).toBeChecked();
  await page.keyboard.press('Escape');
  await page.getByRole('tab', { name: 'Heroes' }).click();
  await button(page, 'Carry on').click();
  await expect(page.getByLabel('Hero’s name')).toHaveValue('Marmalade');

  await page.keyboard.press('Escape');
  await finishWith(page, 'Discard changes');
  await expect(button(page, 'Carry on')).toHaveCount(0);
});

test('set-up outlasts the toy box, the lab and a reload, until its game starts', async ({
  page,
}) => {
  await page.goto('./#/new/challenge');
  await nameOfPlayer(page, 1).fill('Ana');
  await button(page, 'Add a player').click();
  await nameOfPlayer(page, 3).fill('Cog');
  const expectAllThere = async () => {
    await expect(nameOfPlayer(page, 1)).toHaveValue('Ana');
    await expect(nameOfPlayer(page, 3)).toHaveValue('Cog');
  };

  await page.getByRole('link', { name: 'Add your own toys' }).first().click();
  await page.getByRole('heading', { name: 'Toy box' }).waitFor();
  await page.goBack();
  await expectAllThere();
  await button(page, 'Test these rules in the lab').click();
  await page.getByRole('heading', { name: 'The lab' }).waitFor();
  await page.goBack();
  await expectAllThere();
  await page.reload();
  await expectAllThere();

  await button(page, 'Start').click();
  await page.locator('[data-seq]').waitFor();
  await page.goBack();
  await expect(nameOfPlayer(page, 1)).toHaveValue('');
});

test('a link’s rules hold on arriving, and undo no change on a reload', async ({ page }) => {
  const game = findGame('colosseum');
  const long = game.presets.find(({ name }) => name === 'Long');
  const link = `./#/new/colosseum/${rulesToLink(game, long.rules)}`;
  await page.goto(link);
  await nameOfPlayer(page, 1).fill('Ana');
  await page.getByRole('radiogroup', { name: 'Preset' }).getByText('Strict').click();
  await page.reload();
  await expect(preset(page, 'Strict')).toBeChecked();

  await page.goto('./#/toys');
  await page.getByRole('heading', { name: 'Toy box' }).waitFor();
  await page.goto(link);
  await expect(preset(page, 'Long')).toBeChecked();
  await expect(nameOfPlayer(page, 1)).toHaveValue('Ana');
  await button(page, 'Clear my changes').click();
  await expect(nameOfPlayer(page, 1)).toHaveValue('');
});

test('a picked deck outlasts a reload, and stays its own seat’s secret', async ({ page }) => {
  const seats = PEOPLE.map(({ name }) => ({ name, pool: markedPool(name.toLowerCase(), 9) }));
  await openGame(page, { game: 'challenge', seats, rules: { deckSize: 3 } });
  await (await curtainFor(page, 'Ana')).click();
  await draft(page, 'ana', [1, 2]);

  await page.reload();
  const curtain = await curtainFor(page, 'Ana');
  expect(await tracesOf(page, 'ana')).toEqual([]);
  await curtain.click();
  const picked = page
    .getByRole('group', { name: 'Cards to pick from' })
    .locator('[aria-pressed="true"]');
  await expect(picked).toHaveCount(2);
  await expect(picked.first()).toHaveAccessibleName(/^Zq ana 1:/);
  await expect(picked.last()).toHaveAccessibleName(/^Zq ana 2:/);
});

test('drafts of format 1 open', async ({ page }) => {
  await page.addInitScript(
    (drafts) => {
      for (const [key, value] of Object.entries(drafts))
        sessionStorage[key] = JSON.stringify(value);
    },
    JSON.parse(readFileSync('tests/stored/browser/drafts-1.json', 'utf8')),
  );

  await page.goto('./#/new/triad');
  await expect(nameOfPlayer(page, 2)).toHaveValue('Ben');
  await expect(page.getByRole('switch', { name: 'Open hands' })).toBeChecked();
  await page.goto('./#/toys');
  await page.getByRole('tab', { name: 'Heroes' }).click();
  await button(page, 'Carry on').click();
  await expect(page.getByLabel('Hero’s name')).toHaveValue('Marmalade');
  await page.goto('./#/lab');
  await expect(page.getByRole('radio', { name: 'Triad' })).toBeChecked();
  await page.getByText('Repeat an earlier run').click();
  await expect(page.getByLabel('Seed')).toHaveValue('sunday');
});
