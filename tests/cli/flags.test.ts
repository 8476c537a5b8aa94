import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { rulesFrom, valueText } from '../../src/cli/rule-flags.ts';
import { seatsFrom } from '../../src/cli/seat-flags.ts';
import { presetId } from '../../src/engine/options.ts';
import { resolveRules } from '../../src/engine/rules.ts';
import { findGame, GAMES } from '../../src/games/catalogue.ts';
import { scratchFolder } from './command.ts';

const colosseum = findGame('colosseum');

function fileOf(text: string) {
  const path = join(scratchFolder(), 'rules.json');
  writeFileSync(path, text);
  return path;
}

describe('--rule', () => {
  test.each(GAMES)('can spell out every preset of $name', (game) => {
    for (const preset of game.presets) {
      const rules = resolveRules(game, presetId(preset));
      const rule = Object.entries(rules).map(([name, value]) => `${name}=${valueText(value)}`);
      expect(rulesFrom(game, { rule })).toEqual(rules);
    }
  });

  test('overrides the file, which overrides the preset', () => {
    const rules = fileOf('{ "handLimit": 6, "turnLimit": 50 }');
    expect(rulesFrom(colosseum, { preset: 'long', rules, rule: ['turnLimit=9'] })).toEqual(
      resolveRules(colosseum, 'long', { handLimit: 6, turnLimit: 9 }),
    );
  });

  test('takes on and off for a switch', () => {
    const rules = rulesFrom(findGame('triad'), { rule: ['same=on', 'plus=OFF'] });
    expect(rules).toMatchObject({ same: true, plus: false });
  });

  test.each([
    ['turnLimit', 'needs a name and a value'],
    ['turnLimit=', 'from 1 to 1000, not ""'],
    ['turnLimit=0', 'from 1 to 1000, not 0'],
    ['turnLimit=2.5', 'a whole number'],
    ['turnLimit=0x10', 'not "0x10"'],
    ['__proto__=1', 'has no option "__proto__"'],
  ])('refuses %s', (rule, message) => {
    expect(() => rulesFrom(colosseum, { rule: [rule] })).toThrow(message);
  });
});

describe('--rules', () => {
  test('opens a stored file', () => {
    const rules = rulesFrom(colosseum, { rules: 'tests/stored/house-rules-1.json' });
    expect(rules).toMatchObject({ handLimit: 6, turnLimit: 50 });
  });

  test('opens a file as Notepad saves it, with a comment and a last comma', () => {
    const rules = join(scratchFolder(), 'rules.json');
    writeFileSync(rules, '\ufeff{\r\n  "handLimit": 6, // for Ana\r\n}', 'utf16le');
    expect(rulesFrom(colosseum, { rules })).toMatchObject({ handLimit: 6 });
  });

  test('opens a file from a chat, with a capital and numbers in quotes', () => {
    const json = '{ "format": "1", "game": "Colosseum", "rules": { "handLimit": "6" } }';
    const rules = fileOf(['```json', json, '```'].join('\r\n'));
    expect(rulesFrom(colosseum, { rules })).toMatchObject({ handLimit: 6 });
  });

  test.each([
    ['', 'The file is empty.'],
    ['['.repeat(33), '32 levels deep'],
    ['{ "handLimit": ', 'written in JSON'],
    ['[]', 'not a list'],
    ['{ "handLimt": 6 }', 'Did you mean "handLimit"?'],
    ['{ "rules": {} }', 'format is missing'],
    ['{ "format": 3 }', 'Update Homebrawl'],
    ['{ "format": 1, "game": "triad", "rules": {} }', 'are for "triad", not "colosseum"'],
  ])('refuses %j, and names the file', (text, message) => {
    const rules = fileOf(text);
    expect(() => rulesFrom(colosseum, { rules })).toThrow(message);
    expect(() => rulesFrom(colosseum, { rules })).toThrow(rules);
  });

  test('refuses a huge file, a missing one and a folder', () => {
    const refusal = (rules: string) => () => rulesFrom(colosseum, { rules });
    expect(refusal(fileOf(' '.repeat(100_001)))).toThrow('over 100 kB');
    expect(refusal(join(scratchFolder(), 'none'))).toThrow('no such file');
    expect(refusal(scratchFolder())).toThrow('it is a folder');
  });
});

describe('--seat', () => {
  const seats = (...seat: string[]) => seatsFrom([{}, { bot: 'easy' }], { seat });

  test('sets text, numbers, JSON and dotted paths', () => {
    expect(
      seats('0.hero=slaymaster', '0.team=1', '1.figures={"boss":{}}', '1.figures.boss.weapon=gun'),
    ).toEqual([
      { hero: 'slaymaster', team: 1 },
      { bot: 'easy', figures: { boss: { weapon: 'gun' } } },
    ]);
  });

  test('keeps a name as text', () => {
    expect(seats('0.name=7', '1.name=[a=b').map((seat) => seat.name)).toEqual(['7', '[a=b']);
  });

  test("cannot reach an object's prototype", () => {
    expect(Object.keys(seats('0.__proto__.planted=1')[0])).toEqual(['__proto__']);
    expect({}).not.toHaveProperty('planted');
  });

  test.each([
    ['hero=x', "is not a seat's number and a setting"],
    ['0=x', "is not a seat's number and a setting"],
    ['2.name=Cy', 'There is no seat 2'],
    ['0.hero={life:3}', 'not valid JSON'],
    ['1.bot.level=3', 'already "easy"'],
  ])('refuses %s', (setting, message) => {
    expect(() => seats(setting)).toThrow(message);
  });
});
