import type { Page } from '@playwright/test';
import { STARTER_CHARACTERS } from '../../../src/collection/starter.ts';
import { QUICK_SETTINGS } from './app.ts';

export const LONG_NAMES = [
  'Grandma Wilhelmina',
  'Bartholomew Junior',
  'Christopher Robin',
  'Auntie Philippa',
  'Maximilian the Great',
  'Uncle Ferdinand',
];

/** Toys with long names and three-figure stats. Every third has no icon, and made-up figures. */
export function awkwardPool(size: number) {
  return Object.fromEntries(
    Array.from({ length: size }, (_, index) => {
      const toy = STARTER_CHARACTERS[index % STARTER_CHARACTERS.length];
      const card = {
        ...toy,
        name: `${toy.name} the Legendary, Series ${index + 1}`,
        attack: toy.attack + 800,
        defence: toy.defence + 800,
        ...(index % 3 === 0 && { icon: undefined, madeUp: true }),
      };
      return [`toy-${index + 1}`, card];
    }),
  );
}

/** The picker's cards on show: all of them, or only the chosen or the spare ones. */
export const poolCards = (page: Page, pressed?: boolean) =>
  page.getByRole('group', { name: 'Cards to pick from' }).getByRole('button', { pressed });

/** The shortest side of any button on the table. */
export function smallestTarget(page: Page) {
  return page
    .getByRole('region', { name: 'Table' })
    .getByRole('button')
    .evaluateAll((buttons: HTMLElement[]) =>
      Math.min(...buttons.flatMap(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight])),
    );
}

/** What each toy that is acting does, by its card's id. */
export function deedsOn(page: Page) {
  return page
    .locator('[data-deed]')
    .evaluateAll((fighters: HTMLElement[]) =>
      fighters.map(
        (each) =>
          `${each.querySelector<HTMLElement>('[data-card]')!.dataset.card} ${each.dataset.deed}`,
      ),
    );
}

export async function setPace(page: Page, pace: string) {
  const settings = JSON.stringify({ ...QUICK_SETTINGS, pace });
  await page.evaluate((text) => (localStorage['homebrawl-settings'] = text), settings);
  await page.reload();
}
