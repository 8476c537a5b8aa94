import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, openGame, pickFile, prepare, test } from './support/app.ts';
import { shelve } from './support/paper.ts';
import { seqOf, tapToEnd, tapUntil } from './support/player.ts';
import { makeRoom, seatCard, takeSeat } from './support/rooms.ts';
import {
  button,
  cardsIn,
  downloaded,
  finishWith,
  importFile,
  startCollection,
} from './support/toy-box.ts';

const card = (page: Page, name: string) => button(page, new RegExp(`^${name},`));
const gameRows = (page: Page) => page.getByRole('listitem');

/** A `deaf` tab hears nothing from the others, like one that a phone has put to sleep. */
async function secondTab(page: Page, url: string, { deaf = false } = {}) {
  const tab = await page.context().newPage();
  await prepare(tab);
  if (deaf) {
    await tab.addInitScript(() => {
      Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} });
    });
  }
  await tab.goto(url);
  return tab;
}

/** Gives the function that closes the page's connections and refuses new ones, until a reload. */
async function withFragileStorage(page: Page) {
  await page.addInitScript(() => {
    const connections: IDBDatabase[] = [];
    const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = (name, version) => {
      const request = open(name, version);
      request.addEventListener('success', () => connections.push(request.result));
      return request;
    };
    addEventListener('lose-storage', () => {
      for (const connection of connections) connection.close();
      indexedDB.open = () => {
        throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
      };
    });
  });
  return () => page.evaluate(() => dispatchEvent(new Event('lose-storage')));
}

test('tabs follow one game, and a stale tab can neither undo it nor bring back less', async ({
  page,
}) => {
  await openGame(page, { game: 'triad' });
  await tapUntil(page, 2);
  await page.locator('[data-can-move="true"]').waitFor();
  const follower = await secondTab(page, page.url());
  const stale = await secondTab(page, page.url(), { deaf: true });
  const staleList = await secondTab(page, './#/games', { deaf: true });
  await stale.locator('[data-can-move="true"]').waitFor();
  await expect(gameRows(staleList)).toContainText('so far');

  await tapToEnd(page);
  await follower.locator('[data-finished]').waitFor();
  await tapToEnd(stale, 'other taps');
  await expect(stale.getByRole('alert')).toContainText('moved on in another tab');
  expect(await seqOf(stale)).toBe(9);

  await page.goto('./#/games');
  await expect(gameRows(page)).toHaveCount(1);
  await button(staleList, 'Delete this game of Triad').click();
  await expect(gameRows(page)).toHaveCount(0);
  await button(staleList, 'Bring back the game of Triad').click();
  await expect(gameRows(page).getByRole('link', { name: 'Review' })).toHaveCount(1);
  await expect(page.getByRole('row', { name: /Triad · Normal/ })).toBeVisible();
});

test('two tabs edit one toy, and the lab and a rematch use it as it is', async ({ page }) => {
  await startCollection(page);
  await importFile(
    page,
    'toys.csv',
    'Name,Attack,Defence,Agility,Luck\nNewt,60,60,60,60\nToad,60,60,60,60',
  );
  const other = await secondTab(page, './#/new/triad');
  await other.getByRole('radio', { name: 'Ana’s toys' }).first().check();
  await button(other, 'Start').click();
  await tapToEnd(other);
  const lab = await secondTab(page, './#/lab/triad');
  await lab.getByText('Mixed bots, toys and heroes').click();
  await lab.getByRole('radio', { name: 'Ana’s toys' }).first().check();
  await expect(lab.getByText('Brings 2 toys')).toBeVisible();

  const box = await secondTab(page, './#/toys');
  const rename = async (tab: Page, name: string) => {
    await tab.getByRole('dialog').getByRole('textbox').first().fill(name);
    await finishWith(tab, 'Save');
  };
  for (const tab of [page, box]) await card(tab, 'Newt').click();
  await rename(box, 'Eft');
  await rename(page, 'Olm');
  await expect(
    page.getByText('Eft was changed in another tab too, so both are kept.'),
  ).toBeVisible();
  await expect(cardsIn(box)).toHaveCount(3);

  await expect(lab.getByText('Brings 3 toys')).toBeVisible();
  await button(other, 'Rematch').click();
  const table = other.getByRole('region', { name: 'Table', exact: true });
  await expect(table.getByLabel(/Eft/).first()).toBeAttached();
  await expect(table.getByLabel(/Newt/)).toHaveCount(0);
});

test('a lost connection is never taken for empty storage', async ({ page }) => {
  const loseStorage = await withFragileStorage(page);
  await startCollection(page);
  await importFile(page, 'toys.csv', 'Name\nNewt');
  const room = await makeRoom(page, { game: 'triad' });
  await page.goto(room);
  await takeSeat(page, 'Ana', 0);

  await page.goto('./#/toys');
  await page.reload();
  await page.getByRole('tab', { name: 'Backup' }).click();
  await loseStorage();
  const downloads: unknown[] = [];
  page.on('download', (download) => downloads.push(download));
  await button(page, 'Save a backup').click();
  await expect(page.getByRole('alert')).toContainText('storage cannot be read');
  await expect(page.getByRole('status')).toContainText('Nothing was saved');

  await page.goto(room);
  await expect(page.getByRole('heading', { name: 'That did not open' })).toBeVisible();
  expect(downloads).toEqual([]);
  await button(page, 'Reload').click();
  await expect(seatCard(page, 0).getByRole('button', { name: 'I’m ready' })).toBeVisible();
  // Every lobby on loopback has this one.
  await expect(page.getByRole('alert')).toHaveText([/This link works only on this computer/]);
});

test('a game goes on through a lost connection, and its file then catches storage up', async ({
  page,
}) => {
  const loseStorage = await withFragileStorage(page);
  await openGame(page, { game: 'triad' });
  await loseStorage();
  await tapToEnd(page);
  await expect(page.getByRole('alert')).toContainText('storage cannot be read');
  const file = await downloaded(page, 'Save');

  await page.goto('./#/');
  await button(page, 'Reload').click();
  await page.getByRole('link', { name: /Carry on with Triad/ }).waitFor();
  await pickFile(page, 'Open a game file', 'game.json', file);
  await page.locator('[data-finished]').waitFor();
  await page.goto('./#/games');
  await expect(gameRows(page)).toHaveCount(1);
});

test('what release 0.1 stored is all there', async ({ page }) => {
  await page.goto('./#/toys');
  await shelve(page, JSON.parse(readFileSync('tests/stored/browser/databases-1.json', 'utf8')));
  await expect(cardsIn(page)).toHaveCount(3);
  await expect(card(page, 'Newt').locator('[data-photo]')).toBeVisible();
  await page.getByRole('tab', { name: 'Backup' }).click();
  expect(JSON.parse(await downloaded(page, 'Save a backup'))).toEqual(
    JSON.parse(readFileSync('tests/stored/backup-1-of-databases.json', 'utf8')),
  );
});
