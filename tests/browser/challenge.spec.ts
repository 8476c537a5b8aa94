import { createMatch } from '../../src/index.ts';
import { CHALLENGED } from './crowded/challenge.ts';
import { BOT, expect, expectNoScrolling, openGame, PHONE, test, YOU } from './support/app.ts';
import { passTime, stopClock, takeClock } from './support/clock.ts';
import { tapToEnd } from './support/player.ts';
import { FLATTEST, SMALLEST } from './support/screens.ts';
import {
  curtainFor,
  draft,
  markedPool,
  passToStarter,
  PEOPLE,
  tracesOf,
} from './support/secrets.ts';
import { deedsOn, poolCards, setPace, smallestTarget } from './support/toy-cards.ts';

test.use({ viewport: PHONE, serviceWorkers: 'block' });

test('four seats play to the end by tapping, from picking a deck', async ({ page }) => {
  const bots = ['Bo', 'Cy', 'Di'].map((name) => ({ name, bot: 'easy' }));
  const rules = { deckSize: 3, elementalAttack: true };
  await openGame(page, { game: 'challenge', seats: [YOU, ...bots], rules });

  await page.getByRole('button', { name: 'Use this deck' }).click();
  await expect(page.getByRole('button', { name: /^(Bo|Cy|Di): / })).toHaveCount(3);
  await expectNoScrolling(page);
  expect(await tapToEnd(page)).toBeGreaterThan(0);
  await expect(page.getByRole('button', { name: 'Rematch' })).toBeVisible();
});

test('a shared screen shows no draft, deck or face-down card to the next seat', async ({
  page,
}) => {
  const seats = PEOPLE.map(({ name }) => ({ name, pool: markedPool(name.toLowerCase(), 4) }));
  await openGame(page, { game: 'challenge', seats, rules: { deckSize: 2 } });

  for (const { name } of PEOPLE) {
    const curtain = await curtainFor(page, name);
    expect([await tracesOf(page, 'ana'), await tracesOf(page, 'ben')]).toEqual([[], []]);
    await curtain.click();
    await draft(page, name.toLowerCase(), [1, 3]);
    expect(await tracesOf(page, name === 'Ana' ? 'ben' : 'ana')).toEqual([]);
    await page.getByRole('button', { name: 'Use this deck' }).click();
  }

  const [first, second] = await passToStarter(page, 4);
  await page.getByRole('button', { name: `Zq ${first} 3:` }).click();
  expect([await tracesOf(page, first), await tracesOf(page, second)]).toEqual([[1, 3], []]);
  await page.getByRole('button', { name: /^Attack/ }).click();

  // The face-down card may be any of the public pool, so all four are named alike.
  const curtain = await curtainFor(page, second);
  await expect(page.locator('[data-card]')).toHaveCount(0);
  expect([await tracesOf(page, first), await tracesOf(page, second)]).toEqual([[1, 2, 3, 4], []]);
  await curtain.click();
  await expect(page.locator(`[data-card^="zq-${second}"]`)).toHaveCount(2);
  await expect(page.locator(`[data-card^="zq-${first}"]`)).toHaveCount(0);
});

test('a draft from a large pool is made while waiting, and played when the turn comes', async ({
  page,
}) => {
  // The bot picks first, and cannot until its worker has loaded.
  let wakeBot;
  const awake = new Promise((resolve) => (wakeBot = resolve));
  await page.context().route(/bots\.worker/, (route) => awake.then(() => route.continue()));
  const pool = markedPool('you', 80);
  pool['zq-you-77'].madeUp = true;
  await openGame(page, {
    game: 'challenge',
    seats: [BOT, { ...YOU, pool }],
    rules: { deckSize: 1 },
  });

  await page.getByRole('searchbox').fill('you 77');
  const found = page.getByRole('group', { name: 'Cards to pick from' });
  await expect(found).toHaveText(/^Zq you 77Zymade up\d+$/);
  await draft(page, 'you', [77]);
  const confirm = page.getByRole('button', { name: 'Use this deck' });
  await expect(confirm).toContainText('Waiting for Sprocket');
  await expect(confirm).toBeDisabled();

  wakeBot();
  await confirm.click();
  await expect(page.getByRole('log')).toContainText('You picked Zq you 77.');
});

test('an item switches the stat, and each answer shows its stakes first', async ({ page }) => {
  const cards = {
    ogre: { name: 'Ogre', attack: 90, defence: 60, agility: 20, luck: 55 },
    kettle: { name: 'Kettle', kind: 'item' },
  };
  const position = {
    cards,
    turn: 1,
    seats: [{ deck: ['kettle'] }, { deck: ['ogre'], resting: ['kettle'] }],
  };
  const match = createMatch({ game: 'challenge', seats: [YOU, BOT], position });
  match.play('challenge 0 attack ogre');
  await openGame(page, match.record());

  await page.getByRole('button', { name: /^Kettle/ }).click();
  await expect(page.getByRole('button', { name: 'All-in 60 loses then rests' })).toBeVisible();
  await page.getByRole('button', { name: /^Switch/ }).click();
  await page.getByRole('button', { name: 'To Agility 50 your best wins' }).click();
  await page.getByRole('button', { name: /^Kettle.*spent/ }).click();
  await page.getByRole('button', { name: 'Answer 50 wins' }).click();
  const log = page.getByRole('log', { includeHidden: true });
  await expect(log).toContainText("Your Kettle (50) beat Sprocket's Ogre (20).");
});

const picking = (toys: number) => ({
  game: 'challenge',
  seats: [{ ...YOU, pool: markedPool('you', toys) }, BOT],
  rules: { deckSize: 2 },
});
const toy = (page, number: number) => poolCards(page).filter({ hasText: `Zq you ${number}Zy` });

test('tapping a spare card offers a swap, which can be called off', async ({ page }) => {
  await openGame(page, picking(4));
  await draft(page, 'you', [1, 2]);
  const offer = page.getByRole('heading', { name: 'Swap in Zq you 3' });

  await toy(page, 3).click();
  await expect(offer).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(offer).toBeHidden();
  await expect(poolCards(page, true)).toHaveText([/you 1/, /you 2/]);

  await toy(page, 4).focus();
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Enter');
  await expect(toy(page, 1)).toBeFocused();
  await toy(page, 2).click();
  await expect(poolCards(page, true)).toHaveText([/you 1/, /you 3/]);
  await page.getByRole('button', { name: 'Use this deck' }).click();
  const log = page.getByRole('log', { includeHidden: true });
  await expect(log).toContainText('You picked Zq you 3.');
});

test('the pages of a large pool hold every card, and a swap reaches across them', async ({
  page,
}) => {
  await page.setViewportSize(FLATTEST);
  await openGame(page, picking(30));
  await draft(page, 'you', [1, 2]);
  const firstPage = await poolCards(page).allTextContents();
  await page.getByRole('button', { name: 'Next page' }).click();
  await expect(page.getByText('2 of 2', { exact: true })).toBeVisible();
  expect(new Set([...firstPage, ...(await poolCards(page).allTextContents())]).size).toBe(30);
  expect(await smallestTarget(page)).toBeGreaterThanOrEqual(44);

  await toy(page, 30).click();
  await expect(poolCards(page)).toHaveText([/you 30/, /you 1/, /you 2/]);
  await toy(page, 1).click();
  await page.getByRole('button', { name: 'Show only your deck' }).click();
  await expect(poolCards(page)).toHaveText([/you 30/, /you 2/]);
});

test('with six seats and twelve cards, the fighters are still the largest things', async ({
  page,
}) => {
  await openGame(page, CHALLENGED);
  await page.getByRole('button', { name: /^Kettle/ }).click();
  const fighter = page.getByRole('group', { name: 'Battle' }).locator('[data-card]');
  for (const [screen, width] of [
    [SMALLEST, 90],
    [FLATTEST, 140],
  ]) {
    await page.setViewportSize(screen);
    await expect.poll(async () => (await fighter.boundingBox()).width).toBeGreaterThan(width);
    expect(await smallestTarget(page)).toBeGreaterThanOrEqual(44);
  }
});

test('no secret shows while the next player is named, and then both toys fight', async ({
  page,
}) => {
  await takeClock(page);
  const cards = { ...markedPool('ana', 3), ...markedPool('ben', 2) };
  const seats = [{ deck: ['zq-ana-1', 'zq-ana-3'] }, { deck: ['zq-ben-1', 'zq-ben-2'] }];
  await openGame(page, { game: 'challenge', seats: PEOPLE, position: { cards, seats } });
  await setPace(page, 'steady');
  await page.locator('[data-curtain]').click();
  await page.getByRole('button', { name: 'Zq ana 3:' }).click();

  await stopClock(page);
  await page.getByRole('button', { name: /^Attack/ }).dispatchEvent('click');
  await expect(page.getByText('A battle of Attack', { exact: true })).toBeVisible();
  await expect(page.locator('[data-curtain], [data-card]')).toHaveCount(0);
  await expect(page.getByText('Zq ana 3')).toHaveCount(0);

  await passTime(page, 3000);
  await page.locator('[data-curtain]').dispatchEvent('click');
  await page.getByRole('button', { name: /^Zq ben 2:/ }).dispatchEvent('click');
  await page.getByRole('button', { name: /^Answer/ }).dispatchEvent('click');
  await expect.poll(() => deedsOn(page)).toEqual(['zq-ana-3 wins', 'zq-ben-2 falls']);
});
