import { EVERY_RULE } from './crowded/triad.ts';
import { BOT, expect, openGame, PHONE, test, YOU } from './support/app.ts';
import { passTime, stopClock, takeClock } from './support/clock.ts';
import { seqOf } from './support/player.ts';
import { FLATTEST, SMALLEST } from './support/screens.ts';
import {
  curtainFor,
  draft,
  markedPool,
  passToStarter,
  PEOPLE,
  tracesOf,
} from './support/secrets.ts';
import { deedsOn, setPace, smallestTarget } from './support/toy-cards.ts';

test.use({ viewport: PHONE, hasTouch: true });

const flat = (name: string, rank: number) => ({
  name,
  top: rank,
  right: rank,
  bottom: rank,
  left: rank,
});

/** Five on cell 5 makes Same with cells 2 and 4, and cell 2 then takes cell 3 by Combo. */
const SAME_AND_COMBO = {
  game: 'triad',
  seats: [YOU, BOT],
  rules: { same: true },
  position: {
    cards: {
      five: flat('Five', 5),
      twin: flat('Twin', 5),
      one: flat('One', 1),
      two: flat('Two', 2),
      three: flat('Three', 3),
    },
    board: [null, 'twin', 'one', 'twin', null, null, null, null, null].map(
      (card) => card && { card, owner: 1 },
    ),
    seats: [{ hand: ['five', 'one', 'two', 'three'] }, { hand: ['five', 'two', 'three'] }],
  },
};

const cell = (page, number: number) => page.getByRole('button', { name: `Cell ${number}.` });

const threats = (page) =>
  page
    .getByRole('group', { name: 'Board' })
    .getByRole('button')
    .evaluateAll((cells) => cells.map((each) => each.dataset.threatened ?? '.').join(' '));

const NONE = '. . . . . . . . .';
const ONE = '. . plain . . . . . .';
const THREE = '. same combo same . . . . .';

test('hovering, focusing, holding, dragging or a first tap previews the captures', async ({
  page,
}) => {
  await openGame(page, SAME_AND_COMBO);
  await page
    .getByRole('group', { name: 'Your hand' })
    .getByRole('button', { name: 'Five' })
    .click();
  await expect(cell(page, 5)).toContainText('Takes 3Same, Combo');

  await cell(page, 5).hover();
  await expect.poll(() => threats(page)).toBe(THREE);
  await cell(page, 9).hover();
  await expect.poll(() => threats(page)).toBe(NONE);

  await cell(page, 5).focus();
  await page.keyboard.press('Tab');
  await expect.poll(() => threats(page)).toBe(ONE);

  await cell(page, 5).dispatchEvent('pointerdown', { pointerType: 'touch' });
  await page.waitForTimeout(500);
  await page.mouse.move(0, 0);
  await cell(page, 6).blur();
  await cell(page, 5).dispatchEvent('click');
  await expect.poll(() => threats(page)).toBe(THREE);

  await page.getByRole('button', { name: 'Five', pressed: true }).hover();
  await page.mouse.down();
  const { x, y } = await cell(page, 6).boundingBox();
  await page.mouse.move(x + 60, y + 60, { steps: 6 });
  await expect.poll(() => threats(page)).toBe(ONE);
  await page.mouse.move(0, 0);
  await page.mouse.up();

  await page.getByRole('button', { name: 'Preview' }).tap();
  await cell(page, 9).tap();
  await expect.poll(() => threats(page)).toBe(NONE);
  await cell(page, 5).tap();
  await expect.poll(() => threats(page)).toBe(THREE);
  expect(await seqOf(page)).toBe(0);

  await cell(page, 5).tap();
  await expect(page.getByRole('log')).toContainText('You took One (Combo, 5 against 1).');
});

test('a shared screen shows no draft or closed hand to the next seat', async ({ page }) => {
  const seats = PEOPLE.map(({ name }) => ({ name, pool: markedPool(name.toLowerCase(), 6) }));
  await openGame(page, { game: 'triad', seats, rules: { decks: 'pick', open: false } });
  const traces = async (...owners) => Promise.all(owners.map((owner) => tracesOf(page, owner)));

  for (const { name } of PEOPLE) {
    const curtain = await curtainFor(page, name);
    expect(await traces('ana', 'ben')).toEqual([[], []]);
    await curtain.click();
    await draft(page, name.toLowerCase(), [1, 2, 3, 4, 6]);
    expect(await tracesOf(page, name === 'Ana' ? 'ben' : 'ana')).toEqual([]);
    await page.getByRole('button', { name: 'Use this hand' }).click();
  }

  const [first, second] = await passToStarter(page, 10);
  await page.getByRole('button', { name: `Zq ${first} 3:` }).click();
  expect(await traces(first, second)).toEqual([[1, 2, 3, 4, 6], []]);
  await cell(page, 5).click();

  const curtain = await curtainFor(page, second);
  expect(await traces(first, second)).toEqual([[3], []]);
  await curtain.click();
  await expect.poll(() => traces(first, second)).toEqual([[3], [1, 2, 3, 4, 6]]);
});

test('a closed hand and its explanation go before the curtain falls', async ({ page }) => {
  await takeClock(page);
  const seats = PEOPLE.map(({ name }) => ({ name, pool: markedPool('any', 5) }));
  await openGame(page, { game: 'triad', seats, rules: { open: false } });
  await setPace(page, 'slow');
  await page.locator('[data-curtain]').click();
  await page.getByRole('button', { name: 'Zq any 1:' }).click();

  await stopClock(page);
  await page.getByRole('button', { name: 'Zq any 1:' }).dispatchEvent('click');
  await expect(page.getByLabel('Explanation')).toContainText('Zq any 1');
  await page.getByRole('button', { name: 'Zq any 2:' }).dispatchEvent('click');
  await cell(page, 5).dispatchEvent('click');
  await expect.poll(() => tracesOf(page, 'any')).toEqual([2]);
  await expect(page.locator('[data-curtain]')).toHaveCount(0);
  await passTime(page, 1500);
  await page.locator('[data-curtain]').waitFor();
  expect(await tracesOf(page, 'any')).toEqual([2]);
});

test('a turn takes a few keys, Escape puts a card down, and the focus returns to the hand', async ({
  page,
}) => {
  await openGame(page, SAME_AND_COMBO);
  await page.locator('[data-can-move="true"]').waitFor();
  const hand = page.getByRole('group', { name: 'Your hand' });
  const five = hand.getByRole('button', { name: 'Five' });

  for (const [key, focused] of [
    ['ArrowRight', five],
    ['Enter', cell(page, 1)],
    ['Escape', five],
    ['Enter', cell(page, 1)],
    ['ArrowDown', cell(page, 7)],
    ['ArrowRight', cell(page, 8)],
    ['Enter', hand.getByRole('button', { name: 'One' })],
  ]) {
    await page.keyboard.press(key);
    await expect(focused).toBeFocused();
  }
  const log = page.getByRole('log', { includeHidden: true });
  await expect(log).toContainText('You placed Five in the middle of the bottom row.');
});

test('a hint marks its card and its cell, and the taker lunges at the card that it takes', async ({
  page,
}) => {
  await takeClock(page);
  await openGame(page, SAME_AND_COMBO);
  await setPace(page, 'steady');
  await page.getByRole('button', { name: 'Hint', exact: true }).click();
  await expect(page.locator('[data-hinted]')).toHaveCount(2);
  await expect(page.locator('[data-hinted] [data-card]')).toHaveCount(2);

  await page.locator('[data-hand]').getByRole('button', { name: 'Five' }).click();
  await stopClock(page);
  await cell(page, 5).dispatchEvent('click');
  await passTime(page, 700);
  await expect.poll(() => deedsOn(page)).toEqual(['twin flinches', 'five lunges']);
});

test('on the smallest screens, cards are big enough to read and to tap', async ({ page }) => {
  await openGame(page, EVERY_RULE);
  const rank = page.locator('[data-hand]').getByText('A', { exact: true });
  for (const screen of [SMALLEST, FLATTEST]) {
    await page.setViewportSize(screen);
    await expect.poll(() => smallestTarget(page)).toBeGreaterThanOrEqual(44);
    const size = await rank.evaluate((drawn) => getComputedStyle(drawn).fontSize);
    expect(Number.parseFloat(size)).toBeGreaterThanOrEqual(16);
  }
  await page.getByRole('button', { name: 'Rules' }).click();
  await expect(page.getByRole('dialog').getByRole('term')).toHaveCount(7);
});
