import type { Page } from '@playwright/test';
import { createRandom } from '../../src/engine/random.ts';
import { GAMES } from '../../src/games/catalogue.ts';
import { createMatch } from '../../src/index.ts';
import { expect, openGame, PHONE, QUICK_SETTINGS, test } from './support/app.ts';
import { passTime } from './support/clock.ts';
import { LIT } from './support/player.ts';
import { PEOPLE } from './support/secrets.ts';
import { SHORT_RULES } from './support/short-games.ts';
import { trackStorage, untilStored } from './support/storing.ts';

// The page's clock stands still, and the test winds it on. So the gap between two taps is exact on
// any machine, and the slow pace takes no longer than the instant one.

const GAPS = [40, 150, 300];
/** Every pace plays until the screen has changed hands. The instant one goes on to this many taps. */
const TAPS_AT_INSTANT = 40;
const MOST_TAPS = 200;
const AT_REST = '[data-can-move="true"], [data-curtain], [data-finished], [role="dialog"]';
/** Buttons that zoom or turn a page make no move, and are meant to take each tap. */
const TABLE_CONTROLS = '[aria-label="Table"] :is(button, [role="button"]):not([data-repeats])';

test.use({ viewport: PHONE, hasTouch: true, contextOptions: { reducedMotion: 'reduce' } });

/** All that a tap could change, short of where things are drawn. */
function situation(page: Page) {
  return page.evaluate(() => ({
    address: location.hash,
    game: Object.fromEntries(Object.entries(document.querySelector('main')?.dataset ?? {})),
    dialogs: [...document.querySelectorAll('[role="dialog"] h2')].map((title) => title.textContent),
    curtains: document.querySelectorAll('[data-curtain]').length,
    chosen: document.querySelectorAll('[aria-pressed="true"], [aria-checked="true"]').length,
    clicks: Number(sessionStorage.clicks ?? 0),
  }));
}

/** Counts the clicks that reach the app, and notes any hand on show while the bar names another. */
function keepWatch(names: string[]) {
  const count = () => (sessionStorage.clicks = Number(sessionStorage.clicks ?? 0) + 1);
  document.addEventListener('click', count);
  new MutationObserver(() => {
    const viewer = document.querySelector('main')?.dataset.viewer;
    const named = document.querySelector('main [role="status"]')?.textContent ?? '';
    if (viewer === undefined || !named.startsWith(names[1 - Number(viewer)])) return;
    sessionStorage.leak = `${names[Number(viewer)]} has the screen at "${named}"`;
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
}

function offered(page: Page, selector: string) {
  return page.locator(selector).evaluateAll((controls) =>
    controls.flatMap((control) => {
      const { left, top, width, height } = control.getBoundingClientRect();
      const [x, y] = [left + width / 2, top + height / 2];
      const words = control.getAttribute('aria-label') ?? control.textContent;
      // Cards, squares and figures of one sort are drawn by one class.
      const kind = `${control.getAttribute('class')} ${control.matches('[data-lit]')} ${/^\w*/.exec(words)?.[0]}`;
      return control.contains(document.elementFromPoint(x, y)) ? [{ x, y, words, kind }] : [];
    }),
  );
}

async function rest(page: Page) {
  const isAtRest = async () => {
    await page.clock.runFor(1000);
    await untilStored(page);
    return page.evaluate(
      (wanted) => document.querySelector(wanted) && !document.querySelector('[data-tap-guard]'),
      AT_REST,
    );
  };
  await expect.poll(async () => Boolean(await isAtRest()), { intervals: [0] }).toBe(true);
}

async function doubleTap(page: Page, { x, y, words }, gap: number) {
  await page.touchscreen.tap(x, y);
  await passTime(page, gap);
  await untilStored(page);
  const afterOne = await situation(page);
  await page.touchscreen.tap(x + 6, y - 4);
  await untilStored(page);
  expect(await situation(page), `the second tap on "${words}"`).toEqual(afterOne);
  await rest(page);
}

for (const game of GAMES) {
  for (const pace of ['instant', 'quick', 'steady', 'slow']) {
    test(`${game.id}, ${pace}: a double tap acts once and shows no secret`, async ({ page }) => {
      const random = createRandom(pace, 'taps');
      await page.addInitScript(
        (settings) => (localStorage['homebrawl-settings'] = JSON.stringify(settings)),
        { ...QUICK_SETTINGS, pace },
      );
      await page.addInitScript(keepWatch, ['Ana', 'Ben']);
      await page.addInitScript(trackStorage);
      await page.clock.install({ time: 0 });
      await openGame(page, { game: game.id, rules: SHORT_RULES[game.id], seats: PEOPLE });
      await page.clock.pauseAt(3_600_000);
      await rest(page);

      const press = async (selector: string, name = /./) => {
        await page.locator(selector).first().waitFor();
        const controls = (await offered(page, selector)).filter(({ words }) => name.test(words));
        expect(controls, `${selector} ${name}`).not.toEqual([]);
        await doubleTap(page, controls[0], random.pick(GAPS));
      };
      const shows = (selector: string) => page.locator(selector).first().isVisible();

      if (await shows('[data-curtain]')) await press('[data-curtain]');
      await press('header button', /^Open the log/);
      await press('[role="dialog"] button', /^Close$/);
      await press('header button', /^Menu$/);
      if (await shows('[aria-label^="Real dice"]')) await press('[aria-label^="Real dice"]');
      await press('[role="dialog"] button', /^Close$/);
      await press('header button', /^Hint$/);
      await press('[aria-label="Hints"] button', /^Do it$/);

      const tried = new Set<string>();
      const viewers: string[] = [];
      let tookBack = false;
      for (let taps = 0; !(await shows('[data-finished]')); taps++) {
        expect(taps, 'taps in one game').toBeLessThan(MOST_TAPS);
        const { game: state, dialogs } = await situation(page);
        if (state.viewer && state.viewer !== viewers.at(-1)) viewers.push(state.viewer);
        if (viewers.length > 1 && (pace !== 'instant' || taps >= TAPS_AT_INSTANT)) break;

        if (/^(Roll|Flip) your/.test(dialogs.join())) {
          await press('[role="dialog"] button', /^(6|Heads)$/);
          await press('[role="dialog"] button', /^OK$/);
        } else if (
          !tookBack &&
          dialogs.length === 0 &&
          (await shows('[title="Take back"]:enabled'))
        ) {
          tookBack = true;
          await press('[title="Take back"]');
        } else {
          // Each sort of control gets its turn, lit or not. Otherwise the game is played on.
          const untried = (await offered(page, TABLE_CONTROLS)).filter(
            ({ kind }) => !tried.has(kind),
          );
          const lit = await offered(page, `${LIT}, [role="dialog"] [data-lit]`);
          // With nothing lit, a dialog is open, or a picker is showing only what has been picked.
          const waysOut = `[aria-label="Close"], ${TABLE_CONTROLS}`;
          const choices = [untried, lit].find((controls) => controls.length > 0);
          const control = random.pick(choices ?? (await offered(page, waysOut)));
          tried.add(control.kind);
          await doubleTap(page, control, random.pick(GAPS));
        }
      }

      expect(viewers.length).toBeGreaterThan(1);
      expect(await page.evaluate('sessionStorage.leak')).toBeUndefined();
    });
  }
}

test('a double tap on Rematch starts one game, and leaves its curtain down', async ({ page }) => {
  const match = createMatch({
    game: 'triad',
    rules: SHORT_RULES.triad,
    seats: PEOPLE,
    seed: 1,
  } as never);
  while (!match.result) match.play(match.legalMoves()[0]);
  await openGame(page, match.record());
  await page.getByRole('button', { name: 'Rematch' }).dblclick({ delay: 60 });
  await expect(page.locator('[data-seq="0"] [data-curtain]')).toBeVisible();
  await page.goto('./#/games');
  await expect(page.getByRole('link', { name: 'Resume' })).toHaveCount(1);
});
