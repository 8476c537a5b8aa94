import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { heroSchema, LONGEST_HERO_NAME } from '../../../src/games/sky-ace/rules/hero.ts';
import { createMatch } from '../../../src/index.ts';
import {
  BLANK_HERO,
  copyOfHero,
  finished,
  swapped,
} from '../../../src/games/sky-ace/heroes/designs.ts';
import { readSavedHero } from '../../../src/web/storage/heroes.ts';

const SAVED = JSON.parse(readFileSync('tests/stored/browser/hero-1.json', 'utf8'));

test('a hero saved in format 1 still opens, whole, and plays', () => {
  const { hero } = readSavedHero(SAVED);
  expect(hero).toEqual(SAVED.hero);
  const match = createMatch({ game: 'sky-ace', seats: [{ hero }, {}], seed: 1 });
  expect(match.view(0).seats[0]).toMatchObject({ hero, life: 7, handCount: 7 });
});

test('a newer or a damaged hero is refused, with the cause', () => {
  expect(() => readSavedHero({ ...SAVED, format: 3 })).toThrow('comes from a newer Homebrawl');
  const hero = { ...SAVED.hero, attacks: ['hand', 'hand', 'charge', 'stealth'] };
  expect(() => readSavedHero({ ...SAVED, hero })).toThrow('once each');
});

test('giving a frequency away takes the other one in exchange', () => {
  const ranked = ['hand', 'stealth', 'distance', 'charge'] as const;
  expect(swapped(ranked, 'charge', 'hand')).toEqual(['charge', 'stealth', 'distance', 'hand']);
  expect(swapped(ranked, 'hand', 'hand')).toEqual(ranked);
});

test('a finished design has a name, and no empty lines', () => {
  const hero = finished({ ...BLANK_HERO, name: ' ', flavour: { hand: ' Bop ', dodge: ' ' } });
  expect([hero.name, hero.flavour]).toEqual(['Mystery Hero', { hand: 'Bop' }]);
});

test('a copy is a new hero, even of one with the longest name', () => {
  const copy = copyOfHero({ ...SAVED.hero, name: 'x'.repeat(LONGEST_HERO_NAME) });
  expect(heroSchema.parse(copy).id).toBeUndefined();
  expect(copy.name).toMatch(/x II$/);
});
