import { emptyStorage, Profile, restoreText } from './support/profiles.ts';
import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { resolveRules } from '../../src/engine/rules.ts';
import { findGame } from '../../src/games/catalogue.ts';
import { linkOf, rulesFromLink } from '../../src/web/house-rules/rules-link.ts';
import { changesBetween } from '../../src/web/house-rules/rules-text.ts';
import {
  noteVersion,
  readSavedRules,
  removeRules,
  saveRules,
} from '../../src/web/house-rules/saved.ts';
import { figureRows, ruleRows } from '../../src/web/lab/versions/compared-rows.ts';
import { houseRulesShelf } from '../../src/web/storage/house-rules.ts';
import { historyShelf, readRuleHistory } from '../../src/web/storage/rule-histories.ts';

const game = findGame('colosseum');
const prizes = (number: number) => resolveRules(game, undefined, { prizes: number });
const save = (number: number, more = {}) =>
  saveRules(game, { id: 'ours', name: 'Ours', rules: prizes(number), ...more });
const ours = async () => (await readSavedRules(game))[0];
const history = async () => (await ours()).versions.map(({ rules, note }) => [rules.prizes, note]);

beforeEach(emptyStorage);

test('each save is a version, and going back loses none of the later ones', async () => {
  await save(1, { note: 'Quick', maker: 'Ana' });
  await save(2);
  await save(3, { note: 'Longer' });
  await saveRules(game, { id: 'ours', rules: prizes(1) });
  expect(await ours()).toMatchObject({
    name: 'Ours',
    maker: 'Ana',
    note: 'Quick',
    inUse: { number: 1 },
  });

  await save(5);
  const { versions } = await ours();
  expect(await history()).toEqual([
    [1, 'Quick'],
    [2, undefined],
    [3, 'Longer'],
    [5, undefined],
  ]);
  expect(versions[3].from).toBe(versions[0].key);
});

test('rules that an earlier release saved, before or since, are versions too', async () => {
  const old = (number: number) => ({
    format: 1,
    game: game.id,
    name: 'Ours',
    rules: { prizes: number },
  });
  await houseRulesShelf.put('ours', old(1));
  await save(2, { note: 'Mine' });
  await houseRulesShelf.put('ours', old(3));
  expect(await history()).toEqual([
    [1, undefined],
    [2, 'Mine'],
    [3, undefined],
  ]);
});

test('a deleted set comes back with its whole history', async () => {
  await save(1, { note: 'Quick' });
  await save(2);
  const before = await ours();
  const undo = await removeRules('ours');
  expect([await ours(), (await historyShelf.all()).size]).toEqual([undefined, 0]);
  await undo();
  expect(await ours()).toEqual(before);
});

describe('on two devices', () => {
  let phone: Profile, tablet: Profile;
  const noteFirst = async (note: string) =>
    noteVersion('ours', (await ours()).versions[0].key, note);
  beforeEach(async () => {
    [phone, tablet] = [new Profile(), new Profile()];
    await phone.use(() => save(1, { note: 'Quick' }));
    await phone.sendTo(tablet);
  });

  test('versions made apart end in one history, the same on both', async () => {
    await phone.use(() => save(2, { note: 'From the phone' }));
    await tablet.use(() => save(3));
    expect((await phone.sendTo(tablet)).joins).toEqual([expect.stringContaining('“Ours”')]);
    await tablet.sendTo(phone);

    const sets = await phone.use(() => readSavedRules(game));
    expect(sets).toHaveLength(1);
    expect(new Set(sets[0].versions.map(({ rules }) => rules.prizes))).toEqual(new Set([1, 2, 3]));
    expect(await tablet.use(() => readSavedRules(game))).toEqual(sets);
    expect((await phone.sendTo(tablet)).updated.houseRules).toBe(0);
  });

  test('the later wording of a note stays, whichever way the backup goes', async () => {
    await tablet.use(() => noteFirst('Too quick'));
    await phone.sendTo(tablet);
    expect((await tablet.sendTo(phone)).updated.houseRules).toBe(1);
    expect(await phone.use(history)).toEqual([[1, 'Too quick']]);
  });

  test('two wordings made apart are both kept, once', async () => {
    await phone.use(() => noteFirst('Too quick'));
    await tablet.use(() => noteFirst('Just right'));
    await phone.sendTo(tablet);
    await phone.sendTo(tablet);
    await tablet.sendTo(phone);
    expect(await phone.use(history)).toEqual([[1, 'Just right\nToo quick']]);
  });
});

test('a stored history in format 1 opens, in a backup too, and a newer one is refused', async () => {
  const text = readFileSync('tests/stored/backup-1-with-lab.json', 'utf8');
  expect((await restoreText(text)).problems).toEqual([]);
  const [set] = await readSavedRules(findGame('triad'));
  expect(set).toMatchObject({ name: 'Rainy day', maker: 'Ana', inUse: { number: 2 } });
  expect(set.versions.map(({ note }) => note)).toEqual(['More captures', 'Even more']);
  expect(() => readRuleHistory({ format: 2 })).toThrow(/newer Homebrawl/);
});

test('a link carries the name, the maker and the note', () => {
  const named = { rules: prizes(2), name: 'Ours', maker: 'Zoë', note: 'For <b>bedtime' };
  expect(rulesFromLink(game, linkOf(game, named))).toEqual(named);
});

test('what changed is told from one version to the next, and side by side', () => {
  const triad = findGame('triad');
  const plain = resolveRules(triad);
  const changed = resolveRules(triad, undefined, { plus: true }, ['stubborn']);
  expect(changesBetween(triad, plain, changed)).toEqual(['Plus: off → on', 'Added Stubborn']);
  expect(changesBetween(triad, changed, plain)).toEqual(['Plus: on → off', 'Took out Stubborn']);
  const rows = ruleRows(triad, [plain, changed, plain]);
  expect(rows.map(({ label, cells }) => [label, ...cells.map(({ text }) => text)])).toEqual([
    ['Plus', 'off', 'on', 'off'],
    ['Stubborn', 'out', 'in', 'out'],
  ]);
});

test('a figure is marked only when its range is clear of the first version’s', () => {
  const turns = (value: number) => [
    { id: 'turns', label: 'Turns', unit: 'mean', value, interval: [value - 1, value + 1] } as const,
  ];
  const [{ cells }] = figureRows([turns(10), turns(11), turns(13), [], turns(7)]);
  expect(cells.map(({ mark }) => mark)).toEqual([
    undefined,
    undefined,
    'higher',
    undefined,
    'lower',
  ]);
});
