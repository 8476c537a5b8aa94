// A seat follows its player, and the player can find it again.
import { expectAccessible } from './support/access.ts';
import { expect, QUICK_SETTINGS } from './support/app.ts';
import { tapUntil } from './support/player.ts';
import { hostRoom, makeRoom, resign, sayReady, seatCard } from './support/rooms.ts';
import { seatLink, sitDown, takeSeat, test } from './support/rooms.ts';

const button = (scope, name) => scope.getByRole('button', { name });
const news = (page) => page.getByRole('status', { name: 'Room news' });
const expectSeated = (page) => expect(button(page, 'Emotes')).toBeVisible();

/** Somebody who plays through the API, from the same link. */
async function joinByApi(page, link, name) {
  const room = `api/rooms/${link.split('/').at(-1)}`;
  const { token } = await (await page.request.post(`${room}/seats`, { data: { name } })).json();
  const headers = { authorization: `Bearer ${token}` };
  const see = async () => (await page.request.get(room, { headers })).json();
  const post = (path, data?: object) => page.request.post(`${room}/${path}`, { headers, data });
  return {
    post,
    async playTurn() {
      for (let asked; (asked = await see()).legalMoves.length > 0;) {
        await post('moves', { seq: asked.seq, move: asked.legalMoves[0] });
      }
    },
  };
}

test('a pasted link brings the seat and the host’s powers, and watchers are told why', async ({
  newDevice,
}) => {
  const [laptop, phone, guest] = [await newDevice(), await newDevice(), await newDevice()];
  const link = await hostRoom(laptop, 'triad', 'Ana');
  await guest.goto(link);
  await takeSeat(guest, 'Bo', 1);

  const pass = await seatLink(laptop);
  await phone.goto('./#/online');
  await phone.getByRole('textbox', { name: 'Room code' }).fill(`Here it is: ${pass} `);
  await phone.keyboard.press('Enter');
  await expect(laptop.getByText('Your seat has moved to another device.')).toBeVisible();
  await expect(button(laptop, 'Open this seat')).toHaveCount(0);
  await button(phone, 'Open this seat').click();
  await expect(guest.getByText('The host has opened your seat')).toBeVisible();

  await button(phone, 'Give it to a bot').click();
  await expect(seatCard(phone, 1)).toContainText('Bot, normal');
  await sayReady(phone, 0);
  await phone.goto('about:blank');
  await phone.goto(pass);
  await expectSeated(phone);
  await expect(news(laptop)).toContainText(
    'Your seat has moved to another device. You are watching.',
  );

  const latecomer = await newDevice();
  await latecomer.goto(link);
  await expect(news(latecomer)).toContainText('Every seat is taken');
  await latecomer.goto(pass);
  await expect(news(latecomer)).toContainText('That link to a seat has been used');

  // A game that you only watched is not yours.
  await resign(phone);
  await latecomer.getByRole('link', { name: 'Review' }).click();
  await expect(latecomer.getByRole('slider', { name: 'Move' })).toBeVisible();
  await latecomer.goto('./#/games');
  await expect(latecomer.getByText('None yet')).toBeVisible();
  await expect(latecomer.getByRole('listitem')).toHaveCount(0);

  // But it can be played on from, against a bot.
  await latecomer.goBack();
  await button(latecomer, 'Try again from here').first().click();
  await button(latecomer, 'Play on').click();
  await expect(latecomer).toHaveURL(/#\/play\//);
  await expect(latecomer.getByRole('region', { name: 'Table' })).toBeVisible();
});

test('a rematch is reached from Review or by its link, and keeps a newer token', async ({
  newDevice,
}) => {
  const [ana, bo] = [await newDevice(), await newDevice()];
  const first = await hostRoom(ana, 'triad', 'Ana');
  await sayReady(ana, 0);
  await bo.goto(first);
  await sitDown(bo, 'Bo', 1);
  await resign(bo);

  await ana.getByRole('link', { name: 'Review' }).click();
  await expect(ana.getByRole('slider', { name: 'Move' })).toBeVisible();
  await button(ana, 'Rematch').click();
  const second = await ana.getByRole('textbox', { name: 'Invitation link' }).inputValue();
  expect(second).not.toBe(first);
  await bo.goto(second);
  await expect(seatCard(bo, 1)).toContainText('On this screen');

  // Opening your own link renews your token, as a trip to another device and back would.
  await bo.goto(await seatLink(bo));
  await expect(bo).toHaveURL(second);
  await bo.goto(first);
  await button(bo, 'Rematch').click();
  await sayReady(bo, 1);
  await expectSeated(bo);
  await expectSeated(ana);
});

test('Your games lists every room, those that wait for you first', async ({ newDevice }) => {
  const page = await newDevice();
  const rivals = [];
  // In Challenge the first seat picks first.
  for (const [index, name] of ['Bo', 'Cy', 'Di', 'Ed'].entries()) {
    const link = await makeRoom(page, { game: 'challenge' });
    const seat = index === 0 ? 0 : 1;
    if (seat === 1) rivals.push(await joinByApi(page, link, name));
    await page.goto(link);
    await sitDown(page, 'Ana', seat);
    if (seat === 0) rivals.push(await joinByApi(page, link, name));
  }

  await page.goto('./#/games');
  const rows = page.getByRole('listitem');
  await expect(rows).toHaveText([/Your turn.*Ana and Bo/, /Ed’s turn/, /Di’s turn/, /Cy’s turn/]);
  await expectAccessible(page);
  await button(rows.first(), /Remove/).click();
  await expect(rows).toHaveCount(3);
  await expect(page).not.toHaveTitle(/Your turn/);
  await button(page, /Bring back/).click();
  await expect(page).toHaveTitle(/Your turn/);

  await rivals[3].post('resignation');
  await page.goto('./');
  await expect(page.getByRole('link', { name: /Carry on/ })).toContainText([
    'Your turn',
    'Finished',
    'Di’s turn',
    'Cy’s turn',
  ]);
});

test('a tab in the background calls its player, and is told who resigns', async ({ newDevice }) => {
  const page = await newDevice({ ...QUICK_SETTINGS, sound: true });
  const link = await makeRoom(page, {
    game: 'challenge',
    seats: [{}, {}, {}],
    rules: { deckSize: 2 },
  });
  const [bo, cy] = [await joinByApi(page, link, 'Bo'), await joinByApi(page, link, 'Cy')];
  await page.goto(link);
  await sitDown(page, 'Ana', 2);
  await expect(page).toHaveTitle('Challenge · Homebrawl');

  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    const Real = OscillatorNode;
    window.OscillatorNode = class extends Real {
      override start(time) {
        document.body.dataset.heard = 'a tone';
        super.start(time);
      }
    };
  });
  await bo.playTurn();
  await cy.post('resignation');
  await expect(news(page)).toContainText('Cy resigned, so a bot took over.');
  await expect(page).toHaveTitle(/Your turn in Challenge/);
  await expect(page.locator('body')).toHaveAttribute('data-heard', 'a tone');
  await expect(button(page, /Players and room.*resigned Cy/)).toBeVisible();

  const log = page.getByRole('log', { name: 'Latest events' }).locator('p');
  await expect(log).toContainText(['Bo', 'Cy resigned', 'Cy']);
  const told = await log.allTextContents();
  await page.reload();
  await expect(log).toHaveText(told);
});

test('at the slowest pace among four bots, a player can act with a full clock', async ({
  newDevice,
}) => {
  const page = await newDevice({ ...QUICK_SETTINGS, pace: 'slow' });
  const bots = Array.from({ length: 4 }, () => ({ bot: 'easy' }));
  await page.goto(await makeRoom(page, { game: 'sky-ace', seats: [{}, ...bots], clock: 15 }));
  await sitDown(page, 'Ana', 0);
  await tapUntil(page, 1);
  await page.locator('[data-can-move="true"]:not([data-seq="0"])').waitFor({ timeout: 60_000 });
  expect(Number((await page.getByRole('timer').innerText()).split(':')[1])).toBeGreaterThan(12);
});
