import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseHTML } from 'linkedom';
import { describe, expect, test } from 'vitest';
import { COMMANDS } from '../../src/cli/commands/index.ts';
import { findGame, GAMES } from '../../src/games/catalogue.ts';
import { expectRefusal, expectToFit, homebrawl, jsonOf, scratchFolder } from './command.ts';

describe('help', () => {
  test('lists every command', () => {
    const { status, stdout } = homebrawl(['--help']);
    expect(status).toBe(0);
    for (const name of Object.keys(COMMANDS)) expect(stdout).toContain(`\n  ${name} `);
    expectToFit(stdout);
  });

  test.each(Object.keys(COMMANDS))('for %s has examples', (name) => {
    const { status, stdout } = homebrawl([name, '--help']);
    expect(status).toBe(0);
    expect(stdout.split('Examples:')[1]).toContain(`homebrawl ${name}`);
  });

  test('may be asked for as a command', () => {
    expect(homebrawl(['help', 'play']).stdout).toContain('--resume');
  });

  test("gives the package's version", () => {
    const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
    expect(homebrawl(['--version']).stdout).toBe(`${version}\n`);
  });
});

test.each([
  ['paly', 'There is no command "paly". Did you mean "play"?'],
  ['constructor', 'There is no command "constructor".'],
  ['games --jsno', "Unknown option '--jsno'. Did you mean --json?"],
  ['rules', "Missing required argument 'game'."],
  ['rules coloseum', 'There is no game "coloseum". Did you mean "colosseum"?'],
  ['rules colosseum --rule handLimt=3', 'Did you mean "handLimit"?'],
  ['rules colosseum --preset lung', 'Did you mean "long"?'],
])('homebrawl %s is refused', (line, message) => expectRefusal(line.split(' '), message));

test('games lists every game, for people and for programs', () => {
  const { stdout } = homebrawl(['games']);
  for (const game of GAMES) expect(stdout).toContain(game.name);
  expectToFit(stdout);
  expect(jsonOf(['games']).map((game) => game.id)).toEqual(GAMES.map((game) => game.id));
});

describe('rules', () => {
  test.each(GAMES)('of $name give the book, our rulings and every option', (game) => {
    const { stdout } = homebrawl(['rules', game.id]);
    expectToFit(stdout);
    expect(stdout).toContain('  - [our ruling] ');
    for (const name of Object.keys(game.options)) expect(stdout).toContain(`  ${name}=`);
    expect(stdout).not.toContain('\x1b');
  });

  test('follow the house rules', () => {
    const { stdout } = homebrawl(['rules', 'colosseum', '--rule', 'turnLimit=777']);
    const [book, options] = stdout.split('\nMoves\n');
    expect(book).toContain('777');
    expect(options).toMatch(/turnLimit=777 \(changed from \d+\)/);
  });

  test('list what a file changes, credit its maker, and make a page that keeps text as text', () => {
    const [file, page] = ['ours.json', 'ours.html'].map((name) => join(scratchFolder(), name));
    const signature = { name: '<i>Tea', maker: 'Zoë & <script>', note: 'Quick.\r\n</p>Fun.' };
    const text = JSON.stringify({
      format: 1,
      game: 'colosseum',
      ...signature,
      rules: { prizes: 3 },
    });
    writeFileSync(file, text);
    const run = ['rules', 'colosseum', '--rules', file];
    const { credit } = findGame('colosseum');

    const shown = homebrawl(run).stdout;
    expect(homebrawl([...run, '--html', page]).status).toBe(0);
    const { document } = parseHTML(readFileSync(page, 'utf8'));
    expect(document.querySelectorAll('script, i, link, [src], [href]')).toHaveLength(0);
    for (const words of [shown.replace(/\s+/g, ' '), document.body.textContent]) {
      expect(words).toContain('<i>Tea: house rules for');
      expect(words).toContain(`${credit} These house rules are by Zoë & <script>.`);
      expect(words).toContain('</p>Fun.');
      expect(words).toContain('Prizes: 3, instead of 4.');
    }
    expect(jsonOf(run)).toMatchObject({
      houseRules: signature,
      changes: [{ option: 'prizes', from: 4, to: 3 }],
    });
    expectRefusal([...run, '--html', file], 'would be written over');
    expect(readFileSync(file, 'utf8')).toBe(text);
  });

  test('as JSON keep the defaults apart from the rules in play', () => {
    const { options, presets, rules } = jsonOf(['rules', 'colosseum', '--rule', 'turnLimit=777']);
    expect(options.turnLimit.default).not.toBe(777);
    expect(rules.turnLimit).toBe(777);
    expect(presets).toHaveProperty('long');
  });
});
