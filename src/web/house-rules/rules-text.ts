import { must } from '../../engine/errors.ts';
import type { GameInfo } from '../../engine/game.ts';
import { inventionsIn, optionsIn, type Invention } from '../../engine/invention.ts';
import {
  choiceLabel,
  sameValue,
  type Option,
  type OptionValue,
  type Preset,
  type Rules,
} from '../../engine/options.ts';
import { changedRules, findOption, matchingPreset } from '../../engine/rules.ts';
import { listed, printable } from '../../engine/words.ts';
import { isSameData } from '../../collection/fingerprint.ts';

export function valueText(option: Option, value: OptionValue): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (!('choices' in option)) return String(value);
  const labelOf = (chosen: unknown): string => choiceLabel(option, String(chosen));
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

/** "Lucky (Rex)". */
export function inventionText({ name, heldBy = [] }: Invention): string {
  const bearers = heldBy.map((one) => one.name ?? one.toy ?? `Player ${(one.seat ?? 0) + 1}`);
  return printable(bearers.length > 0 ? `${name} (${listed(bearers)})` : name);
}

/** "Bomb and Lucky (Rex)", or nothing. */
function inventionsText(rules: Rules): string {
  return listed(inventionsIn(rules).map(inventionText));
}

/** A line for each way in which rules differ from the usual ones. */
export function changeLines(game: GameInfo, rules: Rules): string[] {
  const changes = Object.entries(changedRules(game, rules));
  return [
    ...changes.map(([name, value]) => settingsText(game, { [name]: value })),
    ...inventionsIn(rules).map((invention) => `With ${inventionText(invention)}`),
  ];
}

/** "Prizes: 4 → 3", "Added Bomb" and so on, for two whole sets of rules. */
export function changesBetween(game: GameInfo, before: Rules, after: Rules): string[] {
  const options = Object.entries<Option>(game.options).flatMap(([name, option]) => {
    if (sameValue(before[name], must(after[name]))) return [];
    const [was, is] = [before, after].map((rules) => valueText(option, must(rules[name])));
    return `${option.label}: ${was === is ? 'changed' : `${was} → ${is}`}`;
  });
  const [had, has] = [inventionsIn(before), inventionsIn(after)];
  const gained = has.flatMap((invention) => {
    const twin = had.find(({ id }) => id === invention.id);
    if (isSameData(twin, invention)) return [];
    return `${twin ? 'Changed' : 'Added'} ${inventionText(invention)}`;
  });
  const lost = had.filter(({ id }) => !has.some((invention) => invention.id === id));
  const inventions = [
    ...gained,
    ...lost.map((invention) => `Took out ${inventionText(invention)}`),
  ];
  const isReordered = inventions.length === 0 && !isSameData(had, has);
  return [...options, ...inventions, ...(isReordered ? ['Inventions in another order'] : [])];
}

export function changesText(game: GameInfo, rules: Rules): string {
  const inventions = inventionsText(rules);
  const parts = [settingsText(game, changedRules(game, rules)), inventions && `With ${inventions}`];
  return parts.filter(Boolean).join('; ');
}

/** The changed options that a player may make for themselves. A preset leaves them as they are. */
export function besidePresets(game: GameInfo, rules: Rules): Rules {
  const beside = Object.entries(changedRules(game, rules)).filter(([name]) => {
    const option = findOption(game, name);
    return option.type === 'choice' && option.written;
  });
  return Object.fromEntries(beside);
}

/** The preset that these rules are, but for their inventions and what is beside presets. */
export function presetUnder(game: GameInfo, rules: Rules): Preset | undefined {
  const beside = besidePresets(game, rules);
  const rest = Object.entries(optionsIn(rules)).filter(([name]) => !(name in beside));
  return matchingPreset(game, Object.fromEntries(rest));
}

/** A preset's name, or else what differs from the defaults. */
export function rulesName(game: GameInfo, rules: Rules): string {
  const preset = presetUnder(game, rules);
  if (!preset) return changesText(game, rules);
  const name = [preset.name, inventionsText(rules)].filter(Boolean).join(', with ');
  return [name, settingsText(game, besidePresets(game, rules))].filter(Boolean).join('; ');
}
