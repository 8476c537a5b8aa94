import * as z from 'zod';
import { deepFreeze, isObject, readInput } from '../engine/input.ts';
import { powersSchema } from '../engine/invention-shape.ts';
import type { Invention } from '../engine/invention.ts';

export const STATS = ['attack', 'defence', 'agility', 'luck'] as const;
export type Stat = (typeof STATS)[number];

export const SIDES = ['top', 'right', 'bottom', 'left'] as const;
export type Side = (typeof SIDES)[number];

/** The starter set's elements. A toy may have any other, in lower case. */
export const ELEMENTS = [
  'air',
  'earth',
  'fire',
  'life',
  'magic',
  'tech',
  'undead',
  'water',
] as const;

export const TOY_KINDS = ['giant', 'swapper', 'character', 'item'] as const;
export type ToyKind = (typeof TOY_KINDS)[number];

export const WEAPONS = ['melee', 'gun', 'wand'] as const;
export type Weapon = (typeof WEAPONS)[number];

/** What an item does in Carpet Battle. */
export const ITEM_EFFECTS = [
  'armour',
  'ward',
  'blade',
  'boots',
  'portal',
  'treasure',
  'clock',
  'potion',
  'vehicle',
] as const;
export type ItemEffect = (typeof ITEM_EFFECTS)[number];

export const HIGHEST_STAT = 999;
/** What an item has in every stat, unless a house rule says otherwise. */
export const ITEM_STAT = 50;
export const HIGHEST_RANK = 10;
export const LARGEST_POOL = 200;
export const LONGEST_TOY_NAME = 100;
export const LONGEST_ELEMENT = 40;

/** A toy as a game sees it. It never holds a photo, and each game needs only some fields. */
export interface ToyCard extends Readonly<Partial<Record<Stat | Side, number>>> {
  readonly name?: string;
  /** Left out, it is a character. */
  readonly kind?: ToyKind;
  readonly element?: string | null;
  readonly weapon?: Weapon;
  readonly effect?: ItemEffect;
  /** A name from the game-icons set. */
  readonly icon?: string;
  /** Its figures were rolled or scaled here, and are not the ones printed for the real toy. */
  readonly madeUp?: boolean;
  /** Inventions that go wherever it does. Each works in one game. */
  readonly powers?: readonly Invention[];
}

/** A toy in a collection. One toy serves in Challenge, Triad and Carpet Battle. */
export interface Toy extends ToyCard {
  readonly id: string;
  readonly name: string;
  readonly kind: ToyKind;
}

/** Cards by id. Look an untrusted id up with `own`, so that "constructor" finds nothing. */
export type Pool = Readonly<Record<string, ToyCard>>;

export const toyIdSchema = z
  .string()
  .max(64)
  .regex(/^[a-z0-9]+(?:[-_][a-z0-9]+)*$/, { error: 'must be a lower-case slug, such as ember-2' });

const stat = z.int().min(0).max(HIGHEST_STAT).optional();
const rank = z.int().min(1).max(HIGHEST_RANK).optional();

/** Any other field, such as a photo, is dropped. */
export const toyCardSchema = z.object({
  name: z.string().max(LONGEST_TOY_NAME).optional(),
  kind: z.enum(TOY_KINDS).optional(),
  element: z.string().min(1).max(LONGEST_ELEMENT).toLowerCase().nullable().optional(),
  attack: stat,
  defence: stat,
  agility: stat,
  luck: stat,
  top: rank,
  right: rank,
  bottom: rank,
  left: rank,
  weapon: z.enum(WEAPONS).optional(),
  effect: z.enum(ITEM_EFFECTS).optional(),
  icon: z.string().max(64).optional(),
  madeUp: z.boolean().optional(),
  powers: powersSchema.optional(),
});

export const toySchema: z.ZodType<Toy> = toyCardSchema.extend({
  id: toyIdSchema,
  name: z.string().min(1).max(LONGEST_TOY_NAME),
  kind: z.enum(TOY_KINDS),
});

export function poolSchema(largest = LARGEST_POOL): z.ZodType<Pool> {
  return z
    .record(toyIdSchema, toyCardSchema)
    .refine((pool) => Object.keys(pool).length <= largest, {
      error: `may hold at most ${largest} cards`,
    });
}

const seatPoolSchema = poolSchema();
/** These are frozen, so they need no second check, and games can share what they work out. */
const checkedPools = new WeakSet<object>();

/** Checks a seat's untrusted pool; `where` names it in a refusal. */
export function readPool(input: unknown, where: string): Pool {
  if (isObject(input) && checkedPools.has(input)) return input as Pool;
  const pool = deepFreeze(readInput(seatPoolSchema, input, 'bad-seats', where));
  checkedPools.add(pool);
  return pool;
}

export function hasStats(card: ToyCard): card is ToyCard & Readonly<Record<Stat, number>> {
  return STATS.every((name) => card[name] !== undefined);
}

export function hasPowers({ powers = [] }: ToyCard): boolean {
  return powers.length > 0;
}

/** The first of a toy's highest stats. */
export function bestStat(card: ToyCard): Stat {
  return STATS.reduce((best, name) => ((card[name] ?? 0) > (card[best] ?? 0) ? name : best));
}

export function hasRanks(card: ToyCard): card is ToyCard & Readonly<Record<Side, number>> {
  return SIDES.every((side) => card[side] !== undefined);
}
