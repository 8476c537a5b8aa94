import { expectAccessible } from './support/access.ts';
import { expect, pickFile } from './support/app.ts';
import { sayReady, seatCard, sitDown, test, whoeverMoves } from './support/rooms.ts';
import { seqOf, tapUntil } from './support/player.ts';
import { button, downloaded, startCollection } from './support/toy-box.ts';
import { add, card, choose, tile } from './support/workshop.ts';

const link = (page, name) => page.getByRole('link', { name });
const nameIt = (page, name) => page.getByRole('textbox', { name: 'Name' }).fill(name);

test('an item is invented from the menus, tried, judged, and played by link', async ({
  newDevice,
}) => {
  const page = await newDevice();
  await page.goto('./');
  await link(page, /The workshop/).click();
  await link(page, 'Carpet Battle').click();
  await link(page, 'Invent something').click();
  await choose(page, 'An item');
  await choose(page, 'On your turn');
  await choose(page, 'A chosen rival figure takes 1 hit');
  await add(page, 'A cost', 'Pay 1 point');
  await tile(page, '1').first().click();
  await button(page, /^More/).click();
  await button(page, 'Done').click();
  await nameIt(page, 'Zapper');
  const rule =
    'On your turn, pay 2 points, and then a chosen rival figure takes 1 hit. Once a turn.';
  await expect(card(page, 'Zapper')).toContainText(rule);

  await link(page, 'Try it').click();
  await expect(page.getByText('Zapper is yours to use now.')).toBeVisible({ timeout: 90_000 });
  await button(page, 'Go').click();
  await button(page, 'Inventions: use Zapper').click();
  const before = await seqOf(page);
  await card(page, 'Zapper').locator('[data-lit]').first().click();
  await expect.poll(() => seqOf(page)).toBeGreaterThan(before);
  await link(page, 'Back').click();

  // The whole answer takes hundreds of games, so this one comes from the first few.
  await button(page, 'Is it fair?').click();
  await page.getByRole('dialog').getByText(/\d%/).first().waitFor({ timeout: 180_000 });
  await button(page, 'Stop').click();
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText(
    /^(Too strong|About right|Never worth using|Too few games to tell): .*\d/,
    { timeout: 90_000 },
  );
  await button(page, 'Close').click();

  await button(page, 'Save').click();
  await button(page, 'More for Zapper').click();
  await link(page, 'Play by link').click();
  await seatCard(page, 0).getByRole('textbox', { name: 'Name' }).fill('Ana');
  await button(page, 'Make a room').click();
  const friend = await newDevice();
  await friend.goto(await page.getByRole('textbox', { name: 'Invitation link' }).inputValue());
  await expect(card(friend, 'Zapper')).toContainText(rule);
  await sitDown(friend, 'Bo', 1);
  await sayReady(page, 0);
  await Promise.all([page, friend].map((each) => button(each, 'Ready').click({ timeout: 90_000 })));
  for (const each of [page, friend])
    await each
      .getByRole('region', { name: 'Table' })
      .getByLabel(/Zapper/)
      .waitFor();
  const mover = await whoeverMoves([page, friend]);
  await button(mover, 'End turn').click();
  await expect(button(mover === page ? friend : page, 'End turn')).toBeEnabled();
  for (const each of [page, friend]) {
    await button(each, /^Inventions/).click();
    await expect(card(each, 'Zapper')).toContainText(rule);
  }
});

test('a copy is changed by keyboard, outlasts a reload, and travels by file and link', async ({
  newDevice,
}) => {
  const page = await newDevice();
  await page.goto('./#/workshop/triad');
  await link(page, 'Make my own Stubborn').click();
  await tile(page, 'Once a game').press('Enter');
  await expectAccessible(page);
  await page.getByRole('dialog').getByRole('button', { name: 'Once a turn' }).press('Enter');
  await expect(tile(page, 'Once a turn')).toBeFocused();
  await add(page, 'Luck', 'Flip a coin: on heads');
  await nameIt(page, 'Reverse');
  await page.reload();
  await expect(card(page, 'Reverse')).toContainText('flip a coin');
  await button(page, 'Undo').click();
  await expect(card(page, 'Reverse')).toContainText('it is not captured. Once a turn.');
  await expect(card(page, 'Reverse')).not.toContainText('coin');
  await expectAccessible(page);

  await button(page, 'Save').click();
  await button(page, 'More for Reverse').click();
  const shared = await page.getByRole('textbox', { name: 'Link to Reverse' }).inputValue();
  const file = await downloaded(page, 'Save as a file');
  expect(JSON.parse(String(file))).toMatchObject({ id: 'reverse-2', name: 'Reverse' });
  const yours = page.getByRole('region', { name: 'Yours' }).getByRole('article');
  await button(page, 'Delete').click();
  await expect(yours).toHaveCount(0);
  await button(page, 'Undo').click();
  await expect(yours).toHaveCount(1);

  await pickFile(page, 'Open a file', 'reverse.json', file);
  await expect(page.getByText('Reverse is here already.')).toBeVisible();
  await pickFile(page, 'Open a file', 'bad.yaml', 'name: Howl\nholder: toy\nwhen: dusk\ndo: win');
  await expect(page.getByRole('alert')).toContainText('"dusk", which is no moment');
  await pickFile(page, 'Open a file', 'win.yaml', 'name: Win\nholder: toy\nwhen: placed\ndo: win');
  await expect(yours).toHaveCount(2);

  const friend = await newDevice();
  await friend.goto(shared);
  await button(friend, 'Save').click();
  await expect(friend.getByRole('region', { name: 'Yours' })).toContainText('Once a turn.');
});

test('a toy and a hero are given powers from their own pages, and keep them', async ({
  newDevice,
}) => {
  const page = await newDevice();
  await startCollection(page);
  await button(page, 'Add a toy').click();
  await nameIt(page, 'Rex');
  await button(page, 'Save, and give it a power').click();
  await link(page, 'Triad').click();
  await link(page, 'Invent a power').click();
  await choose(page, 'Always');
  await choose(page, 'This toy cannot be captured');
  await nameIt(page, 'Rock');
  await button(page, 'Save').click();
  // The editor has a Back of its own, until the power is stored.
  await link(page, 'Change Rock').waitFor();
  await link(page, 'Back').click();
  await button(page, /^Rex/).click();
  await nameIt(page, 'King Rex');
  await button(page, 'Save').click();
  await button(page, /^King Rex.*with the power Rock/).click();
  await expect(card(page, 'Rock')).toContainText('This toy cannot be captured.');

  await page.goto('./#/toys/heroes');
  await button(page, 'Design a hero').click();
  await button(page, 'Save, and give it a power').click();
  await button(page, 'Give it: Brute').click();
  await page.getByText('Brute is saved.').waitFor();
  await page.goto('./');
  await button(page, 'Play Sky Ace').click();
  await expect(page.locator('[data-badge="brute-2"]').first()).toBeVisible();
});

test('one that is too strong is given a fairer number, and then shown at work', async ({
  newDevice,
}) => {
  const page = await newDevice();
  await page.goto('./#/workshop/triad/edit/new');
  await choose(page, 'A toy');
  await choose(page, 'Always');
  await choose(page, 'This toy has 1 more on every side');
  await tile(page, '1').click();
  await page.getByRole('spinbutton').fill('9');
  await button(page, 'Done').click();

  await button(page, 'Is it fair?').click();
  await button(page, 'Change it').waitFor({ timeout: 120_000 });
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText(/^Too strong/);
  await expectAccessible(page);
  await button(page, 'Change it').click();
  await expect(card(page, 'My invention')).toContainText(/has [1-8] more on every side/);

  await link(page, 'Try it').click();
  await button(page, 'Go').click();
  await expect(page.locator('[data-can-move="true"]')).toBeVisible();
  await tapUntil(page, (await seqOf(page)) + 1);
  await link(page, 'Back').click();
  await link(page, 'Try it').waitFor();
  await link(page, 'Back').click();
  await expect(page.getByText('My invention is not saved yet.')).toBeVisible();
  await expectAccessible(page);
});
