import { emptyStorage, playOn, restoreText, toysHere } from './support/profiles.ts';
import { readFileSync } from 'node:fs';
import { Dexie } from 'dexie';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { backupText } from '../../src/web/storage/backup/file.ts';
import { rows } from '../../src/web/storage/database.ts';
import { readDeletedIds } from '../../src/web/storage/deleted-ids.ts';
import { readReceipt } from '../../src/web/storage/old/copy.ts';
import { readOldRows } from '../../src/web/storage/old/databases.ts';
import { savedGames } from '../../src/web/storage/saved-games.ts';
import { notSaving } from '../../src/web/storage/shelf.ts';
import { refreshStorage } from '../../src/web/storage/start.ts';
import { tickets } from '../../src/web/storage/tickets.ts';
import { deleteToy, saveToy } from '../../src/web/toys/changes.ts';

// Both samples were written by release 0.1 itself, from one browser.
const stored = (name: string) => readFileSync(`tests/stored/${name}.json`, 'utf8');
const OLD = JSON.parse(stored('browser/databases-1'));
const BACKUP = stored('backup-1-of-databases');

const [ANA] = Object.keys(OLD.collections);
const GAME = Object.keys(OLD.games).find((id) => !OLD.games[id].record.result)!;
const [COLLECTION, UNFINISHED] = [OLD.collections[ANA], OLD.games[GAME]];
const everything = async () => JSON.parse(await backupText());
const names = async () => (await toysHere()).map(({ toy }) => toy.name);

/** Writes as a tab of release 0.1 does, without looking. */
async function oldTabPuts(shelf: string, id: string, thing) {
  const old = new Dexie(`homebrawl-${shelf}`);
  old.version(0.1).stores({ things: '' });
  await old.table('things').put(thing, id);
  old.close();
}

/** Aborts each write from the `nth` on, as closing the page or a full disk does. */
function failWrites(nth = 1) {
  const put = IDBObjectStore.prototype.put; // oxlint-disable-line typescript/unbound-method
  let writes = 0;
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (
    this: IDBObjectStore,
    ...given
  ) {
    const request = put.apply(this, given);
    if (++writes >= nth) this.transaction.abort();
    return request;
  });
}

beforeEach(async () => {
  await emptyStorage();
  for (const [shelf, things] of Object.entries<object>(OLD)) {
    await Dexie.delete(`homebrawl-${shelf}`);
    for (const [id, thing] of Object.entries(things)) await oldTabPuts(shelf, id, thing);
  }
});

afterEach(() => vi.restoreAllMocks());

test('everything opens, and its own backup adds nothing to it', async () => {
  await refreshStorage();
  expect(Object.fromEntries(await tickets.all())).toEqual(OLD.rooms);
  expect(await everything()).toEqual(JSON.parse(BACKUP));
  await restoreText(BACKUP);
  expect(await everything()).toEqual(JSON.parse(BACKUP));
});

test('a copy that is cut short leaves nothing half done, and is made again', async () => {
  const failing = failWrites(4);
  await refreshStorage();
  expect([await rows.count(), notSaving.get()]).toEqual([0, true]);
  expect(await everything()).toEqual(JSON.parse(BACKUP));

  failing.mockRestore();
  await refreshStorage();
  expect(notSaving.get()).toBe(false);
  expect(await everything()).toEqual(JSON.parse(BACKUP));
});

test('an old tab that plays on is followed, and one that is behind undoes nothing', async () => {
  await refreshStorage();
  const once = await playOn(GAME, 0);
  const twice = await playOn(GAME, 0);
  await oldTabPuts('games', GAME, once);
  await refreshStorage();
  expect((await savedGames.get(GAME))!.record).toEqual(twice.record);

  await savedGames.put(GAME, { ...UNFINISHED, openHands: true });
  await oldTabPuts('games', GAME, twice);
  await refreshStorage();
  expect(await savedGames.get(GAME)).toMatchObject({ record: twice.record, openHands: true });
  expect((await savedGames.all()).size).toBe(2);
});

test("an old tab's edits join the new tab's, and bring back nothing that was deleted", async () => {
  await refreshStorage();
  const [newt, toad, dragon] = await toysHere();
  await saveToy(ANA, { ...newt.toy, name: 'Eft' }, newt.image, newt);
  await deleteToy(ANA, dragon.toy);
  for (const attack of [1, 2]) {
    const toys = COLLECTION.toys.with(1, { ...toad.toy, attack });
    await oldTabPuts('collections', ANA, { ...COLLECTION, toys });
    await refreshStorage();
  }
  expect(await names()).toEqual(['Eft', 'Toad']);
  expect(await toysHere()).toMatchObject([{ image: newt.image }, { toy: { attack: 2 } }]);
});

test("a seat that an old tab takes is added, and the new tab's tokens stay", async () => {
  await refreshStorage();
  const [code] = Object.keys(OLD.rooms);
  const ticket = OLD.rooms[code];
  await tickets.put(code, { ...ticket, tokens: { 0: 'newer' } });
  await oldTabPuts('rooms', code, { ...ticket, tokens: { ...ticket.tokens, 1: 'second' } });
  await refreshStorage();
  expect((await tickets.get(code))!.tokens).toEqual({ 0: 'newer', 1: 'second' });
});

test('the old copies stay for open tabs, and go after 30 days without a change', async () => {
  await refreshStorage();
  await savedGames.remove(GAME);
  await refreshStorage();
  expect(await savedGames.get(GAME)).toBeUndefined();
  expect(await readOldRows()).toHaveLength(7);

  const before = await everything();
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 31 * 24 * 60 * 60 * 1000);
  await refreshStorage();
  expect(await readOldRows()).toEqual([]);
  expect(await everything()).toEqual(before);
});

test('a backup with identities restores whole, and the small formats open', async () => {
  const backup = stored('backup-1-with-identities');
  expect((await restoreText(backup)).problems).toEqual([]);
  expect(await everything()).toEqual(JSON.parse(backup));

  for (const [name, read] of [
    ['receipt', readReceipt],
    ['departed', readDeletedIds],
  ] as const) {
    const sample = JSON.parse(stored(`browser/${name}-1`));
    expect(read(sample)).toEqual(sample);
  }
});
