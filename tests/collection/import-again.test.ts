import { describe, expect, test } from 'vitest';
import { collectionCsv } from '../../src/collection/csv.ts';
import { mergeToys, type NewToy } from '../../src/collection/merge.ts';
import type { Toy } from '../../src/collection/toy.ts';
import { read, readFile } from './reading.ts';

const collectionOf = (...toys: NewToy[]) => mergeToys([], toys).toys;

describe('names', () => {
  test('that differ by a symbol are different toys, even one at a time', async () => {
    const { toys } = await readFile('symbol-names.csv');
    const kept = toys.reduce<readonly Toy[]>((all, toy) => mergeToys(all, [toy]).toys, []);
    expect(kept).toMatchObject(toys);
  });

  test.each([
    ['Pip', 'Pip-', 2],
    ['Pip 🐉', 'Pip 🦄', 2],
    ['Robot 1.5', 'Robot 15', 2],
    ['Dino-Rang', 'dino rang', 1],
    ['Mr. Zoë’s', "MR ZOE'S", 1],
    ['Spyro™ (Dark)', 'Spyro, Dark', 1],
  ])('%s and %s make %i', (first, second, toys) => {
    expect(mergeToys(collectionOf({ name: first }), [{ name: second }]).toys).toHaveLength(toys);
  });
});

describe('namesakes', () => {
  const [fiery, watery] = [
    { name: 'Ember', element: 'fire', attack: 70 },
    { name: 'Ember', element: 'water', attack: 20 },
  ];

  test('keep their own ids, and so their photos, when the sheet is sorted differently', () => {
    const merged = mergeToys(collectionOf(fiery, watery), [{ ...watery, attack: 75 }, fiery]);
    expect(merged.toys).toMatchObject([
      { ...fiery, id: 'ember' },
      { ...watery, attack: 75, id: 'ember-2' },
    ]);
  });

  test('are told apart when only one comes again', () => {
    const { toys } = mergeToys(collectionOf(fiery, watery), [{ name: 'ember', attack: 25 }]);
    expect(toys.map((toy) => toy.attack)).toEqual([70, 25]);
  });

  test('are told apart by the hundred', () => {
    const army = Array.from({ length: 300 }, (_, attack) => ({ name: 'Soldier', attack }));
    expect(mergeToys(collectionOf(...army), army.toReversed()).unchanged).toBe(300);
  });
});

describe('the mark on made-up stats', () => {
  const rolled = { name: 'Newt', attack: 60, defence: 60, agility: 60, luck: 60, madeUp: true };
  const other = { ...rolled, attack: 70, defence: 40, agility: 55, luck: 75 };
  const markAfter = (toy: NewToy, source?: 'document') =>
    mergeToys(collectionOf(rolled), [toy], source).toys[0]?.madeUp;

  test('goes when real ones are typed over them in an exported sheet', async () => {
    const typed = collectionCsv([rolled]).replace('60,60,60,60', '70,40,55,75');
    const { toys } = mergeToys(collectionOf(rolled), (await read(typed)).toys);
    expect(toys).toEqual(collectionOf({ ...other, madeUp: undefined }));
    expect(markAfter({ ...other, luck: 7 }, 'document')).toBeUndefined();
  });

  test('stays while some are left, and for another roll or scaling', () => {
    expect(markAfter(rolled)).toBe(true);
    expect(markAfter({ ...rolled, attack: 7 })).toBe(true);
    expect(markAfter(other, 'document')).toBe(true);
    expect(markAfter({ ...other, scaled: true })).toBe(true);
  });
});
