import type { GameInfo } from '../../engine/game.ts';
import type { Option, OptionValue, Rules } from '../../engine/options.ts';
import { changedRules, findOption, matchingPreset } from '../../engine/rules.ts';

export function valueText(option: Option, value: OptionValue): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (!('choices' in option)) return String(value);
  const labelOf = (chosen: unknown): string =>
    option.choices.find((choice) => choice.value === chosen)?.label ?? String(chosen);
  return [value].flat().map(labelOf).join(', ') || 'none';
}

/** "Prizes: 6; Strict order: on". */
export function settingsText(game: GameInfo, settings: Rules): string {
  return Object.entries(settings)
    .map(([name, value]) => {
      const option = findOption(game, name);
      return `${option.label}: ${valueText(option, value)}`;
    })
    .join('; ');
}

export function changesText(game: GameInfo, rules: Rules): string {
  return settingsText(game, changedRules(game, rules));
}

/** A preset's name, or else what differs from the defaults. */
export function rulesName(game: GameInfo, rules: Rules): string {
  return matchingPreset(game, rules)?.name ?? changesText(game, rules);
}
