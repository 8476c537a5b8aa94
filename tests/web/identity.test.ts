import {
  emptyStorage,
  photoOf,
  playOn,
  Profile,
  restoreText,
  toysHere,
} from './support/profiles.ts';
import { beforeEach, describe, expect, test } from 'vitest';
import { recordText } from '../../src/engine/record.ts';
import { resolveRules } from '../../src/engine/rules.ts';
import { startGame } from '../../src/engine/start.ts';
import { saveHero } from '../../src/games/sky-ace/heroes/shelf.ts';
import { STARTER_HEROES } from '../../src/games/sky-ace/rules/starter-heroes.ts';
import { triad } from '../../src/games/triad/rules/index.ts';
import { loadMatch } from '../../src/index.ts';
import { saveRules } from '../../src/web/house-rules/saved.ts';
import { gameFileText, openGameFile } from '../../src/web/play/game-file.ts';
import { saveNewGame } from '../../src/web/setup/new-game.ts';
import { backupText } from '../../src/web/storage/backup/file.ts';
import { heroShelf } from '../../src/web/storage/heroes.ts';
import { houseRulesShelf } from '../../src/web/storage/house-rules.ts';
import { noteGame, savedGames } from '../../src/web/storage/saved-games.ts';
import { collectionShelf } from '../../src/web/storage/toys/shelves.ts';
import {
  deleteToy,
  renameCollection,
  saveToy,
  startCollection,
} from '../../src/web/toys/changes.ts';

const [RED, BLUE] = [photoOf('red'), photoOf('blue')];
const NEWT = { id: 'newt', name: 'Newt', kind: 'character' } as const;
const stats = (figure: number) => ({
  attack: figure,
  defence: figure,
  agility: figure,
  luck: figure,
});

const gamesHere = async () => [...(await savedGames.all()).values()];
const lengthsHere = async () =>
  (await gamesHere()).map(({ record }) => record.moves.length).toSorted((a, b) => a - b);
const open = (text: string) => openGameFile(new Blob([text]));
const oldBackup = (shelves) => JSON.stringify({ homebrawl: 'backup', format: 1, ...shelves });

async function gameOf(moves: number, options = {}) {
  const id = await saveNewGame(startGame(triad, { seed: 1 }), options);
  for (let move = 0; move < moves; move++) await playOn(id, 0);
  return id;
}

/** As release 0.1 would have stored it. */
async function oldGameOf(moves: number) {
  const { identity: _none, ...saved } = (await savedGames.remove(await gameOf(moves)))!;
  return { ...saved, playedAt: moves };
}

beforeEach(emptyStorage);

describe('a game', () => {
  test('keeps its options, date and answer in its file, which the library opens', async () => {
    const id = await gameOf(9, { openHands: true, realDice: true });
    await noteGame(id, { fun: 'so-so' });
    const [saved] = await gamesHere();
    const text = gameFileText(id, saved);
    expect(loadMatch(JSON.parse(text)).record()).toEqual(saved.record);

    expect(await open(text)).toBe(`/play/${id}`);
    expect(await gamesHere()).toEqual([saved]);
    await emptyStorage();
    await open(text);
    expect(await gamesHere()).toEqual([saved]);
  });

  test('is known in a bare record, such as the command writes', async () => {
    const id = await gameOf(2, { openHands: true });
    const earlier = recordText(loadMatch((await gamesHere())[0].record).record());
    const later = loadMatch(JSON.parse(earlier));
    later.play(later.legalMoves()[0]);

    await open(recordText(later.record()));
    expect(await open(earlier)).toBe(`/play/${id}`);
    expect(await gamesHere()).toMatchObject([{ openHands: true, record: later.record() }]);
  });

  test('is played afresh from a bare record with no moves', async () => {
    await gameOf(2);
    await open(recordText(startGame(triad, { seed: 1 }).record()));
    expect(await lengthsHere()).toEqual([0, 2]);
  });

  test('is not mistaken for another with the same deal and moves', async () => {
    await gameOf(3);
    const backup = await backupText();
    await emptyStorage();
    await gameOf(5);
    await restoreText(backup);
    expect(await lengthsHere()).toEqual([3, 5]);
  });

  test('that has been taken back stays so, here and on the next device', async () => {
    const [phone, tablet] = [new Profile(), new Profile()];
    const id = await phone.use(() => gameOf(4));
    await phone.sendTo(tablet);
    await phone.use(() => playOn(id, 'take back'));
    await tablet.sendTo(phone);
    expect(await phone.use(lengthsHere)).toEqual([3]);

    const { record } = await phone.use(() => playOn(id, 1));
    expect(await phone.sendTo(tablet)).toMatchObject({ updated: { games: 1 }, clashes: [] });
    expect(await tablet.use(gamesHere)).toMatchObject([{ record }]);
  });

  test('that went two ways is kept twice, which is said once', async () => {
    const [phone, tablet] = [new Profile(), new Profile()];
    const id = await phone.use(() => gameOf(2));
    await phone.sendTo(tablet);
    await phone.use(() => playOn(id, 0));
    await tablet.use(() => playOn(id, 1));
    expect((await tablet.sendTo(phone)).clashes).toEqual([
      'A game of Triad differs from the one here, so both are kept.',
    ]);
    expect((await tablet.sendTo(phone)).clashes).toEqual([]);
    expect(await phone.use(lengthsHere)).toEqual([3, 3]);
  });

  test('takes the later answer to "Was it fun?"', async () => {
    const [phone, tablet] = [new Profile(), new Profile()];
    const id = await phone.use(() => gameOf(9));
    await phone.use(() => noteGame(id, { fun: 'no' }));
    await phone.sendTo(tablet);
    await tablet.use(() => noteGame(id, { fun: 'yes' }));
    await phone.sendTo(tablet);
    await tablet.sendTo(phone);
    expect(await phone.use(gamesHere)).toMatchObject([{ fun: 'yes' }]);
  });

  test('that release 0.1 listed three times is restored once', async () => {
    const games = { a: await oldGameOf(2), b: await oldGameOf(9), c: await oldGameOf(4) };
    await savedGames.put('d', games.a);
    await savedGames.put('e', games.c);
    await restoreText(oldBackup({ games }));
    expect(await gamesHere()).toEqual([games.b]);
  });
});

describe('a toy', () => {
  const looks = async () =>
    (await toysHere()).map(({ toy, image }) => [toy.name, toy.attack, image]);
  const edit = async (changes, image?: string) => {
    const [opened] = await toysHere();
    return saveToy(opened.home, { ...opened.toy, ...changes }, image ?? opened.image, opened);
  };
  const add = async (toy, image?: string) =>
    saveToy(await startCollection('Ana'), { ...toy, id: '' }, image);

  test('is one toy after a new name and a photo, in a collection with a new name', async () => {
    const [phone, tablet] = [new Profile(), new Profile()];
    await tablet.use(() => startCollection('ana'));
    await phone.use(() => add(NEWT));
    await phone.sendTo(tablet);
    await tablet.use(async () => {
      await edit({ name: 'Eft' }, RED);
      await renameCollection((await toysHere())[0].home, 'Anna');
    });
    expect(await tablet.sendTo(phone)).toMatchObject({
      added: { toys: 0, photos: 1 },
      updated: { toys: 1 },
    });
    await phone.use(async () => {
      expect(await looks()).toEqual([['Eft', undefined, RED]]);
      expect([...(await collectionShelf.all()).values()]).toMatchObject([{ name: 'Anna' }]);
    });
  });

  test('keeps an edit that goes back to how it was', async () => {
    const [phone, tablet] = [new Profile(), new Profile()];
    await phone.use(() => add(NEWT).then(() => edit({ name: 'Eft' })));
    await phone.sendTo(tablet);
    await phone.use(() => edit({ name: 'Newt' }));
    await tablet.sendTo(phone);
    await phone.sendTo(tablet);
    expect(await tablet.use(looks)).toEqual([['Newt', undefined, undefined]]);
  });

  test('stands beside a different toy of its name, but not beside the very same', async () => {
    const [phone, tablet, laptop] = [new Profile(), new Profile(), new Profile()];
    await phone.use(() => add(NEWT, RED));
    await tablet.use(() => add(NEWT, BLUE));
    await laptop.use(() => add(NEWT, RED));
    expect((await tablet.sendTo(phone)).clashes).toEqual([
      'Newt, in Ana’s toys, differs from the one here, so both are kept.',
    ]);
    expect((await laptop.sendTo(phone)).added).toMatchObject({ toys: 0, photos: 0 });
    expect((await phone.use(toysHere)).map(({ image }) => image)).toEqual([RED, BLUE]);
  });

  describe('open in two tabs', () => {
    beforeEach(() => add({ ...NEWT, attack: 1 }));

    test('takes the changes of both', async () => {
      const [stale] = await toysHere();
      await edit({ attack: 2 }, RED);
      await saveToy(stale.home, { ...stale.toy, name: 'Eft' }, undefined, stale);
      expect(await looks()).toEqual([['Eft', 2, RED]]);
    });

    test('is kept twice if both change the same thing', async () => {
      const [stale] = await toysHere();
      await edit({}, RED);
      expect((await saveToy(stale.home, stale.toy, BLUE, stale)).news).toMatch(/both are kept/);
      expect((await toysHere()).map(({ image }) => image)).toEqual([RED, BLUE]);
    });

    test('comes back from a stale delete as it was stored', async () => {
      const [stale] = await toysHere();
      await edit({ attack: 2 }, RED);
      const undo = await deleteToy(stale.home, stale.toy);
      expect(await looks()).toEqual([]);
      await undo();
      await undo();
      expect(await looks()).toEqual([['Newt', 2, RED]]);
    });
  });

  describe('from release 0.1', () => {
    const collection = (toys) => ({ format: 1, name: 'Ana', startedAt: 1, toys }) as const;
    const photos = { '0123abcd': { format: 1, image: RED } };
    const rejoined = async (here, backedUp, id = 'ana') => {
      await collectionShelf.put('ana', collection(here));
      const backup = oldBackup({ collections: { [id]: collection(backedUp) }, photos });
      await restoreText(backup);
      await restoreText(backup);
      return (await toysHere()).map(({ toy }) => toy);
    };

    test.each(['ana', 'another id'])('gains what it lacks (%s)', async (id) => {
      const old = { ...NEWT, id: 'newt_0123abcd', element: 'fire' };
      expect(await rejoined([{ ...NEWT, ...stats(70) }], [old], id)).toEqual([
        { ...old, ...stats(70) },
      ]);
      expect(await looks()).toEqual([['Newt', 70, RED]]);
    });

    test('prefers real stats to made-up ones, wherever they are', async () => {
      const real = { ...NEWT, ...stats(70) };
      const rolled = { ...NEWT, ...stats(60), madeUp: true };
      expect(await rejoined([rolled], [real])).toEqual([real]);
      expect(await rejoined([real], [rolled])).toEqual([real]);
    });

    test('is kept twice when two sets of real stats have no known order', async () => {
      const toys = await rejoined([{ ...NEWT, ...stats(70) }], [{ ...NEWT, ...stats(10) }]);
      expect(toys.map(({ attack }) => attack)).toEqual([70, 10]);
    });

    test.each(['newt', 'newt_0123abcd'])('is known after a change of name (%s)', async (id) => {
      const [old, renamed] = ['Newt', 'Eft'].map((name) => ({ ...NEWT, id, name }));
      expect(await rejoined([renamed], [old])).toEqual([renamed]);
      expect(await rejoined([old], [renamed])).toEqual([renamed]);
    });

    test('is known in an old backup after any edit', async () => {
      const old = { ...NEWT, ...stats(10) };
      await collectionShelf.put('ana', collection([old]));
      await edit({ name: 'Eft', attack: 70 }, BLUE);
      for (const id of ['ana', 'another id']) {
        await restoreText(oldBackup({ collections: { [id]: collection([old]) } }));
      }
      expect(await looks()).toEqual([['Eft', 70, BLUE]]);
    });

    test('is not mistaken for another with the same id', async () => {
      const [dragon, tiger] = ['龍', '虎'].map((name) => ({ ...NEWT, id: 'toy', name }));
      const toys = await rejoined([dragon], [tiger]);
      expect(toys.map(({ id, name }) => `${id} ${name}`)).toEqual(['toy 龍', 'toy-2 虎']);
    });
  });
});

describe('heroes and house rules', () => {
  const heroesHere = async () => [...(await heroShelf.all()).values()].map(({ hero }) => hero);
  const rules = resolveRules(triad);

  test('are replaced by later versions of themselves, and never by earlier ones', async () => {
    const [phone, tablet] = [new Profile(), new Profile()];
    const hero = await phone.use(() => saveHero({ ...STARTER_HEROES[0], id: undefined }));
    await phone.use(() => saveRules(triad, { id: 'ours', name: 'Ours', rules }));
    await phone.sendTo(tablet);
    await tablet.use(async () => {
      await saveHero({ ...hero, name: 'Moth' });
      await saveRules(triad, { id: 'ours', name: 'Sunday', rules });
    });
    await phone.sendTo(tablet);
    expect((await tablet.sendTo(phone)).updated).toMatchObject({ heroes: 1, houseRules: 1 });
    expect(await phone.use(heroesHere)).toEqual([{ ...hero, name: 'Moth' }]);
    expect([...(await houseRulesShelf.all()).values()]).toMatchObject([{ name: 'Sunday' }]);
  });

  test('a hero open in two tabs takes the changes of both, or is kept twice', async () => {
    const opened = await saveHero({ ...STARTER_HEROES[0], id: undefined });
    await saveHero({ ...opened, name: 'Moth' }, opened);
    await saveHero({ ...opened, life: 3 }, opened);
    expect(await heroesHere()).toEqual([{ ...opened, name: 'Moth', life: 3 }]);
    await saveHero({ ...opened, name: 'Wasp' }, opened);
    expect(new Set((await heroesHere()).map(({ name }) => name))).toEqual(
      new Set(['Moth', 'Wasp']),
    );
  });
});
