import { nameOfHero } from '../../../web/storage/heroes.ts';
import {
  ATTACKS,
  DEFENCES,
  FREQUENCIES,
  LONGEST_HERO_NAME,
  type Attack,
  type Defence,
  type Frequency,
  type Hero,
} from '../rules/hero.ts';
import { must } from '../../../engine/errors.ts';

export type Power = Attack | Defence;

export const PLAIN_EMBLEM = 'domino-mask';
export const BLANK_HERO: Hero = { emblem: PLAIN_EMBLEM, attacks: ATTACKS, defences: DEFENCES };

/** `ranked` is a hero's attacks or defences, best first. */
export function frequencyIn(ranked: readonly Power[], power: Power): Frequency {
  return must(FREQUENCIES[ranked.indexOf(power)]);
}

/** Two powers trade frequencies, so each frequency is always given exactly once. */
export function swapped<P extends Power>(ranked: readonly P[], one: P, other: P): P[] {
  return ranked.with(ranked.indexOf(one), other).with(ranked.indexOf(other), one);
}

/** Has no id, so saving it leaves the original alone. */
export function copyOfHero(hero: Hero): Hero {
  return { ...hero, id: undefined, name: `${nameOfHero(hero).slice(0, LONGEST_HERO_NAME - 3)} II` };
}

/** With a name, and without stray spaces or empty lines. */
export function finished(hero: Hero): Hero {
  const lines = Object.entries(hero.flavour ?? {})
    .map(([power, line]) => [power, line.trim()] as const)
    .filter(([, line]) => line !== '');
  return { ...hero, name: nameOfHero(hero), flavour: Object.fromEntries(lines) };
}
