import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect } from './app.ts';
import { faultsOn, stillness } from './legibility.ts';

export const SMALLEST = { width: 360, height: 560 };
export const FLATTEST = { width: 844, height: 340 };
export const SCREENS = [
  SMALLEST,
  { width: 375, height: 553 },
  { width: 375, height: 667 },
  { width: 820, height: 1180 },
  { width: 812, height: 375 },
  FLATTEST,
];

/** A position that is hard to fit. Each game lists its own in `tests/browser/crowded/<id>.ts`. */
export interface Crowded {
  readonly name: string;
  /** For `openGame`: `createMatch` options, or a record. */
  readonly terms: object;
  /** Taps that lead on from there, such as selecting a piece. The curtain is already up. */
  readonly arrange?: (page: Page) => Promise<void>;
  /** Also looks at it with a hint open. */
  readonly hint?: boolean;
}

/** With this set to a folder, each look also leaves a picture there, of all its sizes together. */
const PICTURES = process.env.HOMEBRAWL_PICTURES;

/** Looks at the page on each screen in turn. Gives the table's box on each. */
export async function expectLegible(page: Page, name: string, screens = SCREENS) {
  const pictures: Buffer[] = [];
  const faults: string[] = [];
  const tables = [];
  for (const screen of screens) {
    await page.setViewportSize(screen);
    await stillness(page);
    const size = `${screen.width} × ${screen.height}`;
    faults.push(...(await faultsOn(page)).map((fault) => `${size}: ${fault}`));
    tables.push(await page.locator('[aria-label="Table"]').boundingBox());
    if (PICTURES) pictures.push(await page.screenshot());
  }
  if (PICTURES) await saveSheet(page, pictures, join(PICTURES, `${name.replace(/\W+/g, '-')}.png`));
  expect.soft(faults, name).toEqual([]);
  return tables;
}

async function saveSheet(page: Page, pictures: readonly Buffer[], path: string) {
  const sheet = await page.context().newPage();
  await sheet.setViewportSize({ width: 1700, height: 400 });
  const images = pictures.map(
    (picture) => `<img src="data:image/png;base64,${picture.toString('base64')}">`,
  );
  const style =
    'body { background: #555 } img { max-height: 667px; margin: 4px; vertical-align: top }';
  await sheet.setContent(`<style>${style}</style>${images.join('')}`);
  await sheet.screenshot({ path, fullPage: true });
  await sheet.close();
}
