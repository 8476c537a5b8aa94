import { GAMES } from '../../src/games/catalogue.ts';
import { expectAccessible } from './support/access.ts';
import { expect, expectNoScrolling, PHONE } from './support/app.ts';
import { seqOf, tapUntil } from './support/player.ts';
import {
  makeRoom,
  openRoomDialog,
  resign,
  sayReady,
  seatLink,
  sitDown,
  tapTogether,
  test,
  whoeverMoves,
} from './support/rooms.ts';
import { SHORT_RULES } from './support/short-games.ts';

const ending = (page) => page.getByRole('dialog', { name: /won!|A draw/ });
const question = (page) => page.locator('main [role="status"]').first();

for (const game of GAMES) {
  test(`${game.name} is played on two devices, one reloading mid-question`, async ({
    newDevice,
  }) => {
    const pages = [await newDevice(), await newDevice()];
    const rules = { ...SHORT_RULES[game.id], turnLimit: 10 };
    const link = await makeRoom(pages[0], { game: game.id, rules });
    for (const [seat, page] of pages.entries()) {
      await page.goto(link);
      await sitDown(page, ['Ana', 'Bo'][seat], seat);
    }

    const mover = await whoeverMoves(pages);
    const asked = await question(mover).textContent();
    await mover.reload();
    await expect(question(mover)).toHaveText(asked);
    await expectNoScrolling(mover);

    await tapTogether(pages);
    const [one, other] = pages.map((page) => ending(page).getByRole('heading'));
    await expect(other).toHaveText(await one.innerText());
  });
}

test('four seats: two on one device, a friend, a bot and a spectator', async ({
  page: host,
  newDevice,
}) => {
  await host.setViewportSize(PHONE);
  await host.goto('./');
  await host.getByRole('link', { name: 'Play by link' }).click();
  await expectAccessible(host);
  await host.getByRole('link', { name: 'Challenge' }).click();
  await host.getByRole('radiogroup', { name: 'Preset' }).getByText('Quick').click();
  for (const [seat, player] of ['Person', 'Easy bot'].entries()) {
    await host.getByRole('button', { name: 'Add a player' }).click();
    await host
      .getByRole('group', { name: `Player ${seat + 3}` })
      .getByText(player, { exact: true })
      .click();
  }
  await host.getByRole('button', { name: 'Make a room' }).click();
  await expect(host.getByRole('alert')).toContainText('only on this computer');
  await expectAccessible(host);
  const link = await host.getByRole('textbox', { name: 'Invitation link' }).inputValue();

  for (const seat of [0, 2]) await sayReady(host, seat);

  const [friend, spectator] = [await newDevice(), await newDevice()];
  await spectator.goto(link);
  await friend.goto(link);
  await sitDown(friend, 'Bo', 1);
  await expect(host.getByRole('button', { name: /Players and room.*1 watching/ })).toBeVisible();
  await expect(host.getByRole('button', { name: 'Hint' })).toHaveCount(0);
  await expectAccessible(friend);

  await tapTogether([host, friend]);
  await ending(spectator).getByRole('link', { name: 'Review' }).click();
  await expect(spectator.getByRole('slider', { name: 'Move' })).toBeVisible();

  const finished = host.url();
  await host.getByRole('button', { name: 'Rematch' }).click();
  await expect(ending(friend)).toContainText('wants a rematch');
  await friend.getByRole('button', { name: 'Rematch' }).click();
  await expect(host.getByRole('button', { name: /Players and room/ })).toBeVisible();
  expect(host.url()).not.toBe(finished);
});

test('a seat survives a lost network, goes to a bot and back, moves device, and resigns', async ({
  page: host,
  newDevice,
}) => {
  await host.goto('./#/invite/colosseum');
  await host.getByRole('combobox', { name: 'Turn clock' }).selectOption('1 hour');
  await host.getByRole('button', { name: 'Make a room' }).click();
  const link = await host.getByRole('textbox', { name: 'Invitation link' }).inputValue();
  await sayReady(host, 0);
  const friend = await newDevice();
  await friend.goto(link);
  await sitDown(friend, 'Bo', 1);
  await expect(host.getByRole('timer')).toHaveText(/59:\d\d/);

  await friend.getByRole('button', { name: 'Emotes' }).click();
  await friend.getByRole('button', { name: 'Hello!' }).click();
  await expect(host.getByText('Bo: Hello!')).toBeVisible();

  // The first move is lost on the socket, and then its second try is lost on the way back.
  let tries = 0;
  await host.route('**/moves', (route) =>
    ++tries === 1 ? route.fetch().then(() => route.abort()) : route.continue(),
  );
  await host.evaluate(() => {
    const send = Reflect.get(WebSocket.prototype, 'send');
    WebSocket.prototype.send = function (data: string) {
      if (data.includes('["move"')) WebSocket.prototype.send = send;
      else send.call(this, data);
    };
  });
  await tapUntil(host, 1);
  await expect.poll(() => tries).toBe(2);

  await friend.goto('./');
  await expect(host.getByLabel('not connected')).toBeVisible();
  await openRoomDialog(host);
  await host.getByRole('button', { name: 'Let a bot play for them' }).click();
  await tapUntil(host, 8);
  await friend.getByRole('link', { name: /Carry on with Colosseum/ }).click();
  await friend.getByRole('button', { name: /A bot is playing for you/ }).click();
  await friend.getByRole('button', { name: 'Take my seat back' }).click();
  await expect(friend.getByRole('dialog')).toHaveCount(0);

  await openRoomDialog(friend);
  const tablet = await newDevice();
  await tablet.goto(await seatLink(friend));
  await expect(tablet).toHaveURL(link);
  await expect(friend.getByRole('button', { name: 'Emotes', includeHidden: true })).toHaveCount(0);
  await expect.poll(async () => (await seqOf(tablet)) - (await seqOf(host))).toBe(0);

  await resign(tablet);
  await expect(host.getByRole('dialog', { name: 'Player 1 won!' })).toContainText('resigned');
});

test('a room that does not exist says so', async ({ page }) => {
  await page.goto('./#/online');
  await page.getByRole('textbox', { name: 'Room code' }).fill('no such');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText(/no room|no such room/i);
});
