import type { Page } from '@playwright/test';
import { expectAccessible } from './support/access.ts';
import { expect, prepare, test as base } from './support/app.ts';
import {
  builtSite,
  fileOf,
  releaseAfter,
  startOwnServer,
  startStaticHost,
} from './support/hosts.ts';
import { seqOf, tapUntil } from './support/player.ts';

const test = base.extend<{ host: Awaited<ReturnType<typeof startStaticHost>> }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
  host: async ({}, run) => {
    const host = await startStaticHost();
    await run(host);
    host.stop();
  },
});

test.use({ serviceWorkers: 'allow' });

const updateButton = (page: Page) => page.getByRole('button', { name: 'Update', exact: true });
const onlineLink = (page: Page) => page.getByRole('link', { name: 'Play by link' });
const versionOf = (page: Page) => page.locator('html').getAttribute('data-version');

async function visit(page: Page, url: string) {
  await page.goto(url);
  await page.getByText('Ready to play offline').waitFor();
}

/** Far enough that the bot, in its worker, has moved too. */
async function beginPlaying(page: Page) {
  await page.getByRole('button', { name: 'Play Colosseum' }).click();
  await tapUntil(page, 8);
}

async function expectPlayGoesOn(page: Page) {
  const seq = await seqOf(page);
  await tapUntil(page, seq + 2);
  expect(await seqOf(page)).toBeGreaterThan(seq);
}

/** Goes to a page whose script has not been loaded yet, without reloading. */
async function expectLazyPageOpens(page: Page) {
  await page.evaluate(() => (location.hash = '/print'));
  await expect(page.getByRole('heading', { name: 'Print and play' })).toBeVisible();
}

async function expectUpdateWaiting(page: Page) {
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null))
    .toBe(true);
}

function storedAddresses(page: Page) {
  return page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(stores.map((store) => store.keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname);
  });
}

test('after one visit, it reloads and plays with the server stopped', async ({ page }) => {
  const server = await startOwnServer();
  const live = ['healthz', 'api/rooms/NONE', 'socket.io/'];
  const answered = () =>
    page.evaluate(async (paths) => {
      const replies = await Promise.allSettled(paths.map((path) => fetch(path)));
      return paths.filter((_, index) => replies[index].status === 'fulfilled');
    }, live);
  try {
    await visit(page, server.url);
    await page.reload();
    expect(await answered()).toContain('healthz');
    await expect(onlineLink(page)).toBeVisible();
  } finally {
    await server.stop();
  }
  expect(await answered()).toEqual([]);

  // Stored by the app itself, so the browser's own cache cannot be what lets the rest pass.
  const needed = [...builtSite().keys()].filter((path) => !/\.woff$|^service-worker/.test(path));
  expect((await storedAddresses(page)).sort()).toEqual(needed.map((path) => `/${path}`).sort());

  await visit(page, `${server.url}?from=a-message`);
  await expect(onlineLink(page)).toBeHidden();
  await beginPlaying(page);
  await page.reload();
  await expectPlayGoesOn(page);
  await expectLazyPageOpens(page);
});

test('it installs and plays from a sub-folder of a plain static host', async ({ page, host }) => {
  await visit(page, host.url);
  const browser = await page.context().newCDPSession(page);
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  const { errors, manifest } = await browser.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ startUrl: host.url, scope: host.url });

  const icons: string[] = JSON.parse(String(host.site.get('manifest.webmanifest'))).icons.map(
    ({ src }) => src,
  );
  icons.push((await page.locator('[rel=apple-touch-icon]').getAttribute('href'))!.slice(2));
  expect(icons.filter((icon) => !host.site.has(icon))).toEqual([]);
  await expect(page.locator('script:not([src])')).toHaveCount(0);

  // A private window is never offered installing, so this stands in for the browser's event.
  await page.evaluate(() => {
    const prompt = async () => (document.body.id = 'prompted');
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await page.getByRole('button', { name: 'Install' }).click();
  await expect(page.locator('body')).toHaveId('prompted');

  await expect(onlineLink(page)).toBeHidden();
  expect(host.strays).toEqual([]);
  host.stop();
  await page.reload();
  await beginPlaying(page);
});

test('an update waits for the home page, and leaves other windows be', async ({ page, host }) => {
  await visit(page, host.url);
  await beginPlaying(page);
  await page.evaluate(() => (document.body.id = 'never-reloaded'));

  const first = host.site;
  host.site = releaseAfter(first, 'second');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expectUpdateWaiting(page);
  await expect(updateButton(page)).toBeHidden();

  const other = await page.context().newPage();
  await prepare(other);
  await other.goto(host.url);
  await updateButton(other).waitFor();
  await expectAccessible(other);
  await updateButton(other).click();
  await expect.poll(() => versionOf(other)).toBe('second');
  await other.close();

  // The host no longer has the first version's files, so these come from the device.
  await expectPlayGoesOn(page);
  const seq = await seqOf(page);
  await expectLazyPageOpens(page);
  await expect(page.locator('body')).toHaveId('never-reloaded');

  host.site = releaseAfter(first, 'third');
  await page.getByRole('link', { name: 'Home' }).click();
  await expectUpdateWaiting(page);
  await updateButton(page).click();
  await expect.poll(() => versionOf(page)).toBe('third');
  await page.getByRole('link', { name: 'Carry on with Colosseum' }).click();
  expect(await seqOf(page)).toBeGreaterThanOrEqual(seq);

  // With nobody left to want them, the earlier versions' files have gone.
  const scripts = (await storedAddresses(page)).filter((path) => path.endsWith('.js'));
  // One script keeps its name in every version, and is stored once.
  expect(scripts.filter((path) => !path.includes('/third-'))).toEqual([
    '/family/games/browser-check.js',
  ]);
});

test('on plain http it plays with no service worker, and outlives an update', async ({ page }) => {
  const url = 'http://family.test/';
  let site = builtSite();
  await page.context().route(`${url}**`, (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill(fileOf(site, pathname.slice(1)));
  });
  await page.goto(url);
  expect(await page.evaluate(() => 'serviceWorker' in navigator)).toBe(false);
  await beginPlaying(page);

  site = releaseAfter(site, 'second');
  await expectLazyPageOpens(page);
  expect(await versionOf(page)).toBe('second');
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(page.getByRole('link', { name: 'Carry on with Colosseum' })).toBeVisible();
  await expect(page.getByText('Ready to play offline')).toBeHidden();
});
