import type { Page } from '@playwright/test';
import { expectAccessible, keyToEnd } from './support/access.ts';
import {
  BOT,
  DESKTOP,
  expect,
  expectNoScrolling,
  openGame,
  PHONE,
  test as base,
  YOU,
} from './support/app.ts';
import { startOwnServer } from './support/hosts.ts';
import { rackOf } from './support/inventions.ts';
import { HINTED, LIT, reachable, seqOf, tapToEnd, tapUntil } from './support/player.ts';
import { expectMarks, reviewBlunder } from './support/reviews.ts';
import { expectLegible, FLATTEST, SMALLEST } from './support/screens.ts';
import { curtainFor, PEOPLE } from './support/secrets.ts';
import { LONG_NAMES } from './support/toy-cards.ts';
import { gameFromArgument } from '../../src/cli/game-argument.ts';

const FILES = {
  ripples: 'examples/ripples.ts',
  magpies: 'examples/magpies.ts',
  wobble: 'examples/wobble.ts',
  bazaar: 'tests/kit/crowded/bazaar.ts',
  raid: 'tests/kit/crowded/raid.ts',
  siege: 'tests/kit/crowded/siege.ts',
};
const ENDING = /won!|A draw/;
const EASY = { ...BOT, bot: 'easy' };

const test = base.extend<object, { server: string }>({
  server: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this
    async ({}, run) => {
      const server = await startOwnServer(
        ...Object.values(FILES).flatMap((file) => ['--game', file]),
      );
      await run(server.url);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, run) => run(server),
});
test.use({ viewport: PHONE });

async function open(page: Page, id: keyof typeof FILES, terms = {}) {
  await openGame(page, { game: await gameFromArgument(FILES[id]), seats: [YOU, EASY], ...terms });
}

const onTable = (page: Page, name: string | RegExp) =>
  page.getByRole('region', { name: 'Table' }).getByRole('button', { name });

const fullTable = (size: number) => [
  { name: LONG_NAMES[0] },
  ...Array.from({ length: size - 1 }, () => ({ ...EASY, name: LONG_NAMES[1] })),
];

for (const [id, terms] of [
  ['ripples', {}],
  ['magpies', { seats: fullTable(4), rules: { dealt: 5 } }],
  ['wobble', { seats: fullTable(4), rules: { target: 25 } }],
] as const) {
  test(`${id} is legible, accessible, and played to its end by tapping`, async ({ page }) => {
    await open(page, id, terms);
    await tapUntil(page, 2);
    await reachable(page, LIT);
    await expectAccessible(page);
    await expectLegible(page, id);
    await page.setViewportSize(PHONE);
    await expectNoScrolling(page);
    await tapToEnd(page);
    await expect(page.getByRole('dialog', { name: ENDING })).toBeVisible();
  });
}

test('a game’s own inventions are used from the rack, and it plays on to its end', async ({
  page,
}) => {
  const position = { tray: [6, 1], tower: [2, 5], seats: [{ score: 5 }, {}] };
  await open(page, 'wobble', {
    inventions: ['safety-net', 'second-thoughts'],
    position,
    rules: { target: 15 },
  });
  await rackOf(page).click();
  await page.getByRole('button', { name: /^Use/ }).click();
  await expect(page.getByRole('log')).toContainText('You paid 2.');
  await tapToEnd(page);
  await expect(page.getByRole('dialog', { name: ENDING })).toBeVisible();
});

test('a dice game is played by keyboard alone, and then reviewed', async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await open(page, 'wobble', { rules: { target: 15 } });
  expect(await keyToEnd(page)).toBeGreaterThan(1);
  await page.getByRole('link', { name: 'Review' }).click();
  await page.getByRole('button', { name: 'Next move' }).click();
  await expect.poll(() => seqOf(page)).toBe(1);
  await expect(onTable(page, /^A die showing/).first()).toBeVisible();
});

test('both moves of a costly choice are marked', async ({ page }) => {
  const game = await gameFromArgument(FILES.magpies);
  const fours = ['button', 'marble', 'spoon', 'coin', 'ring'].flatMap((id) => [id, id, id, id]);
  const nest = [...fours, 'key', 'key', 'pin', 'pin', 'pin', 'bell', 'bell', 'bell'];
  const seats = [
    { hand: ['key', 'key'], score: 10 },
    { hand: ['pin'], nest, score: 12 },
  ];
  await reviewBlunder(page, { game, position: { seats, lawn: ['bell'] } }, 'swap 1 key');
  const key = expect.stringMatching(/^seats\.0\.hand\//);
  await expectMarks(page, [key, 'seats/1'], [key]);
});

test('eight seats, a long hand and a large grid fit the smallest screens', async ({ page }) => {
  const screens = [SMALLEST, FLATTEST];
  await open(page, 'bazaar', { seats: fullTable(8) });
  await expectLegible(page, 'bazaar', screens);
  await onTable(page, 'Offer').click();
  await page.locator(LIT).first().click();
  await page.getByRole('slider').fill('6');
  await expectLegible(page, 'bazaar dial', screens);
  await onTable(page, /^Offer .*, 7$/).click();
  await expect(page.getByText('by gift').first()).toBeAttached();

  await open(page, 'raid');
  await expectLegible(page, 'raid', screens);

  await open(page, 'siege');
  await expectLegible(page, 'siege', screens);
});

test.describe('with a finger', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 320, height: 440 } });

  test('a tap on a cell that is too small zooms in on it, and chooses nothing', async ({
    page,
  }) => {
    await open(page, 'siege');
    const piece = onTable(page, /^K9/);
    await piece.tap();
    await expect(onTable(page, 'Zoom out')).toBeVisible();
    await expect(piece).toBeInViewport({ ratio: 1 });
    await expect(piece).not.toHaveAttribute('aria-pressed');
    await piece.tap();
    await expect(piece).toHaveAttribute('aria-pressed');
  });
});

test('a refused tap says why, a hint is marked, and a card can be dragged', async ({ page }) => {
  await open(page, 'magpies', {
    position: { seats: [{ hand: ['key', 'key', 'ring'] }, { hand: ['pin'] }] },
  });
  await onTable(page, /^Nest$/).click();
  await onTable(page, /^Ring/).click();
  await expect(page.getByRole('status', { name: 'Explanation' })).toHaveText(
    'Only a pair can go in your nest.',
  );
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: 'Hint', exact: true }).click();
  await expect(page.locator(HINTED).first()).toBeVisible();
  await page.keyboard.press('Escape');

  await onTable(page, /^Ring/).dragTo(onTable(page, /^Sprocket$/), { steps: 4 });
  await expect(page.getByRole('log', { includeHidden: true })).toContainText(
    'swap a ring with Sprocket',
  );
});

test('round one screen, a hand is in the page only for its owner', async ({ page }) => {
  const position = { seats: [{ hand: ['ring'] }, { hand: ['bell'] }] };
  await open(page, 'magpies', { seats: PEOPLE, position });
  const curtain = await curtainFor(page, 'Ana');
  expect(await page.getByRole('region', { name: 'Table' }).innerHTML()).not.toMatch(
    /\b(ring|bell)\b/i,
  );
  await curtain.click();
  await expect(onTable(page, /^Ring/)).toBeVisible();
  expect(await page.getByRole('region', { name: 'Table' }).innerHTML()).not.toMatch(/\bbell\b/i);
});

test('real dice are asked for one by one', async ({ page }) => {
  await open(page, 'wobble', { position: { tray: [2, 3, 4], tower: [1], seats: [{}, {}] } });
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('switch', { name: 'Real dice and coins' }).click();
  await page.keyboard.press('Escape');
  await onTable(page, 'A die showing 2').click();
  await onTable(page, 'Stack the 2').click();
  for (const [words, face] of [
    ['Roll 2 dice', '6'],
    ['die 2 of 2', '5'],
  ]) {
    const dialog = page.getByRole('dialog').filter({ hasText: words });
    await dialog.getByRole('button', { name: face }).click();
    await dialog.getByRole('button', { name: 'OK' }).click();
  }
  await expect(page.getByRole('log', { includeHidden: true })).toContainText('You rolled 6 and 5.');
});

test('a game with rules alone has a lid of its own colour, and is offered no lesson', async ({
  page,
}) => {
  await page.goto('./');
  const colourOf = (name: string) =>
    page.getByRole('region', { name }).evaluate((box) => box.style.getPropertyValue('--colour'));
  const colours = await Promise.all(['Ripples', 'Magpies', 'Wobble'].map(colourOf));
  expect(new Set(colours).size).toBe(3);
  await expect(page.getByRole('link', { name: 'Learn Triad' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Learn Ripples' })).toHaveCount(0);

  await page.getByRole('link', { name: 'Rules of Ripples' }).click();
  await expect(page.getByRole('heading', { name: 'The idea' })).toBeVisible();
  await expect(page.getByText(/lesson|our ruling/)).toHaveCount(0);
  await page.getByRole('link', { name: 'Play' }).click();
  await page.getByRole('button', { name: /^Start/ }).click();
  await expect(onTable(page, /^C3/)).toBeVisible();
  await expect(page.getByText('New here?')).toHaveCount(0);
});
