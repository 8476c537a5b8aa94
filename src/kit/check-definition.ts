import { HomebrawlError } from '../engine/errors.ts';
import { MOST_STARS } from '../engine/head-start.ts';
import { isObject } from '../engine/input.ts';
import { readValue, type Option, type Options, type Preset } from '../engine/options.ts';
import { didYouMean, quote } from '../engine/words.ts';
import type { Definition, KitTypes } from './definition.ts';
import { checkWhole, fault } from './fault.ts';
import { MOST_SEATS } from './memory.ts';
import { GameState } from './state.ts';
import type { NoteZone } from './zones/values.ts';
import type { Zones } from './zones/zone.ts';

type Field = keyof Definition<KitTypes> | 'own';

/** What `typeof` gives for each field. */
const REQUIRED = {
  id: 'string',
  name: 'string',
  goal: 'string',
  endings: 'object',
  moves: 'function',
};
const FIELDS: Readonly<Record<Field, string | null>> = {
  ...REQUIRED,
  seats: null,
  credit: 'string',
  minutes: 'number',
  revision: 'number',
  options: 'object',
  turnLimit: 'number',
  presets: 'object',
  headStarts: 'object',
  zones: 'object',
  each: 'object',
  setUp: 'function',
  onTurn: 'function',
  isOut: 'function',
  couldBe: 'object',
  prompt: 'function',
  rulebook: 'function',
  onLoad: 'function',
  replace: 'function',
  own: 'object',
  words: 'object',
};
const TYPE_NAMES: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  object: 'an object',
  function: 'a function',
};

/** The fields of a state, a view and a position that a shared zone would hide. */
const TAKEN = [
  ...Object.getOwnPropertyNames(GameState.prototype),
  ...'rules catalogue seats turn turnNumber mover result chance story memory lifted'.split(' '),
  'slots',
  'game',
  'toMove',
  'unseen',
  'invented',
];

/** A game's file may be plain JavaScript, so its types cannot be trusted. */
export function checkDefinition<T extends KitTypes>(definition: Definition<T>): void {
  checkFields(definition);
  const { id, seats, zones = {}, each = {}, options = {}, couldBe = {} } = definition;
  if (!/^[a-z][a-z0-9-]*$/.test(id)) {
    fault(`The id must be lower-case letters, digits and dashes, not ${quote(id)}.`);
  }
  if (Array.isArray(seats)) fault('"seats" is a number, or a range such as { min: 2, max: 4 }.');
  const { min, max } = isObject(seats) ? seats : { min: seats, max: seats };
  checkWhole('The number of seats', min, 1, MOST_SEATS);
  checkWhole('The most seats', max, min as number, MOST_SEATS);
  checkWhole('The turn limit', definition.turnLimit ?? 1, 1, 1000);
  checkZones(zones, each);
  checkOptions(options, definition.presets ?? []);
  if (definition.headStarts) checkHeadStarts(definition.headStarts);

  for (const name of Object.keys(couldBe)) {
    if (each[name]?.kind !== 'secret')
      fault(`couldBe names ${quote(name)}, which is not a secret.`);
  }
  for (const [name, text] of Object.entries(definition.endings)) {
    if (['limit', 'resigned', 'timeout'].includes(name)) {
      fault(`Every game has the ending ${quote(name)}, so give yours another name.`);
    }
    if (!['string', 'function'].includes(typeof text)) {
      fault(`The ending ${quote(name)} must be a sentence, not ${quote(text)}.`);
    }
  }
}

function checkFields(definition: unknown): void {
  if (!isObject(definition)) fault(`defineGame needs an object, not ${quote(definition)}.`);
  const stray = Object.keys(definition).find((name) => !Object.hasOwn(FIELDS, name));
  if (stray !== undefined) {
    fault(`A game has no field ${quote(stray)}.${didYouMean(stray, Object.keys(FIELDS))}`);
  }
  for (const [name, type] of Object.entries(FIELDS)) {
    const value = definition[name];
    if (value === undefined && name in REQUIRED) fault(`A game needs ${quote(name)}.`);
    if (value === undefined || type === null || (typeof value === type && value !== null)) continue;
    fault(`${quote(name)} must be ${TYPE_NAMES[type]}, not ${quote(value)}.`);
  }
}

function checkZones(zones: Zones, each: Zones): void {
  for (const [name, zone] of [...Object.entries(zones), ...Object.entries(each)]) {
    if (typeof zone?.create !== 'function') {
      fault(
        `The zone ${quote(name)} must be made by pile(), hand(), grid(), counter() or the like.`,
      );
    }
    if (!['everybody', 'owner', 'nobody'].includes(zone.seenBy)) {
      fault(
        `${quote(name)} must be seen by "everybody", "owner" or "nobody", not ${quote(zone.seenBy)}.`,
      );
    }
    const { cellOn } = zone as NoteZone;
    if (cellOn !== undefined && !(zones[cellOn] ?? each[cellOn])?.shape) {
      fault(`${quote(name)} is a cell on ${quote(cellOn)}, which is not a grid or a spread.`);
    }
  }
  if ('slots' in each) fault('Every seat has a "slots", so give the zone another name.');
  for (const [name, zone] of Object.entries(zones)) {
    if (TAKEN.includes(name))
      fault(`Every game has a ${quote(name)}, so give the zone another name.`);
    if (Object.hasOwn(each, name)) fault(`${quote(name)} is in both "zones" and "each".`);
    if (zone.seenBy === 'owner') fault(`${quote(name)} needs an owner, so put it in "each".`);
  }
}

function checkHeadStarts(steps: unknown): void {
  if (!Array.isArray(steps) || steps.some((words) => typeof words !== 'string')) {
    fault("\"headStarts\" must list what each number of stars gives, as in ['1 coin', '2 coins'].");
  }
  checkWhole('The number of head starts', steps.length, 1, MOST_STARS);
}

function checkOptions(options: Options, presets: readonly Preset[]): void {
  const checkValue = (name: string, option: Option | undefined, value: unknown): void => {
    if (!option?.type)
      fault(`There is no option ${quote(name)} made by numberOption() or the like.`);
    try {
      readValue(name, option, value);
    } catch (error) {
      if (error instanceof HomebrawlError) fault(error.message);
      throw error;
    }
  };

  for (const [name, option] of Object.entries(options)) {
    if (option?.type === 'number' && ![option.min, option.max].every(Number.isInteger)) {
      fault(`The option ${quote(name)} needs whole numbers as its { min, max }.`);
    }
    checkValue(name, option, option?.default);
    if (typeof option.help !== 'string') {
      fault(`The option ${quote(name)} needs { help: 'A sentence that says what it does.' }.`);
    }
  }
  for (const { rules } of presets) {
    const changes = Object.entries(rules).filter(([name]) => name !== 'turnLimit');
    for (const [name, value] of changes) checkValue(name, options[name], value);
  }
  if (Object.keys(presets[0]?.rules ?? {}).length > 0) {
    fault('The first preset must be the defaults, with rules: {}.');
  }
}
