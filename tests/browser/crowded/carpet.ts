import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { Crowded } from '../support/screens.ts';

/** Rollo has two enemies in range, one behind the other. */
export const TWO_IN_RANGE = JSON.parse(
  readFileSync(new URL('carpet-crowded.json', import.meta.url), 'utf8'),
);

const choose = (id: string) => (page: Page) =>
  page.locator(`[data-figure="0 ${id}"]`).dispatchEvent('click');

const team = (rows: number[], boss = {}) => {
  const ids = ['boss', 'boss2', 'boss3', 'general1', 'general2', 'general3', 'general4'];
  for (let normal = 1; normal <= 8; normal++) ids.push(`normal${normal}`);
  const hexes = rows.flatMap((row) => ['g', 'f', 'h', 'e', 'i'].map((column) => column + row));
  const figures = Object.fromEntries(ids.map((id, place) => [id, { at: hexes[place] }]));
  return { figures: { ...figures, boss: { ...figures.boss, ...boss } } };
};

/** The largest teams, face to face, and a Boss with more to do than any dock can hold. */
export const SCRUM = {
  game: 'carpet',
  rules: { bossCount: 3, generalCount: 4, normalCount: 8, actions: 9 },
  seats: [{ name: 'Alexandra-Wilhelmina' }, { name: 'Bartholomew the Second', bot: 'normal' }],
  position: {
    floor: { ward: 'g12', clock: 'h12', boots: 'd12' },
    seats: [
      team([12, 11, 10], { weapon: 'gun', items: ['portal', 'vehicle'] }),
      team([13, 14, 15], { items: ['armour', 'potion', 'blade'] }),
    ],
  },
};

const side = (hexes: string, more = {}) => {
  const ids = ['boss', 'general1', 'general2', 'normal1', 'normal2', 'normal3', 'normal4'];
  const figures = hexes.split(' ').map((at, place) => [ids[place], { at, ...more[ids[place]] }]);
  return { figures: Object.fromEntries(figures) };
};

/** Two teams of two round a cushion. General 1 has targets of two sides, one of them in cover. */
export const FOUR_SIDES = {
  game: 'carpet',
  preset: 'to-the-letter',
  rules: { battlefield: 'living-room' },
  seats: [
    {
      name: 'Alexandra-Wilhelmina',
      team: 0,
      figures: { general1: { die: 12, move: 2, range: 3 } },
    },
    { name: 'Bartholomew the Second', bot: 'easy', team: 1 },
    { name: 'Grandmother Josephine', bot: 'easy', team: 0, stars: 26 },
    { name: 'Maximilian', bot: 'easy', team: 1 },
  ],
  position: {
    floor: { ward: 'h20', clock: 'l17' },
    seats: [
      side('g20 g18 f19 h21 f20 i21 g21', { boss: { items: ['portal', 'armour'] } }),
      side('j17 k17 k16 j16 l16 k15 l15', { general2: { prone: true } }),
      side('i20 j20 j19 j18 k21 j21 j22', { boss: { items: ['blade'] } }),
      side('g16 h16 f16 g15 h15 e17 i15', { boss: { items: ['potion'] } }),
    ],
  },
};

export default [
  { name: 'line-up', terms: { game: 'carpet' } },
  { name: 'two in range', terms: TWO_IN_RANGE, arrange: choose('general1'), hint: true },
  { name: 'largest teams', terms: SCRUM, hint: true },
  { name: 'most actions', terms: SCRUM, arrange: choose('boss') },
  { name: 'four sides', terms: FOUR_SIDES, arrange: choose('general1'), hint: true },
] satisfies Crowded[];
