import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import colours from 'picocolors';
import { describe, expect, test } from 'vitest';
import { checkBearers } from '../../src/cli/invention-flag.ts';
import { rulesFrom } from '../../src/cli/rule-flags.ts';
import { inventionsIn } from '../../src/engine/invention.ts';
import { createRandom } from '../../src/engine/random.ts';
import { startGame } from '../../src/engine/start.ts';
import { findGame, GAMES, openRecord } from '../../src/games/catalogue.ts';
import { argumentsOf } from '../../src/lab/command-line.ts';
import { terminalTableOf } from '../../src/terminal/table.ts';
import { figuresOf } from '../lab/support.ts';
import { BIG_BROTHER, CORNER_SHOP, INVENTION_FILE } from '../support/inventions.ts';
import { expectRefusal, expectToFit, homebrawl, jsonOf, scratchFolder } from './command.ts';

const triad = findGame('triad');
const given = (...invention: string[]) => rulesFrom(triad, { invention });
const words = (line: string) => line.split(' ');
const PLAIN = colours.createColors(false);

describe('--invention', () => {
  test("takes ids, files and JSON, after a house-rules file's own", () => {
    const invention = ['reverse', JSON.stringify(BIG_BROTHER)];
    const rules = rulesFrom(triad, { rules: 'tests/stored/house-rules-2.json', invention });
    expect(rules).toMatchObject({
      turnLimit: 50,
      inventions: [{ id: 'stubborn' }, CORNER_SHOP, { id: 'reverse' }, BIG_BROTHER],
    });
    expect(inventionsIn(given(INVENTION_FILE))).toEqual([BIG_BROTHER, CORNER_SHOP]);
  });

  test('gives one to a seat, a toy, or both', () => {
    expect(inventionsIn(given('stubborn@0', 'stubborn@mudge', 'stubborn@1.conker'))).toMatchObject([
      { heldBy: [{ seat: 0 }, { toy: 'mudge' }, { seat: 1, toy: 'conker' }] },
    ]);
  });

  test.each([
    [['revers'], /no invention "revers". Did you mean "reverse"/],
    [['lost.yaml'], /Cannot use the inventions in lost.yaml: there is no such file/],
    [['reverse', 'reverse'], /both have the id "reverse"/],
    [['reverse@mudge'], /names a toy, but the holder is "table"/],
    [['stubborn@2'], /seat 2, but the seats are 0 to 1/],
    [['stubborn@mudgy'], /"mudgy", which no seat has. Did you mean "mudge"/],
  ])('refuses %j', (texts, message) => {
    expect(() => checkBearers(triad, given(...texts), [{}, {}])).toThrow(message);
  });

  test('is in the command that repeats a run, which gives the same figures on more threads', () => {
    const line = 'compare triad --bots easy,random --games 30 --seed 1 --workers 1';
    const more = ['--invention', INVENTION_FILE, '--against-invention', 'stubborn@1'];
    const findings = jsonOf([...words(line), ...more]);
    const ids = (side: string) => findings[side].inventions.map(({ id }) => id);
    expect([ids('baseline'), ids('variant')]).toEqual([
      ['stubborn'],
      ['big-brother', 'corner-shop'],
    ]);

    const again = argumentsOf({
      kind: 'compare',
      game: triad,
      rules: findings.variant.rules,
      against: findings.baseline.rules,
      bots: ['easy', 'random'],
      games: 30,
      seed: '1',
    });
    expect(figuresOf(jsonOf([...again, '--workers', '2']))).toEqual(figuresOf(findings));
  });

  test('names a file that a report may not be written over', () => {
    const file = join(scratchFolder(), 'mine.yaml');
    copyFileSync(INVENTION_FILE, file);
    expectRefusal(['simulate', 'triad', '--invention', `${file}@0`, '--csv', file], /named twice/);
  });
});

test('rules lists the shipped inventions, or every word', () => {
  const book = homebrawl(words('rules triad')).stdout;
  for (const { id } of triad.inventing!.shipped) expect(book).toContain(`\n  ${id}\n`);
  const glossary = homebrawl(words('rules triad --words')).stdout;
  expect(glossary).toContain('swap  TARGET swaps places with WITH');
  expectToFit(book + glossary);
});

test('fair answers in a line', () => {
  const { stdout } = homebrawl(words('fair triad stubborn --games 8 --seed 1 --workers 1'));
  expect(stdout).toContain('Too few games to tell: a side with it on one toy wins');
  expect(stdout).toContain('homebrawl fair triad stubborn --games 8 --seed 1');
  expectRefusal(['fair', 'triad', INVENTION_FILE], /holds 2 inventions/);
});

test("a collection's powers reach a game and another collection, and a sheet says that it lacks them", () => {
  const toys = 'tests/stored/collections/format-2.json';
  const line = `simulate triad --games 2 --workers 1 --collection ${toys}`;
  expect(jsonOf(words(line)).inventions).toEqual([{ id: 'big-brother', offered: 2, used: 2 }]);

  const [out, more] = ['out.json', 'more.txt'].map((name) => join(scratchFolder(), name));
  writeFileSync(more, 'Rex\n');
  for (const file of [toys, more]) expect(homebrawl(['import', file, '--out', out]).status).toBe(0);
  expect(readFileSync(out, 'utf8')).toBe(readFileSync(toys, 'utf8'));
  const { stdout, stderr } = homebrawl(['import', toys, '--out', `${out}.csv`]);
  expect(stdout + stderr).toMatch(/CSV\s+cannot\s+hold\s+powers/);
});

describe('the terminal table', () => {
  test('shows rules, marks and what is used up, and words the moves', () => {
    const record = readFileSync('tests/stored/records/triad-inventions.json', 'utf8');
    const referee = openRecord(JSON.parse(record));
    const table = terminalTableOf(triad);
    const shown = table.draw(referee.view(0), referee.names, PLAIN).join('\n');
    expect(shown).toContain('* Big Brother (Rex): After this toy is placed');
    expect(shown).toContain('On Rex: 2 more on every side. Used up for Rex.');
    const asked = referee.view(0, referee.seq - 2);
    expect(table.stakes(asked, 'decline', referee.names)).toBe('Do not use Big Brother');
  });

  test.each(GAMES)('of $name can be drawn for anybody under all its inventions', (game) => {
    const inventions = game.inventing?.shipped;
    const referee = startGame(game, { inventions, rules: { turnLimit: 20 }, seed: 'table' });
    const random = createRandom(game.id, 'moves');
    const table = terminalTableOf(game);
    for (let moves = referee.legalMoves(); ; moves = referee.legalMoves()) {
      for (const seat of [0, null]) {
        expectToFit(table.draw(referee.view(seat), referee.names, PLAIN).join('\n'));
      }
      if (moves.length === 0) break;
      const move = random.pick(moves);
      table.stakes(referee.view(referee.toMove), move, referee.names);
      referee.play(move);
    }
  });
});
