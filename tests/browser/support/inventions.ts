import type { Page } from '@playwright/test';
import { STARTER_CHARACTERS } from '../../../src/collection/starter.ts';
import { BOT, YOU } from './app.ts';

export const HTML_NAME = '<img src=x onerror=alert(1)>';

/** It asks whether, then which, and then flips a coin. */
export const SHRINK_RAY = {
  id: 'shrink-ray',
  name: 'Shrink Ray',
  icon: 'ray-gun',
  flavour: 'Honey, where did the dinosaur go?',
  holder: 'table',
  heldBy: [{ seat: 0 }],
  when: 'placed',
  may: true,
  do: { word: 'lose-rank', target: { word: 'chosen', of: 'rivals' }, amount: 2, for: 'ever' },
  limit: { times: 2, per: 'game' },
};

export const LUCKY_CHARM = {
  id: 'lucky-charm',
  name: 'Lucky Charm',
  icon: 'clover',
  holder: 'table',
  when: 'placing',
  chance: 'coin',
  do: { word: 'gain-rank', target: 'it', amount: 1, for: 'ever' },
};

const IDS = STARTER_CHARACTERS.map(({ id }) => id);
export const [FIRST_TOY] = STARTER_CHARACTERS;

/** Triad, with two of the rival's cards on the board and the person to move. */
export function triadWith(inventions: readonly unknown[], more: object = {}) {
  const on = (place: number, owner: number) => ({ card: IDS[place], owner });
  return {
    game: 'triad',
    seats: [YOU, BOT],
    inventions,
    position: {
      cards: Object.fromEntries(STARTER_CHARACTERS.slice(0, 10).map((toy) => [toy.id, toy])),
      board: [on(5, 1), on(4, 0), on(6, 1), null, null, null, null, null, null],
      seats: [{ hand: IDS.slice(0, 4) }, { hand: IDS.slice(7, 10) }],
    },
    ...more,
  };
}

export async function placeFirstToy(page: Page) {
  await page.getByRole('button', { name: new RegExp(`^${FIRST_TOY.name}`) }).click();
  await page.getByRole('button', { name: /^Cell 8/ }).click();
}

export const trayOf = (page: Page) => page.getByRole('region', { name: 'Inventions in play' });
export const rackOf = (page: Page) => page.locator('[data-rack]');
