import type { Locator, Page } from '@playwright/test';
import { positionOf } from '../games/sky-ace/support.ts';
import { FOUR_SEATS, UNDER_ATTACK } from './crowded/sky-ace.ts';
import { expectAccessible } from './support/access.ts';
import { BOT, DESKTOP, expect, openGame, PHONE, test, YOU } from './support/app.ts';
import { tapToEnd } from './support/player.ts';
import { FLATTEST, SMALLEST } from './support/screens.ts';
import { expectTappable } from './support/targets.ts';

const button = (scope: Page | Locator, name: string | RegExp) =>
  scope.getByRole('button', { name });

async function drag(page: Page, piece: Locator, place: Locator) {
  await piece.hover();
  await page.mouse.down();
  const { x, y, width, height } = await place.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 3 });
  await page.mouse.up();
}

test('two against two is played to its end by tapping, and a whole team wins', async ({ page }) => {
  await page.setViewportSize(PHONE);
  const seats = ['Ana', 'Bo', 'Cy', 'Di'].map((name, seat) => ({
    name,
    team: seat % 2,
    ...(seat > 1 && { bot: 'normal' }),
  }));
  await openGame(page, { game: 'sky-ace', seats, rules: { life: 2, damage: 'full' } });

  expect(await tapToEnd(page)).toBeGreaterThan(4);
  await expect(page.getByRole('dialog', { name: /(Ana and Cy|Bo and Di) won!/ })).toBeVisible();
});

test('a square shows its stakes, a misfit says why, and a card is dragged on', async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  const position = positionOf([
    { at: '0,0', on: '4H', hand: ['2S', '6D', '8D', '9H'] },
    { at: '1,1', on: 'JD', hand: [] },
  ]);
  await openGame(page, { game: 'sky-ace', seats: [YOU, BOT], position });
  const hand = page.getByRole('group', { name: 'Your hand' });
  const square = button(page, /^Move right/);

  await expect(square).toHaveText(/Hand\s*3\s*hits\s*Even/);
  await button(hand, /^9 of Hearts/).click();
  await button(page, /^A black square right of you/).click();
  await expect(page.getByLabel('Explanation')).toHaveText(/is red, and that square is black/);

  await button(hand, /^9 of Hearts/).click();
  await drag(page, button(hand, /^2 of Spades/), square);
  await expect(button(page, /^Attack!/)).toContainText('3 hits, up to 1 damage');
  await button(hand, /^8 of Diamonds/).click();
  await button(page, /^Attack!/).click();
  await expect(page.getByRole('log')).toContainText(
    'Hand to Hand: 2 hits (the 6 of Diamonds and 1 bonus)',
  );
});

test('with four seats on a small phone, squares fit a finger, and a sheet is a tap away', async ({
  page,
}) => {
  await page.setViewportSize(SMALLEST);
  await openGame(page, FOUR_SEATS);
  await page.locator('[data-curtain]').click();
  await expectTappable(page, [FLATTEST, SMALLEST]);

  const queen = button(page, /^Queen of Hearts/);
  await queen.press('Enter');
  await expect(queen).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('Escape');
  await expect(queen).toHaveAttribute('aria-pressed', 'false');

  await button(page, /^Hero sheet\. Widget/).click();
  await expect(page.getByRole('dialog')).toContainText('Volt Vixen');
});

test('the banner of an attack lies beside the roof, and covers no hero', async ({ page }) => {
  await openGame(page, UNDER_ATTACK);
  for (const screen of [SMALLEST, FLATTEST, PHONE, DESKTOP]) {
    await page.setViewportSize(screen);
    const banner = await page.getByText('Stealth! 7 hits').locator('..').boundingBox();
    const roof = await page.getByRole('group', { name: 'Rooftop' }).boundingBox();
    const clearance = Math.max(roof.y - banner.y - banner.height, banner.x - roof.x - roof.width);
    expect(clearance, `${screen.width} wide`).toBeGreaterThan(-2);
  }
});

test('a hero is designed in the middle of a set-up, kept, and played', async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await page.goto('./#/new/sky-ace');
  const seat = page.getByRole('group', { name: 'Player 1' });
  await seat.getByRole('textbox', { name: 'Name' }).fill('Ana');
  await button(seat, /^Choose a hero/).click();
  await button(page, 'Design a hero').click();

  const designer = page.getByRole('dialog', { name: 'Hero designer' });
  await designer.getByLabel('Hero’s name').fill('<b>Marmalade</b>');
  await designer.getByRole('radio', { name: 'cat', exact: true }).check();
  await drag(page, button(designer, /^Hand to Hand:/), button(designer, /^Stealth:/));
  await designer.getByRole('textbox', { name: 'Stealth' }).fill('Out of the laundry basket');
  await button(designer, /^Cunning:/).click();
  await button(designer, /^Shield:/).press('Enter');
  const best = /Every Time Stealth Out of the laundry basket Shield/;
  await expect(designer.getByRole('row', { name: best })).toBeVisible();

  await expect(designer).toContainText('This game ignores defences');
  await designer.getByRole('switch', { name: 'Use defences in this game' }).click();
  await expect(designer).toContainText('This game uses defences');

  await page.keyboard.press('Escape');
  await expect(designer.getByRole('alert')).toHaveText('This hero is not saved yet.');
  await expectAccessible(page);
  await button(designer, 'Save hero').click();
  await expect(button(seat, /^<b>Marmalade<\/b>/)).toBeVisible();
  await expect(seat.getByRole('textbox', { name: 'Name' })).toHaveValue('Ana');

  await page.reload();
  await button(seat, /^<b>Marmalade<\/b>/).click();
  await button(page.getByRole('group', { name: 'Your heroes' }), /^<b>Marmalade<\/b>/).click();
  await seat.getByLabel('Power level').selectOption('8');
  await button(page, /^Start$/).click();
  await button(page, /^Hero sheet\. Ana's <b>Marmalade<\/b>: \d of 8 life/).click();
  await expect(page.getByRole('row', { name: best })).toBeVisible();
  await expect(page.getByRole('dialog')).toContainText('the defence of the suit that it stands on');
});

test('the toy box copies, edits and deletes a hero, and a deletion is undone', async ({ page }) => {
  await page.goto('./#/toys');
  await page.getByRole('tab', { name: 'Heroes' }).click();
  await page.getByText('starter heroes').click();
  await button(page, 'Copy Frostbite').click();
  await button(page, 'Save hero').click();

  await button(page, 'Edit Frostbite II').click();
  await page.getByLabel('Hero’s name').fill('Slush');
  await button(page, 'Save hero').click();
  await button(page, 'Delete Slush').click();
  await expect(button(page, /^Edit /)).toHaveCount(0);

  await button(page, 'Undo').click();
  await expect(page.getByRole('group', { name: 'Slush' })).toContainText('A volley of icicles');

  await button(page, 'Edit Slush').click();
  await expect(page.getByRole('dialog')).toContainText('The usual rules ignore defences');
  await button(page, 'Save, and set up a game with defences').click();
  await button(page.getByRole('group', { name: 'Player 1' }), /^Choose a hero/).click();
  await expect(button(page, /^Slush/)).toContainText('Best at Distance and Shield');
});
