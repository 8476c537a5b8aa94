import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { Option } from '../../src/engine/options.ts';
import { resolveRules } from '../../src/engine/rules.ts';
import { findGame, GAMES } from '../../src/games/catalogue.ts';
import { ATTACKS, DEFENCES } from '../../src/games/sky-ace/rules/hero.ts';
import { rulesToLink } from '../../src/web/house-rules/rules-link.ts';
import { expectAccessible } from './support/access.ts';
import { expect, PHONE, test } from './support/app.ts';
import { fitOnPaper, PAPERS, printOn, shelve } from './support/paper.ts';

/** A browser places a link to the nearest pixel. */
const ONE_PIXEL = 25.4 / 96;
/** A quarter of an inch, which ordinary printers can reach. */
const MARGIN = 6.35;

const choose = (page: Page, name: string) => page.getByRole('radio', { name, exact: true }).check();
const piecesOf = (page: Page) => page.locator('[data-piece]');

function expectSize(box, width: number, height: number, within = ONE_PIXEL) {
  expect(Math.abs(box.width - width), `${box.width} mm wide`).toBeLessThan(within);
  expect(Math.abs(box.height - height), `${box.height} mm high`).toBeLessThan(within);
}

/** Every option as far from its default, and as wordy, as it goes. */
function wildestRules(game) {
  const wildest = (option: Option) => {
    if (option.type === 'number') return option.max - Number(option.max === option.default);
    if (option.type === 'list') return [...option.default, ...option.default];
    return option.type === 'boolean' || option.choices.at(-1)!.value;
  };
  return Object.fromEntries(
    Object.entries<Option>(game.options).map(([name, option]) => [name, wildest(option)]),
  );
}

test('cards are 63 by 88 mm, nine to a page of A4 or Letter, even from a phone', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await page.goto('./');
  await page.getByRole('link', { name: 'Print and play' }).click();
  await expect(page.getByRole('button', { name: 'Print 6 pages' })).toBeEnabled();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);

  for (const [format, paper] of Object.entries(PAPERS)) {
    const { pages, things } = await printOn(page, format, piecesOf(page));
    expect([pages.length, things.length]).toEqual([6, 49]);
    expectSize(pages[0], paper.width, paper.height, 0.5);
    for (const { left, right, top, bottom, ...card } of things) {
      expectSize(card, 63, 88);
      const margins = [left, bottom, paper.width - right, paper.height - top];
      expect(Math.min(...margins)).toBeGreaterThan(MARGIN);
    }
  }
});

test('a family prints the toys that it chooses, with photos, ranks and honest figures', async ({
  page,
}) => {
  const stats = { kind: 'character', attack: 85, defence: 20, agility: 100, luck: 44 };
  const toys = [
    { id: 'rex_0123abcd', name: 'Rex', ...stats },
    { id: 'ted', name: '<b>Ted</b>', ...stats, madeUp: true },
    { id: 'long', name: 'W'.repeat(100), kind: 'giant' },
  ];
  const image = `data:image/png;base64,${readFileSync('src/web/public/icons/192.png', 'base64')}`;
  await page.goto('./#/print');
  await shelve(page, {
    collections: { ana: { format: 1, name: 'Ana', startedAt: 1, toys } },
    photos: { '0123abcd': { format: 1, image } },
  });
  await choose(page, 'Ana');

  const [rex, ted] = [piecesOf(page).nth(0), piecesOf(page).nth(1)];
  await expect(rex.locator('image')).toHaveAttribute('href', image);
  await expect(rex).toContainText(/Attack85.*top: 9.*right: A.*bottom: 2.*left: 4/);
  await expect(rex).not.toContainText('Made-up');
  await expect(ted).toContainText(/<b>Ted<\/b>.*Made-up figures/);
  expect((await fitOnPaper(page)).overflowing).toEqual([]);
  await expectAccessible(page);

  await page.getByRole('checkbox', { name: 'Rex' }).uncheck();
  await expect(piecesOf(page)).toHaveCount(2);

  await choose(page, 'Starter set');
  await page.getByRole('button', { name: 'None' }).click();
  await expect(page.getByRole('button', { name: 'Print', exact: true })).toBeDisabled();
  await page.getByRole('searchbox').fill('big');
  await page.getByRole('button', { name: 'All' }).click();
  await expect(piecesOf(page)).toHaveText([/Big Pebble/, /Big Splash/]);
});

test('hero sheets go two to a page, however much is written on them', async ({ page }) => {
  const line = 'Wombats wander mightily while '.repeat(4);
  const flavour = Object.fromEntries([...ATTACKS, ...DEFENCES].map((power) => [power, line]));
  const hero = { name: 'Wombat '.repeat(14), attacks: ATTACKS, defences: DEFENCES, flavour };
  await page.goto('./#/print');
  await shelve(page, { heroes: { wombat: { format: 1, hero: { ...hero, life: 3 } } } });
  await choose(page, 'Heroes');
  await expect(piecesOf(page).first()).toContainText(/Wombat.*Start on 3/);
  await page.getByRole('checkbox', { name: 'Slaymaster' }).check();

  expect((await fitOnPaper(page)).overflowing).toEqual([]);
  for (const format in PAPERS) expect((await printOn(page, format)).pages).toHaveLength(2);
  await expectAccessible(page);
});

test('every rule sheet is one readable page under the wildest rules', async ({ page }) => {
  for (const game of GAMES) {
    const link = rulesToLink(game, wildestRules(game), 'W'.repeat(100));
    await page.goto(`./#/print/${game.id}/${link}`);
    await expect(page.getByRole('article')).toContainText(game.credit);
    await expect(page.getByRole('article')).toContainText('1000 turns');
    for (const pieces of await page.getByRole('switch').all()) await pieces.uncheck();

    const { smallest, overflowing } = await fitOnPaper(page);
    expect(overflowing).toEqual([]);
    expect(smallest, game.name).toBeGreaterThanOrEqual(8);
    for (const format in PAPERS) expect((await printOn(page, format)).pages).toHaveLength(1);
  }
});

test('a page of pictures joins every rule sheet, and fits under the wildest rules', async ({
  page,
}) => {
  const pictures = page.getByRole('region', { name: 'Pictures' });
  for (const game of GAMES) {
    await page.goto(`./#/print/${game.id}/${rulesToLink(game, wildestRules(game))}`);
    await expect(pictures).toContainText(`${game.name} in pictures`);
    const { smallest, overflowing } = await fitOnPaper(page);
    expect(overflowing).toEqual([]);
    expect(smallest, game.name).toBeGreaterThanOrEqual(8);
  }
  await page.getByRole('switch', { name: 'Pictures' }).uncheck();
  await expect(pictures).toHaveCount(0);
});

test('a rule book has each picture in its chapter, and redraws it for other rules', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await page.goto('./#/rules/colosseum');
  const chapter = page.getByRole('heading', { name: 'Setting up' }).locator('..');
  await expect(chapter.getByRole('img', { name: /4 prizes/ })).toBeVisible();
  await choose(page, 'Long');
  await expect(chapter.getByRole('img', { name: /6 prizes/ })).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  await expectAccessible(page);
});

test('pictures say that an invention may differ from them', async ({ page }) => {
  const game = findGame('triad');
  const link = rulesToLink(game, resolveRules(game, undefined, {}, ['fallen-ace']));
  const caveat = /playing with Fallen Ace.*follow the invention/;
  await page.goto(`./#/rules/triad/${link}`);
  await expect(page.getByRole('heading', { name: 'Your turn' }).locator('..')).toContainText(
    caveat,
  );
  await page.goto(`./#/print/triad/${link}`);
  await expect(page.getByRole('region', { name: 'Pictures' })).toContainText(caveat);
});

test('house rules come from the rule book, the saved ones or the form', async ({ page }) => {
  const sheet = page.getByRole('article');
  await page.goto('./#/rules/colosseum');
  const saved = { format: 1, game: 'colosseum', name: 'Rainy day', rules: { handLimit: 9 } };
  await shelve(page, { 'house-rules': { rainy: saved } });
  await choose(page, 'Long');
  await page.getByRole('link', { name: 'Print' }).click();
  await expect(sheet).toContainText(/House rules \(Long\).*puts 6 prize cards/);

  await choose(page, 'Rainy day');
  await expect(sheet).toContainText(/\(Rainy day\).*puts 4 prize cards.*down to 9 cards/);

  await page.getByRole('button', { name: 'Change the rules' }).click();
  await page.getByRole('dialog').getByText('The game', { exact: true }).click();
  await page.getByRole('button', { name: 'Less: Prizes' }).click();
  await page.keyboard.press('Escape');
  await expect(sheet).toContainText(/puts 3 prize cards.*down to 9 cards/);
});

test('Carpet Battle is for a real floor, and its ruler is a real index card', async ({ page }) => {
  const carpet = findGame('carpet');
  await page.goto(`./#/print/carpet/${rulesToLink(carpet, wildestRules(carpet))}`);
  await expect(page.getByRole('article')).toContainText('an index card');
  await expect(page.getByRole('region', { name: 'Map' })).toContainText('card lengths');
  await expect(page.getByRole('region', { name: 'Preview' })).not.toContainText(/hex|\brows?\b/i);
  await expectAccessible(page);

  for (const format in PAPERS) {
    const { pages, things } = await printOn(page, format, piecesOf(page));
    expect([pages.length, things.length]).toEqual([4, 18 + 1]);
    expectSize(things.at(-1), 127, 76.2);
    expect(things.at(-1)!.bottom).toBeGreaterThan(MARGIN);
  }
});

test('the dark theme prints black on white, and only the sheets', async ({ page }) => {
  await page.goto('./#/print/triad');
  await page.getByRole('article').waitFor();
  await page.evaluate(() => (document.documentElement.dataset.theme = 'dark'));
  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });

  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  await expect(page.getByRole('article')).toHaveCSS('color', 'rgb(34, 34, 34)');
  await expect(page.locator('button:visible, input:visible, h1:visible')).toHaveCount(0);
});
