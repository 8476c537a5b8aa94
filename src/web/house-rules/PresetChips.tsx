import type { ReactNode } from 'react';
import type { Game } from '../../engine/game.ts';
import { presetId, type Rules } from '../../engine/options.ts';
import { matchingPreset, resolveRules } from '../../engine/rules.ts';
import { Chips } from '../parts/fields.tsx';
import { Aside } from '../parts/Page.tsx';
import { changesText } from './rules-text.ts';

export interface RulesProps {
  readonly game: Game;
  /** Every option's value. Each is in range, but together they may be impossible. */
  readonly rules: Rules;
  readonly onChange: (rules: Rules) => void;
}

export function PresetChips({ game, rules, onChange }: RulesProps): ReactNode {
  const preset = matchingPreset(game, rules);
  return (
    <>
      <Chips
        label="Preset"
        choices={game.presets.map((each) => ({ value: presetId(each), label: each.name }))}
        value={preset && presetId(preset)}
        onChange={(id) => onChange(resolveRules(game, id))}
      />
      <Aside>{preset?.help ?? `Your own rules: ${changesText(game, rules)}.`}</Aside>
    </>
  );
}
