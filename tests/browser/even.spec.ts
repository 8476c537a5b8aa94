import { createBot, createMatch } from '../../src/index.ts';
import { expectAccessible } from './support/access.ts';
import { expect, openGame } from './support/app.ts';
import { hostRoom, resign, sayReady, seatCard, sitDown, test } from './support/rooms.ts';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const headStart = (page, seat) => seatCard(page, seat).getByRole('group', { name: 'Head start' });

test('set-up finds a head start, which waits to be used, and can be moved and taken off', async ({
  page,
}) => {
  await page.goto('./#/new/triad');
  await button(page, 'Make it even').click();
  await page.getByRole('radiogroup', { name: 'Who usually wins?' }).getByText('Sprocket').click();
  await page.getByText('1 game in 10').click();
  await expectAccessible(page);
  await button(page, 'Work it out').click();
  await button(page, 'Use it').waitFor();
  await expectAccessible(page);
  const gift = await page.getByText(/^\s*You get /).innerText();
  await expect(page.locator('[aria-label="Head start"][data-on="true"]')).toHaveCount(0);

  await button(page, 'Use it').click();
  const words = gift.trim().slice('You get '.length, -1);
  await expect(headStart(page, 0)).toContainText(words, { ignoreCase: true });
  await expect(headStart(page, 1)).toContainText('None');
  const before = await headStart(page, 0).innerText();
  await button(headStart(page, 0), 'A step more').click();
  await expect(headStart(page, 0)).not.toHaveText(before, { useInnerText: true });
  await button(page, 'Take the head start off').click();
  await expect(headStart(page, 0)).toContainText('None');
});

/** A finished game that Dad won. */
function wonByDad(seed: string, rules = {}) {
  for (let deal = 0; ; deal++) {
    const seats = [{ name: 'Ana', stars: 2 }, { name: 'Dad' }];
    const match = createMatch({ game: 'triad', rules, seats, seed: `${seed} ${deal}` });
    const bots = [createBot('random', { seed }), createBot('normal', { seed })];
    while (match.toMove !== null) match.play(bots[match.toMove]!.choose(match.view(match.toMove)));
    if (match.result!.winners.join() === '1') return match.record();
  }
}

test('round one screen, three wins in a row bring the offer of a step more', async ({ page }) => {
  for (const seed of ['one', 'two', 'three']) await openGame(page, wonByDad(seed));
  await expect(page.getByText(/Dad won the last 3 games.*Ana gets .* 3 points/)).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Play with that').click();
  await expect(page.getByRole('region', { name: 'Log' })).toContainText(/Ana.s toys drew/);
});

test('where the lower card wins, the nudge takes a star from the loser', async ({ page }) => {
  const rules = { inventions: ['reverse'] };
  for (const seed of ['one', 'two', 'three']) await openGame(page, wonByDad(seed, rules));
  await button(page, 'Play with that').waitFor();
  await expect(
    page.getByText(/Dad won the last 3 games.*burden.*Ana gets .* 1 point/),
  ).toBeVisible();
});

test('by link, three wins in a row bring a nudge, which the other must accept', async ({
  newDevice,
}) => {
  const [dad, ana] = [await newDevice(), await newDevice()];
  await ana.goto(await hostRoom(dad, 'triad', 'Dad'));
  await sitDown(ana, 'Ana', 1);
  await sayReady(dad, 0);
  for (const _ of [1, 2]) {
    await resign(ana);
    await button(dad, 'Rematch').waitFor();
    await expect(button(dad, 'Play with that')).toHaveCount(0);
    await button(dad, 'Rematch').click();
    await button(ana, 'Rematch').click();
  }
  await resign(ana);

  // Ana is ready for the same game again, and Dad's nudge must not start it.
  await button(ana, 'Rematch').click();
  await button(ana, 'Wait for me').waitFor();
  await expect(dad.getByText(/Dad won the last 3 games.*Ana gets/)).toBeVisible();
  await button(dad, 'Play with that').click();
  await expect(ana.getByRole('region', { name: 'Proposal' })).toContainText('Head start:');
  await expect(headStart(ana, 1)).toContainText('None');
  await button(ana, 'Accept').click();
  await expect(headStart(dad, 1)).toHaveAttribute('data-on', 'true');

  await button(dad, 'Make it even').click();
  await expect(dad.getByText(/Dad won 3 and Ana won 0/)).toBeVisible();
  await expect(dad.getByRole('radio', { name: 'Dad' })).toBeChecked();
});
