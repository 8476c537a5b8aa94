import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { BROKEN_MARK } from '../../scripts/findings/inquiry.ts';
import { FINDINGS, FINDINGS_PAGE, played, withSection } from '../../scripts/findings/page.ts';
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

test('every finding is on its page, and all their claims held when they were played', () => {
  const page = readFileSync(join(ROOT, FINDINGS_PAGE), 'utf8');
  expect(page.match(/(?<=^### ).*/gm)).toEqual(FINDINGS.map(({ title }) => title));
  expect(page).not.toContain(BROKEN_MARK);
});

test('renewing a finding marks a claim that fails, and leaves the other findings alone', async () => {
  const before = readFileSync(join(ROOT, FINDINGS_PAGE), 'utf8');
  const last = FINDINGS.at(-1)!;
  const { section, broken } = await played({
    ...last,
    async write(lab) {
      const { turns } = await lab.ask('simulate', { kind: 'simulate', games: 3 });
      return [`${lab.claim('It is endless.', turns.mean > 1000)} ${lab.claim('It ends.', true)}`];
    },
  });
  expect(broken).toEqual(['It is endless.']);
  const [others, fresh] = (await withSection(before, last, section)).split(last.title);
  expect(others).toBe(before.split(last.title)[0]);
  expect(fresh).toContain(`It is endless. ${BROKEN_MARK} It ends.\n`);
  expect(fresh).toContain(`homebrawl simulate ${last.game} --games 3 --seed 1`);
});
