import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { SCHEMA_FILE, schemaText } from '../../scripts/invention-schema.ts';
import { OPTIONS_PAGE, optionsPage } from '../../scripts/option-tables.ts';
import { WORDS_PAGE, wordsPage } from '../../scripts/word-tables.ts';
import { ROOT } from '../cli/command.ts';
import { PAGES, samplesIn } from './manual.ts';

const { scripts } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

test.each([
  [OPTIONS_PAGE, optionsPage],
  [WORDS_PAGE, wordsPage],
  [SCHEMA_FILE, schemaText],
])('%s matches the declarations; "npm run docs" renews it', async (path, textOf) => {
  expect(readFileSync(join(ROOT, path), 'utf8')).toBe(await textOf());
});

test.each(PAGES)('every link, path and npm script in $path exists', ({ path, text }) => {
  const found = (pattern: RegExp) => [...text.matchAll(pattern)].map(([, name]) => name);
  const links = found(/\]\((?!https?:)([^)#]+)/g).map((link) => join(dirname(path), link));
  const paths = found(/`((?:src|tests|scripts)\/[^`<*]*)`/g);
  expect([...links, ...paths].filter((file) => !existsSync(join(ROOT, file)))).toEqual([]);
  expect(found(/npm run ([a-z:-]+)/g).filter((script) => !scripts[script])).toEqual([]);
});

test("the library's samples run against the built package", () => {
  const samples = PAGES.flatMap(({ text }) => samplesIn(text, 'js')).filter((sample) =>
    sample.includes("from 'homebrawl'"),
  );
  expect(samples.length).toBeGreaterThan(1);
  for (const input of samples) {
    const options = { input, cwd: ROOT, encoding: 'utf8' } as const;
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      ['--input-type=module'],
      options,
    );
    expect(status, stderr).toBe(0);
    expect(stdout).not.toBe('');
  }
});
