import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { createMatch } from '../../src/index.ts';
import { expectAccessible } from './support/access.ts';
import { BOT, expect, openGame, PHONE, pickFile, test, YOU } from './support/app.ts';

test.use({ viewport: PHONE });

const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
const chip = (page: Page, group: string, name: string | RegExp) =>
  page.getByRole('radiogroup', { name: group }).getByRole('radio', { name, exact: true });
const sentences = (page: Page) => page.locator('section', { hasText: 'In short' }).locator('li');
const charts = (page: Page) => page.getByRole('img', { name: /^Chart/ }).locator('svg');

async function switchOn(page: Page, rule: string) {
  const toggle = page.getByRole('switch', { name: rule, exact: true, includeHidden: true });
  await page.locator('details', { has: toggle }).locator('summary').click();
  await toggle.click();
}

async function chooseQuickGames(page: Page) {
  await chip(page, 'Bots', 'Random').check();
  await chip(page, 'Games', '100').check();
}

async function runToEnd(page: Page) {
  await button(page, 'Run').click();
  await expect(page.getByRole('status').filter({ hasText: 'Finished.' })).toBeVisible();
}

async function downloaded(page: Page, name: string | RegExp) {
  const arriving = page.waitForEvent('download');
  await button(page, name).click();
  return (await arriving).path();
}

function command(line: string) {
  const built = line.replace(/^homebrawl/, 'node dist/command/homebrawl.js');
  return JSON.parse(execSync(`${built} --workers 1 --json`, { encoding: 'utf8' }));
}

async function shownCommand(page: Page) {
  await page.getByText('The command that repeats it').click();
  return page.getByRole('textbox', { name: 'Command' }).inputValue();
}

test('a comparison gives what its command gives, and leads to a game under the new rules', async ({
  page,
}) => {
  const plotLoads = [];
  page.on('request', (request) => /\/draw-.*js$/.test(request.url()) && plotLoads.push(request));
  await page.goto('./');
  await page.getByRole('link', { name: 'The lab' }).click();
  await chip(page, 'Game', 'Triad').check();
  await button(page, 'Run').click();
  await expect(page.getByRole('alert')).toContainText('Both sides have the same rules');

  await switchOn(page, 'Plus');
  await chooseQuickGames(page);
  await expectAccessible(page);
  expect(plotLoads).toHaveLength(0);
  await runToEnd(page);
  await expect(charts(page)).toHaveCount(2);
  expect(plotLoads).toHaveLength(1);
  await expect(sentences(page)).toHaveText(command(await shownCommand(page)).sentences);
  await page.getByText('Every figure', { exact: true }).click();
  await expect(page.getByRole('rowheader', { name: 'Captures a game' })).toBeVisible();
  await expectAccessible(page);

  const rows = readFileSync(await downloaded(page, 'Every game, as CSV'), 'utf8').trim();
  expect(rows.split('\n')).toHaveLength(1 + 2 * 100);
  const report = readFileSync(await downloaded(page, 'The report, as one page'), 'utf8');
  expect(report).toContain(await sentences(page).first().textContent());
  expect(report).toContain('<svg');

  await button(page, 'Play these rules').click();
  await page.locator('[data-seq]').waitFor();
  await page.goto('./#/games');
  await expect(page.getByRole('listitem')).toContainText('Plus: on');
});

test('a stopped run keeps its figures, also over a visit to one of its games', async ({ page }) => {
  await page.goto('./#/lab/triad');
  await chip(page, 'Experiment', /How does it play/).check();
  await chip(page, 'Games', '20,000').check();
  await button(page, 'Run').click();
  await expect(charts(page)).toHaveCount(2);
  await button(page, 'Stop').click();
  await expect(page.getByText('Stopped early')).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);

  const found = await sentences(page).allTextContents();
  const [, games] = /--games (\d+)/.exec(await shownCommand(page));
  expect(Number(games)).toBeLessThan(20_000);
  await expect(
    page.getByText(`Triad: ${Number(games).toLocaleString('en-GB')} game`),
  ).toBeVisible();

  await page.getByRole('spinbutton', { name: 'Game number' }).fill(games);
  await button(page, 'Watch').click();
  await expect(page.locator('[data-seq]')).toContainText('The start.');
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(sentences(page)).toHaveText(found);
});

test('a sweep, a search and a ranking each end in sentences and charts', async ({ page }) => {
  await page.goto('./#/lab/triad');
  for (const [question, answer] of [
    [/more, or less/, /Hands/],
    [/meet my goal/, /of rules tried/],
    [/strongest/, /comes top/],
  ]) {
    await chip(page, 'Experiment', question).check();
    await chooseQuickGames(page);
    await runToEnd(page);
    await expect(sentences(page).first()).toHaveText(answer);
    await expect(charts(page).first()).toBeVisible();
    await page.getByRole('link', { name: 'Back' }).click();
  }
});

test('impossible rules are refused before any worker starts', async ({ page }) => {
  const workers = [];
  page.on('worker', (worker) => workers.push(worker));
  await page.goto('./#/lab/carpet');
  await pickFile(page, 'Open a file', 'rules.json', '{ "turnLimit": 0 }');
  await expect(page.getByRole('alert')).toContainText('from 1 to 1000');

  const columns = page.getByRole('spinbutton', { name: 'Columns', includeHidden: true });
  await page.locator('details', { has: columns }).locator('summary').click();
  await columns.fill('3');
  await button(page, 'Run').click();
  await expect(page.getByRole('alert').last()).toContainText('does not fit');
  expect(workers).toEqual([]);
});

test('a game that goes wrong is reported with its record, and is not counted', async ({ page }) => {
  // One throw of the dice fails, in the only worker.
  const fault = `const { imul } = Math; let calls = 0;
    Math.imul = (a, b) => { if (++calls === 5000) throw new Error('A die rolled away.'); return imul(a, b); };`;
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'hardwareConcurrency', { value: 1 }),
  );
  await page.route('**/lab.worker-*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `{${fault}}${await response.text()}` });
  });
  await page.goto('./#/lab/triad');
  await chip(page, 'Experiment', /How does it play/).check();
  await chooseQuickGames(page);
  await runToEnd(page);
  await expect(page.getByRole('alert')).toContainText('A die rolled away.');
  await expect(page.getByText('Triad: 99 games')).toBeVisible();
  const record = readFileSync(await downloaded(page, /^Save the record/), 'utf8');
  expect(JSON.parse(record).game).toBe('triad');
});

test('the answers to "Was it fun?" stand beside the figures for those rules', async ({ page }) => {
  const match = createMatch({ game: 'triad', rules: { plus: true }, seats: [YOU, BOT], seed: 1 });
  while (match.toMove !== null) match.play(match.legalMoves()[0]);
  await openGame(page, match.record());
  await page.getByText('Yes!').click();
  await page.goto('./#/games');
  await page.getByRole('link', { name: 'Test these rules in the lab' }).click();
  await chooseQuickGames(page);
  await runToEnd(page);
  await expect(page.getByRole('article', { name: 'After' })).toContainText('Yes! 1 So-so 0 No 0');
  await expect(page.getByRole('article', { name: 'Before' })).toContainText(
    'No games between people yet',
  );
});

test('house rules are saved, exported, shared, deleted and opened again', async ({ page }) => {
  const saved = chip(page, 'Your saved rules', 'Rainy <b>day');
  await page.goto('./#/new/triad');
  await switchOn(page, 'Plus');
  await button(page, 'Save').click();
  await page.getByLabel('What do you call them?').fill('Rainy <b>day');
  await page.keyboard.press('Enter');
  await expect(saved).toBeChecked();

  const file = await downloaded(page, 'Export');
  const run = command(`homebrawl simulate triad --rules ${file} --games 1 --bots random`);
  expect(run.rules.plus).toBe(true);
  await button(page, 'Share').click();
  const link = await page.getByRole('textbox', { name: 'Link to these rules' }).inputValue();
  await page.keyboard.press('Escape');

  await button(page, /^Delete/).click();
  await expect(saved).toHaveCount(0);
  await button(page, /^Bring back/).click();
  await expect(saved).toBeChecked();

  await page.reload();
  await expect(saved).toBeChecked();
  await button(page, 'Clear my changes').click();
  await expect(saved).not.toBeChecked();
  await pickFile(page, 'Open a file', 'rules.json', readFileSync(file));
  await expect(saved).toBeChecked();
  await button(page, 'Test these rules in the lab').click();
  await expect(chip(page, 'Compare them with', 'Rainy <b>day')).not.toBeChecked();
  await button(page, /^Delete/).click();
  await expect(saved).toHaveCount(0);

  await page.goto(link);
  await expect(page.getByRole('heading', { name: 'House rules: Rainy <b>day' })).toBeInViewport();
  await expect(page.getByRole('listitem').filter({ hasText: 'Plus: on' })).toBeInViewport();
  await expect(page.getByText('These rules are called “Rainy <b>day”')).toBeVisible();
  await expect(page.getByText('Your own rules: Plus: on.')).toBeVisible();
});

test('an invention is compared as by its command, counted, and kept for the game that follows', async ({
  page,
}) => {
  await page.goto('./#/lab');
  await chip(page, 'Game', 'Triad').check();
  await button(page, 'Add an invention').click();
  await button(page, 'Add Stubborn').click();
  await page.keyboard.press('Escape');
  await chooseQuickGames(page);
  await runToEnd(page);

  const line = await shownCommand(page);
  expect(line).toContain('--invention stubborn');
  await expect(sentences(page)).toHaveText(command(line).sentences);
  await expect(sentences(page).last()).toContainText('Stubborn acted in');
  await button(page, 'Play these rules').click();
  await expect(page.locator('[data-rack]')).toBeVisible();
});
