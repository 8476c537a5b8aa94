import { resolveRules } from '../../src/engine/rules.ts';
import { findGame } from '../../src/games/catalogue.ts';
import { rulesToLink } from '../../src/web/house-rules/rules-link.ts';
import { expectAccessible } from './support/access.ts';
import { BOT, expect, openGame, PHONE, YOU } from './support/app.ts';
import {
  FIRST_TOY,
  HTML_NAME,
  LUCKY_CHARM,
  placeFirstToy,
  rackOf,
  SHRINK_RAY,
  trayOf,
  triadWith,
} from './support/inventions.ts';
import { stillness } from './support/legibility.ts';
import { fitOnPaper, printOn, shelve } from './support/paper.ts';
import { tapToEnd, typeMove } from './support/player.ts';
import { makeRoom, test } from './support/rooms.ts';

test.use({ viewport: PHONE });

const button = (scope, name: string | RegExp) => scope.getByRole('button', { name, exact: true });
const card = (scope, name: string) => scope.getByRole('article', { name });
const TWO_PEOPLE = { seats: [YOU, { name: 'Bo' }] };

test('an invention asks, marks what is tapped, and its name stays text', async ({ page }) => {
  await openGame(page, triadWith([{ ...SHRINK_RAY, name: HTML_NAME }], TWO_PEOPLE));
  await placeFirstToy(page);
  await expect(card(trayOf(page), HTML_NAME)).toContainText('a chosen rival card has 2 less');
  await expectAccessible(page);
  await button(page, /^Yes/).click();
  await button(page, `Choose Rollo for ${HTML_NAME}`).click();

  await expect(page.locator('[data-badge="shrink-ray"]')).toHaveCount(1);
  await expect(page.getByRole('log')).toContainText(`${HTML_NAME} gave Rollo 2 less`);
  await rackOf(page).click();
  await expect(trayOf(page)).toContainText('You: 1 left');
  await expect(page.locator('img[src="x"]')).toHaveCount(0);

  await button(page, 'Take back').click();
  await expect(button(page, /^Choose /)).toHaveCount(2);
  await expect(page.locator('[data-badge]')).toHaveCount(0);
});

test('a question is answered by keyboard, and a hint points at its answer', async ({ page }) => {
  await openGame(page, triadWith([SHRINK_RAY]));
  await button(page, new RegExp(`^${FIRST_TOY.name}`)).press('Enter');
  await button(page, /^Cell 8/).press('Enter');
  await expect(button(page, /^Yes/)).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(button(page, /^Choose /).first()).toBeFocused();

  await button(page, 'Hint').click();
  await expect(page.locator('[data-hinted]')).toHaveAccessibleName(/^Choose .* for Shrink Ray/);
});

test('Use lights only when it may be used, and takes its cost from the hand', async ({ page }) => {
  const position = {
    turnNumber: 4,
    origin: 'red',
    board: { '0,0': { card: 'KD', owner: 0 }, '1,1': { card: '4H', owner: 1 } },
    seats: [
      { life: 1, at: '0,0', hand: ['3S', '5H', '9H'] },
      { life: 1, at: '1,1', hand: ['KS'] },
    ],
  };
  const seats = [
    { ...YOU, hero: 'granite-gran' },
    { ...BOT, hero: 'tin-titan' },
  ];
  await openGame(page, { game: 'sky-ace', seats, inventions: ['healing-factor'], position });
  await rackOf(page).click();
  // It is marked as disabled, so the tap is forced, and a forced tap does not wait for the tray.
  await stillness(page);
  await button(trayOf(page), 'Use').click({ force: true });
  await expect(page.getByRole('status', { name: 'Explanation' })).toContainText('not the time');
  await page.keyboard.press('Escape');

  await typeMove(page, 'move 3S 1,0');
  await button(page, 'Inventions: use Healing Factor').click();
  await button(page, /^Use Healing Factor/).click();
  await button(page, /^Choose the 9 of Hearts/).click();
  await expect(page.getByRole('log')).toContainText('9 of Hearts');
});

test('a real coin is flipped for an invention, in a game that has none', async ({ page }) => {
  await openGame(page, triadWith([LUCKY_CHARM]));
  await button(page, 'Menu').click();
  await page.getByRole('switch', { name: 'Real dice and coins' }).click();
  await button(page, 'Close').click();
  await placeFirstToy(page);
  await expect(page.getByRole('dialog')).toContainText('It is for Lucky Charm');
  await button(page, 'Heads').click();
  await button(page, 'OK').click();
  await expect(page.getByRole('log')).toContainText(`Lucky Charm gave ${FIRST_TOY.name} 1 more`);
});

test('set-up gives one to a toy, and a preset, a link and a rematch keep it', async ({ page }) => {
  await page.goto('./#/new/triad');
  await button(page, 'Add an invention').click();
  await button(page, 'Add Stubborn').click();
  await button(page, 'Done').click();
  const bearer = page.getByRole('combobox', { name: 'Who has Stubborn' });
  await bearer.selectOption({ label: FIRST_TOY.name });
  await page.getByRole('radio', { name: 'Everything' }).check();
  await button(page, 'Share').click();
  const link = await page.getByRole('textbox', { name: 'Link to these rules' }).inputValue();
  await button(page, 'Close').click();
  await button(page, 'Remove Stubborn').click();

  await page.goto(`./${new URL(link).hash}`);
  await expect(card(page, 'Stubborn').locator('header')).toContainText(FIRST_TOY.name);
  await button(page, 'Start').click();
  await tapToEnd(page);
  await button(page, 'Rematch').click();
  await page.locator('[data-seq]:not([data-finished])').waitFor();
  await page.goto('./#/games');
  await expect(page.getByText(`Everything, with Stubborn (${FIRST_TOY.name})`)).toHaveCount(2);
});

test('a guest reads a room’s inventions and powers before sitting down', async ({ page }) => {
  const { cards } = triadWith([]).position;
  const stubborn = findGame('triad').inventing!.shipped.find(({ id }) => id === 'stubborn');
  const pool = { ...cards, [FIRST_TOY.id]: { ...FIRST_TOY, powers: [stubborn] } };
  const inventions = [{ ...LUCKY_CHARM, name: HTML_NAME }];
  await page.goto(await makeRoom(page, { game: 'triad', inventions, seats: [{ pool }, {}] }));

  await expect(card(page, HTML_NAME)).toContainText('flip a coin');
  await expect(card(page, 'Stubborn')).toContainText(FIRST_TOY.name);
  await expect(page.locator('img[src="x"]')).toHaveCount(0);
});

test('inventions are printed on the sheet, as cards and on their toys', async ({ page }) => {
  const game = findGame('triad');
  const rules = resolveRules(game, undefined, {}, [SHRINK_RAY, ...game.inventing!.shipped]);
  await page.goto(`./#/print/triad/${rulesToLink(game, rules)}`);
  await expect(page.locator('[data-sheet]').first()).toContainText('Shrink Ray (');
  await expect(page.locator('[data-piece]')).toHaveCount(5);
  expect((await fitOnPaper(page)).overflowing).toEqual([]);
  expect((await printOn(page, 'A4')).pages).toHaveLength(3);

  const stubborn = game.inventing!.shipped.find(({ id }) => id === 'stubborn');
  const toys = [
    { ...FIRST_TOY, id: 'one', powers: [stubborn] },
    { ...FIRST_TOY, id: 'six', powers: Array(6).fill(stubborn) },
  ];
  await shelve(page, { collections: { ana: { format: 2, name: 'Ana', startedAt: 1, toys } } });
  await page.getByRole('radio', { name: 'Toy cards' }).check();
  await page.getByRole('radio', { name: 'Ana' }).check();
  await expect(page.locator('[data-piece]').first()).toContainText('it is not captured');
  // Six powers are only named on their toy, and have cards of their own.
  await expect(page.locator('[data-piece]')).toHaveCount(2 + 6);
  expect((await fitOnPaper(page)).overflowing).toEqual([]);
});
