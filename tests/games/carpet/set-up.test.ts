import { describe, expect, test } from 'vitest';
import { STARTER_TOYS } from '../../../src/collection/starter.ts';
import { defaultLineUp } from '../../../src/games/carpet/rules/index.ts';
import { createMatch, loadMatch } from '../../../src/index.ts';
import { play } from './support.ts';

const start = (options = {}) => createMatch({ game: 'carpet', seed: 'set-up', ...options });
const lineUp = (match) => play(match, ...defaultLineUp(match.view(match.toMove)));
const everyFigure = (match) => match.view(null).seats.flatMap((seat) => seat.figures);

describe('lining up', () => {
  test('either seat may go first', () => {
    const firsts = Array.from({ length: 12 }, (_, seed) => start({ seed }).toMove);
    expect(new Set(firsts)).toEqual(new Set([0, 1]));
  });

  test('the first seat deploys its whole team in order, then the other, and then it starts', () => {
    const match = start();
    const first = match.toMove;
    expect(match.position()).toMatchObject({ turn: first, turnNumber: 0, actions: 0, floor: {} });

    const order = [];
    while (match.position().turnNumber === 0) {
      order.push([match.toMove, match.view(null).deploying]);
      match.play(match.legalMoves()[0]);
    }
    const team = ['boss', 'general1', 'general2', 'normal1', 'normal2', 'normal3', 'normal4'];
    expect(order).toEqual([first, 1 - first].flatMap((seat) => team.map((id) => [seat, id])));
    expect(match.position()).toMatchObject({ turn: first, turnNumber: 1, actions: 5 });
  });

  test('seat 0 has rows 1 and 2, and seat 1 the last two', () => {
    const match = start();
    const rows = {};
    for (let side = 0; side < 2; side++) {
      expect(match.legalMoves()).toHaveLength(26);
      rows[match.toMove] = [...new Set(match.legalMoves().map((move) => move.match(/\d+$/)[0]))];
      lineUp(match);
    }
    expect(rows).toEqual({ 0: ['1', '2'], 1: ['24', '25'] });
  });

  test('items land in the order listed, on different hexes of the middle three rows', () => {
    const match = lineUp(start({ rules: { items: ['ward', 'armour', 'ward'] } }));
    const deploys = defaultLineUp(match.view(match.toMove));
    const last = deploys.pop();
    play(match, ...deploys);

    for (const hexes of [['a11'], ['a15'], ['a12', 'a12']]) {
      expect(() => match.play(last, hexes)).toThrow('is not possible here');
    }
    match.play(last, ['a12', 'm14', 'g13']);
    expect(match.position().floor).toEqual({ ward: 'a12', armour: 'm14', ward2: 'g13' });
  });

  test('a wrong deploy is refused with its rule', () => {
    const match = start();
    const home = match.legalMoves()[0].split(' ')[2];
    expect(() => match.play('end')).toThrow('The teams must line up first: deploy Boss.');
    expect(() => match.play(`deploy normal1 ${home}`)).toThrow('Boss is next');
    expect(() => match.play('deploy boss g13')).toThrow(/lines up on rows \d+ and \d+/);
    match.play(`deploy boss ${home}`);
    expect(() => match.play(`deploy general1 ${home}`)).toThrow(`${home} is taken`);
  });

  test("a seat's own actions are a head start", () => {
    const match = lineUp(lineUp(start({ seats: [{ actions: 8 }, {}] })));
    const points = { [match.toMove]: match.position().actions };
    match.play('end');
    expect({ ...points, [match.toMove]: match.position().actions }).toEqual({ 0: 8, 1: 5 });
  });

  test.each([
    [{ bossCount: 0, generalCount: 0, normalCount: 0 }, 'A team needs a figure'],
    [{ rows: 24 }, 'rows must be odd'],
    [{ columns: 3 }, 'A team of 7 figures does not fit'],
    [{ columns: 4, items: Array(13).fill('ward') }, '13 items do not fit'],
  ])('%j is refused', (rules, message) => {
    expect(() => start({ rules })).toThrow(message);
  });
});

describe('teams', () => {
  test('starter toys suit their ranks, all differ, and leave the default weapons alone', () => {
    const figures = everyFigure(start());
    const kinds = { boss: 'giant', general: 'swapper', normal: 'character' };
    expect(figures.map(({ toy }) => toy.kind)).toEqual(figures.map(({ rank }) => kinds[rank]));
    expect(new Set(figures.map(({ toy }) => toy.id)).size).toBe(14);
    expect(figures.slice(0, 7).map(({ weapon }) => weapon)).toEqual(
      'melee gun melee gun wand melee melee'.split(' '),
    );
  });

  test('there are enough toys for the largest teams', () => {
    const figures = everyFigure(
      start({ rules: { bossCount: 3, generalCount: 4, normalCount: 8 } }),
    );
    expect(new Set(figures.map(({ toy }) => toy.id)).size).toBe(30);
  });

  test('any toy may fill any rank with any weapon, and the record keeps it without its photo', () => {
    const [starter] = STARTER_TOYS;
    const figures = {
      boss: { toy: { id: 'teddy', name: 'Teddy', photo: 'data:' }, weapon: 'wand' },
      normal1: { toy: starter.id },
    };
    const record = start({ seats: [{ figures }, {}] }).record();
    const [boss, , , normal1] = everyFigure(loadMatch(record));
    expect(boss.toy).toEqual({ id: 'teddy', name: 'Teddy', kind: 'character' });
    expect(boss.weapon).toBe('wand');
    expect(normal1).toMatchObject({ toy: starter, weapon: 'gun' });
    expect(record.seats[0].figures.normal1.toy).toEqual(starter);
  });

  test.each([
    [{ genral1: {} }, 'Did you mean "general1"?'],
    [{ boss2: {} }, 'has boss2, but under these rules a team is boss, general1'],
    [{ boss: { weapon: 'axe' } }, 'boss.weapon must be "melee", "gun" or "wand"'],
    [{ boss: { toy: 'nobody' } }, 'the starter set has no toy "nobody"'],
    [{ boss: { toy: { id: 'teddy' } } }, 'seats.0.figures.boss.toy, name is missing'],
  ])('figures %j are refused', (figures, message) => {
    expect(() => start({ seats: [{ figures }, {}] })).toThrow(message);
  });
});
