import { describe, expect, test } from 'vitest';
import { Names } from '../../../src/engine/names.ts';
import { resolveRules } from '../../../src/engine/rules.ts';
import { isSolid, walkingDistance } from '../../../src/games/carpet/rules/field/paths.ts';
import { carpet, centreOf, distance, fieldIn } from '../../../src/games/carpet/rules/index.ts';
import { hexesOf, hexName, hexNamed, stakesOf } from '../../../src/games/carpet/rules/index.ts';
import { layOut, meanOf } from '../../../src/games/carpet/table/layout.ts';
import { explainHex } from '../../../src/games/carpet/table/obstacles.ts';
import { offerOf } from '../../../src/games/carpet/table/offers.ts';
import { piecesOf } from '../../../src/games/carpet/table/pieces.ts';
import { alliancesOf, explainSides } from '../../../src/games/carpet/table/sides.ts';
import { withNumbers } from '../../../src/games/carpet/table/team/line-up.ts';
import { cornersOfWalk } from '../../../src/games/carpet/table/walks.ts';
import { describeThrow, explainFigure } from '../../../src/games/carpet/table/words.ts';
import { explainItem, explainPoints } from '../../../src/games/carpet/table/words.ts';
import { createMatch } from '../../../src/index.ts';
import { presetForPhone } from '../../../src/web/setup/phone.ts';
import { battle, carrying } from './support.ts';

const NAMES = new Names(['You', 'Ben', 'Cy', 'Di']);
const PHONE = { width: 390, height: 620 };

describe('with more than two sides', () => {
  const at = (hex) => ({ figures: { boss: { at: hex } } });
  const match = createMatch({
    game: 'carpet',
    seats: [{ team: 1 }, {}, { team: 1 }, {}],
    position: { seats: [at('m13'), {}, at('l13'), at('n13')] },
  });
  const view = match.view(0);

  test.each([3, 4])('each of %i finds its home in the lowest quarter of the rug', (sides) => {
    const field = fieldIn(createMatch({ game: 'carpet', seats: Array(sides).fill({}) }).view(0));
    const heights = field.homes.map((home, seat) => {
      const layout = layOut(field, seat, PHONE);
      return layout.project(meanOf(home.map(centreOf))).y / layout.height;
    });
    expect(Math.min(...heights)).toBeGreaterThan(0.75);
  });

  test('an attack is aimed at the right side’s figure, and says whose it is', () => {
    expect(offerOf(view, 'attack boss 3.boss').hex).toBe('n13');
    expect(describeThrow(view, 'attack boss 3.boss', [], NAMES).what).toBe(
      "Boss swings at Di's Boss",
    );
  });

  test('the dock joins team-mates, and says who is out', () => {
    expect(alliancesOf(view, 0)).toEqual([[1], [3], [0, 2]]);
    expect(explainSides(view, 0, NAMES)).toBe(
      'You: 1 of 7 figures left. Ben: out. Cy: 1 of 7 figures left. Di: 1 of 7 figures left. ' +
        'You and Cy fight together.',
    );
  });
});

describe('among furniture', () => {
  const rules = { battlefield: 'sofa f8, cushion g13, blanket c18' };
  const view = battle({ normal1: 'g11' }, { normal1: 'g15' }, { rules }).view(0);
  const field = fieldIn(view);

  test('the straight legs of every walk add up to the walk that the rules count', () => {
    const from = hexNamed('f7');
    const walks = hexesOf(field)
      .filter((hex) => hex !== from && !isSolid(field, hex))
      .map((hex) => cornersOfWalk(field, 'f7', hexName(hex)).map(hexNamed));
    for (const corners of walks) {
      const legs = corners.slice(1).map((corner, leg) => distance(corners[leg], corner));
      const length = legs.reduce((sum, leg) => sum + leg);
      expect(length, corners.map(hexName).join()).toBe(
        walkingDistance(field, from, corners.at(-1)),
      );
    }
    expect(cornersOfWalk(field, 'f7', 'f4')).toEqual(['f7', 'f4']);
    expect(cornersOfWalk(field, 'f7', 'f10').length).toBeGreaterThan(2);
  });

  test('the stakes name the cover', () => {
    expect(stakesOf(view, 'attack normal1 normal1')).toBe(
      'behind the cushion, knocks prone on 5+: 33%',
    );
  });

  test('a piece says what it does, and why a figure cannot stand on it', () => {
    const [walker] = piecesOf(view);
    expect(explainHex(field, 'f8', null)).toBe('Sofa. Blocks moving and shooting.');
    expect(explainHex(field, 'f8', walker)).toMatch(/^Normal 1 cannot stand on the sofa\./);
    expect(explainHex(field, 'c18', null)).toMatch(/^Blanket\. Cover/);
    expect(explainHex(field, 'c18', walker)).toBeNull();
  });
});

test('the pips explain a slow start, on a first turn only', () => {
  const onTurn = (turnNumber) =>
    explainPoints(
      battle({ boss: 'g1' }, undefined, { rules: { slowStart: 2 }, turnNumber }).view(0),
    );
  expect(onTurn(1)).toMatch(/^To make up for going early, this turn gets 2 points fewer\./);
  expect(onTurn(3)).toMatch(/^Action points\./);
});

test.each([
  ['once', 'It has been used up.'],
  ['each-turn', 'It has been used this turn.'],
])('a potion that works %s says: %s', (savesWork, note) => {
  const rest = { rules: { savesWork }, used: ['potion'] };
  const view = battle({ boss: carrying('g1', 'potion') }, undefined, rest).view(0);
  expect(explainItem(view, 'potion')).toContain(note);
});

test.each([
  ['lines', true],
  ['any', false],
])('with wandSight %s, a wand’s help speaks of straight lines: %s', (wandSight, speaks) => {
  const view = battle({ normal2: 'g1' }, undefined, { rules: { wandSight } }).view(0);
  expect(explainFigure(view, piecesOf(view)[0], NAMES).includes('straight lines')).toBe(speaks);
});

test('numbers stay with their places when two toys swap', () => {
  const swapped = { boss: { toy: 'rollo' }, normal1: { toy: 'nipper', die: 20 } };
  expect(withNumbers(swapped, { boss: { die: 20 }, normal1: null, normal2: null })).toStrictEqual({
    boss: { toy: 'rollo', die: 20 },
    normal1: { toy: 'nipper' },
  });
});

test.each([
  ['standard', 'Bedtime'],
  ['fair-fight', 'Fair bedtime'],
])('on a phone, set-up under %s suggests %s', (preset, suggested) => {
  const table = {
    phonePreset: 'bedtime',
    quickPresets: { wide: 'fair-fight', phone: 'fair-bedtime' },
  };
  expect(presetForPhone(carpet, table, resolveRules(carpet, preset)).name).toBe(suggested);
});
