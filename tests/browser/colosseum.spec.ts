import type { Page } from '@playwright/test';
import {
  FIVE_TRAINERS,
  fullBenches,
  SEVENTEEN_CARDS,
  withInventions,
} from './crowded/colosseum.ts';
import nothingToPlay from './crowded/saved/colosseum-nothing-to-play.json' with { type: 'json' };
import wrongSuit from './crowded/saved/colosseum-wrong-suit.json' with { type: 'json' };
import { expectAccessible } from './support/access.ts';
import { expect, openGame, test } from './support/app.ts';
import { FLATTEST, SMALLEST } from './support/screens.ts';
import { expectTappable } from './support/targets.ts';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const explanation = (page: Page) => page.getByLabel('Explanation');

test.use({ viewport: SMALLEST });

test('five Trainers lie in one pile, and a tap says what each does', async ({ page }) => {
  await openGame(page, FIVE_TRAINERS);
  await expect(button(page, /^Attack!/)).toContainText('30 + 20 PlusPower = 50, knocks out');
  await button(page, /^Played this turn/).click();
  const played = page.getByRole('dialog').getByRole('listitem');
  await expect(played).toContainText([/10 more/, /10 more/, /Draw 2/, /Draw 2/, /newest energy/]);
  await expectAccessible(page);
});

test('seventeen cards and ten benched creatures fit a finger, and the last card is played', async ({
  page,
}) => {
  await openGame(page, fullBenches(SEVENTEEN_CARDS));
  await expectTappable(page, [FLATTEST, SMALLEST]);
  await button(page, '4 more').click();
  await button(page, /^King of Spades/).click();
  await button(page, /^Queen of Spades/).click();
  await expect(button(page, /^King of Spades: level 1/)).toBeVisible();
});

test('energy of the wrong suit says why not, and Escape puts it down', async ({ page }) => {
  await openGame(page, wrongSuit);
  await expect(button(page, /^Attack!/)).toContainText('It needs 2 more Hearts energy');
  await button(page, /^4 of Clubs/).click();
  await expect(button(page, /^Energy/)).toContainText('Only for Clubs');
  await expect(button(page, /^Potion/)).toContainText('Heals 20 damage');
  await button(page, /^King of Hearts/).click();
  await expect(explanation(page)).toHaveText('The King of Hearts takes only Hearts as energy.');

  await page.keyboard.press('Escape');
  await expect(button(page, /^End turn/)).toBeVisible();
});

test('when the last card is played and no attack is ready, the turn ends by itself', async ({
  page,
}) => {
  await openGame(page, nothingToPlay);
  await button(page, /^5 of Hearts/).click();
  await button(page, /^King of Hearts/).click();
  const log = page.getByRole('log', { includeHidden: true });
  await expect(log).toContainText('Player 1 ended the turn without attacking.');
});

test('during set-up, every card says what it does', async ({ page }) => {
  await page.goto('./#/learn/colosseum');
  await button(page, /^9 of Diamonds/).click();
  await expect(explanation(page)).toHaveText(/for a Diamonds creature, or PlusPower\. .* 10 more/);
  await button(page, /^Jack of Hearts/).click();
  await expect(button(page, /^Send it in first/)).toContainText('30 HP, hits for 10 with 1 energy');
});

test('an invented Trainer is played from the hand, and asks for a card of the discard pile', async ({
  page,
}) => {
  await openGame(page, withInventions());
  await expect(button(page, /^Attack!/)).toContainText('takes 10 back');
  await button(page, /^10 of Spades.* or Revive/).click();
  await button(page, /^Revive/)
    .first()
    .click();
  await button(page, /Ace of Clubs/).click();
  await expect(button(page, /^Ace of Clubs: 60 of 60 HP, hits for 50/)).toBeVisible();
});
