import type { Page } from '@playwright/test';

/** Picks from whichever menu is open. */
export const choose = (page: Page, label: string | RegExp) =>
  page.getByRole('dialog').getByRole('button', { name: label, exact: true }).click();

export const tile = (page: Page, text: string | RegExp) =>
  page.getByRole('group', { name: /^Sentence/ }).getByRole('button', { name: text, exact: true });

export async function add(page: Page, part: string, label: string | RegExp) {
  await tile(page, `Add: ${part}`).click();
  await choose(page, label);
}

export const card = (page: Page, name: string) => page.getByRole('article', { name, exact: true });
