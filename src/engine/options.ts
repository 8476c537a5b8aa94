import { refuse, type ErrorCode } from './errors.ts';
import { didYouMean, listed, quote } from './words.ts';

export type OptionValue = number | boolean | string | readonly string[];
export type Rules = Readonly<Record<string, OptionValue>>;

interface Described {
  readonly label: string;
  readonly help: string;
}

interface Declared<V> extends Described {
  readonly default: V;
  /** The heading that forms put it under. */
  readonly group: string;
  /** Whether the default comes from the game's author or is our ruling. */
  readonly source: 'author' | 'ours';
  /** The values that other options must have for this one to matter. */
  readonly dependsOn?: Rules;
  /** Other values under which it matters just as well. */
  readonly orDependsOn?: Rules;
  /** For an option added after a release: the value that earlier records were played with. */
  readonly inOldRecords?: V;
}

/** Whole numbers. A range may widen in a later release, but never narrow. */
interface Range {
  readonly type: 'number';
  readonly min: number;
  readonly max: number;
  /** How far a form's buttons move it. Values between steps are still allowed. */
  readonly step?: number;
}

export interface Choice<V extends string = string> {
  readonly value: V;
  readonly label: string;
}

export interface NumberOption extends Declared<number>, Range {}

export interface BooleanOption extends Declared<boolean> {
  readonly type: 'boolean';
}

export interface ChoiceOption<V extends string = string> extends Declared<V> {
  readonly type: 'choice';
  readonly choices: readonly Choice<V>[];
  /** It also takes a value of somebody's own, written out in several words. `checkRules` reads it. */
  readonly written?: { readonly label: string; readonly example: string; readonly longest: number };
}

/** Any of the choices, each any number of times. */
export interface ListOption<V extends string = string> extends Declared<readonly V[]> {
  readonly type: 'list';
  readonly choices: readonly Choice<V>[];
  readonly maxLength: number;
}

export type Option = NumberOption | BooleanOption | ChoiceOption | ListOption;

type OptionFor<V> = [V] extends [number]
  ? NumberOption
  : [V] extends [boolean]
    ? BooleanOption
    : [V] extends [string]
      ? ChoiceOption<V>
      : [V] extends [readonly (infer Member extends string)[]]
        ? ListOption<Member>
        : Option;

export type OptionsFor<R> = { readonly [Name in keyof R]: OptionFor<R[Name]> };
export type Options = Readonly<Record<string, Option>>;

/** A number that one seat may set for itself. Left out, a rule of the same name applies. */
export interface SeatNumber extends Described, Range {
  /** It is no amount, but the label of a group such as a team. People count those from 1. */
  readonly labelsGroup?: boolean;
}

interface SeatChoice extends Described {
  readonly type: 'choice';
  readonly choices: readonly Choice[];
}

/** A number or a choice inside a seat's data. Left out, the rule that it `replaces` applies. */
export type SeatPart = (SeatNumber | SeatChoice) & { readonly replaces?: string };

/** A seat's own cards, hero or team of figures. */
export interface SeatData<V = unknown> extends Described {
  readonly type: 'data';
  /** Checks untrusted input; `where` names it in a refusal. It must accept its own output. */
  read(input: unknown, where: string): V;
  /** Ready-made ones, if it takes their ids. Such data has no parts until one is chosen. */
  readonly choices?: readonly Choice[];
  /** What the lab may vary inside it, by dotted path: `boss.die`. */
  readonly parts?: Readonly<Record<string, SeatPart>>;
}

export type SeatOption = SeatNumber | SeatData;
export type SeatOptions = Readonly<Record<string, SeatOption>>;

export interface Preset<R = Rules> {
  readonly name: string;
  readonly help: string;
  readonly rules: Partial<R>;
}

export function presetId(preset: { readonly name: string }): string {
  return preset.name.toLowerCase().replaceAll(' ', '-');
}

/** Every game ends: they all share this option. */
export function turnLimitOption(turns: number): NumberOption {
  return {
    type: 'number',
    default: turns,
    min: 1,
    max: 1000,
    label: 'Turn limit',
    help: 'When this many turns have been played, the game is a draw.',
    group: 'The game',
    source: 'ours',
  };
}

/** What an option accepts, to follow "must be". */
export function allowedValues(option: Option | SeatNumber): string {
  switch (option.type) {
    case 'number':
      return `a whole number from ${option.min} to ${option.max}`;
    case 'boolean':
      return 'true or false';
    case 'choice': {
      const example = option.written ? [`one written as in "${option.written.example}"`] : [];
      return listed([...valuesOf(option), ...example], 'or');
    }
    case 'list':
      return `a list of up to ${option.maxLength} of ${listed(valuesOf(option))}`;
  }
}

function valuesOf(option: ChoiceOption | ListOption): string[] {
  return option.choices.map((choice) => choice.value);
}

/** Checks an untrusted value. `name` says whose value it is in a refusal. */
export function readValue(
  name: string,
  option: Option | SeatNumber,
  value: unknown,
  code: ErrorCode = 'bad-option',
): OptionValue {
  const reject = (found: unknown, hint = ''): never =>
    refuse(code, `${name} must be ${allowedValues(option)}, not ${quote(found)}.${hint}`);
  const readChoice = (found: unknown, values: string[]): string =>
    values.find((allowed) => allowed === found) ?? reject(found, didYouMean(found, values));

  switch (option.type) {
    case 'number': {
      if (typeof value !== 'number' || !Number.isInteger(value)) return reject(value);
      return value >= option.min && value <= option.max ? value : reject(value);
    }
    case 'boolean':
      return typeof value === 'boolean' ? value : reject(value);
    case 'choice': {
      if (!option.written || !isWrittenOut(value)) return readChoice(value, valuesOf(option));
      const { longest } = option.written;
      if (value.length <= longest) return value.trim();
      return refuse('too-large', `${name} may be ${longest} letters long, not ${value.length}.`);
    }
    case 'list': {
      if (!Array.isArray(value)) return reject(value);
      if (value.length > option.maxLength) return reject(value.length);
      return Object.freeze(Array.from(value, (member) => readChoice(member, valuesOf(option))));
    }
  }
}

const SWITCHES = new Map(
  Object.entries({ true: true, on: true, yes: true, false: false, off: false, no: false }),
);

/** Reads text as the option's type. What does not fit is left for `readValue` to refuse. */
export function typedValue(option: Option, text: string): unknown {
  const word = text.toLowerCase();
  switch (option.type) {
    case 'number':
      return /^[-+]?\d+(\.\d+)?$/.test(text) ? Number(text) : text;
    case 'boolean':
      return SWITCHES.get(word) ?? text;
    case 'choice': {
      const called = (part: keyof Choice): Choice | undefined =>
        option.choices.find((choice) => choice[part].toLowerCase() === word);
      return (called('value') ?? called('label'))?.value ?? text;
    }
    case 'list':
      return word.split(/[\s,]+/).filter(Boolean);
  }
}

function isWrittenOut(value: unknown): value is string {
  return typeof value === 'string' && /\s/.test(value.trim());
}

/** As a form shows one of an option's choices, or a value of somebody's own. */
export function choiceLabel(option: ChoiceOption | ListOption, value: string): string {
  const chosen = option.choices.find((choice) => choice.value === value);
  return (chosen ?? (option.type === 'choice' ? option.written : undefined))?.label ?? value;
}

export function sameValue(one: OptionValue | undefined, other: OptionValue | undefined): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** Whether an option matters under these rules. */
export function applies({ dependsOn = {}, orDependsOn }: Option, rules: Rules): boolean {
  const met = (needs: Rules): boolean =>
    Object.entries(needs).every(([name, value]) => sameValue(rules[name], value));
  return met(dependsOn) || (orDependsOn !== undefined && met(orDependsOn));
}
