import { readFileSync } from 'node:fs';
import Fastify from 'fastify';
import { describe, expect, test } from 'vitest';
import { SCHEMA_FILE } from '../../scripts/invention-schema.ts';
import { collectionText } from '../../src/collection/collection-file.ts';
import { collectionCsv } from '../../src/collection/csv.ts';
import { inventionFileText, readInventionFile } from '../../src/collection/invention-file.ts';
import { mergeToys } from '../../src/collection/merge.ts';
import { createRandom } from '../../src/engine/random.ts';
import { resolveRules } from '../../src/engine/rules.ts';
import { findGame, GAMES } from '../../src/games/catalogue.ts';
import { vocabularyOf } from '../../src/inventions/inventive-game.ts';
import { randomInventions } from '../../src/inventions/random.ts';
import { builtInOf } from '../../src/inventions/read.ts';
import { BIG_BROTHER, CORNER_SHOP, giant, INVENTION_FILE } from '../support/inventions.ts';
import { read } from './reading.ts';

const stored = (name: string) => readFileSync(`tests/stored/${name}`, 'utf8');
const open = (text: string) => readInventionFile(text, (id = 'triad') => findGame(id));
const YAML = readFileSync(INVENTION_FILE, 'utf8');
const BOTH = [BIG_BROTHER, CORNER_SHOP];
const JSON_TEXT = stored('inventions/format-1.json');

describe('a file of inventions', () => {
  test.each([
    ['in YAML', YAML],
    ['in JSON', JSON_TEXT],
    ['as Notepad saves it', `\ufeff${YAML.replaceAll('\n', '\r\n')}`],
    ['with yes for true, and a blank field', YAML.replace('may: true', 'may: Yes\n  icon:')],
    ['from a chat', `\`\`\`yaml\n${YAML}\`\`\`\n`],
    ['with a comment and a last comma', `// Ours\n${JSON_TEXT.replace(/\}\n\]/, '},]')}`],
    ['with one after another', BOTH.map((one) => JSON.stringify(one)).join('\n')],
    ['under a key', JSON.stringify({ game: 'Triad', inventions: BOTH })],
  ])('gives the same %s', (_, text) => {
    expect(open(text)).toEqual(BOTH);
  });

  test('is written as it is stored, and one alone is no list', () => {
    expect(inventionFileText(open(YAML))).toBe(JSON_TEXT);
    expect(JSON.parse(inventionFileText([BIG_BROTHER]))).toEqual(BIG_BROTHER);
  });

  test('may be house rules, or list shipped ids', () => {
    const ids = (text: string) => open(text).map(({ id }) => id);
    expect(ids(stored('house-rules-2.json'))).toEqual(['stubborn', 'corner-shop']);
    expect(ids('- reverse\n- stubborn')).toEqual(['reverse', 'stubborn']);
  });

  test('keeps a name that looks like a number', () => {
    expect(open(YAML.replace('Big Brother', '007'))[0]).toMatchObject({ id: '007', name: '007' });
  });

  test('gives names in other letters an id each', () => {
    const named = (name: string) => ({ ...giant(1), id: undefined, name });
    const [one, other] = open(JSON.stringify([named('Бомба'), named('Щит')]));
    expect(one.id).not.toBe(other.id);
  });

  const laughs = 'abcdefghij'.split('').map(
    (name, at, all) =>
      `${name}: &${name} [${Array(9)
        .fill(at ? `*${all[at - 1]}` : 1)
        .join()}]`,
  );
  test.each([
    ['nothing', '# To do\n', /empty/],
    ['a letter', 'Dear Gran', /no invention in JSON or YAML/],
    ['cut-off JSON', JSON_TEXT.slice(0, 90), /cut off at line/],
    ['a field twice', YAML.replace('may: true', 'when: captures'), /"when" is given twice/],
    ['a slip', YAML.replace('gain-rank', 'gain-rnak'), /"Big Brother", clauses.0.do.0.*gain-rank/],
    ['a newer format', YAML.replace('format: 1', 'format: 2'), /Update Homebrawl/],
    ['aliases without end', laughs.join('\n'), /aliases/],
    ['too much', ' '.repeat(500_001), /500 kB/],
  ])('is refused if it holds %s', (_, text, message) => {
    expect(() => open(text)).toThrow(message);
  });
});

describe('the JSON Schema', () => {
  const schema = JSON.parse(readFileSync(SCHEMA_FILE, 'utf8'));
  const customOptions = { coerceTypes: false, removeAdditional: false, strict: false };
  const server = Fastify({ ajv: { customOptions } });
  server.post('/', { schema: { body: schema } }, async () => 'good');
  const isValid = async (body: object) =>
    (await server.inject({ method: 'POST', url: '/', body })).body === 'good';

  test.each(GAMES.filter(vocabularyOf))("takes $name's own, and random ones", async (game) => {
    const vocabulary = vocabularyOf(game)!;
    const random = createRandom(game.id, 'schema');
    const all = [
      ...game.inventing!.shipped,
      ...builtInOf(vocabulary, resolveRules(game)),
      ...Array.from({ length: 20 }, () => randomInventions(vocabulary, 1, random)[0]),
    ];
    for (const invention of all) expect(await isValid(invention), invention.id).toBe(true);
    expect(await isValid(all)).toBe(true);
  });

  test('takes the short form', async () => {
    const short = { name: 'Safe', holder: 'toy', when: 'would-be-captured', do: 'prevent' };
    expect(await isValid(short)).toBe(true);
  });

  test.each([
    { holder: undefined },
    { holder: 'teapot' },
    { name: 'x'.repeat(41) },
    { colour: 'red' },
    { clauses: [{ when: 'teatime', do: ['win'] }] },
    { clauses: [{ when: 'placed', do: [{ word: 'explode' }] }] },
  ])('refuses %j, as the reader does', async (change) => {
    const invention = { ...BIG_BROTHER, ...change };
    expect(await isValid(invention)).toBe(false);
    expect(() => open(JSON.stringify(invention))).toThrow(/In the invention/);
  });
});

describe("toys' powers", () => {
  const rex = { name: 'Rex', powers: [BIG_BROTHER] };

  test('a collection file of format 2 is read, and written again as it was', async () => {
    const text = stored('collections/format-2.json');
    const { toys, problems, columns } = await read(text);
    expect(toys[0].powers).toEqual([BIG_BROTHER]);
    expect(problems).toEqual([]);
    expect(columns.every(({ field }) => field)).toBe(true);
    expect(collectionText(toys)).toBe(text);
    expect(JSON.parse(collectionText(toys.slice(1))).format).toBe(1);
  });

  test('are not taken for toys, even those of a toy with nothing but a name', async () => {
    const powers = YAML.replace(/^(?=.)/gm, '    ');
    const { toys } = await read(`- name: Rex\n  powers:\n${powers}- name: Mop\n`, 'toys.yaml');
    expect(toys.map(({ name, powers }) => [name, powers?.map(({ id }) => id)])).toEqual([
      ['Rex', ['big-brother', 'corner-shop']],
      ['Mop', undefined],
    ]);
    expect((await read(JSON.stringify(rex))).toys).toEqual([rex]);
  });

  test("another program's powers are only a column", async () => {
    const { toys, problems } = await read('[{ "name": "Rex", "powers": ["flight"] }]');
    expect({ toys, problems }).toEqual({ toys: [{ name: 'Rex' }], problems: [] });
  });

  test('a damaged one is reported, and the toy keeps the rest', async () => {
    const powers = [{ ...giant(1), id: '?' }, BIG_BROTHER];
    const { toys, problems } = await read(JSON.stringify([{ name: 'Rex', powers }]));
    expect(toys).toEqual([rex]);
    expect(problems).toEqual([{ row: 1, message: expect.stringMatching(/"Giant", id.*"Rex"/) }]);
  });

  test('importing again keeps them, adds new ones and updates those of the same id', async () => {
    const { toys } = mergeToys([], [{ name: 'Rex', powers: [BIG_BROTHER, giant(1)] }]);
    expect(mergeToys(toys, (await read(collectionCsv(toys))).toys).toys).toEqual(toys);
    expect(mergeToys(toys, [rex])).toMatchObject({ unchanged: 1 });
    expect(mergeToys(toys, [{ name: 'rex', powers: [giant(2)] }])).toMatchObject({
      updated: 1,
      toys: [{ powers: [BIG_BROTHER, giant(2)] }],
    });
    const many = [1, 2, 3, 4, 5].map((number) => ({ ...giant(1), id: `g${number}` }));
    expect(() => mergeToys(toys, [{ name: 'Rex', powers: many }])).toThrow(/"Rex" would have 7/);
  });
});
