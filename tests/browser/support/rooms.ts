import type { Browser, Page } from '@playwright/test';
import { createRandom } from '../../../src/engine/random.ts';
import { expect, test as base, PHONE, prepare } from './app.ts';
import { tapSomething } from './player.ts';

async function openDevice(browser: Browser, baseURL: string | undefined, settings?: object) {
  const context = await browser.newContext({ baseURL, viewport: PHONE, serviceWorkers: 'block' });
  const page = await context.newPage();
  return { page, errors: await prepare(page, settings) };
}

/** `newDevice` gives a page in a browser context of its own, with its own storage. */
export const test = base.extend<{ newDevice: (settings?: object) => Promise<Page> }>({
  newDevice: async ({ browser, baseURL }, run) => {
    const devices: Awaited<ReturnType<typeof openDevice>>[] = [];
    await run(async (settings) => {
      devices.push(await openDevice(browser, baseURL, settings));
      return devices.at(-1)!.page;
    });
    for (const { page } of devices) await page.context().close();
    expect(devices.flatMap(({ errors }) => errors)).toEqual([]);
  },
});

/** Makes a room through the API, and gives its link. */
export async function makeRoom(page: Page, terms) {
  const reply = await page.request.post('api/rooms', { data: { seats: [{}, {}], ...terms } });
  return `./#/room/${(await reply.json()).code}`;
}

export const seatCard = (page: Page, seat: number) =>
  page.getByRole('group', { name: `Player ${seat + 1}` });

export async function takeSeat(page: Page, name: string, seat: number) {
  const card = seatCard(page, seat);
  await card.getByRole('textbox', { name: 'Name' }).fill(name);
  await card.getByRole('button', { name: 'Sit here' }).click();
  await card.getByRole('button', { name: 'I’m ready' }).waitFor();
}

export async function sayReady(page: Page, seat: number) {
  const card = seatCard(page, seat);
  await card.getByRole('button', { name: 'I’m ready' }).click();
  await card.getByRole('button', { name: 'Wait for me' }).or(page.locator('[data-seq]')).waitFor();
}

export async function sitDown(page: Page, name: string, seat: number) {
  await takeSeat(page, name, seat);
  await sayReady(page, seat);
}

/** Makes a room for two through the set-up form, and gives its link. The host is not yet ready. */
export async function hostRoom(page: Page, game: string, name: string) {
  await page.goto(`./#/invite/${game}`);
  await seatCard(page, 0).getByRole('textbox', { name: 'Name' }).fill(name);
  await page.getByRole('button', { name: 'Make a room' }).click();
  return page.getByRole('textbox', { name: 'Invitation link' }).inputValue();
}

export const openRoomDialog = (page: Page) =>
  page.getByRole('button', { name: /Players and room/ }).click();

export async function resign(page: Page) {
  await openRoomDialog(page);
  await page.getByRole('button', { name: 'Resign', exact: true }).click();
  await page.getByRole('button', { name: 'Yes, I give up' }).click();
}

/** From the lobby or the room's dialog. */
export async function seatLink(page: Page) {
  await page.getByRole('button', { name: 'Move to another device' }).click();
  return page.getByRole('textbox', { name: 'Link to your seat' }).inputValue();
}

/** Everybody taps on their own screen until the game ends. */
export async function tapTogether(pages: Page[]) {
  const playing = pages.map(async (page, index) => {
    const random = createRandom(index, 'taps');
    while (await tapSomething(page, random));
  });
  await Promise.all(playing);
}

/** Waits until it is the turn of one of two devices. */
export async function whoeverMoves(pages: Page[]) {
  const asked = (page) => page.locator('[data-can-move="true"]').count();
  await expect.poll(async () => (await Promise.all(pages.map(asked))).includes(1)).toBe(true);
  return (await asked(pages[0])) ? pages[0] : pages[1];
}
