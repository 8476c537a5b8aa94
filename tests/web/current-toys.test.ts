import { emptyStorage, photoOf, toysHere } from './support/profiles.ts';
import { beforeEach, expect, test } from 'vitest';
import { poolOf } from '../../src/collection/pool.ts';
import { STARTER_HEROES } from '../../src/games/sky-ace/rules/starter-heroes.ts';
import { STARTER_CHARACTERS } from '../../src/collection/starter.ts';
import { evenedOut, findMismatch } from '../../src/collection/strength.ts';
import { startGame } from '../../src/engine/start.ts';
import { findGame } from '../../src/games/catalogue.ts';
import { deleteHero, saveHero } from '../../src/games/sky-ace/heroes/shelf.ts';
import {
  changeToys,
  deleteCollection,
  deleteToy,
  saveToy,
  startCollection,
} from '../../src/web/toys/changes.ts';
import { readToyBox, withCurrentToys } from '../../src/web/toys/setup/current.ts';

const toyOf = (name: string, figure = 60) =>
  ({
    id: name.toLowerCase(),
    name,
    kind: 'character',
    attack: figure,
    defence: figure,
    agility: figure,
    luck: figure,
  }) as const;
const NAMES = ['Newt', 'Toad', 'Frog', 'Eft', 'Olm'];
const TOYS = NAMES.map((name) => toyOf(name));

async function collectionOf(name: string, toys) {
  const id = await startCollection(name);
  await changeToys(id, () => toys);
  return id;
}

/** Starts a game, and gives the function that starts its rematch. */
function played(id: string, seats) {
  const game = findGame(id);
  const { terms } = startGame(game, { seats });
  return async () => {
    const current = withCurrentToys(await readToyBox(), game, terms.rules, terms.seats);
    return startGame(game, { rules: terms.rules, seats: current }).terms.seats;
  };
}

const namesIn = ({ pool }) => Object.values(pool).map(({ name }) => name);

beforeEach(emptyStorage);

test('a rematch has new and edited toys, without deleted ones, and borrows what it lacks', async () => {
  const ana = await collectionOf('Ana', TOYS);
  const rematch = played('triad', [{ pool: poolOf(TOYS) }, {}]);
  await saveToy(ana, { ...TOYS[0], name: 'Sir Newt', luck: 99 }, photoOf('red'));
  await deleteToy(ana, TOYS[1]);
  await deleteToy(ana, TOYS[2]);
  await saveToy(ana, { ...toyOf('Axolotl'), id: '' });

  const [own, starter] = await rematch();
  expect(namesIn(own)).toEqual(['Sir Newt', 'Eft', 'Olm', 'Axolotl', STARTER_CHARACTERS[0].name]);
  expect(own.pool[(await toysHere())[0].toy.id].luck).toBe(99);
  expect(starter.pool).toEqual(poolOf(STARTER_CHARACTERS));

  await deleteCollection(ana);
  expect(namesIn((await rematch())[0])).toEqual(
    STARTER_CHARACTERS.slice(0, 5).map(({ name }) => name),
  );
});

test("two people's namesakes are told apart, and a visitor's toys stay as they are", async () => {
  const weak = NAMES.map((name) => toyOf(name, 50));
  await collectionOf('Ana', TOYS);
  const bo = await collectionOf('Bo', weak);
  const visitor = poolOf([...TOYS, toyOf('Stranger')]);
  const rematch = played('triad', [{ pool: poolOf(weak) }, { pool: visitor }]);
  await changeToys(bo, (toys) => toys.map((toy) => ({ ...toy, luck: 1 })));

  const [own, other] = await rematch();
  expect([own.pool.newt.attack, own.pool.newt.luck, other.pool]).toEqual([50, 1, visitor]);
});

test('toys that were scaled down to be fair are scaled down again', async () => {
  const strong = NAMES.map((name) => toyOf(name, 200));
  const ana = await collectionOf('Ana', strong);
  const [pool] = evenedOut([poolOf(strong), poolOf(STARTER_CHARACTERS)], 'ranks');
  const rematch = played('triad', [{ pool }, {}]);
  await saveToy(ana, { ...strong[0], name: 'Sir Newt' });

  const seats = await rematch();
  expect(namesIn(seats[0])).toContain('Sir Newt');
  expect(
    findMismatch(
      seats.map((seat) => seat.pool),
      'ranks',
    ),
  ).toBeUndefined();
});

test('a team follows its toys, and keeps a weapon chosen by hand', async () => {
  const ana = await collectionOf('Ana', TOYS);
  const figures = { boss: { toy: TOYS[0], weapon: 'wand' }, normal1: { toy: TOYS[1] } };
  const rematch = played('carpet', [{ figures }, {}]);
  await saveToy(ana, { ...TOYS[0], name: 'Sir Newt', weapon: 'gun' });
  await deleteToy(ana, TOYS[1]);

  const [{ figures: now }] = await rematch();
  expect(now.boss).toMatchObject({ toy: { name: 'Sir Newt' }, weapon: 'wand' });
  expect(STARTER_CHARACTERS.map(({ id }) => id)).toContain(now.normal1.toy.id);
});

test('a hero follows its design, and keeps life that was set for its seat', async () => {
  const hero = await saveHero({ ...STARTER_HEROES[0], id: undefined, life: 5 });
  const rematch = played('sky-ace', [{ hero }, { hero: { ...hero, life: 2 } }]);
  await saveHero({ ...hero, name: 'Moth', life: 7 });
  expect(await rematch()).toMatchObject([
    { hero: { name: 'Moth', life: 7 } },
    { hero: { name: 'Moth', life: 2 } },
  ]);

  await deleteHero(hero.id);
  expect((await rematch()).map((seat) => seat.hero.id)).not.toContain(hero.id);
});
