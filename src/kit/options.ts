import type {
  BooleanOption,
  ChoiceOption,
  NumberOption,
  Option,
  Options,
  Rules,
} from '../engine/options.ts';

interface Details {
  readonly help: string;
  /** `ours` marks a default that is a ruling, and not from the game's author. */
  readonly source?: 'author' | 'ours';
  /** The values that other options must have for this one to matter. */
  readonly dependsOn?: Rules;
  readonly orDependsOn?: Rules;
}

interface Range {
  readonly min: number;
  readonly max: number;
  /** How far a form's buttons move it. */
  readonly step?: number;
}

const USUAL = { group: 'The game', source: 'author' } as const;

export function numberOption(label: string, usual: number, details: Details & Range): NumberOption {
  return { type: 'number', default: usual, label, ...USUAL, ...details };
}

export function toggleOption(label: string, usual: boolean, details: Details): BooleanOption {
  return { type: 'boolean', default: usual, label, ...USUAL, ...details };
}

/** `choices` gives each value its label. */
export function choiceOption<V extends string>(
  label: string,
  usual: NoInfer<V>,
  details: Details & { readonly choices: Readonly<Record<V, string>> },
): ChoiceOption<V> {
  const values = Object.keys(details.choices) as V[];
  const choices = values.map((value) => ({ value, label: details.choices[value] }));
  return { type: 'choice', default: usual, label, ...USUAL, ...details, choices };
}

/** Puts options under one heading in forms. */
export function optionGroup<O extends Options>(group: string, options: O): O {
  const entries = Object.entries<Option>(options);
  return Object.fromEntries(entries.map(([name, option]) => [name, { ...option, group }])) as O;
}

/** The values of these options, and of the turn limit that every game has. */
export type RulesOf<O extends Options> = {
  readonly [Name in keyof O | 'turnLimit']: Name extends keyof O ? O[Name]['default'] : number;
};
