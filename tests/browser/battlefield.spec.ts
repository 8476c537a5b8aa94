import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { resolveRules } from '../../src/engine/rules.ts';
import { carpet } from '../../src/games/carpet/rules/index.ts';
import { rulesToLink } from '../../src/web/house-rules/rules-link.ts';
import { expectAccessible } from './support/access.ts';
import { DESKTOP, expect, PHONE, pickFile, test } from './support/app.ts';
import { faultsOn, stillness } from './support/legibility.ts';
import { tapToEnd } from './support/player.ts';
import { expectLegible, SCREENS, SMALLEST } from './support/screens.ts';

const TABLET = { width: 820, height: 1180 };

test.use({ viewport: PHONE, hasTouch: true });

const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name });
const inTray = (page: Page, name: string) =>
  button(page.getByRole('group', { name: 'Tray' }), new RegExp(`^${name}`));
const onCarpet = (page: Page, name: string | RegExp) =>
  button(page.getByRole('group', { name: 'Carpet' }), name);
const tile = (page: Page, name: string) =>
  page.getByRole('radiogroup', { name: 'Battlefield' }).getByRole('radio', { name });
const status = (page: Page) => page.getByRole('dialog').getByRole('status');

async function setUp(page: Page, changes = {}) {
  await page.goto(
    `./#/new/carpet/${rulesToLink(carpet, resolveRules(carpet, 'bedtime', changes))}`,
  );
}

async function openEditor(page: Page) {
  await button(page, /^(Build a|Change this) battlefield|Carry on building/).click();
  await page.getByRole('group', { name: 'Carpet' }).waitFor();
  await stillness(page);
}

async function centreOf(thing: Locator) {
  const { x, y, width, height } = await thing.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const pointOf = (page: Page, hex: string) => centreOf(page.locator(`[data-drop="${hex}"]`));

async function tapHex(page: Page, hex: string) {
  const { x, y } = await pointOf(page, hex);
  await page.touchscreen.tap(x, y);
}

/** With a finger, which a browser may take for scrolling. It sets off straight up. */
async function drag(page: Page, thing: Locator, to: { x: number; y: number }) {
  const from = await centreOf(thing);
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
  for (const point of [{ ...from, y: from.y - 30 }, { ...to, y: to.y + 1 }, to]) {
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
  }
  await page.waitForTimeout(150);
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test('a finger furnishes the carpet for both sides, and the work outlasts a reload', async ({
  page,
}) => {
  await setUp(page);
  await openEditor(page);
  await drag(page, inTray(page, 'Cushion'), await pointOf(page, 'c5'));
  await expect(onCarpet(page, 'Cushion')).toHaveCount(2);
  await drag(page, onCarpet(page, 'Cushion, on c5'), await pointOf(page, 'g5'));
  await expect(onCarpet(page, 'Cushion, on g5')).toBeVisible();
  await expect(onCarpet(page, 'Cushion')).toHaveCount(2);

  await page.getByRole('switch', { name: 'Same for every side' }).tap();
  await inTray(page, 'Book').tap();
  await expect(status(page)).toContainText('Book: stops feet and shots');
  await tapHex(page, 'c5');
  await expect(onCarpet(page, 'Book')).toHaveCount(1);
  const lying = await onCarpet(page, 'Book').boundingBox();
  await button(page, /^Turn$/).tap();
  await expect
    .poll(async () => (await onCarpet(page, 'Book').boundingBox()).height)
    .toBeGreaterThan(lying.height);
  await drag(page, onCarpet(page, 'Book'), await centreOf(button(page, 'Undo')));
  await expect(onCarpet(page, 'Book')).toHaveCount(0);

  await page.reload();
  await openEditor(page);
  await expect(status(page)).toHaveText('This is as you left it.');
  await button(page, 'Undo').tap();
  await onCarpet(page, 'Book').tap();
  await expectAccessible(page);
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await stillness(page);
    expect(await faultsOn(page)).toEqual([]);
  }

  await button(page, 'Done').tap();
  await tile(page, 'Living room').check();
  await tile(page, 'Your own').check();
  await openEditor(page);
  await expect(onCarpet(page, /^(Book|Cushion)/)).toHaveCount(3);
});

test('the keyboard builds too, and a trap cannot be kept', async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await setUp(page, {
    battlefield: Array.from('abcdfghi', (column) => `leg ${column}7`).join(', '),
  });
  await openEditor(page);
  await page.getByRole('switch', { name: 'Same for every side' }).press('Space');
  await inTray(page, 'Table leg').press('Enter');
  await expect(onCarpet(page, 'on e8')).toBeFocused();
  await page.keyboard.press('ArrowLeft');
  await expect(onCarpet(page, 'on e7')).toBeFocused();
  await expect(status(page)).toContainText('Side 1 is trapped! Leave it a way out.');
  await expect(page.locator('path[data-trouble]')).toBeVisible();
  await expect(button(page, 'Done')).toBeDisabled();

  await page.keyboard.press('Delete');
  await expect(button(page, 'Done')).toBeEnabled();
  await page.keyboard.press('Control+z');
  await expect(button(page, 'Done')).toBeDisabled();
  await button(page, 'Start from a room').press('Enter');
  await button(page, 'Pillow fort').press('Enter');
  await button(page, 'Done').press('Enter');
  await expect(tile(page, 'Pillow fort')).toBeChecked();
});

test('a battlefield is saved, exported, linked, tested and brought to a room', async ({ page }) => {
  const stored = readFileSync('tests/stored/house-rules-1-battlefield.json', 'utf8');
  const { name, rules } = JSON.parse(stored);
  const expectNoDrawingInWords = () =>
    expect(page.locator('body')).not.toContainText('sofa h3', { useInnerText: true });
  await page.goto('./#/new/carpet');
  await pickFile(page, 'Open a file', 'rules.json', stored);
  await expect(tile(page, 'Your own')).toBeChecked();
  await expectNoDrawingInWords();
  await button(page, /^Save$/).click();
  await button(page.getByRole('dialog'), 'Save').click();
  await expect(tile(page, name)).toBeChecked();

  const downloading = page.waitForEvent('download');
  await button(page, 'Export').click();
  expect(JSON.parse(readFileSync(await (await downloading).path(), 'utf8')).rules).toEqual(rules);
  await button(page, 'Share').click();
  const link = await page.getByRole('textbox', { name: 'Link to these rules' }).inputValue();
  await button(page, 'Close').click();
  await tile(page, 'Open carpet').check();
  await page.goto(link);
  await expect(tile(page, name)).toBeChecked();
  await expectNoDrawingInWords();

  await button(page, 'Test these rules in the lab').click();
  await page
    .getByRole('radiogroup', { name: 'Bots' })
    .getByRole('radio', { name: 'Random' })
    .check();
  await expect(tile(page, name)).toBeChecked();
  await page.getByRole('radio', { name: '100', exact: true }).check();
  await button(page, /^Run$/).click();
  await page.getByRole('status').filter({ hasText: 'Finished.' }).waitFor({ timeout: 120_000 });
  await expectNoDrawingInWords();

  await page.goto('./#/invite/carpet');
  await tile(page, name).check();
  await page
    .getByRole('group', { name: 'Player 1' })
    .getByRole('textbox', { name: 'Name' })
    .fill('Ana');
  await button(page, 'Make a room').click();
  await expect(page.getByRole('figure', { name: 'The battlefield' })).toContainText('Sofa × 1');
  await expectNoDrawingInWords();
});

test('a tablet builds a battlefield, evens out three sides and plays to the end; a phone shows it', async ({
  page,
}) => {
  await page.setViewportSize(TABLET);
  await setUp(page, { rows: 11, generalCount: 0, normalCount: 1, items: ['blade', 'boots'] });
  await button(page, 'Add a player').tap();
  await openEditor(page);
  await drag(page, inTray(page, 'Cushion'), await pointOf(page, 'h4'));
  await expect(onCarpet(page, 'Cushion')).toHaveCount(3);
  await inTray(page, 'Blade').tap();
  await tapHex(page, 'g7');
  await button(page, 'Done').tap();

  await button(page, 'Make it even').click();
  await page.getByRole('radiogroup', { name: 'Who usually wins?' }).getByText('Sprocket').click();
  await button(page, 'Work it out').click();
  await button(page, 'Use it').click({ timeout: 0 });
  await expect(page.locator('[aria-label="Head start"][data-on="true"]').first()).toBeVisible();
  await button(page, /^Start$/).click();

  await button(page, /^Ready/).click();
  await expect(page.getByRole('log', { includeHidden: true })).toContainText('items landed');
  // The dice may put a side out before its first turn.
  await page.locator('[data-can-move="true"], [data-finished]').first().waitFor();
  await expect(page.locator('[data-furniture="cushion"]').first()).toBeVisible();
  await expectLegible(page, 'Three sides on a battlefield', [PHONE, SMALLEST, TABLET]);

  await tapToEnd(page);
  await expect(page.getByRole('dialog', { name: /won!|A draw/ })).toBeVisible();
  await expectLegible(page, 'The end for three sides', [PHONE]);
});
