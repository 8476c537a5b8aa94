import './support/profiles.ts';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { collectionCsv } from '../../src/collection/csv.ts';
import { STARTER_TOYS } from '../../src/collection/starter.ts';
import { findGame } from '../../src/games/catalogue.ts';
import { csvHeader } from '../../src/lab/index.ts';
import { openFile } from '../../src/web/home/open-file.ts';
import { rulesFromLink } from '../../src/web/house-rules/rules-link.ts';
import { readBackup } from '../../src/web/storage/backup/file.ts';
import { kindOfFile } from '../../src/web/storage/file-kinds.ts';

const stored = (name: string) => readFileSync(`tests/stored/${name}`, 'utf8');
const RULES = { format: 1, game: 'triad', name: 'Ours', maker: 'Ana', rules: { plus: true } };

test.each([
  ['backup', stored('backup-2.json')],
  ['toys', stored('collections/format-2.json')],
  ['toys', collectionCsv(STARTER_TOYS)],
  ['game', stored('records/triad-inventions.json')],
  ['game', stored('records/carpet-standard.json').slice(0, 300)],
  ['house-rules', stored('house-rules-1.json')],
  ['house-rules', stored('house-rules-2.json')],
  ['inventions', stored('inventions/format-1.json')],
  ['inventions', stored('inventions/format-1.yaml')],
  ['lab-figures', csvHeader(findGame('triad'))],
  [
    'lab-figures',
    JSON.stringify({ game: 'triad', command: 'homebrawl simulate triad', rules: {} }),
  ],
  [undefined, '- name: Spyro\n  game: Giants\n  holder: Ana\n  rules: none'],
  [undefined, ''],
])('a file is known as %s, also as Notepad saves it (%#)', async (kind, text) => {
  expect(await kindOfFile(new Blob([text]))).toBe(kind);
  const wide = Buffer.from(`\ufeff${text.replace(/^\ufeff/, '')}`, 'utf16le');
  expect(await kindOfFile(new Blob([wide]))).toBe(kind);
});

test('the home page takes house rules and inventions', async () => {
  const [, page, game, link] = (await openFile(new Blob([JSON.stringify(RULES)]))).split('/');
  expect([page, game]).toEqual(['new', 'triad']);
  expect(rulesFromLink(findGame(game), link)).toMatchObject({
    maker: 'Ana',
    rules: { plus: true },
  });
  expect(await openFile(new Blob([stored('inventions/format-1.yaml')]))).toBe('/workshop/triad');
});

test.each([
  [openFile, stored('backup-1.json'), /whole backup.*Restore/],
  [openFile, stored('collections/format-1.json'), /list of toys.*Import/],
  [openFile, JSON.stringify({ ...RULES, rules: { plsu: true } }), /Did you mean "plus"/],
  [readBackup, JSON.stringify(RULES), /house rules.*home page/],
  [readBackup, stored('records/triad-basic.json'), /saved game.*home page/],
])('a file that cannot be taken is named, with where it goes (%#)', async (open, text, cause) => {
  await expect(open(new Blob([text]))).rejects.toThrow(cause);
});
