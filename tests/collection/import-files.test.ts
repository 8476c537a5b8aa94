import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openSheets, readSheet } from '../../src/collection/import/index.ts';
import { workbook } from '../support/workbook.ts';
import { namesIn, read, readFile } from './reading.ts';

const FOUR_STATS = { attack: 2, defence: 3, agility: 4, luck: 5 };

describe('JSON and YAML', () => {
  test("a catalogue's editions and types are not toys, and it says so", async () => {
    expect(await readFile('several-lists.json')).toMatchObject({
      toys: [
        { name: 'Newt', kind: 'giant' },
        { name: 'Toad', kind: 'character' },
        { name: 'Kettle', kind: 'item' },
      ],
      notes: ['Not read as toys: "editions" and "types".'],
    });
  });

  test('an empty group is not a toy', async () => {
    expect(namesIn(await readFile('empty-group.json'))).toEqual(['Newt', 'Toad']);
  });

  test('a merge key gives way to what a toy says itself, before it or after', async () => {
    expect((await readFile('merge-key.yaml')).toys.slice(1)).toEqual([
      { name: 'Toad', element: 'fire', attack: 1, defence: 2, agility: 3, luck: 4 },
      { name: 'Frog', element: 'fire', attack: 5, defence: 6, agility: 7, luck: 8 },
    ]);
  });

  test.each([
    ['a.json', '{"Newt":{},"Toad":{}}'],
    ['a.json', '{"myToys":["Newt","Toad"]}'],
    ['a.json', '{"shops":[{"name":"Mart"}],"toys":[{"name":"Newt","shop":1},{"name":"Toad"}]}'],
    ['a.json', '{"toys":[{"name":"Newt"}],"spares":[{"name":"Toad"}]}'],
    ['a.json', "[{'name': 'Newt', 'luck': None}, {'name': 'Toad'}]"],
    ['a.json', '[{"name":"Newt","x":-Infinity,"y":[NaN, 1]},{"name":"Toad"}]'],
    ['', '// Mine\n[{"name":"Newt"},{"name":"Toad"}]'],
    ['a.yaml', '- !toy {name: !!str Newt, luck: !!int 7}\n- name: Toad'],
    ['a.yaml', '---\nname: Newt\n---\nname: Toad\n---\n'],
  ])('%s %j holds Newt and Toad', async (name, text) => {
    const reading = await read(text, name);
    expect([namesIn(reading), reading.problems]).toEqual([['Newt', 'Toad'], []]);
  });

  test.each([
    ['[\n{"name":"Newt"}\n{"name":"Toad"}]', /line 3: a comma is missing/],
    ['[{“name”: “Newt”}]', /line 1: "“name”" needs straight double quotes/],
    ['[{"name":"Newt"},\n{"name":"To', /line 2: it ends too soon/],
    ['[{"name":"Newt"}]]', /brackets do not pair up/],
  ])('%j is refused with its place and cause', async (text, message) => {
    await expect(read(text, 'a.json')).rejects.toThrow(message);
  });
});

describe('workbooks', () => {
  test.each(['chart-sheet.xlsx', 'hidden-sheet.xlsx'])(
    '%s gives its visible cells',
    async (name) => {
      expect(namesIn(await readFile(name))).toEqual(['Newt', 'Toad']);
    },
  );

  test('a hidden sheet can still be chosen', async () => {
    const sheets = await openSheets(readFileSync('tests/collection/files/hidden-sheet.xlsx'));
    expect(sheets).toMatchObject([{ name: 'Toys' }, { name: 'Old', hidden: true }]);
  });

  test('a merged cell holds for each of its rows', async () => {
    expect((await readFile('merged-cells.xlsx')).toys).toMatchObject([
      { name: 'Newt', element: 'fire' },
      { name: 'Toad', element: 'fire' },
    ]);
  });

  test('a damaged sheet is not passed over in silence', async () => {
    const lostText = '<row r="1"><c r="A1" t="s"><v>7</v></c></row>';
    const file = workbook({ Toys: lostText, Spares: [['Name'], ['Newt']] });
    await expect(read(file)).rejects.toThrow(/damaged/);
  });
});

describe('encodings', () => {
  const open = async (name: string, encoding?: string) =>
    (await openSheets(readFileSync(`tests/collection/files/${name}`), name, encoding))[0];

  test.each([
    ['windows-1250', ['Żółw', 'Łoś']],
    ['windows-1251', ['Спайро']],
  ])('%s is recognised and named', async (encoding, names) => {
    const sheet = await open(`${encoding}.csv`);
    expect([sheet.encoding, namesIn(readSheet(sheet))]).toEqual([encoding, names]);
  });

  test('one that is asked for is used', async () => {
    expect(namesIn(readSheet(await open('windows-1250.csv', 'latin1')))).toEqual(['¯ó³w', '£oœ']);
    await expect(open('windows-1250.csv', 'windos-1250')).rejects.toThrow(/"windows-1250"/);
  });

  test('an accent counts however far down it is', async () => {
    const text = `Name,Notes\n${`Newt,${'x'.repeat(300)}\n`.repeat(1000)}Müller,\n`;
    expect(namesIn(await read(Buffer.from(text, 'latin1'))).at(-1)).toBe('Müller');
  });
});

describe('typed lists', () => {
  test('Pony is a toy, not a header', async () => {
    const names = ['Teddy', 'Rex', 'Dolly', 'Pony', 'Robot', 'Bunny'];
    expect(namesIn(await readFile('plain-list.txt'))).toEqual(names);
  });

  test.each([
    ['Pony\nChance\nTree Rex', ['Pony', 'Chance', 'Tree Rex']],
    ['Toys\nRobot 2\nRobot 3', ['Robot 2', 'Robot 3']],
    ['Teddy\nTop Speed\nRex', ['Teddy', 'Top Speed', 'Rex']],
    ['Name\nRobot 2 000\nCar 1 2', ['Robot 2 000', 'Car 1 2']],
    ['- Teddy\n2. Rex', ['Teddy', 'Rex']],
    ['| Name | Luck |\n|---|--:|\n| Newt | 7 |', ['Newt']],
    ['Name Attack Luck\nTree Rex 70 40\nNewt 1 2', ['Tree Rex', 'Newt']],
    ['Name      Element  Luck\nTree Rex  Dark Ice  4', ['Tree Rex']],
    ['Name,Newt,Toad\nAttack,70,20\nLuck,40,90', ['Newt', 'Toad']],
    ['Name,Stats,\n,Attack,Luck\nNewt,1,2', ['Newt']],
  ])('%j gives %j', async (text, names) => {
    const reading = await read(text);
    expect([namesIn(reading), reading.problems]).toEqual([names, []]);
  });

  test('spaces part five columns', async () => {
    const reading = await readFile('spaces.txt');
    expect([namesIn(reading), reading.columns.length]).toEqual([['Dart', 'Barge'], 5]);
  });

  test('a gap among spaces is reported, since nothing shows whose it is', async () => {
    expect((await read('Name Attack Luck\nNewt 1 2\nToad 3')).problems).toMatchObject([{ row: 3 }]);
  });

  test('boxes to tick say what is owned', async () => {
    expect(await read('[x] Teddy\n[ ] Rex')).toMatchObject({
      toys: [{ name: 'Teddy' }, { name: 'Rex' }],
      owned: [{ name: 'Teddy' }],
    });
  });
});

describe('the header', () => {
  const sheet = async () => (await openSheets('Toy,Colour\nTeddy,brown\nPony,pink'))[0];

  test('can be any row, and what is above it is named', async () => {
    expect(readSheet(await sheet(), { name: 1 }, { header: 2 })).toMatchObject({
      toys: [{ name: 'Pony' }],
      notes: ['Skipped above the header: "Toy".'],
    });
  });

  test('can be none', async () => {
    const reading = readSheet(await sheet(), { name: 1 }, { header: 'none' });
    expect(namesIn(reading)).toEqual(['Toy', 'Teddy', 'Pony']);
  });

  test('is not a toy in the middle of a table', async () => {
    expect((await read('Teddy,brown\nPony,pink\nRex,green')).question?.cause).toMatch(/no header/);
  });
});

describe('rows that are no toys', () => {
  test('headings and footers are reported', async () => {
    const reading = await readFile('section-rows.csv');
    expect(namesIn(reading)).toEqual(['Newt', 'Wick', 'Toad']);
    expect(reading.owned).toMatchObject([{ name: 'Newt' }]);
    expect(reading.problems.map(({ row }) => row)).toEqual([2, 5, 7, 8]);
  });

  test.each([
    ['BEDROOM', 'PLAY ROOM'],
    ['Fire', 'Water'],
    ['Series 1', 'Giants:'],
  ])('%s and %s are headings', async (first, second) => {
    const reading = await read(`Name,Luck\n${first},\nNewt,1\n${second},\nToad,2`);
    expect([namesIn(reading), reading.problems.length]).toEqual([['Newt', 'Toad'], 2]);
  });

  test('but a toy with no stats yet is a toy', async () => {
    const reading = await read('Name,Luck\nEVE,\nNewt,7\nTotal Chaos,\nMagic,\nToad,1');
    expect(namesIn(reading)).toEqual(['EVE', 'Newt', 'Total Chaos', 'Magic', 'Toad']);
  });
});

describe('a Have column', () => {
  const has = (cell: string) => read(`Name;Have\nNewt;${cell}`);

  test.each(['x', '✓', '2', 'x2', 'TRUE', 'Yes!', 'yes, no box', 'ja'])(
    '%s is owned',
    async (cell) => {
      expect((await has(cell)).owned).toHaveLength(1);
    },
  );

  test.each(['wishlist', 'Wish list', 'sold', 'No.', '0', 'not yet', 'have not', 'gave away'])(
    '%s is not',
    async (cell) => {
      expect(await has(cell)).toMatchObject({ owned: [], notes: [] });
    },
  );

  test('an unclear word is not, and is named', async () => {
    expect(await has('maybe')).toMatchObject({
      owned: [],
      notes: [expect.stringMatching(/"maybe"/)],
    });
  });
});

test("an item's unknown effect is reported, and its stats are said to be ignored", async () => {
  expect(await read('Name,Kind,Effect,Attack\nKettle,item,boil,70')).toMatchObject({
    problems: [{ row: 2, message: expect.stringMatching(/effect must be.*"boil"/) }],
    notes: [expect.stringMatching(/ignored in play.*"Kettle"/)],
  });
});

describe('cards with no names', () => {
  test('are named after their ranks', async () => {
    expect((await readFile('no-names.csv')).toys).toEqual([
      { name: 'Card 1-4-1-5', top: 1, right: 4, bottom: 1, left: 5 },
      { name: 'Card 5-1-1-3', top: 5, right: 1, bottom: 1, left: 3 },
    ]);
  });

  test('are never advised to take a rank for the name', async () => {
    const { question } = await read('1,5,1,4\n5,3,1,A');
    expect(question?.example).toEqual({ top: 1, right: 2, bottom: 3, left: 4 });
    expect((await read('1,5,1,4\n5,3,1,A', '', question?.example)).toys).toHaveLength(2);
  });

  test('are asked about when the Name column seems only to be lost', async () => {
    expect((await read('Element,Luck\nfire,7')).question?.example).toEqual({ name: null });
  });
});

describe('numbers out of range', () => {
  const luckOf = async (...cells: string[]) => {
    const text = `Name;Size\n${cells.map((cell) => `Newt;${cell}\n`).join('')}`;
    return (await read(text, '', { luck: 2 })).toys.map((toy) => toy.luck);
  };

  test('in chosen columns are scaled in the same order, and marked', async () => {
    const marks = { madeUp: true, scaled: true };
    expect((await readFile('big-numbers.csv', FOUR_STATS)).toys).toEqual([
      { name: 'Long River', attack: 100, defence: 100, agility: 100, luck: 60, ...marks },
      { name: 'Short River', attack: 20, defence: 20, agility: 20, luck: 20, ...marks },
      { name: 'Middle River', attack: 60, defence: 60, agility: 60, luck: 100, ...marks },
    ]);
  });

  test('may be grouped, fractional or in a unit', async () => {
    expect(await luckOf('6,400', '350', '1,000,000')).toEqual([60, 20, 100]);
    expect(await luckOf('1,250', '1,5', '-3')).toEqual([60, 100, 20]);
    expect(await luckOf('2 km', '1.5 km', '900 m')).toEqual([100, 20, undefined]);
  });

  test('are slips when they are few, or under a heading that we know, unless asked', async () => {
    expect(await luckOf('1', '2', '3', '4', '5000')).toEqual([1, 2, 3, 4, undefined]);
    const [sheet] = await openSheets('Name,ATK,Luck\nDragon,3000,7\nImp,300,9');
    expect(readSheet(sheet)).toMatchObject({ scaled: false, problems: [{ row: 2 }] });
    expect(readSheet(sheet, {}, { scale: true }).toys).toMatchObject([
      { attack: 100, luck: 7 },
      { attack: 20, luck: 9 },
    ]);
  });
});
