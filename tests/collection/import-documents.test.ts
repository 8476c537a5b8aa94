import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { HomebrawlError } from '../../src/engine/errors.ts';
import { workbook } from '../support/workbook.ts';
import { CLEAN, read } from './reading.ts';

const [ZOE, BOND] = CLEAN as [(typeof CLEAN)[0], (typeof CLEAN)[0]];
const json = (data: unknown) => JSON.stringify(data, null, 1);
const keyed = (shape: (toy: typeof ZOE) => object) =>
  Object.fromEntries(CLEAN.map((toy) => [toy.name, shape(toy)]));

describe('JSON gives the same toys', () => {
  test.each([
    ['as a list', json(CLEAN)],
    ['wrapped', json({ meta: { name: 'Export' }, tags: ['a'], data: { items: CLEAN } })],
    ['in a named collection', json({ name: "Ana's box", version: 2, favourites: CLEAN })],
    ['keyed by name', json(keyed(({ name: _name, ...rest }) => rest))],
    ['keyed, with its names repeated', json(keyed((toy) => ({ ...toy, level: 1, luck: null })))],
    [
      'keyed, with stats apart',
      json(keyed(({ name: _name, element, ...stats }) => ({ element, stats }))),
    ],
    [
      'with stats apart',
      json(CLEAN.map(({ name, element, ...powers }) => ({ name, element, powers }))),
    ],
    [
      'in groups',
      json([
        { name: 'Shelf', toys: [ZOE] },
        { name: 'Box', series: { one: [BOND] } },
      ]),
    ],
    [
      'grouped by element',
      json({ Fire: [{ ...ZOE, element: undefined }], Água: [{ ...BOND, element: null }] }),
    ],
    [
      'with lists of its own',
      json(CLEAN.map((toy) => ({ ...toy, moves: [{ name: 'Kick', power: 3 }] }))),
    ],
    [
      'with keys spelt two ways',
      json([ZOE, { Name: '007', Element: 'WATER', Power: '5', Armor: 120, Up: 3 }]),
    ],
    ['as rows', json([Object.keys(ZOE), ...CLEAN.map(Object.values)])],
    ['one to a line', CLEAN.map((toy) => JSON.stringify(toy)).join('\n')],
    [
      'with comments, NaN and a last comma',
      `// Mine\n[${json(ZOE).replace('{', '{"luck": NaN,')}, /* spy */ ${json(BOND)},]`,
    ],
  ])('%s', async (_, text) => {
    const { toys, problems } = await read(text, 'toys.json');
    expect({ toys, problems }).toEqual({ toys: CLEAN, problems: [] });
  });

  test('and keeps toys whose keys repeat, or mean something to JavaScript', async () => {
    const names = ['Newt', 'Newt', '__proto__', 'constructor', 'Name', '2', '1'];
    const text = `{${names.map((name) => `"${name}": {"luck": 5}`).join()}}`;
    expect((await read(text)).toys).toEqual(names.map((name) => ({ name, luck: 5 })));
  });

  test('and reports each entry that is not a toy', async () => {
    const { toys, problems } = await read(
      json([ZOE, null, 7, { luck: 1 }, { ...BOND, luck: { a: 1 } }]),
    );
    expect(toys).toEqual(CLEAN);
    expect(problems.map((problem) => problem.row)).toEqual([2, 3, 4, 5]);
  });
});

describe('YAML gives the same toys, and 007 stays 007', () => {
  const LIST = `toys:
  - name: Zoë’s €
    element: Fire
    stats: { attack: 70.0, defence: 40, top: A, luck: ~ }
  - { name: 007, element: water, attack: 5, defence: 120, top: 3 }\n`;

  test.each([
    ['as a list', LIST, 'toys.yaml'],
    ['when pasted', LIST, ''],
    [
      'with tabs and old Mac line ends',
      LIST.replaceAll('  ', '\t').replaceAll('\n', '\r'),
      'a.yml',
    ],
    [
      'keyed, with shared defaults',
      `defaults: &usual { attack: 70, defence: 40 }
Zoë’s €: { <<: *usual, element: fire, top: 10 }
007: { element: water, attack: 5, defence: 120, top: 3 }`,
      'toys.yaml',
    ],
  ])('%s', async (_, text, name) => {
    const { toys, problems } = await read(text, name);
    expect({ toys, problems }).toEqual({ toys: CLEAN, problems: [] });
  });
});

describe('a file is refused, with its cause', () => {
  const nested = (depth: number) =>
    `${'['.repeat(depth - 1)}{"name":"Newt"}${']'.repeat(depth - 1)}`;
  const aliases = Array.from(
    { length: 12 },
    (_, at) => `a${at + 1}: &a${at + 1} [${`*a${at},`.repeat(9)}]`,
  );
  const filledRow = '<row><c><v>1</v></c></row>';
  const link = '</sheetData><hyperlink ref="A1:XFD1048576"/><sheetData>';
  const farCell = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>';

  test.each<[string, string, () => string | Uint8Array, RegExp]>([
    ['empty', 'a.csv', () => ' \n', /it is empty/],
    ['only a header', 'a.csv', () => 'Name,Luck\n', /only a header/],
    [
      'a picture',
      'a.csv',
      () => Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'),
      /not a list/,
    ],
    ['an old workbook', 'a.xls', () => Buffer.from('d0cf11e0a1b11ae1', 'hex'), /old XLS/],
    ['a cut-off workbook', 'a.xlsx', () => workbook({ A: [['Name']] }).slice(0, 99), /damaged/],
    ['cut-off JSON', 'a.json', () => '[\n{"name": "Newt",\n"luck": 1', /damaged or cut off/],
    ['broken YAML', 'a.yaml', () => 'toys:\n - a: 1\n  b: [', /YAML cannot be read.*line/],
    ['a newer collection', 'a.json', () => '{"homebrawl":"collection","format":3}', /newer/],
    ['over 10 MB', 'a.csv', () => new Uint8Array(10 * 2 ** 20 + 1), /over 10 MB/],
    ['20,001 rows', 'a.csv', () => `Name\n${'a\n'.repeat(20_001)}`, /20,000 toys/],
    ['a million rows', 'a.csv', () => `Name\n${'a\n'.repeat(1e6)}`, /too many rows/],
    ['an endless value', 'a.json', () => json([{ name: '\\'.repeat(5e6) }]), /too long/],
    ['20,001 entries', 'a.json', () => json(Array(20_001).fill({ name: 'a' })), /20,000 toys/],
    ['33 levels of JSON', 'a.json', () => nested(33), /32 levels/],
    ['33 levels of YAML', 'a.yaml', () => nested(33), /32 levels/],
    ['endless levels of YAML', 'a.yaml', () => nested(100_000), /32 levels/],
    ['YAML that holds itself', 'a.yaml', () => '&a [*a]', /32 levels/],
    ['YAML that multiplies', 'a.yaml', () => ['a0: &a0 [x]', ...aliases].join('\n'), /alias/],
    ['JSON a million deep', 'a.json', () => nested(1e6), /32 levels/],
    ['a million values', 'a.json', () => `[${'1,'.repeat(1e6)}1]`, /a million values/],
    ['9 MB of one YAML list', 'a.yaml', () => `[${'a,'.repeat(4.5e6)}]`, /500,000 values/],
    ['a long worksheet', 'a.xlsx', () => workbook({ A: filledRow.repeat(25_001) }), /many rows/],
    ['a link over a whole worksheet', 'a.xlsx', () => workbook({ A: link }), /5 million cells/],
    ['endless markup', 'a.xlsx', () => workbook({ A: '<row/>'.repeat(2e6) }), /XML elements/],
    ['a saved game', 'a.json', () => '{"format":1,"game":"triad","revision":1}', /saved game/],
    ['a cell in the far corner', 'a.xlsx', () => workbook({ A: farCell }), /5 million cells/],
  ])('%s', async (_, name, content, message) => {
    await expect(read(content(), name)).rejects.toThrow(message);
  });

  test('a workbook that unpacks past 100 MB, whatever size it states', async () => {
    const size = 101 * 2 ** 20;
    const file = Buffer.from(
      workbook({ A: [['Name'], ['Newt']] }, { 'big.xml': new Uint8Array(size) }),
    );
    await expect(read(file)).rejects.toThrow(/over 100 MB/);
    const stated = Buffer.from(Uint32Array.of(size).buffer);
    for (let at; (at = file.indexOf(stated)) >= 0;) file.writeUInt32LE(10, at);
    await expect(read(file)).rejects.toThrow(/over 100 MB/);
  });

  test('but not at the limits themselves', async () => {
    expect((await read(nested(32), 'a.json')).toys).toHaveLength(1);
    expect((await read(`Name\n${'a\n'.repeat(20_000)}`)).toys).toHaveLength(20_000);
  });

  test('and nothing but a refusal ever comes of nonsense', async () => {
    const pieces = fc.constantFrom(
      ...'name|luck|Newt|7|,|;|\t|\n|"|{|}|[|]|: |- |  |*a|&a |\\'.split('|'),
    );
    const texts = fc.oneof(
      fc.json(),
      fc.array(pieces, { maxLength: 30 }).map((list) => list.join('')),
    );
    const property = fc.asyncProperty(
      texts,
      fc.constantFrom('', 'a.csv', 'a.json', 'a.yaml'),
      (text, name) =>
        read(text, name).then(
          () => true,
          (error) => error instanceof HomebrawlError,
        ),
    );
    await fc.assert(property, { seed: 5, numRuns: 400 });
  });
});
