import { describe, expect, test } from 'vitest';
import { mergeToys } from '../../src/collection/merge.ts';
import { mergePools, poolOf } from '../../src/collection/pool.ts';
import { STARTER_CHARACTERS } from '../../src/collection/starter.ts';
import type { Toy } from '../../src/collection/toy.ts';
import { createRandom } from '../../src/engine/random.ts';
import { resolveRules } from '../../src/engine/rules.ts';
import { carpet } from '../../src/games/carpet/rules/index.ts';
import { kitOf } from '../../src/games/carpet/rules/kit.ts';
import { refitted, withToy } from '../../src/games/carpet/table/team/line-up.ts';
import { collectionShelf } from '../../src/web/storage/toys/shelves.ts';
import { findPhoto } from '../../src/web/storage/toys/use-photo.ts';
import {
  changeToys,
  deleteCollection,
  deleteToy,
  saveToy,
  startCollection,
} from '../../src/web/toys/changes.ts';
import { withTypedStats } from '../../src/web/toys/editor/typed-stats.ts';
import { remapped } from '../../src/web/toys/import/remap.ts';
import { searchToys } from '../../src/web/toys/lists/search.ts';
import { lenderOf, STARTER_SET } from '../../src/web/toys/setup/lenders.ts';
import { toppedUp } from '../../src/web/toys/setup/pools.ts';
import { read } from '../collection/reading.ts';

const RED = 'data:image/jpeg;base64,cmVk';
const BLUE = 'data:image/jpeg;base64,Ymx1';
const toy = (name: string, fields = {}): Toy => ({
  id: name.toLowerCase(),
  name,
  kind: 'character',
  ...fields,
});
const toysIn = async (id: string) => (await collectionShelf.get(id))!.toys;

async function ownerOf(name: string, photo?: string) {
  const id = await startCollection('Ana');
  await saveToy(id, toy(name, { id: '' }), photo);
  return { id, owned: (await toysIn(id))[0] };
}

describe('a photo', () => {
  test("is worn by its own toy, and by nobody else's of that name", async () => {
    const owners = [
      await ownerOf('Spyro', RED),
      await ownerOf('Spyro', BLUE),
      await ownerOf('Spyro'),
    ];
    const { cards, ids } = mergePools(owners.map(({ owned }) => poolOf([owned])));
    expect(await Promise.all(ids.flat().map(findPhoto))).toEqual([RED, BLUE, undefined]);
    expect(JSON.stringify(cards)).not.toContain('data:');
  });

  test('stays through an import, and on a second copy of its card', async () => {
    const { id } = await ownerOf('Spyro', RED);
    const [spyro] = await changeToys(
      id,
      (toys) => mergeToys(toys, [{ name: 'spyro', luck: 9 }]).toys,
    );
    expect([await findPhoto(spyro.id), await findPhoto(`${spyro.id}-2`)]).toEqual([RED, RED]);
  });

  test('goes with a deleted toy but not its copy, and comes back with it', async () => {
    const { id, owned } = await ownerOf('A'.repeat(100), RED);
    await saveToy(id, { ...owned, id: '' }, RED);
    const undo = await deleteToy(id, owned);
    const [copy] = await toysIn(id);
    expect([await findPhoto(owned.id), await findPhoto(copy.id)]).toEqual([undefined, RED]);
    await undo();
    expect([await toysIn(id), await findPhoto(owned.id)]).toEqual([[copy, owned], RED]);
  });

  test('comes back with a deleted collection', async () => {
    const { id, owned } = await ownerOf('Spyro', RED);
    const undo = await deleteCollection(id);
    expect([await collectionShelf.get(id), await findPhoto(owned.id)]).toEqual([
      undefined,
      undefined,
    ]);
    await undo();
    expect([await toysIn(id), await findPhoto(owned.id)]).toEqual([[owned], RED]);
  });
});

describe('a collection', () => {
  test('keeps every one of several changes made at once, and none that is refused', async () => {
    const id = await startCollection('Bo');
    const saves = ['Newt', '', 'Toad'].map((name) => saveToy(id, toy(name, { id: '' })));
    const outcomes = await Promise.allSettled(saves);
    expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
    expect(await toysIn(id)).toEqual([toy('Newt'), toy('Toad')]);
  });

  test('takes a deleted toy back beside a new one of the same name', async () => {
    const { id, owned } = await ownerOf('Newt');
    const undo = await deleteToy(id, owned);
    await saveToy(id, toy('Newt', { id: '' }));
    await undo();
    expect((await toysIn(id)).map((each) => each.id)).toEqual(['newt', 'newt-2']);
  });

  test('is searched without regard to case or accents, and filtered', () => {
    const toys = [toy('Zoë', { element: 'air' }), toy('Zoetrope', { kind: 'item' }), toy('🐉')];
    expect(searchToys(toys, { text: ' ZOE' })).toEqual(toys.slice(0, 2));
    expect(searchToys(toys, { text: '🐉' })).toEqual([toys[2]]);
    expect(searchToys(toys, { text: 'zoe', filter: 'statless' })).toEqual([toys[0]]);
    expect(searchToys(toys, { text: '', element: 'air' })).toEqual([toys[0]]);
  });
});

test('made-up stats stay marked until all four real ones are typed', () => {
  const rolled = toy('Newt', { attack: 60, defence: 60, agility: 60, luck: 60, madeUp: true });
  const three = { attack: '1', defence: '2', agility: '0' };
  expect(withTypedStats(rolled, { ...three, luck: '' })).toMatchObject({
    agility: 0,
    luck: 60,
    madeUp: true,
  });
  expect(withTypedStats(rolled, { ...three, luck: '4' })).toEqual(
    toy('Newt', { attack: 1, defence: 2, agility: 0, luck: 4 }),
  );
  expect(withTypedStats(toy('Newt', { luck: 5 }), { luck: '' })).toEqual(toy('Newt'));
});

test.each([
  [2, undefined, { name: 'Newt', attack: 70 }],
  [1, 'luck', { name: 'Newt', attack: 40, luck: 70 }],
  [3, 'attack', { name: 'Newt', attack: 5 }],
] as const)(
  'mapping column %i as %s settles two columns for attack',
  async (place, field, newt) => {
    const text = 'Name,Strength,Power,Zing\nNewt,70,40,5';
    const mapping = remapped({}, (await read(text)).columns, place, field);
    expect((await read(text, '', mapping)).toys).toEqual([newt]);
  },
);

describe('a seat', () => {
  const [puff] = STARTER_CHARACTERS;
  const lender = (id: string, toys: Toy[]) => ({ id, label: id, toys });
  const lenders = [
    STARTER_SET,
    lender('ana', [toy('Newt')]),
    lender('bo', [toy('Newt'), toy('Toad')]),
  ];

  test('is traced to the collection that its toys came from', () => {
    expect(lenderOf([puff], lenders)?.id).toBe('starter');
    expect(lenderOf([toy('Toad'), puff], lenders, 'ana')?.id).toBe('bo');
    expect(lenderOf([toy('Newt')], lenders, 'bo')?.id).toBe('bo');
    expect(lenderOf([toy('Stranger')], lenders)).toBeUndefined();
  });

  test('borrows only what it lacks, and never over one of its own toys', () => {
    const pool = poolOf(STARTER_CHARACTERS.slice(1).map(({ id }) => toy('Mine', { id })));
    const random = createRandom(1, 'test');
    expect(toppedUp(pool, 5, random)).toEqual(pool);
    expect(toppedUp(pool, 40, random)).toEqual({ ...pool, ...poolOf([puff]) });
  });

  test('swaps two figures, and benches those that the rules leave out', () => {
    const { roles } = kitOf(resolveRules(carpet, 'bedtime'));
    const newt = { toy: toy('Newt'), weapon: 'gun' } as const;
    const figures = { boss: { toy: toy('Toad') }, normal1: newt };
    expect(withToy({ figures }, roles, roles[0], newt.toy)).toEqual({
      boss: newt,
      normal1: figures.boss,
    });
    expect(refitted({ figures: { ...figures, normal4: newt }, bench: {} }, roles)).toEqual({
      figures,
      bench: { normal4: newt },
    });
    expect(refitted({ figures, bench: {} }, roles)).toBeNull();
  });
});
