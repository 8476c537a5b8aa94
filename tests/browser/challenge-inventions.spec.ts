import { createMatch } from '../../src/index.ts';
import { IDEAS } from '../games/challenge/ideas.ts';
import { cardsOf } from '../games/challenge/toys.ts';
import { BOT, expect, expectNoScrolling, openGame, PHONE, test, YOU } from './support/app.ts';
import { rackOf } from './support/inventions.ts';

test.use({ viewport: PHONE });

const button = (page, name: string | RegExp) => page.getByRole('button', { name });

test('a question waits beside the face-down card, and the spoils are a second copy', async ({
  page,
}) => {
  const match = createMatch({
    game: 'challenge',
    seed: 'test',
    seats: [YOU, BOT],
    inventions: ['topsy-turvy', 'spoils', 'wildfire', IDEAS.alarmClock],
    position: {
      cards: cardsOf('ember', 'cinder', 'gust', 'boulder'),
      turn: 1,
      seats: [
        { deck: ['ember', 'cinder'], resting: ['gust', 'boulder'] },
        { deck: ['cinder', 'boulder', 'gust'] },
      ],
    },
  });
  match.play('challenge 0 attack cinder');
  await openGame(page, match.record());

  await button(page, /^Ember/).click();
  await button(page, /^Answer/).click();
  const battle = page.getByRole('group', { name: 'Battle' });
  await expect(button(battle, /card is face down/)).toBeVisible();
  await expect(button(battle, /^Your Ember/)).toBeVisible();
  await expectNoScrolling(page);
  await button(page, /^Yes/).click();

  await expect(page.getByRole('log')).toContainText('since the lower figure wins');
  await expect(button(page.locator('[data-hand]'), /^Cinder/)).toHaveCount(2);
  await expect(button(page, /^Cinder.*Everybody has seen it/)).toHaveCount(1);

  await rackOf(page).click();
  await button(page, /^Use/).click();
  await button(page, 'Choose Gust for Alarm Clock').click();
  await expect(button(page.locator('[data-hand]'), /^Gust/)).toBeVisible();
});
