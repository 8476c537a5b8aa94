import { setTimeout as sleep } from 'node:timers/promises';
import { poolOf } from '../../src/collection/pool.ts';
import { STARTER_CHARACTERS } from '../../src/collection/starter.ts';
import { expectAccessible } from './support/access.ts';
import { expect } from './support/app.ts';
import { hostRoom, makeRoom, sayReady, seatCard, takeSeat, test } from './support/rooms.ts';

const button = (scope, name) => scope.getByRole('button', { name });

test('the host sees what a guest takes, and is asked again', async ({ newDevice }) => {
  const [host, guest] = [await newDevice(), await newDevice()];
  await guest.goto(await hostRoom(host, 'carpet', 'Ana'));
  await expect(seatCard(guest, 0)).toContainText('getting ready');
  await takeSeat(guest, 'Ana', 1);
  await expect(seatCard(host, 1)).toContainText('Ana 2');
  await button(guest, 'Rename').click();
  await guest.keyboard.type('Bo\n');
  await expect(seatCard(host, 1).getByText('Bo', { exact: true })).toBeVisible();
  await sayReady(host, 0);

  // Three changes and a yes, all made before the first is answered.
  await guest.route('**/seats/1', (route) => sleep(1200).then(() => route.continue()), {
    times: 2,
  });
  await guest.getByRole('combobox', { name: /Weapon of boss/i }).selectOption('wand');
  await guest
    .getByRole('combobox', { name: /Weapon of general/i })
    .first()
    .selectOption('melee');
  await guest.getByText('More settings').click();
  await guest.getByRole('combobox', { name: 'Action points' }).selectOption('10');
  await sayReady(guest, 1);

  await expect(seatCard(host, 1)).toContainText('Action points: 10, not the usual 5');
  const team = seatCard(host, 1).getByRole('list', { name: 'Team' }).getByRole('listitem');
  await expect(team.nth(0)).toContainText('wand');
  await expect(team.nth(1)).toContainText('melee');
  await expect(seatCard(host, 0)).toContainText('Have a look at Bo’s side. Action points: 10');
  await expect(host).toHaveTitle(/waiting for you/);
  await expectAccessible(host);

  await sayReady(host, 0);
  await expect(guest.locator('[data-seq]')).toBeVisible();
});

test('a borrowed team comes with its numbers of figures, and with no head start', async ({
  newDevice,
}) => {
  const [dad, ana] = [await newDevice(), await newDevice()];
  const seats = [
    { bossCount: 2, figures: { boss2: { weapon: 'wand' } }, stars: 3 },
    { normalCount: 1 },
  ];
  const link = await makeRoom(dad, { game: 'carpet', seats });
  for (const [seat, page] of [dad, ana].entries()) {
    await page.goto(link);
    await takeSeat(page, ['Dad', 'Ana'][seat], seat);
  }
  const team = seatCard(dad, 1).getByRole('list', { name: 'Team' }).getByRole('listitem');
  await expect(team).toHaveCount(4);

  await button(ana, 'Borrow Dad’s team').click();
  await expect(team).toHaveCount(8);
  await expect(team.nth(1)).toContainText('wand');
  await expect(button(ana, 'Borrow Dad’s team')).toHaveCount(0);
  await expect(seatCard(dad, 1)).not.toContainText('Head start');
});

test('“Even out the toys” is one proposal, for a bot’s toys too', async ({ newDevice }) => {
  const [ana, bo] = [await newDevice(), await newDevice()];
  const stats = { attack: 150, defence: 150, agility: 150, luck: 150 };
  const pool = poolOf(STARTER_CHARACTERS.slice(0, 12).map((toy) => ({ ...toy, ...stats })));
  const link = await makeRoom(ana, {
    game: 'challenge',
    seats: [{ pool }, {}, { bot: 'easy', pool }],
  });
  for (const [seat, page] of [ana, bo].entries()) {
    await page.goto(link);
    await takeSeat(page, ['Ana', 'Bo'][seat], seat);
  }
  const strong = bo.getByText('12 toys, of average strength 150');
  await expect(strong).toHaveCount(2);

  await button(bo, 'Even out the toys').click();
  await expect(bo.getByText('Waiting for Ana to accept')).toBeVisible();
  await button(ana, 'No, thanks').click();
  await button(bo, 'Even out the toys').click();
  await expect(ana.getByRole('region', { name: 'Proposal' })).toContainText('Bo proposes');
  await expect(strong).toHaveCount(2);
  await expectAccessible(ana);

  await button(ana, 'Accept').click();
  await expect(strong).toHaveCount(0);
  await expect(bo.getByText(/12 toys, of average strength \d\d\./)).toHaveCount(2);
  await expect(button(bo, 'Even out the toys')).toHaveCount(0);
});
