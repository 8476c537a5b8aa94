import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expectAccessible } from './support/access.ts';
import { expect, test } from './support/app.ts';
import { button, cardsIn, finishWith, startCollection } from './support/toy-box.ts';

async function preview(
  page: Page,
  name: string,
  buffer = readFileSync(`tests/collection/files/${name}`),
) {
  await button(page, 'Import').click();
  const file = { name, mimeType: 'application/octet-stream', buffer };
  await page.getByRole('dialog').locator('[type="file"]').setInputFiles(file);
}

const tick = (page: Page, name: string) => page.getByRole('checkbox', { name });

test('the preview chooses an encoding, a sheet and rows, and an import is undone', async ({
  page,
}) => {
  await startCollection(page);
  await preview(page, 'windows-1250.csv');
  await expect(page.getByLabel('Encoding')).toHaveValue('windows-1250');
  await page.getByLabel('Encoding').selectOption('windows-1252');
  await expect(tick(page, '¯ó³w')).toBeChecked();
  await page.getByLabel('Encoding').selectOption('windows-1250');
  await tick(page, 'Łoś').uncheck();
  await expectAccessible(page);
  await finishWith(page, 'Import 1 toy');
  await expect(cardsIn(page)).toHaveText([/Żółw/]);

  await preview(page, 'hidden-sheet.xlsx');
  await expect(tick(page, 'Newt')).toBeChecked();
  await page.getByRole('radio', { name: 'Old (hidden)' }).check();
  await finishWith(page, 'Import 1 toy');
  await expect(cardsIn(page)).toHaveText([/Stale/, /Żółw/]);
  await button(page, 'Undo').click();
  await expect(cardsIn(page)).toHaveText([/Żółw/]);
});

test('the header can be moved, and corrected columns are remembered', async ({ page }) => {
  await startCollection(page);
  await preview(page, 'big-numbers.csv');
  await page.getByLabel('Header row').selectOption('None');
  await expect(page.getByText('There is no header row')).toBeVisible();
  await page.getByLabel('Header row').selectOption('1');
  await page.getByLabel('Read Flow as').selectOption('Attack');
  await expect(page.getByRole('switch', { name: 'Scale into range' })).toBeChecked();
  await finishWith(page, 'Import 3 toys');

  await page.reload();
  await preview(
    page,
    'more.csv',
    Buffer.from('Flow,Name,Length (km),Basin (km2),Countries\n9,Brook'),
  );
  await expect(page.getByLabel('Read Flow as')).toHaveValue('attack');
  await button(page, 'Forget that').click();
  await expect(page.getByLabel('Read Flow as')).toHaveValue('');
});
