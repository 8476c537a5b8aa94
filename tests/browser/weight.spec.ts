import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { gzipSync } from 'node:zlib';
import { GAMES } from '../../src/games/catalogue.ts';
import { expect, test } from './support/app.ts';
import { builtSite } from './support/hosts.ts';

const MOST_BYTES = 200_000;
/** The chart library's class name, which minifying leaves alone. */
const CHARTS_MARK = 'plot-d6a7b5';

test('the home page needs under 200 kB of compressed script, with no table or chart', async ({
  page,
}) => {
  const loaded = new Set<string>();
  page.on('request', (request) => loaded.add(new URL(request.url()).pathname.slice(1)));
  await page.goto('./', { waitUntil: 'networkidle' });
  await expect(page.getByRole('button', { name: 'Play Triad' })).toBeVisible();

  const site = builtSite();
  const scripts = [...loaded].filter((path) => path.endsWith('.js')).map((path) => site.get(path)!);
  const bytes = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(MOST_BYTES);

  // A table that loads when first used has files of its own, named after its game.
  for (const { id } of GAMES) {
    const files = [...site.keys()].filter((path) => path.startsWith(`assets/${id}-`));
    expect(files, `the table of ${id}`).not.toEqual([]);
    expect(files.filter((path) => loaded.has(path))).toEqual([]);
  }

  const charts = readFileSync(createRequire(import.meta.url).resolve('@observablehq/plot'));
  expect(charts.includes(CHARTS_MARK)).toBe(true);
  expect(scripts.some((script) => script.includes(CHARTS_MARK))).toBe(false);
});
