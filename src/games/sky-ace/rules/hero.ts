import * as z from 'zod';
import { powersSchema } from '../../../engine/invention-shape.ts';
import type { Invention } from '../../../engine/invention.ts';
import { listed } from '../../../engine/words.ts';

export const FREQUENCIES = ['every', 'occasionally', 'rarely', 'never'] as const;
export type Frequency = (typeof FREQUENCIES)[number];

export const ATTACKS = ['hand', 'stealth', 'distance', 'charge'] as const;
export type Attack = (typeof ATTACKS)[number];

/** In the order of their suits: clubs, diamonds, hearts, spades. */
export const DEFENCES = ['cunning', 'dodge', 'hardiness', 'shield'] as const;
export type Defence = (typeof DEFENCES)[number];

export const FREQUENCY_NAMES: Readonly<Record<Frequency, string>> = {
  every: 'Every Time',
  occasionally: 'Occasionally',
  rarely: 'Rarely',
  never: 'Almost Never',
};

/** The cards that match each frequency, to fit in a sentence. */
export const FREQUENCY_CARDS: Readonly<Record<Frequency, string>> = {
  every: 'even cards',
  occasionally: 'odd cards',
  rarely: 'royals',
  never: 'Aces and Jokers',
};

export const POWER_NAMES: Readonly<Record<Attack | Defence, string>> = {
  hand: 'Hand to Hand',
  stealth: 'Stealth',
  distance: 'Distance',
  charge: 'Charge',
  cunning: 'Cunning',
  dodge: 'Dodge',
  hardiness: 'Hardiness',
  shield: 'Shield',
};

export const MOST_LIFE = 8;
export const LONGEST_HERO_NAME = 100;
export const LONGEST_FLAVOUR = 120;

/** A Sky Ace hero. */
export interface Hero {
  /** Its name in a collection. A game never looks it up. */
  readonly id?: string;
  readonly name?: string;
  /** A name from the game-icons set. */
  readonly emblem?: string;
  /** All four, from Every Time down to Almost Never. */
  readonly attacks: readonly Attack[];
  /** All four, from Every Time down to Almost Never. */
  readonly defences: readonly Defence[];
  /** Starting life. Left out, the rule of the same name applies. */
  readonly life?: number;
  /** What an attack or a defence looks like when this hero uses it. */
  readonly flavour?: Readonly<Partial<Record<Attack | Defence, string>>>;
  /** Inventions that go wherever it does. */
  readonly powers?: readonly Invention[];
}

function eachOnce<Power extends string>(powers: readonly Power[]): z.ZodType<Power[]> {
  return z
    .array(z.enum(powers))
    .refine((list) => list.length === powers.length && new Set(list).size === powers.length, {
      error: `must list ${listed(powers)} once each, best first`,
    });
}

const slug = z
  .string()
  .max(64)
  .regex(/^[a-z0-9]+(?:[-_][a-z0-9]+)*$/, { error: 'must be a lower-case slug, such as fox-head' });

export const heroSchema: z.ZodType<Hero> = z.strictObject({
  id: slug.optional(),
  name: z.string().max(LONGEST_HERO_NAME).optional(),
  emblem: slug.optional(),
  attacks: eachOnce(ATTACKS),
  defences: eachOnce(DEFENCES),
  life: z.int().min(1).max(MOST_LIFE).optional(),
  flavour: z
    .partialRecord(z.enum([...ATTACKS, ...DEFENCES]), z.string().max(LONGEST_FLAVOUR))
    .optional(),
  powers: powersSchema.optional(),
});
