import { emptyStorage, Profile, restoreText, toysHere } from './support/profiles.ts';
import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { findGame } from '../../src/games/catalogue.ts';
import { backupText } from '../../src/web/storage/backup/file.ts';
import {
  inventionsFor,
  inventionShelf,
  readSavedInvention,
} from '../../src/web/storage/inventions.ts';
import { collectionShelf, readCollection } from '../../src/web/storage/toys/shelves.ts';
import { saveToy } from '../../src/web/toys/changes.ts';

const stored = (name: string) => JSON.parse(readFileSync(`tests/stored/${name}.json`, 'utf8'));
const SAVED = stored('browser/invention-1');
const BACKUP = stored('backup-2');
const { powers, ...PLAIN_REX } = BACKUP.collections.ana.toys[0];

const restoreData = (changes = {}) => restoreText(JSON.stringify({ ...BACKUP, ...changes }));
const savedWith = (changes: object) => ({
  ...SAVED,
  invention: { ...SAVED.invention, ...changes },
});
const listedIds = async () =>
  inventionsFor(findGame('triad'), await inventionShelf.all()).map(({ invention }) => invention.id);

beforeEach(emptyStorage);

test('a stored invention opens, and a newer one is refused', () => {
  expect(readSavedInvention(SAVED)).toEqual(SAVED);
  expect(() => readSavedInvention({ ...SAVED, format: 2 })).toThrow(/newer Homebrawl/);
});

test('a stored collection in format 2 keeps its powers', () => {
  const sample = stored('browser/collection-2');
  expect(readCollection(sample)).toEqual(sample);
});

test('a backup in format 2 restores inventions and powers, once, and backs up the same', async () => {
  expect((await restoreData()).added).toMatchObject({ toys: 1, houseRules: 1, inventions: 1 });
  expect((await restoreData()).added).toMatchObject({ toys: 0, houseRules: 0, inventions: 0 });
  expect(JSON.parse(await backupText())).toEqual(BACKUP);
});

test('house rules that differ only in their inventions are both kept', async () => {
  await restoreData();
  const big = { ...BACKUP.houseRules.big, inventions: ['reverse'] };
  expect((await restoreData({ houseRules: { big } })).added.houseRules).toBe(1);
});

test('no two listed inventions share an id, with each other or with a shipped one', async () => {
  await restoreData();
  const inventions = {
    other: savedWith({ icon: 'upgrade' }),
    third: savedWith({ id: 'reverse', name: 'Reverse' }),
  };
  await restoreData({ inventions });
  expect(await listedIds()).toEqual(['big-brother', 'big-brother-2', 'reverse-2']);
});

test('one with words that this release lacks is not listed, and stays in backups', async () => {
  const first = savedWith({ clauses: [{ when: 'full-moon', do: ['howl'] }] });
  await restoreData({ inventions: { first } });
  expect(await listedIds()).toEqual([]);
  expect(JSON.parse(await backupText()).inventions).toEqual({ first });
});

test('a collection is in format 2 for just as long as a toy has a power', async () => {
  await collectionShelf.put('ana', { format: 1, name: 'Ana', startedAt: 1, toys: [PLAIN_REX] });
  await saveToy('ana', { ...PLAIN_REX, powers });
  expect((await collectionShelf.get('ana'))?.format).toBe(2);
  await saveToy('ana', { ...PLAIN_REX, powers: undefined });
  expect((await collectionShelf.get('ana'))?.format).toBe(1);
});

test('a power given on one device reaches the same toy on another', async () => {
  const [phone, tablet] = [new Profile(), new Profile()];
  await phone.use(() =>
    collectionShelf.put('ana', { format: 1, name: 'Ana', startedAt: 1, toys: [PLAIN_REX] }),
  );
  await phone.sendTo(tablet);
  await phone.use(() => saveToy('ana', { ...PLAIN_REX, powers }));
  expect((await phone.sendTo(tablet)).updated.toys).toBe(1);
  expect((await tablet.use(toysHere)).map(({ toy }) => toy.powers)).toEqual([powers]);
});
