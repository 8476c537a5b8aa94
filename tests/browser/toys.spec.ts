import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { workbook } from '../support/workbook.ts';
import { expectAccessible } from './support/access.ts';
import { expect, PHONE, pickFile } from './support/app.ts';
import { seqOf, tapUntil } from './support/player.ts';
import { makeRoom, sitDown, test } from './support/rooms.ts';
import {
  button,
  cardsIn,
  downloaded,
  finishWith,
  importFile,
  startCollection,
} from './support/toy-box.ts';

const MIGHTY = workbook({
  Notes: [['Counted on Sunday']],
  Toys: [
    ['Name', 'Element', 'Kind', 'Strength', 'Armor', 'Speed', 'Luck'],
    ['Captain Sock', 'Luft', 'giant', 200, 150, 120, 90],
    ...['Newt', 'Toad', 'Moss', 'Bell'].map((name) => [name, 'fire', null, 130, 150, 140, 120]),
  ],
});

const card = (page: Page, name: string) => button(page, new RegExp(`^${name},`));

async function addPhoto(page: Page, name: string) {
  const picture = await page.screenshot();
  await card(page, name).click();
  await pickFile(page, 'Add a photo', 'notes.txt', 'not a picture');
  await expect(page.getByRole('alert')).toContainText('cannot open that as a picture');
  await pickFile(page, 'Add a photo', 'sock.png', picture);
  await button(page, 'Use this photo').click();
  await finishWith(page, 'Save');
}

test('imported toys and a photo outlast a reload, and play all three games', async ({ page }) => {
  await startCollection(page);
  await importFile(page, 'toys.xlsx', MIGHTY);
  await addPhoto(page, 'Captain Sock');
  await page.reload();
  await expect(cardsIn(page)).toHaveCount(5);
  await expect(card(page, 'Captain Sock').locator('[data-photo]')).toBeVisible();

  for (const [game, moves] of [
    ['challenge', 5],
    ['triad', 4],
    ['carpet', 16],
  ] as const) {
    await page.goto(`./#/new/${game}`);
    await page.getByRole('radio', { name: 'Ana’s toys' }).first().check();
    await page.getByRole('radio', { name: 'Random bot' }).last().check();
    if (game === 'challenge') {
      await expect(page.getByText('Your toys are 2.3 times as strong')).toBeVisible();
      await button(page, 'Even out the toys').click();
      await expect(page.getByText('Scaled down for this game only')).toBeVisible();
      await expect(button(page, 'Even out the toys')).toBeHidden();
    }
    await button(page, 'Start').click();
    const table = page.getByRole('region', { name: 'Table', exact: true });
    await tapUntil(page, moves);
    expect(await seqOf(page)).toBeGreaterThanOrEqual(moves);
    await expect(table.getByLabel(/Captain Sock/).first()).toBeAttached();
    await expect(table.locator('[data-photo]').first()).toBeVisible();
  }

  await page.goto('./#/toys');
  await expect(card(page, 'Captain Sock')).toHaveAccessibleName(/attack 200, .* luck 90$/);
  const { games, collections, photos } = JSON.parse(await downloaded(page, 'Back up'));
  expect(Object.keys(games)).toHaveLength(3);
  expect(JSON.stringify([games, collections])).not.toContain('data:');
  expect(JSON.stringify(photos)).toContain('data:image/jpeg');
});

test('a backup restores on another device, and a bad one harms nothing', async ({
  page,
  newDevice,
}) => {
  const original = readFileSync('tests/stored/backup-1.json', 'utf8');
  const restoreOn = async (device: Page, backup: string) => {
    await device.goto('./#/toys');
    await device.getByRole('tab', { name: 'Backup' }).click();
    await pickFile(device, 'Restore a backup', 'backup.json', backup);
  };
  await restoreOn(page, original);
  await page.getByText(/^Restored/).waitFor();
  const backup = await downloaded(page, 'Save a backup');
  expect(JSON.parse(backup)).toEqual(JSON.parse(original));

  const other = await newDevice();
  await startCollection(other);
  await importFile(other, 'toys.csv', 'Name\nNewt');
  await restoreOn(other, backup.slice(0, 500));
  await expect(other.getByRole('alert')).toHaveText('This backup is damaged or cut off.');
  await restoreOn(other, backup);
  await expect(other.getByRole('status')).toHaveText(
    'Restored 3 toys, 1 photo, 1 hero, 1 set of house rules and 1 game.',
  );
  await expectAccessible(other);

  await other.reload();
  await expect(cardsIn(other)).toHaveCount(4);
  await expect(card(other, 'Captain Sock').locator('[data-photo]')).toBeVisible();
});

test('Skylanders are ticked, typed up by keyboard, rolled, edited and undeleted', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await startCollection(page);
  await button(page, 'Tick Skylanders').click();
  for (const name of ['Camo', 'Hex']) await page.getByRole('checkbox', { name }).check();
  await expectAccessible(page);
  await button(page, 'Add 2 toys').click();

  await expect(page.getByLabel('Camo attack')).toBeFocused();
  await page.keyboard.type('70\n60\n5x0\n40\n');
  await expect(page.getByLabel('Hex attack')).toBeFocused();
  await expectAccessible(page);
  await finishWith(page, 'Roll the other 1');
  await expect(card(page, 'Camo')).toHaveAccessibleName(
    /attack 70, defence 60, agility 50, luck 40$/,
  );
  await expect(card(page, 'Hex')).toHaveAccessibleName(/made up$/);

  await card(page, 'Hex').click();
  for (const stat of ['Attack', 'Defence', 'Agility', 'Luck']) {
    await page.getByRole('textbox', { name: stat }).fill('45');
  }
  await expect(page.getByRole('img', { name: /^Its card: Hex.* luck 45$/ })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Copy').click();
  await page.getByLabel('Name', { exact: true }).fill('=Hexa');
  await finishWith(page, 'Save');

  await card(page, 'Camo').click();
  await finishWith(page, 'Delete');
  await expect(cardsIn(page)).toHaveCount(2);
  await expectAccessible(page);
  await button(page, 'Undo').click();
  await expect(cardsIn(page)).toHaveCount(3);
  await page.getByLabel('Show', { exact: true }).selectOption('Made-up stats');
  await expect(cardsIn(page)).toHaveCount(1);
  await expect(cardsIn(page)).toHaveAccessibleName(/^Hex,/);
  await button(page, 'Export').click();
  expect(await downloaded(page, 'CSV')).toContain("'=Hexa,undead,character,45,45,45,45,");
});

test('pasted cells are previewed and filtered, and a dropped file is mapped', async ({ page }) => {
  await startCollection(page);
  await page.evaluate((cells) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', cells);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, 'Name\tPower\tHave\n<b>Newt</b>\tlots\tx\nToad\t40\tx\nMoss\t50\t');
  await expect(page.getByRole('group', { name: 'Problems' })).toContainText(/^Row 2:.*"lots"/);
  await expect(button(page, 'Import 3 toys')).toBeEnabled();
  await expectAccessible(page);
  await page.getByRole('switch', { name: 'Only the toys that I have' }).click();
  await finishWith(page, 'Import 2 toys');
  await expect(cardsIn(page).first()).toContainText('<b>Newt</b>');

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['toad,1,2\nBell,3,A'], 'ranks.csv'));
    return transfer;
  });
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByText('There is no header row')).toBeVisible();
  await button(page, 'Start from a guess').click();
  await expect(page.getByLabel('Read Column 3 as')).toHaveValue('right');
  await page.getByLabel('Read Column 3 as').selectOption('Left');
  await expect(page.getByText('1 new, 1 updated, 0 unchanged')).toBeVisible();
  await finishWith(page, 'Import 2 toys');
  await expect(card(page, 'Toad')).toHaveAccessibleName(
    'Toad, character, attack 40, top 1, left 2',
  );
  await expect(cardsIn(page)).toHaveCount(3);
});

test('of 10,000 toys, only those near the view are drawn', async ({ page }) => {
  const names = Array.from({ length: 10_000 }, (_, index) => `Soldier ${index + 1}`);
  await startCollection(page);
  await importFile(page, 'army.csv', ['Name', ...names].join('\n'));
  await cardsIn(page).first().hover();
  await page.mouse.wheel(0, 1e7);
  await expect(card(page, 'Soldier 10000')).toBeAttached();
  expect(await cardsIn(page).count()).toBeLessThan(150);
  await page.getByLabel('Search by name').fill('soldier 7777');
  await expect(cardsIn(page)).toHaveCount(1);
  await expect(cardsIn(page)).toHaveAccessibleName(/^Soldier 7777,/);
});

test('a team is built by hand, and follows a change of rules', async ({ page }) => {
  await page.goto('./#/new/carpet');
  const seat = page.getByRole('group', { name: 'Player 1' });
  for (const [figure, toy] of [
    ['Boss', 'Puff'],
    ['Normal 4', 'Clanker'],
  ]) {
    await seat.getByRole('button', { name: `${figure}: Lucky dip` }).click();
    await page.getByLabel('Search by name').fill(toy);
    await finishWith(page, new RegExp(`^${toy},`));
  }
  await seat.getByLabel('Weapon of Boss').selectOption('Gun');
  await page.getByRole('radio', { name: 'Bedtime', exact: true }).check();
  await button(page, 'Start').click();
  await page.getByRole('region', { name: 'Table', exact: true }).waitFor();

  await page.goto('./#/toys');
  await page.getByRole('tab', { name: 'Backup' }).click();
  const { games } = JSON.parse(await downloaded(page, 'Save a backup'));
  const { record } = games[Object.keys(games)[0]];
  expect(record.seats[0].figures.boss).toMatchObject({ toy: { name: 'Puff' }, weapon: 'gun' });
  expect(record.seats[0].figures).not.toHaveProperty('normal4');
});

test('toys go to a room by link, and their photos stay at home', async ({ page, newDevice }) => {
  await startCollection(page);
  await importFile(page, 'toys.xlsx', MIGHTY);
  await addPhoto(page, 'Captain Sock');
  const sent: string[] = [];
  page.on('request', (request) => sent.push(request.postData() ?? ''));

  const link = await makeRoom(page, { game: 'triad' });
  await page.goto(link);
  await page.getByRole('textbox', { name: 'Name' }).first().fill('Ana');
  await button(page, 'Sit here').first().click();
  await page.getByRole('radio', { name: 'Ana’s toys' }).click();
  await expect(page.getByText('Brings 5 toys')).toBeVisible();
  await button(page, 'I’m ready').click();
  const friend = await newDevice();
  await friend.goto(link);
  await sitDown(friend, 'Bo', 1);

  for (const device of [page, friend]) {
    await expect(
      device
        .locator('[data-seq]')
        .getByLabel(/Captain Sock/)
        .first(),
    ).toBeVisible();
  }
  await expect(page.locator('[data-photo]')).toHaveCount(1);
  await expect(friend.locator('[data-photo]')).toHaveCount(0);
  expect(sent.join()).toContain('Captain Sock');
  expect(sent.join()).not.toContain('data:');
});
