import type { Locator, Page } from '@playwright/test';
import { resolveRules } from '../../src/engine/rules.ts';
import { carpet } from '../../src/games/carpet/index.ts';
import { rulesToLink } from '../../src/web/setup/rules-link.ts';
import { DESKTOP, expect, openGame, PHONE, test } from './support/app.ts';

const figure = (page: Page, id: string, seat = 0) => page.locator(`[data-figure="${seat} ${id}"]`);
const spot = (page: Page, hex: string) => page.locator(`button[data-drop="${hex}"]`);
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const log = (page: Page) => page.getByRole('log', { includeHidden: true });

async function expectOn(piece: Locator, hex: string) {
  await expect(piece).toHaveAccessibleName(new RegExp(`on ${hex}\\b`));
}

async function centreOf(thing: Locator) {
  const { x, y, width, height } = await thing.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Where a figure may go shows only once it is lifted. */
async function drag(page: Page, piece: Locator, onto: Locator, overshoot = 0) {
  const from = await centreOf(piece);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + 12, from.y);
  const to = await centreOf(onto);
  await page.mouse.move(to.x + overshoot, to.y, { steps: 2 });
  await page.mouse.up();
}

async function openBattle(page: Page, ours, theirs, rest = {}) {
  const seats = [{ figures: ours }, { figures: theirs }];
  await openGame(page, { game: 'carpet', position: { seats, ...rest } });
  await page.locator('[data-can-move="true"]').waitFor();
}

test('a dragged figure brings its escorts, picks an item up and attacks', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await openBattle(
    page,
    { general2: { at: 'g10' }, normal3: { at: 'g9' } },
    { boss: { at: 'j13' } },
    { floor: { blade: 'k10' } },
  );

  // Let go far beyond its reach, it lands on the nearest hex that is allowed.
  await drag(page, figure(page, 'general2'), spot(page, 'j10'), 60);
  await expectOn(figure(page, 'general2'), 'j10');
  await expectOn(figure(page, 'normal3'), 'j9');
  await expect(figure(page, 'general2')).toHaveAccessibleName(/carrying the blade/);
  await expect(button(page, '3 action points left')).toBeVisible();

  await figure(page, 'general2').click();
  await figure(page, 'boss', 1).click();
  await expect(page.getByText('hits only what it touches')).toBeVisible();
  await button(page, /^Go alone/).click();
  await spot(page, 'j12').click();
  await expectOn(figure(page, 'general2'), 'j12');
  await expectOn(figure(page, 'normal3'), 'j9');

  await expect(button(page, /^Attack Boss/)).toContainText('knocks prone on 5+: 50%');
  await drag(page, figure(page, 'general2'), figure(page, 'boss', 1));
  await expect(log(page)).toContainText(/General 2 swung at Sprocket's Boss and rolled \d \+ 1/);
});

test('a line-up is rearranged, and then played as it stands', async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await openGame(page, { game: 'carpet' });
  await page.locator('[data-can-move="true"]').waitFor();

  await drag(page, figure(page, 'normal1'), spot(page, 'a1'));
  await figure(page, 'boss').click();
  await figure(page, 'normal1').click();
  await expect(log(page)).not.toContainText(/You.* lined up \d/);

  await button(page, 'Ready').click();
  await expect(button(page, '5 action points left')).toBeVisible();
  await expectOn(figure(page, 'boss'), 'a1');
  await expectOn(figure(page, 'normal1'), 'g2');
});

test('the keyboard passes an item and teleports, with one tab stop for the hexes', async ({
  page,
}) => {
  const ours = { boss: { at: 'g5', items: ['portal'] }, general1: { at: 'g6' } };
  await page.setViewportSize(PHONE);
  await openBattle(page, ours, { boss: { at: 'a25' } });

  await figure(page, 'boss').press('Enter');
  await button(page, /^Pass the portal/).press('Enter');
  await figure(page, 'general1').press('Enter');
  await expect(figure(page, 'general1')).toHaveAccessibleName(/carrying the portal/);

  await figure(page, 'general1').press('Enter');
  await button(page, /^Teleport anywhere/).press('Enter');
  const stop = page.getByRole('group', { name: /^Hexes/ }).locator('[tabindex="0"]');
  await expect(stop).toHaveAccessibleName('Teleport to g13');
  await stop.focus();
  for (const key of ['ArrowUp', 'ArrowUp', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expectOn(figure(page, 'general1'), 'h15');
});

test('zoomed in, the carpet pans and the view follows the action', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await openBattle(page, { normal1: { at: 'g3' } }, { boss: { at: 'g22' } });
  await expect(figure(page, 'boss', 1)).toBeInViewport();
  const { x, y } = await centreOf(figure(page, 'normal1'));

  await page.mouse.move(x, y);
  await page.mouse.wheel(0, -700);
  await expect(figure(page, 'boss', 1)).not.toBeInViewport();

  await page.setViewportSize({ ...PHONE, height: PHONE.height - 40 });
  await expect(button(page, 'Zoom out')).toBeEnabled();

  await page.mouse.move(100, 200);
  await page.mouse.down();
  await page.mouse.move(100, 650, { steps: 2 });
  await page.mouse.up();
  await expect(figure(page, 'normal1')).not.toBeInViewport();

  await button(page, 'End turn').click();
  await expect(log(page)).toContainText('You began turn');
  await expect(figure(page, 'normal1')).toBeInViewport();
});

test('a real die is asked for, and its number counts', async ({ page }) => {
  const duel = { bossCount: 0, generalCount: 0, normalCount: 1, rows: 7, items: [] };
  await page.goto(`./#/new/carpet/${rulesToLink(carpet, resolveRules(carpet, undefined, duel))}`);
  await page
    .getByRole('radiogroup', { name: 'Played by' })
    .last()
    .getByText(/person/i)
    .click();
  await page.getByRole('switch', { name: 'Real dice and coins' }).click();
  await button(page, 'Start').click();
  for (const seq of [0, 1]) {
    await page.locator(`[data-seq="${seq}"][data-can-move="true"]`).waitFor();
    await button(page, 'Ready').click();
  }

  const asking = page.getByRole('dialog', { name: 'Roll your 6-sided die' });
  await page.locator('[data-figure][data-lit]').click();
  await button(page, /^Attack /).click();
  await asking.getByRole('button', { name: 'Close' }).click();
  await expect(button(page, '5 action points left')).toBeVisible();

  for (const face of ['3', '4', '6']) {
    await button(page, /^Attack /).click();
    await asking.getByRole('button', { name: face }).click();
    await expect(log(page)).toContainText(`rolled ${face}, needing 4`);
  }
  await expect(page.getByRole('dialog', { name: /won!/ })).toBeVisible();
});
