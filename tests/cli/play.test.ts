import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { GAMES, openRecord } from '../../src/games/catalogue.ts';
import { createMatch, loadMatch } from '../../src/index.ts';
import { expectRefusal, expectToFit, homebrawl, jsonOf, scratchFolder } from './command.ts';

const TWO_PEOPLE = ['play', 'colosseum', '--seats', 'you,you', '--seed', 'piped'];

const newPath = () => join(scratchFolder(), 'game.json');
const recordIn = (path: string) => JSON.parse(readFileSync(path, 'utf8'));
const lines = (moves: string[]) => `${moves.join('\n')}\n`;

/** The first moves of the game that TWO_PEOPLE starts, as the library plays them. */
function opening(length: number) {
  const match = createMatch({ game: 'colosseum', seed: 'piped' });
  for (let played = 0; played < length; played++) match.play(match.legalMoves().toSorted()[0]);
  return { match, moves: match.record().moves.map(({ move }) => move) };
}

describe('play', () => {
  test('reads piped moves, and the seed means what it does in the library', () => {
    const { match, moves } = opening(12);
    const path = newPath();
    const piped = `# A comment\r\n\r\n${moves.join('\r\n').toUpperCase()}`;
    const played = jsonOf([...TWO_PEOPLE, '--save', path], piped);
    expect(recordIn(path)).toEqual(match.record());
    expect(played).toMatchObject({ seq: 12, view: match.view(null), legalMoves: [] });
  });

  test.each(GAMES)('can be watched to the end of $name, and replayed', (game) => {
    const path = newPath();
    const short = ['--rule', 'turnLimit=12', '--seed', 'watch', '--save', path];
    const { status, stdout } = homebrawl(['play', game.id, '--seats', 'easy,normal', ...short]);
    expect(status).toBe(0);
    expectToFit(stdout);

    const match = loadMatch(recordIn(path));
    expect(match.result).not.toBeNull();
    expect(jsonOf(['replay', path])).toMatchObject({
      result: match.result,
      position: match.position(),
    });
  });

  test('stops at a bad piped move, with the good ones saved', () => {
    const { match, moves } = opening(3);
    const path = newPath();
    const piped = lines([...moves, 'atack', 'end']);
    expectRefusal([...TWO_PEOPLE, '--save', path], /Move 4 .*"atack" is not a move/, piped);
    expect(recordIn(path)).toEqual(match.record());
  });

  test('goes on after --resume just as if it had never stopped', () => {
    const [whole, halves] = [newPath(), newPath()];
    const start = ['play', 'colosseum', '--seed', '7', '--save'];
    homebrawl([...start, whole], '1\n'.repeat(20));
    const referee = openRecord(recordIn(whole));
    const played = Array.from({ length: referee.seq }, (_, seq) => referee.moment(seq + 1).played);
    const mine = played.filter(({ seat }) => seat === 0).map(({ move }) => move);

    homebrawl([...start, halves], lines(mine.slice(0, 4)));
    expect(recordIn(halves).moves.length).toBeLessThan(referee.seq);
    homebrawl(['play', '--resume', halves, '--seed', '7'], lines(mine.slice(4)));
    expect(recordIn(halves)).toEqual(recordIn(whole));
    expect(readdirSync(join(halves, '..'))).toEqual(['game.json']);
  });

  test('lets bots finish a saved game, into another file', () => {
    const [from, to] = [newPath(), newPath()];
    const saved = JSON.stringify(opening(6).match.record());
    writeFileSync(from, saved);
    homebrawl(['play', '--resume', from, '--save', to, '--seats', 'normal,easy']);
    expect(recordIn(to).result).not.toBeNull();
    expect(readFileSync(from, 'utf8')).toBe(saved);
  });

  test('plays with the toys in --collection', () => {
    const [path, toys] = [newPath(), join(scratchFolder(), 'toys.csv')];
    const rows = ['a', 'b', 'c', 'd', 'e'].map((letter) => `Pony ${letter},1,2,3,4`);
    writeFileSync(toys, lines(['name,top,right,bottom,left', ...rows]));
    const { log } = jsonOf(['play', 'triad', '--collection', toys, '--save', path]);
    expect(log[0]).toContain('Pony a');
    expect(Object.keys(recordIn(path).seats[1].pool)).toHaveLength(5);
  });

  test('never harms a file that is already there', () => {
    const path = newPath();
    const saved = JSON.stringify(opening(6).match.record());
    writeFileSync(path, saved);
    expectRefusal(['play', 'triad', '--save', path], 'already exists');
    expectRefusal(['play', 'triad', '--resume', path], 'a game of Colosseum, not Triad');
    expectRefusal(['play', '--resume', path, '--preset', 'long'], 'cannot be used with --resume');
    expectRefusal(['play', '--resume', path], 'is not a move', 'nonsense\n');
    expect(readFileSync(path, 'utf8')).toBe(saved);
  });

  test('makes no file for a game that cannot start', () => {
    const path = newPath();
    expectRefusal(['play', 'triad', '--seats', 'you,norml', '--save', path], '"normal"?');
    expectRefusal(['play', 'triad', '--seats', 'you', '--save', path], 'for 2 players, not 1');
    expect(existsSync(path)).toBe(false);
    expectRefusal(['play', 'triad', '--save', join(path, 'game.json')], 'no such file or folder');
  });

  test('prints no control code from a name', () => {
    const args = [...TWO_PEOPLE, '--seat', '0.name=\x1b[2JAna\x9b'];
    const piped = lines(opening(8).moves);
    for (const { stdout } of [homebrawl(args, piped), homebrawl([...args, '--json'], piped)]) {
      expect(stdout).toContain('Ana');
      expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
    }
  });
});

describe('replay', () => {
  test("can stop early, and look through one seat's eyes", () => {
    const path = newPath();
    writeFileSync(path, JSON.stringify(opening(12).match.record()));
    const { match } = opening(5);
    expect(jsonOf(['replay', path, '--as', '1', '--to', '5'])).toMatchObject({
      position: match.position(),
      log: match.log(1),
    });
    expect(homebrawl(['replay', path]).stdout).toContain('Not over after 12 moves');
    expectRefusal(['replay', path, '--as', '2'], '--as must be a whole number from 0 to 1');
  });

  const record = opening(6).match.record();
  test.each([
    ['cut off', JSON.stringify(record).slice(0, 200), 'cut off'],
    ['tampered with', JSON.stringify({ ...record, moves: [{ move: 'attack' }] }), 'at move 1'],
    ['newer', JSON.stringify({ ...record, format: 99 }), 'Update Homebrawl'],
    ['huge', ' '.repeat(5_000_001), 'over 5 MB'],
  ])('refuses a record that is %s', (_, text, message) => {
    const path = newPath();
    writeFileSync(path, text);
    expectRefusal(['replay', path], message);
  });
});
