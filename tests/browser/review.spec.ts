import { createMatch } from '../../src/index.ts';
import { THROWN_AWAY } from '../bots/thrown-away.ts';
import { expectAccessible } from './support/access.ts';
import { expect, openGame, PHONE, test } from './support/app.ts';
import { seqOf, typeMove } from './support/player.ts';
import { costlyChoice, expectMarks, reviewBlunder, ringed } from './support/reviews.ts';

const flat = (rank: number) => ({ top: rank, right: rank, bottom: rank, left: rank });
const toy = (agility: number, luck: number) => ({ attack: 10, defence: 10, agility, luck });

const WALL = [0, 1, 0, 1, 0, 1, 0].map((owner, cell) => ({ card: `brick-${cell}`, owner }));
const BRICKS = Object.fromEntries(WALL.map(({ card }) => [card, flat(5)]));

const BLUNDERS = {
  triad: {
    position: {
      cards: { one: flat(1), two: flat(2), nine: flat(9), ...BRICKS },
      turn: 1,
      board: [...WALL, null, null],
      seats: [{ hand: ['two'] }, { hand: ['one', 'nine'] }],
    },
    move: 'place one 8',
    played: ['held 1 one', 'cell 8'],
    better: ['held 1 nine', expect.stringMatching(/^cell [89]$/)],
  },
  challenge: {
    position: {
      cards: { moth: toy(5, 95), hare: { ...toy(95, 5), attack: 95, defence: 95 } },
      seats: [{ deck: ['moth'] }, { deck: ['hare'] }],
    },
    move: 'challenge 1 agility moth',
    played: ['held moth'],
    better: ['held moth'],
  },
  'sky-ace': {
    rules: { damage: 'half-up' },
    seats: [{ hero: 'granite-gran' }, { hero: 'tin-titan' }],
    position: {
      turn: 1,
      turnNumber: 4,
      origin: 'red',
      board: { '0,0': { card: 'KD', owner: 0 }, '1,1': { card: '4H', owner: 1 } },
      seats: [
        { life: 1, at: '0,0', hand: ['3D'] },
        { life: 1, at: '1,1', hand: ['KS'] },
      ],
    },
    move: 'move KS 0,1',
    played: ['KS', '0,1'],
    better: ['KS', expect.stringMatching(/^\d,\d$/)],
  },
  carpet: {
    position: {
      actions: 5,
      seats: [
        { figures: { boss: { at: 'e9', weapon: 'melee' } } },
        { figures: { boss: { at: 'e12', weapon: 'gun' } } },
      ],
    },
    move: 'end',
    played: ['points'],
    better: ['e9', expect.stringMatching(/^[a-z]\d+$/)],
  },
};

test.use({ viewport: PHONE });

test("a finished game is reviewed, and replayed from any seat's eyes", async ({ page }) => {
  await openGame(page, THROWN_AWAY);
  await page.getByRole('link', { name: 'Review' }).click();
  const rivalsCard = page.locator('[data-card="8D"]');
  await expect(rivalsCard.first()).toBeVisible();

  await page.getByRole('button', { name: 'Next move' }).click();
  await expect.poll(() => seqOf(page)).toBe(1);
  await page.getByRole('slider', { name: 'Move' }).press('End');
  await expect(page.getByRole('list', { name: 'Chance of winning' })).toHaveText(/Ana 0%Bo 100%/);

  await expect(costlyChoice(page)).toContainText(
    /Played.*End the turn.*Better.*Attack Bo's Ace of Clubs \(100%/,
  );
  await expectMarks(page, ['AH'], ['AH', 'AC']);
  await expect.poll(() => seqOf(page)).toBe(0);
  await expect(page.getByRole('combobox', { name: 'Whose eyes' })).toHaveValue('0');
  await expect(rivalsCard).toHaveCount(0);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect.poll(() => seqOf(page)).toBe(THROWN_AWAY.moves.length);
  expect(await ringed(page, 'better')).toEqual([]);
});

for (const [game, { move, played, better, ...terms }] of Object.entries(BLUNDERS)) {
  test(`both moves of a costly choice are marked on the table of ${game}`, async ({ page }) => {
    await reviewBlunder(page, { game, ...terms }, move);
    await expectMarks(page, played, better);
  });
}

test('a costly choice is tried again, as a game of its own that outlasts a reload', async ({
  page,
}) => {
  await openGame(page, THROWN_AWAY);
  await page.getByRole('link', { name: 'Review' }).click();
  await costlyChoice(page).getByRole('button', { name: 'Try again from here' }).click();
  await expect(page.getByRole('radio', { name: 'Ana' })).toBeChecked();
  await page.getByRole('button', { name: 'Play on' }).click();
  await expect(page).toHaveURL(/#\/play\//);

  await page.reload();
  await typeMove(page, 'attack');
  await expect(page.getByRole('dialog', { name: /Ana won/ })).toBeVisible();

  await page.goto('./#/games');
  await expect(page.getByRole('listitem')).toHaveText([
    /Ana won.*Tried again from move 1 · Ana and Normal Sprocket/,
    /Bo won.*Ana and Bo/,
  ]);
  await expect(page.getByText('Finish a game against a bot')).toBeVisible();
});

test('an unfinished game cannot be reviewed, since that would show every card', async ({
  page,
}) => {
  await openGame(page, createMatch({ game: 'colosseum' }).record());
  await page.goto(page.url().replace('/play/', '/review/'));
  await expect(page.getByRole('alert')).toContainText('not finished');
});
