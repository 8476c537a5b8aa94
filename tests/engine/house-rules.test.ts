import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  gameOfHouseRules,
  houseRulesOf,
  houseRulesText,
  parseHouseRulesText,
  readHouseRules,
} from '../../src/engine/house-rules.ts';
import { presetId } from '../../src/engine/options.ts';
import { resolveRules } from '../../src/engine/rules.ts';
import { findGame, GAMES } from '../../src/games/catalogue.ts';

test('a format 1 file opens for ever, even after an editor adds a byte-order mark', () => {
  const stored = readFileSync('tests/stored/house-rules-1.json', 'utf8');
  const file = parseHouseRulesText(`\uFEFF${stored}`);
  expect(readHouseRules(findGame(gameOfHouseRules(file)), file)).toEqual({
    format: 1,
    game: 'colosseum',
    name: 'Rainy day',
    rules: { handLimit: 6, turnLimit: 50 },
  });
});

test('a file keeps its maker and its note, and leaves out blank ones', () => {
  const game = findGame('colosseum');
  const stored = readFileSync('tests/stored/house-rules-1-signed.json', 'utf8');
  const file = readHouseRules(game, parseHouseRulesText(stored));
  expect(file).toMatchObject({ maker: 'Zoë', note: 'Three prizes, so that we finish before tea.' });
  expect(houseRulesText(houseRulesOf(game, file.rules, file.name, file))).toBe(stored);

  expect(readHouseRules(game, { ...file, name: 'Rainy\tday\n', maker: ' Zoë' })).toEqual(file);
  expect(readHouseRules(game, { ...file, name: null })).not.toHaveProperty('name');
  const blank = readHouseRules(game, { ...file, maker: null, note: ' ' });
  expect(Object.keys(blank).sort()).toEqual(['format', 'game', 'name', 'rules']);
  expect(() => readHouseRules(game, { ...file, note: 'x'.repeat(2001) })).toThrow(/note.*2000/);
});

test.each(GAMES)('any preset of $name survives being written and read', (game) => {
  for (const preset of game.presets) {
    const rules = resolveRules(game, presetId(preset));
    const text = houseRulesText(houseRulesOf(game, rules, preset.name));
    const file = readHouseRules(game, parseHouseRulesText(text));
    expect(file.name).toBe(preset.name);
    expect(resolveRules(game, undefined, file.rules)).toEqual(rules);
  }
});

test.each(GAMES)('no option of $name could make a bare object look like a whole file', (game) => {
  expect(Object.keys(game.options).filter((name) => /^(format|rules)$/.test(name))).toEqual([]);
});
