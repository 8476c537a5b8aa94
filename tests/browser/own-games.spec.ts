import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expectAccessible } from './support/access.ts';
import { expect, PHONE } from './support/app.ts';
import { startOwnServer } from './support/hosts.ts';
import { tapToEnd, tapUntil } from './support/player.ts';
import { hostRoom, sayReady, sitDown, tapTogether, test as base } from './support/rooms.ts';

const DUEL = readFileSync('examples/duel.ts', 'utf8');
const lineOf = (text: string) => DUEL.slice(0, DUEL.indexOf(text)).split('\n').length;

/** Each test has a server with its own copy of the new game, which `rewrite` saves anew. */
const test = base.extend<{ served: { url: string; rewrite(from: string, to: string): void } }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads the fixtures that it needs from here.
  served: async ({}, run) => {
    const folder = mkdtempSync(join(tmpdir(), 'homebrawl-'));
    const path = join(folder, 'duel.ts');
    writeFileSync(path, DUEL);
    const server = await startOwnServer('--game', path);
    await run({
      url: server.url,
      rewrite: (from, to) => writeFileSync(path, DUEL.replace(from, to)),
    });
    await server.stop();
    rmSync(folder, { recursive: true });
  },
  baseURL: ({ served }, run) => run(served.url),
});

test.use({ viewport: PHONE });

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const ending = (page: Page) => page.getByRole('dialog', { name: /won!|A draw/ });

test('two browsers play a game from a file by link, to its end', async ({ page, newDevice }) => {
  const link = await hostRoom(page, 'duel', 'Ana');
  const friend = await newDevice();
  await friend.goto(link);
  await sitDown(friend, 'Bo', 1);
  await sayReady(page, 0);

  await tapTogether([page, friend]);
  const [one, other] = [page, friend].map((each) => ending(each).getByRole('heading'));
  await expect(other).toHaveText(await one.innerText());
});

test('the page follows the file, and a save waits for its own version', async ({
  page,
  served,
}) => {
  await page.goto('./');
  await button(page, 'Play Duel').click();
  await tapUntil(page, 2);
  const save = page.url();

  served.rewrite("name: 'Duel'", "name: 'Beasts'");
  await expect(page.getByText('played with another version of duel.ts')).toBeVisible();
  await page.goto('./');
  await expect(button(page, 'Play Beasts')).toBeVisible();
  await expect(page.getByText('Carry on with')).toHaveCount(0);

  served.rewrite('minutes: 5,', 'minutes: 5 5,');
  await expect(page.getByRole('alert')).toContainText(
    `duel.ts:${lineOf('minutes: 5')}: Unexpected`,
  );
  await expect(button(page, 'Play Beasts')).toBeVisible();
  await expectAccessible(page);

  served.rewrite('', '');
  await page.getByText('Carry on with Duel').click();
  expect(page.url()).toBe(save);
  await tapToEnd(page);
  await expect(ending(page)).toBeVisible();
});

test("a mistake in play names the file's line", async ({ page, served }) => {
  const effect = 'game.move(beast, game.me.hand, game.arena);';
  await page.goto('./');
  const reloaded = page.waitForEvent('load');
  served.rewrite(effect, 'game.mvoe(beast);');
  await reloaded;
  await button(page, 'Play Duel').click();

  const card = page.locator('[data-can-move="true"] [data-lit]').first();
  await card.click();
  await expect(
    page.getByText(`duel.ts:${lineOf(effect)}: game.mvoe is not a function`),
  ).toBeVisible();
});

test("the lab plays it, under the options of the file's latest version", async ({
  page,
  served,
}) => {
  const randomBots = page.getByRole('radio', { name: 'Random', exact: true });
  await page.goto('./#/lab/duel');
  await randomBots.check();
  const reloaded = page.waitForEvent('load');
  served.rewrite("'Hearts', 4,", "'Hearts', 2,");
  await reloaded;

  await page.getByRole('radio', { name: 'How does it play?' }).check();
  await randomBots.check();
  await page.getByRole('radio', { name: '100', exact: true }).check();
  await button(page, 'Run').click();
  await expect(page.getByRole('status').filter({ hasText: 'Finished.' })).toBeVisible();
  await page.getByText('The command that repeats it').click();
  const command = page.getByRole('textbox', { name: 'Command' });
  await expect(command).toHaveValue(/^homebrawl simulate duel\.ts --bots random/);

  served.rewrite("'Hearts', 4,", "'Hearts', 3,");
  await expect(page.getByText('The game’s file has changed since this run.')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'In short' })).toBeVisible();
  await page.goto(`${page.url()}/1`);
  await expect(page.getByRole('alert')).toContainText('cannot be played again as they went');
});
