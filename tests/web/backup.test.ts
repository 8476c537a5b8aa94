import { emptyStorage, restoreText } from './support/profiles.ts';
import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { backupText } from '../../src/web/storage/backup/file.ts';
import { heroShelf } from '../../src/web/storage/heroes.ts';
import { savedGames } from '../../src/web/storage/saved-games.ts';
import { collectionShelf, readCollection, readPhoto } from '../../src/web/storage/toys/shelves.ts';

const stored = (name: string) => JSON.parse(readFileSync(`tests/stored/${name}.json`, 'utf8'));
const BACKUP = stored('backup-1');
const NOTHING = { toys: 0, photos: 0, heroes: 0, houseRules: 0, inventions: 0, games: 0 };

const restoreData = (changes = {}) => restoreText(JSON.stringify({ ...BACKUP, ...changes }));
const everything = async () => JSON.parse(await backupText());

beforeEach(emptyStorage);

test.each([
  ['collection', readCollection],
  ['photo', readPhoto],
])('a stored %s in format 1 opens, and a newer one is refused', (name, read) => {
  const sample = stored(`browser/${name}-1`);
  expect(read(sample)).toEqual(sample);
  expect(() => read({ ...sample, format: 3 })).toThrow(/newer Homebrawl/);
});

test('a backup in format 1 restores everything, once, and backs up the same again', async () => {
  expect(await restoreData()).toEqual({
    added: { toys: 3, photos: 1, heroes: 1, houseRules: 1, inventions: 0, games: 1 },
    updated: NOTHING,
    clashes: [],
    problems: [],
  });
  expect((await restoreData()).added).toEqual(NOTHING);
  expect(await everything()).toEqual(BACKUP);
});

describe('a bad backup', () => {
  test.each([
    ['', /not a Homebrawl backup/],
    ['Name,Attack\nNewt,70', /use Import/],
    [JSON.stringify(stored('collections/format-1')), /use Import/],
    [JSON.stringify(BACKUP).slice(0, 400), /damaged or cut off/],
    [JSON.stringify({ ...BACKUP, format: 3 }), /format 3, which is newer/],
    [`{"games":${'['.repeat(1e6)}${']'.repeat(1e6)}}`, /32 levels/],
    [JSON.stringify({ collections: { ana: { toys: Array(1.5e6).fill({}) } } }), /100,000 entries/],
    [JSON.stringify({ games: Array(11).fill(Array(99_000).fill(1)) }), /a million values/],
    [JSON.stringify({ ...BACKUP, games: [] }), /In the backup, games/],
  ])('is refused, and changes nothing (%#)', async (text, cause) => {
    const before = await everything();
    await expect(restoreText(text)).rejects.toThrow(cause);
    expect(await everything()).toEqual(before);
  });

  test('gives up its sound things, and reports the rest', async () => {
    const { ana } = BACKUP.collections;
    const { added, problems } = await restoreData({
      collections: { twins: { ...ana, toys: [ana.toys[1], ana.toys[1]] }, ana },
      photos: { '3f9a1c07': { format: 1, image: 'https://example.com/sock.jpg' } },
      games: { first: null },
    });
    expect(added).toEqual({ ...NOTHING, toys: 3, heroes: 1, houseRules: 1 });
    expect(problems).toEqual([
      'In the photo, image must be a picture.',
      'In the collection, toys must each have an id of their own.',
      expect.stringContaining('saved game'),
    ]);
  });
});

describe('restoring over newer things', () => {
  test('keeps both of two heroes under one id', async () => {
    const changed = {
      format: 1,
      hero: { ...BACKUP.heroes.moth.hero, name: 'Moth Woman' },
    } as const;
    await heroShelf.put('moth', changed);
    await restoreData();
    await restoreData();
    const names = [...(await heroShelf.all()).values()].map(({ hero }) => hero.name);
    expect(names).toHaveLength(2);
    expect(names).toEqual(expect.arrayContaining(['Moth Woman', 'Moth Girl']));
  });

  test('keeps a game that has been played on, and replaces one that is further on in the backup', async () => {
    const { first } = BACKUP.games;
    const earlier = { ...first, record: { ...first.record, moves: [] } };
    await savedGames.put('first', first);
    expect((await restoreData({ games: { first: earlier } })).added.games).toBe(0);
    expect(await savedGames.get('first')).toEqual(first);

    await savedGames.put('first', earlier);
    expect((await restoreData()).updated.games).toBe(1);
    expect([...(await savedGames.all()).values()]).toEqual([first]);
  });

  test("puts Ana's toys with the Ana who is here", async () => {
    const newt = { id: 'newt', name: 'Newt', kind: 'character' } as const;
    await collectionShelf.put('other', { format: 1, name: 'ana', startedAt: 1, toys: [newt] });
    await restoreData();
    expect((await everything()).collections).toEqual({
      other: {
        format: 1,
        name: 'ana',
        startedAt: 1,
        toys: [newt, ...BACKUP.collections.ana.toys],
        lineages: expect.any(Object),
      },
    });
  });
});
