import { refuse } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { applies } from '../engine/options.ts';
import type { NumberOption, OptionValue, Rules } from '../engine/options.ts';
import { listed } from '../engine/words.ts';
import { findSetting, isSeatSetting, readSetting } from './settings.ts';
import { settingText } from './wording.ts';

/** An option or a seat's setting, such as `1.prizes`, and the values to try. */
export interface Variation {
  readonly option: string;
  /** Left out, they are spread over all that the option allows. */
  readonly values?: readonly OptionValue[];
}

const MOST_VALUES = 50;
const USUAL_VALUES = 12;

/** From `low` to `high` in the option's own steps, or in longer ones if those are too many. */
export function valuesBetween(option: NumberOption, low: number, high: number): number[] {
  const unit = option.step ?? 1;
  const step = unit * Math.max(Math.ceil((high - low) / unit / (USUAL_VALUES - 1)), 1);
  const length = Math.ceil((high - low) / step);
  return [...Array.from({ length }, (_, index) => low + index * step), high];
}

export function usualValues(game: Game, name: string): OptionValue[] {
  const option = findSetting(game, name);
  switch (option.type) {
    case 'number':
      return valuesBetween(option, option.min, option.max);
    case 'boolean':
      return [false, true];
    case 'choice':
      if (option.choices.length === 0) {
        refuse('bad-option', `${name} has no range. Vary a part of it, or compare two.`);
      }
      return option.choices.map(({ value }) => value);
    case 'list':
      return refuse('bad-option', `${name} is a list, so it has no range. Compare two lists.`);
  }
}

/** The checked values of a variation, with numbers in order. */
export function valuesOf(game: Game, { option: name, values }: Variation): OptionValue[] {
  const usual = usualValues(game, name);
  const option = findSetting(game, name);
  const distinct = [...new Set(values ?? usual)].map((value) => readSetting(game, name, value));
  if (distinct.length < 2 || distinct.length > MOST_VALUES) {
    const allowed = `from 2 to ${MOST_VALUES} different values`;
    refuse('bad-argument', `To vary ${name}, give ${allowed}, not ${distinct.length}.`);
  }
  if (option.type !== 'number') return distinct;
  return distinct.toSorted((one, other) => Number(one) - Number(other));
}

/** Refuses to vary an option that another rule has switched off, unless that one varies too. */
export function checkMatters(game: Game, rules: Rules, varied: readonly string[]): void {
  for (const name of varied.filter((one) => !isSeatSetting(one))) {
    const option = findSetting(game, name);
    const needs = Object.entries(option.dependsOn ?? {});
    if (applies(option, rules) || needs.some(([other]) => varied.includes(other))) continue;
    const settings = listed(needs.map(([other, value]) => settingText(other, value)));
    refuse('bad-option', `${name} makes no difference under these rules: it needs ${settings}.`);
  }
}
