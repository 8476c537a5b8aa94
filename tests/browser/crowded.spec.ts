import { GAMES } from '../../src/games/catalogue.ts';
import { expect, openGame, test } from './support/app.ts';
import { faultsOn } from './support/legibility.ts';
import { HINTED, reachable } from './support/player.ts';
import { expectLegible, FLATTEST, SMALLEST, type Crowded } from './support/screens.ts';

test.use({ viewport: SMALLEST, contextOptions: { reducedMotion: 'reduce' } });

for (const game of GAMES) {
  const positions: Crowded[] = (await import(`./crowded/${game.id}.ts`)).default;

  for (const { name, terms, arrange, hint } of positions) {
    test(`${game.id}, ${name}: all can be read and tapped on every screen`, async ({ page }) => {
      await openGame(page, terms);
      const curtain = page.locator('[data-curtain]');
      await curtain.or(page.locator('[data-can-move="true"]')).waitFor();
      if (await curtain.isVisible()) await curtain.click();
      await arrange?.(page);
      const tables = await expectLegible(page, `${game.id} ${name}`);
      if (!hint) return;

      await page.getByRole('button', { name: 'Hint', exact: true }).click();
      await page.getByRole('button', { name: 'Do it' }).waitFor();
      expect(await expectLegible(page, `${game.id} ${name} hint`)).toEqual(tables);
    });
  }

  test(`${game.id}, lesson: each step can be read and tapped`, async ({ page }) => {
    await page.goto(`./#/learn/${game.id}`);
    await reachable(page, HINTED);
    await expectLegible(page, `${game.id} lesson 1`);

    const done = page.getByRole('dialog', { name: 'You did it!' });
    const seen = new Set(['1']);
    for (;;) {
      const spots = await reachable(page, `${HINTED}, [role="dialog"] p`);
      // A lesson's game may end a moment before its dialog opens.
      if (!spots || (await done.isVisible())) break;
      const step = /Step (\d+) of/.exec(await page.locator('main').innerText())![1];
      if (seen.has(step)) {
        await page.mouse.click(spots[0].x, spots[0].y);
      } else {
        seen.add(step);
        await expectLegible(page, `${game.id} lesson ${step}`, [FLATTEST, SMALLEST]);
      }
    }
    await expect(done).toBeVisible();
  });
}

test('the checker finds each kind of fault, and no other', async ({ page }) => {
  await page.setContent(`
    <main style="font-size: 11px">Just enough</main>
    <p style="font-size: 20px; scale: 0.5">Scaled</p>
    <div style="transform: scale(0.5) rotate(90deg); width: 50px"><b>Turned</b></div>
    <svg width="50" height="50" viewBox="0 0 100 100"><text y="50" font-size="18">Drawn</text></svg>
    <p style="font-size: 5px; visibility: hidden">Hidden</p>
    <div style="width: 40px; overflow: hidden"><button style="width: 60px">Clipped</button></div>
    <div style="width: 40px; overflow: auto" data-scrolls>
      <button style="width: 60px">Listed</button>
    </div>
    <button style="position: fixed; top: 0; left: -9px">Off</button>
    <button style="position: fixed; bottom: 0">Under</button>
    <button style="position: fixed; bottom: 0">On top</button>`);
  expect(await faultsOn(page)).toEqual([
    '"Scaled" is drawn at 10.0 px',
    '"Turned" is drawn at 8.0 px',
    '"Drawn" is drawn at 9.0 px',
    '<button> "Clipped" is cut off by 20 px',
    '<button> "Off" is cut off by 9 px',
    'a tap on <button> "Under" reaches <button> "On top"',
  ]);
});
