import * as z from 'zod';
import { refuse } from './errors.ts';
import type { GameInfo } from './game.ts';
import { isObject, readInput } from './input.ts';
import { numberIfDigits } from './invention-shape.ts';
import { inventionsIn, withInventions, type Invention } from './invention.ts';
import { readJsonValues, unfenced, type JsonBuilder } from './json.ts';
import { readValue, type Rules } from './options.ts';
import { changedRules, findOption, readInventionsFor } from './rules.ts';
import { quote } from './words.ts';

const HOUSE_RULES_FORMAT = 1;
/** For a file with inventions, which a release that reads only format 1 would leave out. */
const INVENTED_FORMAT = 2;
export const LARGEST_HOUSE_RULES_BYTES = 100_000;
export const LONGEST_HOUSE_RULES_NAME = 100;
export const LONGEST_HOUSE_RULES_NOTE = 2000;

/** Who made some house rules, and what they say of them. */
export interface Signature {
  readonly maker?: string;
  readonly note?: string;
}

/** A set of house rules, as the app and the command keep it in a file. */
export interface HouseRules extends Signature {
  readonly format: number;
  readonly game: string;
  readonly name?: string;
  /** Only the options that it sets. */
  readonly rules: Rules;
  readonly inventions?: readonly Invention[];
}

/** A name, in which a tab or a line break is only a space. */
const lineShape = z
  .string()
  .max(LONGEST_HOUSE_RULES_NAME)
  .transform((text) => text.replace(/\s+/g, ' ').trim())
  .nullish();

const fileShape = z.object({
  format: z.preprocess(numberIfDigits, z.literal([HOUSE_RULES_FORMAT, INVENTED_FORMAT])),
  game: z.string().trim().toLowerCase(),
  name: lineShape,
  maker: lineShape,
  note: z.string().trim().max(LONGEST_HOUSE_RULES_NOTE).nullish(),
  rules: z.record(z.string(), z.unknown()),
  inventions: z.unknown().optional(),
});

/** Leaves out what is blank. */
function signed(maker?: string | null, note?: string | null): Signature {
  return {
    ...(maker?.trim() && { maker: maker.trim().slice(0, LONGEST_HOUSE_RULES_NAME) }),
    ...(note?.trim() && { note: note.trim().slice(0, LONGEST_HOUSE_RULES_NOTE) }),
  };
}

/** Keeps only what differs from the defaults, so that a person can read the file. */
export function houseRulesOf(
  game: GameInfo,
  rules: Rules,
  name?: string,
  { maker, note }: Signature = {},
): HouseRules {
  const inventions = inventionsIn(rules);
  return {
    format: inventions.length > 0 ? INVENTED_FORMAT : HOUSE_RULES_FORMAT,
    game: game.id,
    ...(name && { name: name.slice(0, LONGEST_HOUSE_RULES_NAME) }),
    ...signed(maker, note),
    rules: changedRules(game, rules),
    ...(inventions.length > 0 && { inventions }),
  };
}

/** A file's options and inventions together, as `resolveRules` takes them. */
export function changesIn({ rules, inventions = [] }: HouseRules): Rules {
  return withInventions(rules, inventions);
}

export function houseRulesText(houseRules: HouseRules): string {
  return `${JSON.stringify(houseRules, null, 2)}\n`;
}

/** Call it with a file's size before reading the file. */
export function checkHouseRulesSize(bytes: number): void {
  if (bytes <= LARGEST_HOUSE_RULES_BYTES) return;
  refuse('too-large', 'This is over 100 kB, which is too large to be a set of house rules.');
}

/** Reads the text of a house-rules file into data for `readHouseRules`. */
export function parseHouseRulesText(text: string): unknown {
  checkHouseRulesSize(text.length);
  const json = unfenced(text.replace(/^\uFEFF+/, ''));
  const lead = 'House rules are written in JSON, and these are not,';
  const values = readJsonValues(json, PLAIN_DATA, lead);
  if (values.length === 0) refuse('bad-file', 'The file is empty.');
  if (values.length > 1) refuse('bad-file', 'The file holds more than one set of house rules.');
  return values[0];
}

const PLAIN_DATA: JsonBuilder<unknown> = {
  leaf: (value) => value,
  list: (members) => members,
  object: (pairs) => Object.fromEntries(pairs),
};

/**
 * Checks untrusted house rules for a game: a whole file, or a bare object of options. Each value
 * is checked alone; `resolveRules` checks them together, once any preset has been added.
 */
export function readHouseRules(game: GameInfo, input: unknown): HouseRules {
  if (!isObject(input)) {
    refuse('bad-file', `House rules must be an object of options, not ${quote(input)}.`);
  }
  const isBare = input.format === undefined && input.rules === undefined;
  const file = readFile(
    isBare ? { format: HOUSE_RULES_FORMAT, game: game.id, rules: input } : input,
  );
  if (file.game !== game.id) {
    refuse('bad-file', `These house rules are for ${quote(file.game)}, not ${quote(game.id)}.`);
  }

  const { inventions: beside, name: title, maker, note, ...rest } = file;
  const isOption = (name: string): boolean => name !== 'inventions' || name in game.options;
  const among = isOption('inventions') ? undefined : file.rules.inventions;
  const inventions = readInventionsFor(game, [among ?? [], beside ?? []].flat());

  const options = Object.entries(file.rules).filter(([name]) => isOption(name));
  const rules = options.map(([name, typed]) => {
    const option = findOption(game, name);
    const value = option.type === 'number' ? numberIfDigits(typed) : typed;
    return [name, readValue(name, option, value)] as const;
  });
  return {
    ...rest,
    ...(title && { name: title }),
    ...signed(maker, note),
    rules: Object.fromEntries(rules),
    ...(inventions.length > 0 && { format: INVENTED_FORMAT, inventions }),
  };
}

/** The id of the game that a whole file is for, when any game's file may be opened. */
export function gameOfHouseRules(input: unknown): string {
  return readFile(input).game;
}

function readFile(input: unknown): z.infer<typeof fileShape> {
  if (isObject(input) && typeof input.format === 'number' && input.format > INVENTED_FORMAT) {
    refuse(
      'newer-format',
      `These house rules are in format ${input.format}, which is newer than this Homebrawl ` +
        `reads (${INVENTED_FORMAT}). Update Homebrawl to open them.`,
    );
  }
  // A file that only adds inventions needs no options.
  const whole = isObject(input) && input.inventions ? { rules: {}, ...input } : input;
  return readInput(fileShape, whole, 'bad-file', 'the house rules');
}
