import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { namingOf } from '../../src/cli/new/naming.ts';
import { expectRefusal, homebrawl, jsonOf, ROOT, scratchFolder } from './command.ts';

test('new writes a short game, and says what to run next', () => {
  const path = join(scratchFolder(), 'duel');
  const { status, stdout } = homebrawl(['new', path]);
  expect(status).toBe(0);
  expect(stdout).toContain(`homebrawl check ${path}.ts\n`);

  const source = readFileSync(`${path}.ts`, 'utf8');
  expect(source).toBe(readFileSync(join(ROOT, 'examples/duel.ts'), 'utf8'));
  expect(source).toContain("from 'homebrawl/kit'");
  expect(source.split('\n').length).toBeLessThan(200);
});

test('a name with signs in it stays text, in a folder that is made for it', () => {
  const { path } = jsonOf(['new', join(scratchFolder(), 'my', 'games', "Bo's $& war")]);
  expect(readFileSync(path, 'utf8')).toContain(`id: 'bos-war',\n  name: "Bo's $& War",`);
});

test('another example can be started from', () => {
  const folder = scratchFolder();
  const { path } = jsonOf(['new', join(folder, 'crows'), '--from', 'magpies']);
  const source = readFileSync(path, 'utf8');
  expect(source).toContain("id: 'crows',\n  name: 'Crows',");
  expect(source).toContain("{ id: 'button', name: 'a button', worth: 1 }");
  expectRefusal(['new', join(folder, 'a.js'), '--from', 'wobble'], 'must end in .ts');
  expectRefusal(['new', join(folder, 'b'), '--from', 'chess'], 'duel, ripples, magpies, wobble');
});

test('new never overwrites, nor writes through a link', () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'duel.ts'), 'mine');
  symlinkSync(join(folder, 'elsewhere'), join(folder, 'link.ts'));

  expectRefusal(['new', join(folder, 'duel')], 'duel.ts is already there');
  expectRefusal(['new', join(folder, 'link')], 'link.ts is already there');
  expectRefusal(['new', join(folder, 'duel.ts', 'inner')], 'not a folder');
  expect(readFileSync(join(folder, 'duel.ts'), 'utf8')).toBe('mine');
  expect(existsSync(join(folder, 'elsewhere'))).toBe(false);
  expect(readdirSync(folder)).toHaveLength(2);
});

test.each([
  ['duel', 'duel.ts', 'duel', 'Duel'],
  ['duel.ts', 'duel.ts', 'duel', 'Duel'],
  ['duel.mjs', 'duel.mjs', 'duel', 'Duel'],
  ['sub/moon_race', 'sub/moon_race.ts', 'moon-race', 'Moon Race'],
  ['My Game', 'My Game.ts', 'my-game', 'My Game'],
  ['Café 2.0', 'Café 2.0.ts', 'cafe-2-0', 'Café 2.0'],
  ['7up', '7up.ts', 'game-7up', '7up'],
  ['дуэль', 'дуэль.ts', expect.stringMatching(/^game-[0-9a-f]{6}$/), 'Дуэль'],
])('%s is written to %s', (given, path, id, name) => {
  expect(namingOf(given)).toEqual({ path, id, name });
});

test('names with no Latin letters get different ids', () => {
  expect(namingOf('決闘').id).not.toBe(namingOf('競走').id);
});

test.each([
  ['Sky Ace', 'Sky Ace is built in. Choose another name, such as my-sky-ace.'],
  ['', 'it needs a letter or a digit'],
  ['..', 'it needs a letter or a digit'],
  ['games/', 'it is a folder'],
  ['a\u001b[2Jb', 'it has a control code'],
  ['long'.repeat(11), 'longer than 40 letters'],
])('%j is refused', (given, message) => {
  expect(() => namingOf(given)).toThrow(message);
});
