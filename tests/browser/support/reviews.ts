import type { Page } from '@playwright/test';
import { createMatch } from '../../../src/index.ts';
import { expect, openGame } from './app.ts';

/** Opens the review of a game of one bad move, after which its player gave up. */
export async function reviewBlunder(page: Page, terms, move: string) {
  const match = createMatch({ seed: 'test', ...terms });
  const winners = [1 - match.toMove!];
  match.play(move);
  await openGame(page, { ...match.record(), result: { winners, draw: false, reason: 'resigned' } });
  await page.getByRole('link', { name: 'Review' }).click();
}

export const costlyChoice = (page: Page) => page.getByRole('article', { name: /choice$/ });

/** The `data-thing` at the middle of each of a move's rings, if it is in sight. */
export function ringed(page: Page, move: 'played' | 'better') {
  return page.locator(`[data-move="${move}"] rect`).evaluateAll((rings) => {
    const things = [...document.querySelectorAll<HTMLElement>('[data-thing]')];
    const table = document.querySelector('[aria-label="Table"]')!.getBoundingClientRect();
    const middleOf = (thing: Element) => {
      const { x, y, width, height } = thing.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    };
    const isNear = (one, other) => Math.hypot(one.x - other.x, one.y - other.y) < 3;
    return rings
      .map(middleOf)
      .filter(({ x, y }) => x > table.left && x < table.right && y > table.top && y < table.bottom)
      .map((middle) => things.find((thing) => isNear(middleOf(thing), middle))?.dataset.thing);
  });
}

export async function expectMarks(page: Page, played: unknown[], better: unknown[]) {
  await costlyChoice(page).getByRole('button', { name: 'Show' }).click();
  await expect.poll(() => ringed(page, 'played')).toEqual(played);
  await expect.poll(() => ringed(page, 'better')).toEqual(better);

  const table = page.getByRole('region', { name: 'Table' });
  await expect(table.getByText(/^Played/)).toBeInViewport({ ratio: 1 });
  await expect(table.getByText(/^Better/)).toBeInViewport({ ratio: 1 });
}
