import type { GameInfo } from '../../engine/game.ts';
import { inventionsIn, optionsIn } from '../../engine/invention.ts';
import type { Option, OptionValue, Rules } from '../../engine/options.ts';
import { changedRules, findOption, matchingPreset } from '../../engine/rules.ts';
import { listed, printable } from '../../engine/words.ts';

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

/** "Bomb and Lucky (Rex)", or nothing. */
function inventionsText(rules: Rules): string {
  const named = inventionsIn(rules).map(({ name, heldBy = [] }) => {
    const bearers = heldBy.map((one) => one.name ?? one.toy ?? `Player ${(one.seat ?? 0) + 1}`);
    return printable(bearers.length > 0 ? `${name} (${listed(bearers)})` : name);
  });
  return listed(named);
}

export function changesText(game: GameInfo, rules: Rules): string {
  const inventions = inventionsText(rules);
  const parts = [settingsText(game, changedRules(game, rules)), inventions && `With ${inventions}`];
  return parts.filter(Boolean).join('; ');
}

/** A preset's name, or else what differs from the defaults. */
export function rulesName(game: GameInfo, rules: Rules): string {
  const preset = matchingPreset(game, optionsIn(rules));
  if (!preset) return changesText(game, rules);
  return [preset.name, inventionsText(rules)].filter(Boolean).join(', with ');
}
