import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { typedValue } from '../../../src/engine/options.ts';
import { resolveRules } from '../../../src/engine/rules.ts';
import { withNear, without } from '../../../src/games/carpet/battlefield/edits.ts';
import { sceneOf } from '../../../src/games/carpet/battlefield/scene.ts';
import { trayOf } from '../../../src/games/carpet/battlefield/things.ts';
import { writeDrawing } from '../../../src/games/carpet/rules/field/drawing.ts';
import { fieldOf } from '../../../src/games/carpet/rules/field/field.ts';
import { imagesOf } from '../../../src/games/carpet/rules/field/layout.ts';
import { ROOMS } from '../../../src/games/carpet/rules/field/shipped.ts';
import { carpet, hexesOf, hexName, hexNamed } from '../../../src/games/carpet/rules/index.ts';
import { createMatch } from '../../../src/index.ts';
import { withPreset } from '../../../src/web/house-rules/PresetChips.tsx';
import { changesText, rulesName } from '../../../src/web/house-rules/rules-text.ts';

const SIDES = [2, 3, 4];
const STANDARD = resolveRules(carpet);
const BEDTIME = resolveRules(carpet, 'bedtime');
const STORED = JSON.parse(readFileSync('tests/stored/house-rules-1-battlefield.json', 'utf8'));

function expectSameForEverySide(field) {
  const kindOn = new Map(
    field.furniture.flatMap(({ kind, hexes }) => hexes.map((hex) => [hex, kind])),
  );
  const uneven = [...kindOn].filter(([hex, kind]) =>
    imagesOf(field, field.sides, hex).some((image) => kindOn.get(image) !== kind),
  );
  expect(uneven).toEqual([]);
}

describe.each(Object.keys(ROOMS).slice(1))('the room %s', (battlefield) => {
  test('has its whole plan on the standard and Bedtime floors, and never changes', () => {
    const floors = { large: STANDARD, small: BEDTIME };
    const drawings = Object.entries(floors).flatMap(([size, rules]) =>
      SIDES.map((sides) => {
        const field = fieldOf({ ...rules, battlefield }, sides);
        for (const [kind] of ROOMS[battlefield][size][sides]) {
          expect(field.furniture.map((piece) => piece.kind)).toContain(kind);
        }
        return writeDrawing(field.drawing);
      }),
    );
    expect(drawings).toMatchSnapshot();
  });

  test.each(SIDES)('is playable and the same for %i sides on floors of many sizes', (sides) => {
    for (const columns of [5, 6, 9, 11, 13, 18, 26]) {
      for (const rows of [7, 11, 15, 19, 21, 25, 51]) {
        const { field, trouble } = sceneOf({ ...STANDARD, battlefield, columns, rows }, sides);
        expect(trouble, `${columns} by ${rows}`).toBeNull();
        expectSameForEverySide(field);
      }
    }
  });
});

test('a room may be typed by the name that the app shows', () => {
  const typed = ['Living room', 'living-room', 'book d8'].map((text) =>
    typedValue(carpet.options.battlefield, text),
  );
  expect(typed).toEqual(['living-room', 'living-room', 'book d8']);
});

test('a stored battlefield is laid out as it was drawn, for ever', () => {
  const match = createMatch({ game: 'carpet', rules: STORED.rules, seats: [{}, {}, {}], seed: 1 });
  const { field } = match.view(0);
  expect(field.furniture.map(({ kind, hexes }) => `${kind}: ${hexes.join(' ')}`)).toMatchSnapshot();
  expect(field.homes[0]).toContain('c3');
  const { drawing } = fieldOf(resolveRules(carpet, undefined, STORED.rules), 3);
  expect(writeDrawing(drawing)).toBe(STORED.rules.battlefield);
});

describe('in the rules form', () => {
  const rules = { ...STANDARD, battlefield: STORED.rules.battlefield };

  test('a drawing goes by a name, never by its text', () => {
    expect(changesText(carpet, rules)).toBe('Battlefield: Your own');
    expect(rulesName(carpet, rules)).toBe('Standard; Battlefield: Your own');
  });

  test('a preset keeps the battlefield', () => {
    expect(withPreset(carpet, rules, 'bedtime')).toEqual({
      ...BEDTIME,
      battlefield: rules.battlefield,
    });
  });
});

describe('the editor', () => {
  const bare = (sides: number) => sceneOf(BEDTIME, sides).field.drawing;
  const fieldFrom = (drawing) =>
    fieldOf({ ...BEDTIME, battlefield: writeDrawing(drawing) }, drawing.sides);

  test.each(SIDES)('gives each of %i sides the same piece, and takes them all back', (sides) => {
    const pieces = trayOf(BEDTIME).filter(({ type }) => type === 'furniture');
    for (const [index, piece] of pieces.entries()) {
      const wanted = { ...piece, at: hexNamed(sides === 2 ? 'c5' : 'g5'), turn: index % 6 };
      const { drawing, thing } = withNear(bare(sides), wanted, true);
      expect(drawing.furniture.length).toBeGreaterThan(1);
      expectSameForEverySide(fieldFrom(drawing));
      expect(without(drawing, thing, true).furniture).toEqual([]);
      expect(without(drawing, thing, false).furniture).toEqual(drawing.furniture.slice(1));
    }
  });

  test.each(SIDES)('moves all %i starting areas alike, whichever is dragged', (sides) => {
    for (let seat = 0; seat < sides; seat++) {
      const { drawing } = withNear(bare(sides), { type: 'start', seat, at: hexNamed('e4') }, true);
      expect(hexName(drawing.starts.get(seat))).toBe('e4');
      expect([...drawing.starts.values()]).toEqual(
        imagesOf(drawing.size, sides, drawing.starts.get(0)),
      );
    }
  });

  test('slides a piece aside to find room, but not far', () => {
    const leg = { type: 'furniture', kind: 'leg', turn: 0, at: hexNamed('e8') };
    const { drawing } = withNear(bare(2), leg, false);
    expect(hexName(withNear(drawing, leg, false).thing.at)).toBe('e7');

    const everywhere = hexesOf(drawing.size, 4, 10).map((at) => ({ ...leg, at }));
    expect(withNear({ ...drawing, furniture: everywhere }, leg, false)).toBeNull();
  });

  const WALL = Array.from('abcdefghi', (column) => `leg ${column}3`).join(', ');
  test.each([
    [WALL, 'Side 1 is trapped! Leave it a way out.', 'a1'],
    ['leg e8, item ward e8', 'Nobody can get to the ward! Leave a way in.', 'e8'],
    ['side 1 e8, side 2 e8', 'Side 1 has no room to line up its 4 toys. Clear some space.', 'e8'],
    ['items e1', 'The items have no room to land. Clear some space.', 'e3'],
    ['sofa e8, book e8', 'Move the book off the sofa.', 'e8'],
    ['sofa a8', 'Move the sofa back onto the carpet.', 'a8'],
  ])('shows what the rules refuse: %s', (battlefield, words, hex) => {
    const { trouble } = sceneOf({ ...BEDTIME, battlefield });
    expect(trouble.words).toBe(words);
    expect(trouble.hexes.map(hexName)).toContain(hex);
    expect(() => resolveRules(carpet, 'bedtime', { battlefield })).toThrow('On this battlefield');
  });

  test('makes room for a side that has a larger team than the rest', () => {
    const rules = { ...BEDTIME, battlefield: 'side 1 a1' };
    expect(sceneOf(rules, 2).trouble).toBeNull();
    expect(sceneOf(rules, 2, [{ normalCount: 8 }, {}]).trouble.words).toContain('its 10 toys');
  });
});
