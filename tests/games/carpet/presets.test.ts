import { describe, expect, test } from 'vitest';
import { presetId } from '../../../src/engine/options.ts';
import { resolveRules } from '../../../src/engine/rules.ts';
import { floorRulebook } from '../../../src/games/carpet/print/rulebook.ts';
import { distance, hexNamed, rowOf } from '../../../src/games/carpet/rules/hex.ts';
import { carpet } from '../../../src/games/carpet/rules/index.ts';
import { createMatch } from '../../../src/index.ts';
import { battle, carrying, figure, play, prone } from './support.ts';

const GUARDED = carrying('g11', 'armour', 'ward', 'potion');

describe('Fair fight', () => {
  const preset = 'fair-fight';

  function openingPoints(sides, rules = {}) {
    const seats = Array.from({ length: sides }, () => ({}));
    const match = createMatch({ game: 'carpet', preset, rules, seats, seed: 1 });
    while (match.view(0).turnNumber === 0) match.play(match.legalMoves()[0]);
    return Array.from({ length: sides + 1 }, () => {
      const { actions } = match.view(0);
      match.play('end');
      return actions;
    });
  }

  test('on its first turn, each side has fewer points than the next', () => {
    expect(openingPoints(2)).toEqual([3, 5, 5]);
    expect(openingPoints(3)).toEqual([3, 4, 5, 5]);
    expect(openingPoints(4)).toEqual([2, 3, 4, 5, 5]);
  });

  test('another slow start is shared out down the order, and none takes nothing', () => {
    expect(openingPoints(2, { slowStart: 1 })).toEqual([4, 5, 5]);
    expect(openingPoints(3, { slowStart: 4 })).toEqual([1, 3, 5, 5]);
    expect(openingPoints(4, { slowStart: 0 })).toEqual([5, 5, 5, 5, 5]);
  });

  function itemHexes(options) {
    return Array.from({ length: 40 }, (_, seed) => {
      const match = createMatch({ game: 'carpet', seed, ...options });
      while (match.view(0).turnNumber === 0) match.play(match.legalMoves()[0]);
      return Object.values(match.position().floor).map(hexNamed);
    }).flat();
  }

  test.each([
    [{ preset: 'standard' }, 12, 14],
    [{ preset }, 7, 19],
    [{ preset: 'fair-bedtime' }, 5, 11],
    [{ preset, rules: { rows: 7 } }, 3, 5],
    [{ preset, rules: { rows: 9 } }, 3, 7],
  ])('under %j the items land on rows %i to %i', (options, first, last) => {
    const rows = itemHexes(options).map((hex) => rowOf(hex) + 1);
    expect([Math.min(...rows), Math.max(...rows)]).toEqual([first, last]);
  });

  test.each([
    ['bedtime', 3, 2],
    ['fair-bedtime', 3, 4],
    ['fair-bedtime', 4, 5],
  ])('under %s with %i sides, they land within %i hexes of the middle', (small, sides, most) => {
    const seats = Array.from({ length: sides }, () => ({}));
    const away = itemHexes({ preset: small, seats }).map((hex) => distance(hex, hexNamed('h8')));
    expect(Math.max(...away)).toBe(most);
  });

  test('both rule books say how wide to scatter them', () => {
    const rules = resolveRules(carpet, preset);
    expect(JSON.stringify(carpet.rulebook(rules))).toContain('over the middle 13 rows');
    expect(JSON.stringify(floorRulebook(rules))).toContain('over the middle half of the floor');
  });

  test('the first turn allows one item, and the second any number', () => {
    const floor = { armour: 'g10', blade: 'g10', boots: 'a25', clock: 'a25' };
    const match = battle({ boss: 'g10' }, { boss: 'a25' }, { preset, floor, turnNumber: 1 });
    const prompt = () => carpet.prompt(match.view(match.toMove), match.names);
    expect(prompt()).toContain('Take one item at most.');
    match.play('take boss armour');
    expect(prompt()).not.toContain('item');
    expect(() => match.play('take boss blade')).toThrow('only one item on your first turn');
    play(match, 'end', 'take boss boots', 'take boss clock', 'end', 'take boss blade');
    expect(figure(match, 0, 'boss').items).toEqual(['armour', 'blade']);
  });

  test('a Normal’s 6 hits an armoured Boss', () => {
    for (const [rules, isHit] of [
      ['standard', false],
      [preset, true],
    ]) {
      const match = battle(
        { normal3: 'g10' },
        { boss: carrying('g11', 'armour') },
        { preset: rules },
      );
      match.play('attack normal3 boss', [6]);
      expect(figure(match, 1, 'boss').prone).toBe(isHit);
    }
  });

  test('a ward is ready again next turn, unless its carrier is its side’s last figure', () => {
    const usedAfter = (theirs) => {
      const match = battle({ boss: 'g10' }, theirs, { preset });
      match.play('attack boss boss', [7]);
      return play(match, 'end').position().used;
    };
    expect(usedAfter({ boss: GUARDED, normal1: 'a1' })).toEqual([]);
    expect(usedAfter({ boss: GUARDED })).toEqual(['ward']);
  });

  test('a Boss with armour, ward and potion cannot stand up to a draw, even against one Normal', () => {
    const outcome = (rules, seed) => {
      const position = battle({ normal3: 'g10' }, { boss: GUARDED }).position();
      const match = createMatch({ game: 'carpet', preset: rules, position, seed });
      while (match.toMove !== null) {
        const wanted = match.toMove === 0 ? 'attack normal3 boss' : 'stand boss';
        match.play(match.legalMoves().includes(wanted) ? wanted : 'end');
      }
      return match.result.reason;
    };
    expect(outcome('standard', 0)).toBe('limit');
    for (let seed = 0; seed < 20; seed++) expect(outcome(preset, seed)).toBe('eliminated');
  });
});

describe('To the letter', () => {
  const preset = 'to-the-letter';

  test('an item passes to and fro', () => {
    const match = battle({ boss: carrying('g10', 'blade'), normal1: 'g9' }, undefined, { preset });
    for (let times = 0; times < 20; times++) play(match, 'give blade normal1', 'give blade boss');
    expect(match.legalMoves()).toContain('give blade normal1');
  });

  test.each([
    ['boss', 0, 'boss'],
    ['normal1', 0, 'normal1'],
    ['1.normal4', 1, 'normal4'],
  ])('the portal moves %s anywhere for nothing, once a turn', (named, seat, id) => {
    const ours = { boss: carrying('g10', 'portal'), normal1: prone('a1') };
    const match = battle(ours, undefined, { preset });
    expect(match.legalMoves()).toContain(`teleport ${named} m20`);
    match.play(`teleport ${named} m20`);
    expect(figure(match, seat, id).at).toBe('m20');
    expect(match.view(0).actions).toBe(5);
    expect(() => match.play('teleport boss a5')).toThrow('has a portal ready');
  });

  test('under the usual rules it moves only its carrier', () => {
    const match = battle({ boss: carrying('g10', 'portal'), normal1: 'a1' });
    expect(() => match.play('teleport normal1 m20')).toThrow('carries no portal');
    expect(() => match.play('teleport 1.normal4 m20')).toThrow('only the figure that carries it');
  });
});

describe.each([
  ['on screen', (rules) => carpet.rulebook(rules)],
  ['on paper', floorRulebook],
])('the rule book %s', (_, rulebook) => {
  const entriesOf = (preset) =>
    rulebook(resolveRules(carpet, preset)).flatMap(({ entries }) => entries);
  const departures = (preset) =>
    entriesOf(preset).flatMap(({ departs, text }) => (departs ? text : []));

  test('marks where the defaults depart from the author, and nothing in his own rules', () => {
    expect(departures('standard')).toEqual([
      'Each item may be passed only once a turn. The author lets them pass freely.',
      'A portal moves only its carrier and costs 2 points. The author’s moves any one figure, and he names no cost.',
    ]);
    expect(departures('to-the-letter')).toEqual([]);
  });

  test.each(carpet.presets.map(presetId))(
    'of %s warns of the stall, unless it is fair',
    (preset) => {
      const warns = entriesOf(preset).some(({ text = '' }) => text.startsWith('Beware'));
      expect(warns).toBe(!preset.startsWith('fair-'));
    },
  );
});
