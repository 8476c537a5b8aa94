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

export default [
  { name: 'line-up', terms: { game: 'carpet' } },
  { name: 'two in range', terms: TWO_IN_RANGE, arrange: choose('general1'), hint: true },
  { name: 'largest teams', terms: SCRUM, hint: true },
  { name: 'most actions', terms: SCRUM, arrange: choose('boss') },
] satisfies Crowded[];
