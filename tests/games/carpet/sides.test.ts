import { describe, expect, test } from 'vitest';
import { fieldOf } from '../../../src/games/carpet/rules/field/field.ts';
import { middleOf } from '../../../src/games/carpet/rules/field/layout.ts';
import { distance } from '../../../src/games/carpet/rules/hex.ts';
import { createMatch, loadMatch } from '../../../src/index.ts';
import { battle, figure, play, prone } from './support.ts';

const movesOf = (match, verb) => match.legalMoves().filter((move) => move.startsWith(`${verb} `));
const start = (seats, rules) => createMatch({ game: 'carpet', seats, rules, seed: 1 });
const surrounded = (options) =>
  battle({ boss: 'g10' }, { boss: prone('g11') }, { others: [{ boss: prone('g9') }], ...options });

describe('three and four sides', () => {
  test.each([3, 4])('%i sides start equally far from the middle, on any floor', (sides) => {
    for (const rows of [7, 15, 25, 51]) {
      const field = fieldOf({ battlefield: 'open', columns: 9, rows }, sides);
      const distances = field.homes.map((home) =>
        home.map((hex) => distance(hex, middleOf(field))).toSorted((one, other) => one - other),
      );
      for (const side of distances) expect(side).toEqual(distances[0]);
      expect(distances[0].length).toBeGreaterThanOrEqual(15);
    }
  });

  test('an enemy goes by its seat, which may be left out when only one has that name', () => {
    const match = surrounded();
    expect(movesOf(match, 'attack')).toEqual(['attack boss 1.boss', 'attack boss 2.boss']);
    expect(() => match.play('attack boss boss')).toThrow('Say whose: 1.boss or 2.boss.');
    match.play('attack boss 1.boss', [6]);
    match.play('attack boss boss', [6]);
    expect(match.result).toEqual({ winners: [0], draw: false, reason: 'eliminated' });
  });

  test('a side that is out is passed over, and the game can be saved and set out again', () => {
    const match = surrounded();
    match.play('attack boss 1.boss', [6]);
    match.play('end');
    expect(match.toMove).toBe(2);
    expect(loadMatch(match.record()).position()).toEqual(match.position());
    expect(createMatch({ game: 'carpet', position: match.position() }).toMove).toBe(2);
  });

  test('team-mates cannot attack each other, and win together', () => {
    const match = surrounded({ seats: [{ team: 1 }, {}, { team: 1 }] });
    expect(movesOf(match, 'attack')).toEqual(['attack boss 1.boss']);
    expect(() => match.play('attack boss 2.boss')).toThrow('is on your side');
    match.play('attack boss 1.boss', [6]);
    expect(match.result.winners).toEqual([0, 2]);
  });

  test('at the turn limit, only those still fighting and their team-mates share the draw', () => {
    const others = [{}, {}];
    const seats = [{}, { team: 0 }, { team: 0 }, {}];
    const match = battle(
      { boss: 'g10' },
      { boss: 'a1' },
      { others, seats, rules: { turnLimit: 1 } },
    );
    expect(play(match, 'end').result).toEqual({ winners: [0, 1, 2], draw: true, reason: 'limit' });
  });

  test('a side that an invention puts out leaves the floor, and the others fight on', () => {
    const theirs = { boss: prone('g11'), normal1: 'a1' };
    const options = { others: [{ boss: 'm20' }], inventions: ['boss-hunt'] };
    const match = battle({ boss: 'g10' }, theirs, options);
    match.play('attack boss 1.boss', [6]);
    expect(match.result).toBeNull();
    expect(match.position().seats[1].figures).toEqual({});
  });

  test('everybody on one team is refused', () => {
    expect(() => start([{ team: 1 }, { team: 1 }])).toThrow('two teams or more');
  });
});

describe('Dad mode', () => {
  const withBoss = (numbers, theirs, theirNumbers = {}) =>
    battle({ boss: 'g10' }, theirs, {
      seats: [{ figures: { boss: numbers } }, { figures: theirNumbers }],
    });

  test('each side has its own numbers of figures', () => {
    const { seats } = start([{ bossCount: 2, generalCount: 0, normalCount: 1 }, {}]).view(0);
    expect(seats[0].figures.map(({ id }) => id)).toEqual(['boss', 'boss2', 'normal1']);
    expect(seats[1].figures).toHaveLength(7);
  });

  test('a figure rolls its own die against the target’s own number', () => {
    const match = withBoss({ die: 20 }, { boss: 'g11' }, { boss: { hitOn: 10 } });
    match.play('attack boss boss', [9]);
    expect(figure(match, 1, 'boss').prone).toBe(false);
    match.play('attack boss boss', [20]);
    expect(match.result.winners).toEqual([0]);
  });

  test('a move is so many card lengths, at its own cost', () => {
    const match = withBoss({ move: 2, moveCost: 1 });
    expect(() => match.play('move boss g17')).toThrow('can move 6 hexes');
    expect(play(match, 'move boss g16').view(0).actions).toBe(4);
  });

  test.each(['melee', 'gun', 'wand'])('a range holds for a %s figure', (weapon) => {
    const attacks = (at) => movesOf(withBoss({ weapon, range: 1 }, { boss: at }), 'attack');
    expect(attacks('j10')).toEqual(['attack boss boss']);
    expect(attacks('k10')).toEqual([]);
  });

  test('numbers out of range, a figure that is not in the team, and no team are refused', () => {
    expect(() => start([{ figures: { boss: { die: 100 } } }, {}])).toThrow(
      'seats.0.figures.boss.die must be a whole number from 4 to 20',
    );
    expect(() => start([{ normalCount: 1, figures: { normal2: {} } }, {}])).toThrow('has normal2');
    const nobody = { bossCount: 0, generalCount: 0, normalCount: 0 };
    expect(() => start([{}, nobody])).toThrow('seats.1 needs a figure');
  });

  test('four of the largest teams all get toys', () => {
    const army = { bossCount: 3, generalCount: 4, normalCount: 8 };
    const figures = start([army, army, army, army])
      .view(0)
      .seats.flatMap((side) => side.figures);
    expect(figures.filter(({ toy }) => toy)).toHaveLength(60);
  });
});
