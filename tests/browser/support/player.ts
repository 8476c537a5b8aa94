import type { Page } from '@playwright/test';
import { createRandom } from '../../../src/engine/random.ts';

// Every table marks what can be tapped (see src/web/tables/marks.ts), so one player suits them all.

export const LIT = '[data-can-move="true"] [data-lit], [data-curtain]';
export const HINTED = '[data-can-move="true"] [data-hinted]';

interface Spot {
  readonly x: number;
  readonly y: number;
}

/** Runs in the page. False while there is nothing to tap. */
export function findSpots(wanted: string): Spot[] | 'over' | false {
  if (document.querySelector('[data-finished]')) return 'over';
  const spots = [...document.querySelectorAll(wanted)].flatMap((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    const tries = [
      [0.5, 0.5],
      [0.2, 0.5],
      [0.5, 0.2],
      [0.8, 0.8],
    ].map(([across, down]) => ({ x: left + width * across, y: top + height * down }));
    return tries.find(({ x, y }) => element.contains(document.elementFromPoint(x, y))) ?? [];
  });
  return spots.length > 0 && spots;
}

/**
 * Waits for something to tap, and gives a point of each such thing that a finger could really
 * reach; or null once the game is over.
 */
export async function reachable(page: Page, selector: string): Promise<Spot[] | null> {
  const found = await page.waitForFunction(findSpots, selector, { polling: 15, timeout: 60_000 });
  const spots = await found.jsonValue();
  return spots === 'over' ? null : (spots as Spot[]);
}

/** Taps one lit thing at random. Says whether the game was still on. */
export async function tapSomething(page: Page, random, selector = LIT) {
  const spots = await reachable(page, selector);
  if (!spots) return false;
  const { x, y } = random.pick(spots);
  await page.mouse.click(x, y);
  return true;
}

/** Plays by tapping the table, with the curtain, until the game ends. Gives the number of taps. */
export async function tapToEnd(page: Page, seed = 'taps', selector = LIT) {
  const random = createRandom(seed, 'taps');
  let taps = 0;
  while (await tapSomething(page, random, selector)) taps++;
  return taps;
}

export async function seqOf(page: Page) {
  return Number(await page.locator('[data-seq]').getAttribute('data-seq'));
}

/** Taps until at least that many moves have been played, by anybody. */
export async function tapUntil(page: Page, seq: number, seed = 'taps') {
  const random = createRandom(seed, 'taps');
  while ((await seqOf(page)) < seq && (await tapSomething(page, random)));
}

export async function typeMove(page: Page, move: string) {
  await page.locator('[data-can-move="true"]').waitFor();
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('button', { name: 'Type a move' }).click();
  await page.getByRole('textbox', { name: 'Your move' }).fill(move);
  await page.keyboard.press('Enter');
}
