import type { Game } from '../../engine/game.ts';
import { presetId, type Preset, type Rules } from '../../engine/options.ts';
import { findPreset } from '../../engine/rules.ts';
import { presetUnder } from '../house-rules/rules-text.ts';
import type { WebTable } from '../tables/table.ts';

/** Upright or on its side. */
export function isPhone(): boolean {
  return matchMedia('(max-width: 600px), (max-height: 500px)').matches;
}

/** The preset whose changes, laid over these rules, make them fit a phone. */
export function presetForPhone(
  game: Game,
  { phonePreset, quickPresets }: Pick<WebTable, 'phonePreset' | 'quickPresets'>,
  rules: Rules,
): Preset | undefined {
  const current = presetUnder(game, rules);
  const isQuick = current && Object.values<string>(quickPresets ?? {}).includes(presetId(current));
  const name = isQuick ? quickPresets?.phone : phonePreset;
  return name === undefined ? undefined : findPreset(game, name);
}
