import type { ReactNode } from 'react';
import type { Game } from '../../engine/game.ts';
import { inventionsIn, optionsIn } from '../../engine/invention.ts';
import { presetId, type Rules } from '../../engine/options.ts';
import { resolveRules } from '../../engine/rules.ts';
import { Chips } from '../parts/fields.tsx';
import { Aside } from '../parts/Page.tsx';
import { besidePresets, changesText, presetUnder } from './rules-text.ts';

export interface RulesProps {
  readonly game: Game;
  /** Every option's value. Each is in range, but together they may be impossible. */
  readonly rules: Rules;
  readonly onChange: (rules: Rules) => void;
}

/** A preset's options, with the inventions and whatever else these rules have beside presets. */
export function withPreset(game: Game, rules: Rules, preset: string | undefined): Rules {
  return { ...resolveRules(game, preset, {}, inventionsIn(rules)), ...besidePresets(game, rules) };
}

export function PresetChips({ game, rules, onChange }: RulesProps): ReactNode {
  const preset = presetUnder(game, rules);
  return (
    <>
      <Chips
        label="Preset"
        choices={game.presets.map((each) => ({ value: presetId(each), label: each.name }))}
        value={preset && presetId(preset)}
        onChange={(id) => onChange(withPreset(game, rules, id))}
      />
      <Aside>{preset?.help ?? `Your own rules: ${changesText(game, optionsIn(rules))}.`}</Aside>
    </>
  );
}
