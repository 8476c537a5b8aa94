import type { Locator, Page } from '@playwright/test';
import { resolveRules } from '../../src/engine/rules.ts';
import { carpet } from '../../src/games/carpet/rules/index.ts';
import { rulesToLink } from '../../src/web/house-rules/rules-link.ts';
import { FOUR_SIDES, SCRUM, TWO_IN_RANGE } from './crowded/carpet.ts';
import { DESKTOP, expect, openGame, PHONE, test } from './support/app.ts';
import { rackOf, trayOf } from './support/inventions.ts';
import { stillness } from './support/legibility.ts';
import { FLATTEST, SMALLEST } from './support/screens.ts';

const figure = (page: Page, id: string, seat = 0) => page.locator(`[data-figure="${seat} ${id}"]`);
const spot = (page: Page, hex: string) => page.locator(`button[data-drop="${hex}"]`);
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const log = (page: Page) => page.getByRole('log', { includeHidden: true });

async function expectOn(piece: Locator, hex: string) {
  await expect(piece).toHaveAccessibleName(new RegExp(`on ${hex}\\b`));
}

/** Until the camera has stopped, and the last tap's guard has gone. */
async function calm(page: Page) {
  await expect(page.locator('[data-tap-guard]')).toHaveCount(0);
  await stillness(page);
}

async function centreOf(thing: Locator) {
  const { x, y, width, height } = await thing.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Where a figure may go shows only once it is lifted. */
async function drag(page: Page, piece: Locator, onto: Locator, overshoot = 0) {
  await calm(page);
  const from = await centreOf(piece);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + 12, from.y);
  const to = await centreOf(onto);
  await page.mouse.move(to.x + overshoot, to.y, { steps: 2 });
  await page.mouse.up();
}

async function openBattle(page: Page, ours, theirs, rest = {}) {
  const seats = [{ figures: ours }, { figures: theirs }];
  await openGame(page, { game: 'carpet', position: { seats, ...rest } });
  await page.locator('[data-can-move="true"]').waitFor();
}

test('a dragged figure brings its escorts, picks an item up and attacks', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await openBattle(
    page,
    { general2: { at: 'g10' }, normal3: { at: 'g9' } },
    { boss: { at: 'j13' } },
    { floor: { blade: 'k10' } },
  );

  // Let go just beyond its reach, it lands on the nearest hex that is allowed.
  await drag(page, figure(page, 'general2'), spot(page, 'j10'), 60);
  await expectOn(figure(page, 'general2'), 'j10');
  await expectOn(figure(page, 'normal3'), 'j9');
  await expect(figure(page, 'general2')).toHaveAccessibleName(/carrying the blade/);
  await expect(button(page, '3 action points left')).toBeVisible();

  await figure(page, 'general2').click();
  await figure(page, 'boss', 1).click();
  await expect(page.getByText('hits only what it touches')).toBeVisible();
  await button(page, /^Go alone/).click();
  await spot(page, 'j12').click();
  await expectOn(figure(page, 'general2'), 'j12');
  await expectOn(figure(page, 'normal3'), 'j9');

  await expect(button(page, /^Attack Boss/)).toHaveAccessibleName(/knocks prone on 5\+: 50%/);
  await drag(page, figure(page, 'general2'), figure(page, 'boss', 1));
  await expect(log(page)).toContainText(/General 2 swung at Sprocket's Boss and rolled \d \+ 1/);
});

test('a line-up is rearranged, and then played as it stands', async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await openGame(page, { game: 'carpet' });
  await page.locator('[data-can-move="true"]').waitFor();

  await drag(page, figure(page, 'normal1'), spot(page, 'a1'));
  await figure(page, 'boss').click();
  await figure(page, 'normal1').click();
  await expect(log(page)).not.toContainText(/You.* lined up \d/);

  await button(page, 'Ready').click();
  await expect(button(page, '5 action points left')).toBeVisible();
  await expectOn(figure(page, 'boss'), 'a1');
  await expectOn(figure(page, 'normal1'), 'g2');
});

test('the keyboard passes an item and teleports, with one tab stop for the hexes', async ({
  page,
}) => {
  const ours = { boss: { at: 'g5', items: ['portal'] }, general1: { at: 'g6' } };
  await page.setViewportSize(PHONE);
  await openBattle(page, ours, { boss: { at: 'a25' } });

  await figure(page, 'boss').press('Enter');
  await button(page, /^Pass the portal/).press('Enter');
  await figure(page, 'general1').press('Enter');
  await expect(figure(page, 'general1')).toHaveAccessibleName(/carrying the portal/);

  await figure(page, 'general1').press('Enter');
  await button(page, /^Teleport anywhere/).press('Enter');
  const stop = page.getByRole('group', { name: /^Hexes/ }).locator('[tabindex="0"]');
  await expect(stop).toHaveAccessibleName('Teleport to g13');
  await stop.focus();
  for (const key of ['ArrowUp', 'ArrowUp', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expectOn(figure(page, 'general1'), 'h15');
});

test('the keyboard starts on the team, and comes back to it after Escape and after a move', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await openBattle(page, { boss: { at: 'a1' }, normal3: { at: 'm12' } }, { boss: { at: 'a25' } });
  const focused = page.locator(':focus');
  const press = async (key: string, lands: RegExp) => {
    await page.keyboard.press(key);
    await expect(focused).toHaveAccessibleName(lands);
  };

  await press('ArrowRight', /^Choose Boss/);
  await press('Enter', /^Move to [a-d][1-4]$/);
  await press('Escape', /^Choose Boss/);
  await press('ArrowRight', /^Choose Normal 3/);
  await press('Enter', /^Move to/);
  await expect(focused).toBeInViewport();
  await press('Enter', /^Choose /);
  await expect(button(page, '4 action points left')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true });

  async function tap(page: Page, thing: Locator) {
    await calm(page);
    const { x, y } = await centreOf(thing);
    await page.touchscreen.tap(x, y);
  }

  test('the camera holds the chosen figure and all its reach, 44 px to a hex', async ({ page }) => {
    await openGame(page, TWO_IN_RANGE);
    await button(page, 'Choose Rollo').tap();
    const dots = page.getByRole('group', { name: /^Hexes/ }).getByRole('button');

    for (const screen of [SMALLEST, FLATTEST]) {
      await page.setViewportSize(screen);
      await stillness(page);
      await expect(dots.and(page.locator('[data-lit]'))).toHaveCount(31);
      await expect(dots).toHaveCount(31);
      const models = await page.locator('[data-model] > span').all();
      const boxes = await Promise.all([dots.first(), ...models].map((each) => each.boundingBox()));
      expect(
        Math.min(...boxes.flatMap(({ width, height }) => [width, height])),
      ).toBeGreaterThanOrEqual(44);
    }
  });

  test("a tap on an enemy's odds attacks that enemy, and not the one behind", async ({ page }) => {
    await openGame(page, TWO_IN_RANGE);
    await button(page, 'Choose Rollo').tap();
    await tap(page, figure(page, 'general2', 1).getByText('50%'));
    await expect(log(page)).toContainText(/Rollo shot at Sprocket's Twirl/);
    await expect(log(page)).not.toContainText(/shot at Sprocket's Twinkle/);
  });

  test('both fighters stay in view while a real die is thrown', async ({ page }) => {
    await page.setViewportSize(SMALLEST);
    await openGame(page, TWO_IN_RANGE);
    await button(page, 'Menu').tap();
    await page.getByRole('switch', { name: /^Real dice/ }).tap();
    await page.keyboard.press('Escape');
    await button(page, 'Choose Rollo').tap();
    await button(page, /^Attack Twinkle/).tap();
    const asking = page.getByRole('dialog');
    await expect(asking).toContainText('Rollo shoots at Twinkle. 5 or more knocks it down.');

    await calm(page);
    const panel = await asking.boundingBox();
    for (const id of ['0 general1', '1 normal4']) {
      const fighter = page.locator(`[data-model="${id}"][data-fight]`);
      await expect(fighter).toBeInViewport({ ratio: 0.99 });
      const { y, height } = await fighter.boundingBox();
      expect(y + height <= panel.y || y >= panel.y + panel.height, id).toBe(true);
    }
  });

  test('More leads to every action', async ({ page }) => {
    await openGame(page, SCRUM);
    await tap(page, figure(page, 'boss'));
    const offered = new Set();
    for (let leaf = 1; leaf <= 6; leaf++) {
      const more = button(page, `More, page ${leaf} of 6`);
      await more.waitFor();
      for (const tile of await page.locator('[data-hand] [data-lit]').all()) {
        offered.add((await tile.getAttribute('aria-label')).replace(/^More.*/, 'More'));
      }
      await more.tap();
    }
    // Fifteen attacks, two items to take and two to pass, Drive, Teleport, and More itself.
    expect(offered.size).toBe(22);
  });

  test('a drag onto an enemy out of range attacks nobody, and says why', async ({ page }) => {
    await openBattle(
      page,
      { boss: { at: 'g10' } },
      { boss: { at: 'g11' }, normal1: { at: 'g12' } },
    );
    await drag(page, figure(page, 'boss'), figure(page, 'normal1', 1));
    await expect(page.getByText('the enemy Normal 1 is 2 hexes away')).toBeVisible();
    await expect(button(page, '5 action points left')).toBeVisible();
  });

  test('a tap on a heap of items offers each, and takes none', async ({ page }) => {
    const floor = { ward: 'g11', clock: 'g11' };
    await openBattle(page, { boss: { at: 'g10' } }, { boss: { at: 'g20' } }, { floor });
    await tap(page, page.locator('[data-hex="g11"][data-lit]'));
    await expect(button(page, /^Take the /)).toHaveCount(2);
    await expect(figure(page, 'boss')).not.toHaveAccessibleName(/carrying/);
  });

  test('a pinch that starts on a figure zooms, and moves nobody', async ({ page, context }) => {
    await openBattle(page, { boss: { at: 'g10' } }, { boss: { at: 'g13' } });
    await calm(page);
    const { x, y } = await centreOf(figure(page, 'boss'));
    const screen = await context.newCDPSession(page);
    const touch = (type, ...heights: number[]) =>
      screen.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: heights.map((up, id) => ({ id, x, y: y - up })),
      });

    await touch('touchStart', 0);
    await touch('touchMove', 20);
    await touch('touchStart', 20, 220);
    await touch('touchMove', 60, 180);
    await touch('touchMove', 90, 150);
    await touch('touchEnd');
    await expect(button(page, 'See the whole carpet')).toHaveAttribute('aria-pressed', 'true');
    await expectOn(figure(page, 'boss'), 'g10');
  });

  test('the map shows the whole carpet, where a tap only looks closer', async ({ page }) => {
    await openBattle(page, { normal1: { at: 'g3' } }, { boss: { at: 'g22' } });
    const [ours, theirs] = ['0 normal1', '1 boss'].map((id) =>
      page.locator(`[data-model="${id}"]`),
    );
    await expect(theirs).not.toBeInViewport();
    await button(page, 'Choose Normal 1').tap();
    await button(page, 'See the whole carpet').tap();
    await expect(theirs).toBeInViewport();
    await expect(ours).toBeInViewport();

    await tap(page, theirs);
    await expect(ours).not.toBeInViewport();
    await expect(button(page, '5 action points left')).toBeVisible();

    await button(page, 'End turn').tap();
    await expect(log(page)).toContainText('You began turn');
    await expect(ours).toBeInViewport();
  });

  test("End turn, tapped for a turn that ended by itself, leaves the next player's", async ({
    page,
  }) => {
    const seats = [{ figures: { normal1: { at: 'g10' } } }, { figures: { boss: { at: 'g20' } } }];
    await openGame(page, {
      game: 'carpet',
      seats: [{ name: 'Ana' }, { name: 'Ben' }],
      position: { seats, actions: 1 },
    });
    await button(page, 'Choose Normal 1').tap();
    await tap(page, spot(page, 'g11'));
    await expect(log(page)).toContainText('Ben began turn');

    await button(page, 'End turn').tap();
    await expect(page.getByRole('alert')).toHaveText("Ben's turn has only just begun.");
    await button(page, 'End turn').tap();
    await expect(log(page)).not.toContainText('Ana began turn');
    await button(page, 'Skip it').tap();
    await expect(log(page)).toContainText('Ana began turn');
  });
});

test('a team keeps its toys and weapons through changes of preset and of toy', async ({ page }) => {
  await page.goto('./#/new/carpet');
  const seat = page.getByRole('group', { name: 'Player 1' });
  const weapon = seat.getByLabel('Weapon of General 2');
  await weapon.selectOption('wand');
  await seat.getByRole('button', { name: 'General 2: Lucky dip' }).click();
  await button(page, /^Rollo,/).click();
  await expect(weapon).toHaveValue('wand');

  await page.getByRole('radio', { name: 'Bedtime', exact: true }).check();
  await expect(weapon).toBeHidden();
  await page.getByRole('radio', { name: 'Standard' }).check();
  await expect(seat.getByRole('button', { name: 'General 2: Rollo' })).toBeVisible();
  await expect(weapon).toHaveValue('wand');
});

test('a real die is asked for, and its number counts', async ({ page }) => {
  const duel = { bossCount: 0, generalCount: 0, normalCount: 1, rows: 7, items: [] };
  await page.goto(`./#/new/carpet/${rulesToLink(carpet, resolveRules(carpet, undefined, duel))}`);
  await page
    .getByRole('radiogroup', { name: 'Played by' })
    .last()
    .getByText(/person/i)
    .click();
  await page.getByRole('switch', { name: 'Real dice and coins' }).click();
  await button(page, 'Start').click();
  for (const seq of [0, 1]) {
    await page.locator(`[data-seq="${seq}"][data-can-move="true"]`).waitFor();
    await button(page, 'Ready').click();
  }

  const asking = page.getByRole('dialog', { name: 'Roll your 6-sided die' });
  await page.locator('[data-figure][data-lit]').click();
  await button(page, /^Attack /).click();
  await expect(asking).toContainText(/\w+ shoots at [\w -]+\. 4 or more knocks it down/);
  await expect(page.locator('[data-fight]')).toHaveCount(2);
  await asking.getByRole('button', { name: 'Close' }).click();
  await expect(button(page, '5 action points left')).toBeVisible();

  for (const face of ['3', '4', '6']) {
    await button(page, /^Attack /).click();
    await asking.getByRole('button', { name: face }).click();
    await asking.getByRole('button', { name: 'OK' }).click();
    await expect(log(page)).toContainText(`rolled ${face}, needing 4`);
  }
  await expect(page.getByRole('dialog', { name: /won!/ })).toBeVisible();
});

test('a tractor beam is aimed by tapping a figure and then a hex', async ({ page }) => {
  await page.setViewportSize(PHONE);
  const seats = [
    { figures: { boss: { at: 'g10', items: ['tractor-beam'] } } },
    { figures: { normal1: { at: 'g13' }, boss: { at: 'a25' } } },
  ];
  await openGame(page, { game: 'carpet', inventions: ['tractor-beam'], position: { seats } });
  await expect(figure(page, 'boss')).toHaveAccessibleName(/carrying Tractor Beam/);
  await rackOf(page).click();
  await trayOf(page)
    .getByRole('button', { name: /^Use Tractor Beam/ })
    .click();

  await expect(figure(page, 'normal1', 1)).toHaveAttribute('data-lit');
  await calm(page);
  await figure(page, 'normal1', 1).click();
  await expect(spot(page, 'g11')).toHaveAccessibleName('Choose g11');
  await calm(page);
  await spot(page, 'g11').click();
  await expectOn(figure(page, 'normal1', 1), 'g11');
  await expect(button(page, '3 action points left')).toBeVisible();
});

test('Dad mode keeps a side’s counts and numbers through changes, and takes them to the table', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await page.goto('./#/new/carpet');
  const seat = page.getByRole('group', { name: 'Player 1' });
  const numbers = seat.getByRole('button', { name: /^Numbers of General 2/ });
  await expect(numbers).toBeHidden();
  await seat.getByRole('button', { name: 'Dad mode' }).click();
  await seat.getByRole('button', { name: 'Less: Bosses' }).click();
  await numbers.click();
  await page.getByRole('dialog').getByLabel('Die').selectOption('d12');
  await page.getByRole('dialog').getByLabel('Range').selectOption('3 card lengths');
  await button(page, 'Done').click();

  await seat.getByLabel('Weapon of General 2').selectOption('wand');
  await seat.getByRole('button', { name: 'General 2: Lucky dip' }).click();
  await button(page, /^Rollo,/).click();
  await page.getByRole('radio', { name: 'Fair fight' }).check();
  await expect(page.getByText('With three or four sides, whoever starts keeps')).toBeVisible();
  await button(page, /^On a phone/).click();
  await expect(button(page, /^On a phone/)).toHaveCount(0);
  await expect(page.getByRole('radio', { name: 'Fair bedtime' })).toBeChecked();
  await expect(numbers).toBeHidden();
  await seat.getByRole('button', { name: 'More: Generals' }).click();
  await expect(numbers).toHaveAccessibleName(/rolls d12, hit on 5\+, range 3$/);

  await button(page, 'Start').click();
  await page.locator('[data-can-move="true"]').waitFor();
  await expect(figure(page, 'boss')).toHaveCount(0);
  await figure(page, 'general2').press('Enter');
  await button(page, /^Rollo Rolls d12/).click();
  await expect(page.getByText(/wand shoots 3 card lengths.* only along the six/)).toBeVisible();
});

test('among four sides, cover is named, furniture refuses a drop, and a portal sends an enemy', async ({
  page,
}) => {
  await page.setViewportSize(DESKTOP);
  await openGame(page, FOUR_SIDES);
  await page.locator('[data-can-move="true"]').waitFor();
  await expect(figure(page, 'boss', 2)).toHaveAccessibleName(/^Grandmother.*a team-mate/);

  const cushion = page.locator('[data-furniture="cushion"]').last();
  await drag(page, figure(page, 'general1'), cushion);
  await expect(page.getByText('General 1 cannot stand on the cushion.')).toBeVisible();
  await expect(figure(page, 'boss', 1)).toHaveAccessibleName(/behind the cushion, .* on 7\+/);

  await figure(page, 'boss').press('Enter');
  await button(page, /^Send another/).click();
  await figure(page, 'boss', 3).press('Enter');
  await spot(page, 'f18').press('Enter');
  await expectOn(figure(page, 'boss', 3), 'f18');
  await expectOn(figure(page, 'boss'), 'g20');
});
