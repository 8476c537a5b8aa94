import { readFile } from 'node:fs/promises';
import { loadMatch } from '../../src/index.ts';
import { expectAccessible } from './support/access.ts';
import { BOT, DESKTOP, expect, openGame, PHONE, pickFile, test, YOU } from './support/app.ts';
import { HINTED, LIT, reachable, seqOf, tapToEnd, tapUntil, typeMove } from './support/player.ts';

const ANA_AND_BO = [{ name: 'Ana' }, { name: 'Bo' }];

const DUEL = {
  game: 'colosseum',
  position: {
    seats: [
      { hand: ['4H', 'JC'], prizes: ['2D'], active: { cards: ['QH'], energy: ['2H'] } },
      { hand: ['KS', '8D'], prizes: ['5S'], active: { cards: ['AD'] } },
    ],
  },
};

const card = (page, code: string) => page.locator(`[data-card="${code}"]`);
const logOf = (page) => page.getByRole('region', { name: 'Log' });

test('one tap starts Colosseum against a bot, and tapping finishes it', async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await page.goto('./');
  await page.getByRole('button', { name: 'Play Colosseum' }).click();
  await tapToEnd(page);

  const ending = page.getByRole('dialog', { name: /won!|A draw/ });
  await ending.getByText('Yes!').click();
  await expectAccessible(page);
  const finished = page.url();
  await ending.getByRole('button', { name: 'Rematch' }).click();
  await expect(page).not.toHaveURL(finished);

  await page.goto('./#/games');
  await expect(page.getByRole('row', { name: /Colosseum · Easy/ })).toContainText('1');
  await expect(page.getByRole('row', { name: /Colosseum · Standard .*1 0 0/ })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Resume' })).toHaveCount(1);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Delete this game' }).last().click();
  await expect(page.getByRole('link', { name: 'Review' })).toHaveCount(0);
  await page.getByRole('button', { name: 'Bring back' }).click();
  await expect(page.getByRole('link', { name: 'Review' })).toHaveCount(1);
});

test('a game survives a reload, and its file opens again', async ({ page }) => {
  await openGame(page, { game: 'colosseum' });
  await tapUntil(page, 8);
  await reachable(page, LIT);
  const story = await logOf(page).innerText();

  await page.reload();
  await expect(logOf(page)).toHaveText(story, { useInnerText: true });

  await page.getByRole('button', { name: 'Menu' }).click();
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save' }).click();
  const record = JSON.parse(await readFile(await (await downloading).path(), 'utf8'));
  expect(loadMatch(record).log(0).join('\n')).toBe(story);

  await openGame(page, record);
  await expect(logOf(page)).toHaveText(story, { useInnerText: true });
});

test('a cut-off file says so, and saved games are unharmed', async ({ page }) => {
  await openGame(page, DUEL);
  await page.goto('./');
  await pickFile(page, 'Open a game file', 'game.json', '{ "format": 1,\n"game": "colo');
  await expect(page.getByRole('alert')).toContainText('cut off after line 2');
  await expect(page.getByRole('link', { name: /Carry on/ })).toHaveCount(1);
});

test('with storage blocked, play goes on and the page says that it is not saved', async ({
  page,
}) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await openGame(page, DUEL);
  await expect(page.getByRole('alert')).toContainText('not being saved');
  await typeMove(page, 'bench JC');
  await expect.poll(() => seqOf(page)).toBe(1);
});

test('against a bot any move can be taken back, and a refusal gives its rule', async ({ page }) => {
  await openGame(page, DUEL);
  await typeMove(page, 'attack');
  await expect(page.getByRole('dialog')).toContainText(/needs 2 energy/);
  await page.keyboard.press('Escape');

  await typeMove(page, 'end');
  await expect.poll(() => seqOf(page)).toBeGreaterThan(1);
  await page.locator('[data-can-move="true"]').waitFor();
  await page.getByRole('button', { name: 'Take back' }).click();
  await expect.poll(() => seqOf(page)).toBe(0);
});

test('round one screen, the curtain hides each hand from the other player', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await openGame(page, { ...DUEL, seats: ANA_AND_BO });
  await expect(card(page, '4H')).toHaveCount(0);
  await expectAccessible(page);
  await page.getByRole('button', { name: /Pass the screen to Ana/ }).click();
  await expect(card(page, '4H')).toBeVisible();
  await expect(card(page, 'KS')).toHaveCount(0);

  await typeMove(page, 'bench JC');
  await expect(page.getByRole('button', { name: 'Take back' })).toBeEnabled();
  await typeMove(page, 'end');
  const curtain = page.getByRole('button', { name: /Pass the screen to Bo/ });
  await expect(curtain).toBeVisible();
  await expect(card(page, '4H').or(card(page, 'KS'))).toHaveCount(0);
  await expect(page.getByRole('button', { name: 'Take back' })).toBeDisabled();

  await curtain.click();
  await expect(card(page, 'KS')).toBeVisible();
  await expect(card(page, '4H')).toHaveCount(0);
});

test('a hint gives chances and reasons, points at the table, and can be played', async ({
  page,
}) => {
  await openGame(page, DUEL);
  await page.getByRole('button', { name: 'Hint' }).click();
  const hints = page.getByRole('region', { name: 'Hints', exact: true });
  await expect(hints.getByRole('listitem').first()).toContainText(/\d+%.+\./);
  await expect(page.locator(HINTED).first()).toBeVisible();
  await expectAccessible(page);
  await hints.getByRole('button', { name: 'Do it' }).click();
  await expect.poll(() => seqOf(page)).toBeGreaterThan(0);
});

test('a name stays text', async ({ page }) => {
  const name = '<img src=x onerror=alert(1)>';
  await openGame(page, { ...DUEL, seats: [YOU, { ...BOT, name }] });
  await typeMove(page, 'end');
  await expect(logOf(page)).toContainText(name);
  await expect(page.locator('img[src="x"]')).toHaveCount(0);
});

test('Read aloud speaks the lesson, and the mute switch silences the table', async ({ page }) => {
  await page.addInitScript(() => {
    const heard = Object.assign(window, { spoken: [] as string[], sounds: 0 });
    speechSynthesis.speak = ({ text }) => void heard.spoken.push(text);
    for (const source of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
      source.prototype.start = () => heard.sounds++;
      source.prototype.stop = () => undefined;
    }
  });
  await page.goto('./#/about');
  await page.getByText('Quick').click();
  await page.getByRole('switch', { name: 'Read aloud' }).click();
  await page.goto('./#/learn/colosseum');
  await typeMove(page, 'active JH');
  await expect(page.getByText('Step 2 of')).toBeVisible();
  expect(await page.evaluate('spoken')).toContainEqual(expect.stringContaining('Tap the Jack'));
  expect(await page.evaluate('sounds')).toBe(0);

  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('switch', { name: 'Sound' }).click();
  await page.keyboard.press('Escape');
  await typeMove(page, 'bench JS');
  await expect.poll(() => page.evaluate('sounds')).toBeGreaterThan(0);
});
