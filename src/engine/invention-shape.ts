// What every invention looks like, whatever its game. Only that game can check its words.

import * as z from 'zod';
import { refuse } from './errors.ts';
import { deepFreeze, isObject, readInput } from './input.ts';
import { INVENTION_FORMAT, type Invention, type Phrase } from './invention.ts';
import { createRandom } from './random.ts';
import { quote } from './words.ts';

export const MOST_INVENTIONS = 40;
export const MOST_CLAUSES = 4;
export const MOST_STEPS = 4;
export const MOST_CONDITIONS = 3;
export const MOST_COSTS = 2;
export const MOST_TIMES = 20;
export const MOST_POWERS = 6;
export const LONGEST_INVENTION_NAME = 40;
export const LONGEST_INVENTION_FLAVOUR = 120;
export const LONGEST_ID = 48;
export const LONGEST_ICON = 64;
export const MOST_BEARERS = 200;
export const LAST_SEAT = 29;
export const LONGEST_TOY_ID = 80;
export const LONGEST_BEARER_NAME = 100;
export const SLUG = /^[a-z0-9]+(?:[-_][a-z0-9]+)*$/;
const MOST_VALUES = 500;
const DEEPEST = 14;
const LONGEST_TEXT = 200;

const CLAUSE_FIELDS = ['when', 'marked', 'if', 'may', 'cost', 'chance', 'do', 'otherwise', 'limit'];

/** People who type these files often put quotes round a number. */
export function numberIfDigits(value: unknown): unknown {
  return typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value;
}

const whole = (min: number, max: number): z.ZodType<number> =>
  z.preprocess(numberIfDigits, z.int().min(min).max(max));
const slug = (longest: number): z.ZodType<string> =>
  z
    .string()
    .trim()
    .toLowerCase()
    .max(longest)
    .regex(SLUG, { error: 'must be a slug, such as magic-wand' });
const phrase = z.custom<Phrase>((value) => typeof value === 'string' || isObject(value));
/** One thing stands for a list of one. */
const listOf = <T>(member: z.ZodType<T>, most: number): z.ZodType<T[]> =>
  z.preprocess(
    (value) => (Array.isArray(value) || value === undefined ? value : [value]),
    z.array(member).max(most),
  );

const clauseShape = z.strictObject({
  when: z.string().trim().toLowerCase(),
  marked: z.boolean().optional(),
  if: listOf(phrase, MOST_CONDITIONS).optional(),
  may: z.boolean().optional(),
  cost: listOf(phrase, MOST_COSTS).optional(),
  chance: phrase.optional(),
  do: listOf(phrase, MOST_STEPS),
  otherwise: listOf(phrase, MOST_STEPS).optional(),
  limit: z.strictObject({ times: whole(1, MOST_TIMES), per: z.enum(['turn', 'game']) }).optional(),
});

const bearerShape = z.strictObject({
  seat: whole(0, LAST_SEAT).optional(),
  toy: slug(LONGEST_TOY_ID).optional(),
  name: z.string().max(LONGEST_BEARER_NAME).optional(),
});

const inventionShape = z.strictObject({
  format: z.preprocess(numberIfDigits, z.literal(INVENTION_FORMAT)),
  game: z.string().trim().toLowerCase(),
  id: slug(LONGEST_ID),
  name: z.string().trim().min(1).max(LONGEST_INVENTION_NAME),
  icon: slug(LONGEST_ICON).optional(),
  flavour: z.string().trim().max(LONGEST_INVENTION_FLAVOUR).optional(),
  holder: phrase,
  heldBy: listOf(bearerShape, MOST_BEARERS).optional(),
  clauses: listOf(clauseShape, MOST_CLAUSES),
});

/** `the invention "Bomb"`, for a refusal. */
export function inventionNamed(input: Readonly<Record<string, unknown>> | Invention): string {
  const name = input.name ?? input.id;
  return typeof name === 'string' ? `the invention ${quote(name)}` : 'the invention';
}

/** "Dad's Big Boot" gives `dad-s-big-boot`. A name in other letters gives an id of its own too. */
export function inventionIdOf(name: string): string {
  const words = name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const id = (words.match(/[a-z0-9]+/g) ?? []).join('-').slice(0, LONGEST_ID - 4);
  return id.replace(/-$/, '') || `invention-${createRandom(name, 'id').below(1_000_000)}`;
}

/** The id itself, or else `bomb-2`, `bomb-3` and so on. */
export function freeInventionId(id: string, taken: ReadonlySet<string>): string {
  const stem = id.slice(0, LONGEST_ID - 4).replace(/[-_]$/, '');
  let free = id;
  for (let copy = 2; taken.has(free); copy++) free = `${stem}-${copy}`;
  return free;
}

/** Checks all but the words of an untrusted invention. One that names no game is for `game`. */
export function readInventionShape(input: unknown, game?: string): Invention {
  if (!isObject(input)) {
    refuse('bad-invention', `An invention must be an object, not ${quote(input)}.`);
  }
  const what = inventionNamed(input);
  if (typeof input.format === 'number' && input.format > INVENTION_FORMAT) {
    refuse(
      'newer-format',
      `This Homebrawl reads inventions in format ${INVENTION_FORMAT}, and ${what} is in format ` +
        `${input.format}. Update Homebrawl to use it.`,
    );
  }
  checkExtent(input, what);
  return readInput(inventionShape, completed(input, game), 'bad-invention', what);
}

/** A person may leave out what goes without saying, and write a single clause beside the name. */
function completed(input: Readonly<Record<string, unknown>>, game: string | undefined): object {
  const given = Object.entries(input).filter(([name, value]) => {
    return name !== '$schema' && value !== null && value !== undefined;
  });
  const isOfClause = ([name]: [string, unknown]): boolean =>
    input.clauses === undefined && CLAUSE_FIELDS.includes(name);
  const clause = given.filter(isOfClause);
  return {
    format: INVENTION_FORMAT,
    game,
    id: typeof input.name === 'string' ? inventionIdOf(input.name) : undefined,
    name: input.id,
    clauses: clause.length > 0 ? [Object.fromEntries(clause)] : [],
    ...Object.fromEntries(given.filter((field) => !isOfClause(field))),
  };
}

/** Comes before any look at the contents. It stops at a limit, so loops end too. */
export function checkExtent(input: Readonly<Record<string, unknown>>, what: string): void {
  const past = (place: string, limit: string): never =>
    refuse('too-large', `In ${what}, ${quote(place)} ${limit}, which is past the limit.`);
  let values = 0;

  const visit = (value: unknown, place: string, depth: number): void => {
    if (++values > MOST_VALUES) past(place, `brings it to over ${MOST_VALUES} values`);
    if (depth > DEEPEST) past(place, `is nested more than ${DEEPEST} deep`);
    if (typeof value === 'string' && value.length > LONGEST_TEXT) {
      past(place, `has text of more than ${LONGEST_TEXT} letters`);
    }
    if (typeof value !== 'object' || value === null) return;
    for (const member of Array.isArray(value) ? value : Object.values(value)) {
      visit(member, place, depth + 1);
    }
  };

  for (const [name, value] of Object.entries(input)) {
    if (name !== 'heldBy') visit(value, name, 1);
    else if (Array.isArray(value) && value.length > MOST_BEARERS) {
      past(name, `lists more than ${MOST_BEARERS}`);
    }
  }
}

/** The powers of a toy or a hero, each for one game. */
export const powersSchema: z.ZodType<readonly Invention[]> = z
  .array(z.unknown())
  .max(MOST_POWERS)
  .transform((powers) => powers.map((power) => deepFreeze(readInventionShape(power))));
