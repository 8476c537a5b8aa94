import type { Page } from '@playwright/test';
import { createMatch } from '../../src/index.ts';
import { expectAccessible } from './support/access.ts';
import { BOT, expect, openGame, PHONE, QUICK_SETTINGS, test, YOU } from './support/app.ts';
import { faultsOn, stillness } from './support/legibility.ts';
import { seqOf, tapToEnd, typeMove } from './support/player.ts';
import { FLATTEST, SMALLEST } from './support/screens.ts';
import { curtainFor, PEOPLE } from './support/secrets.ts';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });

const DUEL = {
  game: 'colosseum',
  seats: PEOPLE,
  position: {
    seats: [
      { hand: ['4H', 'JC'], prizes: ['2D'], active: { cards: ['QH'], energy: ['2H'] } },
      { hand: ['KS', '8D'], prizes: ['5S'], active: { cards: ['AD'] } },
    ],
  },
};

async function expectFits(page: Page, screens = [SMALLEST, FLATTEST]) {
  for (const screen of screens) {
    await page.setViewportSize(screen);
    await stillness(page);
    expect(await faultsOn(page)).toEqual([]);
  }
}

test('on a phone, Play starts the small carpet against the easy bot, once', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('./');
  await button(page, 'Play Carpet Battle').dblclick();
  await expect(page.getByText('Easy Sprocket').first()).toBeAttached();
  await page.locator('[data-seq]').waitFor();
  await page.goto('./#/games');
  await expect(page.getByRole('link', { name: 'Resume' })).toHaveCount(1);
  await expect(page.getByText(/Fair bedtime/)).toBeVisible();
});

test('the gentle bot says that it goes easy, and Play then keeps to it', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('./');
  await page.getByRole('link', { name: 'Set up Triad' }).click();
  await page.getByRole('group', { name: 'Player 2' }).getByText('Gentle bot').click();
  await expect(page.getByText('It goes easy when ahead')).toBeVisible();
  await button(page, 'Start').click();
  await expect(page.getByText('Gentle Sprocket').first()).toBeAttached();
  await tapToEnd(page);

  await page.goto('./');
  await button(page, 'Play Triad').click();
  await expect(page.getByText('Gentle Sprocket').first()).toBeAttached();
});

test('the menu opens the hands in mid-game, and closes them again', async ({ page }) => {
  const switchHands = async () => {
    await button(page, 'Menu').click();
    await page.getByRole('switch', { name: 'Open hands' }).click();
    await page.keyboard.press('Escape');
  };
  await openGame(page, DUEL);
  await curtainFor(page, 'Ana');
  await expectFits(page);
  await switchHands();
  await typeMove(page, 'end');
  await expect(page.locator('[data-card="KS"]')).toBeVisible();

  await switchHands();
  await typeMove(page, 'end');
  await curtainFor(page, 'Ana');
});

test('speech starts inside a tap, and tells no secret round one screen', async ({ page }) => {
  await page.addInitScript(
    (settings) => {
      localStorage['homebrawl-settings'] = JSON.stringify(settings);
      const { spoken } = Object.assign(window, { spoken: [] as string[] });
      speechSynthesis.speak = ({ text }) => void spoken.push(text || `during ${event?.type}`);
    },
    { ...QUICK_SETTINGS, readAloud: true },
  );
  await openGame(page, DUEL);
  await (await curtainFor(page, 'Ana')).click();
  await page.locator('[data-card="4H"]').click();
  await page.locator('[data-card="JC"]').click();
  await typeMove(page, 'end');
  await curtainFor(page, 'Ben');

  const spoken: string[] = await page.evaluate('spoken');
  expect(spoken[0]).toBe('during click');
  expect(spoken).toContain('Pass the screen to Ana');
  expect(spoken.join()).not.toMatch(/Jack|4|Hearts|Clubs/);
});

test('by keyboard a turn of Triad takes a few keys, and Escape puts a card down', async ({
  page,
}) => {
  await openGame(page, { game: 'triad' });
  const inHand = page.locator('[data-hand] :focus');
  await page.locator('[data-can-move="true"]').waitFor();
  const seq = await seqOf(page);

  await page.keyboard.press('ArrowDown');
  await expect(inHand).toHaveCount(1);
  await page.keyboard.press('Enter');
  await expect(inHand).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect(inHand).toHaveAttribute('aria-pressed', 'false');

  await page.keyboard.press('Enter');
  await expect(inHand).toHaveCount(0);
  const first = await page.locator(':focus').boundingBox();
  await page.keyboard.press('ArrowDown');
  expect((await page.locator(':focus').boundingBox())!.y).toBeGreaterThan(first!.y);
  await page.keyboard.press('Enter');
  await expect.poll(() => seqOf(page)).toBe(seq + 2);
  await expect(inHand).toHaveCount(1);
});

test('the ending shows the winning toys, with Rematch in view on any screen', async ({ page }) => {
  await openGame(page, { game: 'triad', seats: [YOU, { ...BOT, name: 'you' }] });
  await tapToEnd(page);
  const ending = page.getByRole('dialog', {
    name: /You [12] won!|A draw between You 1 and you 2/,
  });
  await expect(ending.getByRole('figure').first()).toBeVisible();
  for (const screen of [SMALLEST, FLATTEST]) {
    await page.setViewportSize(screen);
    await expect(button(page, 'Rematch')).toBeInViewport({ ratio: 1 });
  }
});

test('a real die: the fight is named and in view, and a wrong face can be put right', async ({
  page,
}) => {
  const rules = { bossCount: 0, generalCount: 0, normalCount: 1, rows: 7, items: [] };
  await page.setViewportSize(SMALLEST);
  await openGame(page, { game: 'carpet', rules, seats: PEOPLE });
  for (const seq of [0, 1]) {
    await page.locator(`[data-seq="${seq}"][data-can-move="true"]`).waitFor();
    await button(page, 'Ready').click();
  }
  await button(page, 'Menu').click();
  await page.getByRole('switch', { name: 'Real dice and coins' }).click();
  await page.keyboard.press('Escape');
  const seq = await seqOf(page);
  await button(page, 'Menu').click();
  await button(page, 'Type a move').click();
  await page.getByRole('dialog').locator('button:has(code:text-matches("^attack"))').click();

  const asking = page.getByRole('dialog', { name: 'Roll your 6-sided die' });
  await expect(asking).toContainText(/\b4\b.*Then tap/s);
  const panel = (await asking.boundingBox())!;
  await expect(page.locator('[data-fight]')).toHaveCount(2);
  for (const fighter of await page.locator('[data-fight]').all()) {
    const { y, height } = (await fighter.boundingBox())!;
    expect(y + height / 2 < panel.y || y + height / 2 > panel.y + panel.height).toBe(true);
  }

  await asking.getByRole('button', { name: '1' }).click();
  await asking.getByRole('button', { name: '3' }).click();
  await asking.getByRole('button', { name: 'OK' }).click();
  await expect(page.getByRole('log')).toContainText('rolled 3');
  await button(page, 'Take back').click();
  await expect.poll(() => seqOf(page)).toBe(seq);

  await button(page, 'Menu').click();
  await button(page, 'Type a move').click();
  await page.getByRole('dialog').locator('button:has(code:text-matches("^attack"))').click();
  await expectAccessible(page);
  await expectFits(page);
});

test('a browser that is too old gets a sentence', async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Array.prototype, 'toSorted'));
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('too old for Homebrawl');
  await expect(button(page, /^Play/)).toHaveCount(0);
});

test("a review's buttons are in view with its table, upright and sideways", async ({ page }) => {
  const match = createMatch({ game: 'triad', seed: 1 });
  while (!match.result) match.play(match.legalMoves()[0]);
  await openGame(page, match.record());
  await page.getByRole('link', { name: 'Review' }).click();
  for (const screen of [SMALLEST, FLATTEST]) {
    await page.setViewportSize(screen);
    await expect(page.getByRole('region', { name: 'Table' })).toBeInViewport({ ratio: 1 });
    await expect(button(page, /^Next/)).toBeInViewport({ ratio: 1 });
  }
});
